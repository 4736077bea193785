"""What the bots at a table have to do, and what they are given to decide it."""

from functools import cache

from django.conf import settings
from django.utils.translation import gettext as _

from accounts import effort
from accounts.refusals import Refusal
from games.bots import LEVELS, Situation, catalogue
from games.bots.pool import Pool
from matches.core import play, refusals
from matches.core.table import Table
from matches.models import Status

from .snapshots import readable

STAND_IN_LEVEL = LEVELS[-1]
"""For a seat that was given up: its partner should not suffer for that."""


@cache
def pool() -> Pool:
    return Pool(settings.BOT_WORKERS)


def seats_to_ask(table: Table) -> list[int]:
    """Bots that could make a call, then those on turn. A bot never answers for a human partner."""
    state = table.play.state
    if table.status != Status.PLAYING or state is None:
        return []
    bots = [player.seat for player in table.players if table.automatic(player.seat)]
    callers = [seat for seat in bots if seat not in state.to_act and state.legal(seat)]
    return callers if table.waiting_for else [*callers, *state.to_act]


def answer_to_offer(table: Table) -> tuple[int, str] | None:
    """A bot lets a person take a move back, and plays on when offered a draw."""
    offers = {play.ACCEPT_TAKEBACK: table.play.takeback_offer, play.DECLINE_DRAW: table.play.draw_offer}
    for answer, asker in offers.items():
        if asker is not None and not table.over and table.automatic(1 - asker):
            return 1 - asker, answer
    return None


def situation(table: Table, seat: int, level: int | None = None) -> Situation:
    state = table.play.state
    assert state is not None
    return Situation(
        setup=table.terms.setup,
        seat=seat,
        view=state.view(seat),
        legal=tuple(state.legal(seat)),
        log=tuple((move.seat, readable(table, move, seat)) for move in table.play.moves),
        on_turn=seat in state.to_act,
        level=level or table.players[seat].bot_level or STAND_IN_LEVEL,
        may_leave=not table.waiting_for and seat in state.to_act[:-1],
    )


def hint(table: Table, user_id: int) -> str:
    """What the best bot would do in this person's seat."""
    seat = table.seat_of(user_id)
    if seat is None:
        raise refusals.not_seated()
    if any(player.bot_level is None for player in table.players if player.seat != seat):
        raise Refusal("no_hints", _("Hints are only for games against bots."), 403)
    if table.over:
        raise refusals.finished()
    if seat not in table.waiting_for:
        raise Refusal("not_your_turn", _("Ask for a hint when it is your turn."), 409)
    effort.step_aside()
    action = pool().suggest(situation(table, seat, catalogue.strongest(table.terms.setup.game))).result()
    if action is None:
        raise Refusal("no_hint_now", _("There was no time to find a good move. Ask again in a moment."), 503)
    return action
