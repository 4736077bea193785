"""Keeps the site's engines out of a player's running games against people."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines import Setup, State, begin
from matches import store
from matches.core.table import Table
from matches.models import Seat, Status

PLIES_BACK = 4


def check_not_in_play(user_id: int | None, game: str, fens: Iterable[str], book_plies: int = 1) -> None:
    """Refuses if a position is that of one of the user's games, a move ahead of it, or just behind it.

    The first `book_plies` positions of a game from the normal start are everybody's, and do not count.
    """
    if user_id is None:
        return
    seats = Seat.objects.filter(user=user_id, active=True, game=game, match__status=Status.PLAYING)
    asked = set(map(_placement, fens)) - {""}  # a game may have no FEN
    for table in store.load_many(seats.values_list("match_id", flat=True)):
        if _against_people(table) and asked & _positions_near(table, book_plies):
            detail = _(
                "This position is from a game that you are playing. The engine can help once it is over."
            )
            raise Refusal("game_in_play", detail, 403)


def check_hint(table: Table, user_id: int) -> None:
    """Refuses a hint against a bot, in a position copied from a game against a person."""
    if table.play.state and not table.game.dealt and not _against_people(table):
        check_not_in_play(user_id, table.game.key, [table.play.state.view(None).get("fen", "")])


def _against_people(table: Table) -> bool:
    return not table.game.dealt and all(player.bot_level is None for player in table.players)


def _positions_near(table: Table, book_plies: int) -> frozenset[str]:
    setup, actions = table.terms.setup, tuple(move.action for move in table.play.moves)
    return _near(setup.game, setup.rules, setup.version, setup.position, actions, book_plies)


@lru_cache(maxsize=1000)
def _near(
    game: str, rules: str, version: int, position: str | None, actions: tuple[str, ...], book_plies: int
) -> frozenset[str]:
    states = [begin(Setup(game, rules, 2, {}, version, position))]
    for action in actions:
        states.append(_after(states[-1], action))
    first = 0 if position else book_plies
    near, now = states[max(first, len(actions) - PLIES_BACK) :], states[-1]
    if near:
        near += [_after(now, action) for action in now.legal(now.to_act[0])]
    return frozenset(_placement(state.view(None).get("fen", "")) for state in near)


def _after(state: State, action: str) -> State:
    return state.apply(state.to_act[0], action)


def _placement(fen: str) -> str:
    """The pieces and the side to move, without any counters."""
    return " ".join(fen.split()[:2])
