"""One hand, from the deal to its last trick: the cards and the bets."""

from typing import NamedTuple

from ..dealing import Cards, Dealt, Shuffle, deal_around, hands_of, with_hand, without
from .cards import FIXED_MANILHAS, deck, manilhas_after
from .rules import Rules
from .signals import Signal
from .tricks import Play, Trick, judge

CARDS_EACH = 3


class Offer(NamedTuple):
    seat: int
    stake: int

    @property
    def side(self) -> int:
        return self.seat % 2


class Hand(NamedTuple):
    number: int
    dealer: int
    cards: tuple[Cards, ...]
    vira: str | None
    manilhas: Cards
    turn: int
    """The seat to play a card, once any question has been answered."""
    stake: int
    deciding: int | None
    """The side that has yet to accept or decline a hand of eleven."""
    blind: bool
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    offer: Offer | None = None
    raised_by: int | None = None
    """The side that made the last raise."""
    signals: tuple[Signal, ...] = ()

    @property
    def phase(self) -> str:
        if self.deciding is not None:
            return "eleven"
        return "answer" if self.offer else "play"

    @property
    def leader(self) -> int:
        return self.trick[0].seat if self.trick else self.turn

    def signals_by(self, seat: int) -> int:
        return sum(signal.seat == seat for signal in self.signals)

    def after_card(self, play: Play) -> "Hand":
        cards = with_hand(self.cards, play.seat, without(self.cards[play.seat], play.card))
        plays = (*self.trick, play)
        if len(plays) < len(cards):
            return self._replace(cards=cards, trick=plays, turn=(play.seat + 1) % len(cards))
        trick = judge(plays, self.manilhas)
        return self._replace(cards=cards, trick=(), tricks=(*self.tricks, trick), turn=trick.top_seat)

    def after_raise(self, offer: Offer) -> "Hand":
        """Raising in answer to a raise also accepts it."""
        stake = self.offer.stake if self.offer else self.stake
        return self._replace(stake=stake, offer=offer, raised_by=offer.side)


class Result(NamedTuple):
    """A finished hand, as it stood at its end."""

    hand: Hand
    side: int | None
    points: int
    why: str


def deal(rules: Rules, key: bytes, number: int, score: tuple[int, int]) -> tuple[Hand, tuple[Dealt, ...]]:
    """Hand `number`, counted from 1, and where each of its cards came from."""
    leader = (number - 1) % rules.seats
    shuffle = Shuffle.of(key, f"hand:{number}", deck(rules.ranks))
    dealt = deal_around(shuffle, rules.seats, leader, CARDS_EACH)
    vira = None
    if rules.has_vira:
        dealt += (Dealt(None, shuffle, len(dealt)),)
        vira = dealt[-1].card
    on_brink = [side for side in (0, 1) if score[side] >= rules.brink]
    hand = Hand(
        number=number,
        dealer=(leader - 1) % rules.seats,
        cards=hands_of(dealt, rules.seats),
        vira=vira,
        manilhas=manilhas_after(vira, rules.ranks) if vira else FIXED_MANILHAS,
        turn=leader,
        stake=rules.stakes[0],
        deciding=on_brink[0] if len(on_brink) == 1 else None,
        blind=len(on_brink) == 2 and rules.blind_iron_hand,
    )
    return hand, dealt
