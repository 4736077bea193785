"""What makes a damas puzzle, and what to call it."""

from collections.abc import Iterator, Sequence

from games.engines import State
from games.engines.draughts import DraughtsState, Position

from .contract import Standard

KING = 3
ENDING_PIECES = 7


def _position(state: State) -> Position:
    assert isinstance(state, DraughtsState)
    return state.position


def _lead(state: State) -> int:
    white, black, kings, _ = _position(state)
    crowns = (white & kings).bit_count() - (black & kings).bit_count()
    return white.bit_count() - black.bit_count() + (KING - 1) * crowns


def _is_ending(state: State) -> bool:
    white, black, _, _ = _position(state)
    return (white | black).bit_count() <= ENDING_PIECES


def _is_obvious(before: State, last: str, state: State, action: str) -> bool:
    """A capture is compulsory, so there is little to find."""
    return "x" in action


def _describe(states: Sequence[State], solution: Sequence[str]) -> tuple[list[str], int]:
    themes = list(_themes(states, solution))
    choices = sum("x" not in action for action in solution[::2])
    rating = 500 + 130 * (len(solution) // 2) + 220 * (min(choices, 4) - 1) + 250 * ("quiet_move" in themes)
    return themes, rating + 25 * min(len(states[0].legal(states[0].to_act[0])), 14)


def _themes(states: Sequence[State], solution: Sequence[str]) -> Iterator[str]:
    solver = states[0].to_act[0]
    positions = [_position(state) for state in states]
    taken = [action.count("x") for action in solution]
    shot = any(given and gained for given, gained in zip(taken[1::2], taken[2::2], strict=True))
    if shot or not _is_ending(states[0]):
        yield "shot" if shot else "combination"
    if _is_ending(states[0]):
        yield "endgame"
    if sum(taken[1::2]) >= 2:
        yield "sacrifice"
    if max(taken[::2]) >= 3:
        yield "long_capture"
    if len(solution) > 1 and not taken[1]:
        yield "quiet_move"
    for before, after in zip(positions[::2], positions[1::2], strict=True):
        if (after[solver] & after.kings).bit_count() > (before[solver] & before.kings).bit_count():
            yield "promotion"
            break
    if any(
        before[1 - solver] & before.kings & ~after[1 - solver]
        for before, after in zip(positions[::2], positions[1::2], strict=True)
    ):
        yield "king_trap"
    if states[-1].outcome and states[-1].outcome.reason == "no_moves":
        yield "blockade"


STANDARD = Standard(
    winning=150,
    harmless=40,
    prize=1,
    glance=0.001,
    proof=0.06,
    lead=_lead,
    is_ending=_is_ending,
    is_obvious=_is_obvious,
    describe=_describe,
)
