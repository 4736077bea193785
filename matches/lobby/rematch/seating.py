"""The table of a rematch: the same terms, people, bots and partners, and at a board the other colours."""

from collections.abc import Mapping

from accounts.models import User
from matches.core.table import Player, Table, Terms, in_joining_order
from matches.models import Presence
from matches.play import opening
from matches.play.arranging import Place, seated


def terms_again(previous: Table) -> Terms:
    """A rematch is the players' own affair, wherever the first match came from."""
    terms, setup = previous.terms, previous.terms.setup
    return opening.settle_terms(
        setup.game,
        rules=setup.rules,
        seats=setup.seats,
        options=setup.options,
        position=setup.position,
        clock=terms.clock and terms.clock.spec,
        rated=terms.rated,
        private=terms.private,
        fixed_seats=not previous.game.dealt,
    )


def line_up_again(previous: Table, asker: User, users: Mapping[int, User], wait: bool = False) -> list[Place]:
    game = previous.game

    def place(old: Player) -> Place:
        asks = old.user_id == asker.pk
        presence = Presence.INVITED if old.user_id else Presence.JOINED
        if asks:
            presence = Presence.HELD if game.dealt else Presence.JOINED
        return Place(
            users[old.user_id] if old.user_id else old.bot_level or 0,
            presence,
            creator=asks,
            waits=asks and wait,
            seat=None if game.dealt else (old.seat + 1) % len(previous.players),
            party=game.side(old.seat) if game.two_sides else None,
        )

    players = sorted(in_joining_order(previous.players), key=lambda player: player.user_id != asker.pk)
    return [place(old) for old in players]


def same_again(previous: Table, asker: User, users: Mapping[int, User], now: float) -> tuple[Table, Table]:
    """The new table, unsaved: while empty, and with everyone's seat."""
    return seated(terms_again(previous), line_up_again(previous, asker, users), now)
