"""The stored betting strategy: which spots count as alike, and what to do in each.

`python -m benchmarks.selfplay` learns the files in `strategies/`. Each has one byte for every spot, in
the order of `spot_number`: the chance of staying in, then that of raising, in fifteenths.
"""

import lzma
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("strategies")
PARTS = 15

SCORE_BANDS = {"paulista": (3, 6, 9, 10), "mineiro": (2, 4, 6, 8)}
"""Where each band of a side's score begins. Within one, the same stake would win the match."""
LOOKS_BANDS = (0.02, 0.25, 0.42, 0.58, 0.75, 0.98)
"""The same for the chance of taking the hand, as a spectator would put it."""
ODDS_BANDS = (0.02, 0.12, 0.22, 0.32, 0.42, 0.52, 0.62, 0.72, 0.81, 0.89, 0.95, 0.995)
"""And as the seat puts it, knowing its own cards."""
SCORES, LOOKS, ODDS = 5, len(LOOKS_BANDS) + 1, len(ODDS_BANDS) + 1
PLACES = 4
"""How many cards of a trick may be on the table. Six seats bet as four do."""
RAISES = 4
QUESTIONS = RAISES * 5
SPOTS = SCORES * SCORES * 3 * PLACES * QUESTIONS * LOOKS * ODDS


def question_number(raises: int, answering: bool, our_turn: bool, may_leave: bool) -> int:
    """What a seat is asked: whether to raise after so many raises, or how to answer the last of them."""
    if not answering:
        return raises
    return RAISES + ((raises - 1) * 2 + int(our_turn)) * 2 + int(may_leave)


def spot_number(ours: int, theirs: int, trick: int, place: int, question: int, looks: int, odds: int) -> int:
    """A spot's place in a strategy. The scores, `looks` and `odds` are the numbers of their bands."""
    moment = ((ours * SCORES + theirs) * 3 + trick) * PLACES + place
    return ((moment * QUESTIONS + question) * LOOKS + looks) * ODDS + odds


def path_of(rules: str, seats: int) -> Path:
    return FOLDER / f"{rules}-{min(seats, PLACES)}.xz"


def chances(rules: str, seats: int, spot: int) -> tuple[int, int, int]:
    """The weights of running, staying in and raising."""
    stays, raises = divmod(_read(path_of(rules, seats))[spot], PARTS + 1)
    return PARTS - stays - raises, stays, raises


@cache
def _read(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes())
