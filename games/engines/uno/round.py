"""One round: where every card is, whose turn it is, and how cards leave the pile."""

from typing import NamedTuple

from ..dealing import Cards, Dealt, Event, Shuffle, with_hand
from .cards import FACE, WILDS, matches, stacks_on
from .rules import Rules


class Suspect(NamedTuple):
    """A +4 that may be challenged, and the cards that its player kept."""

    seat: int
    kept: Cards
    honest: bool


class Round(NamedTuple):
    rules: Rules
    key: bytes
    number: int
    dealer: int
    hands: tuple[Cards, ...]
    shuffle: Shuffle
    pile: tuple[int, ...]
    """The cards left to draw, as positions in the result of `shuffle`."""
    discards: Cards
    colour: str | None
    """None while a wild that was turned up first waits for its colour."""
    turn: int
    direction: int = 1
    pending: int = 0
    drawn: str | None = None
    suspect: Suspect | None = None
    exposed: int | None = None
    called: frozenset[int] = frozenset()
    shown: tuple[tuple[int, Suspect], ...] = ()
    """Each challenger, with the hand that it is being shown."""
    reshuffles: int = 0
    adding: bool = False
    """The seat to act has laid a number, and may add another of it."""
    places: tuple[int, ...] = ()
    """The seats that have gone out, in that order."""
    # What the last action caused:
    events: tuple[Event, ...] = ()
    shuffles: tuple[Shuffle, ...] = ()
    dealt: tuple[Dealt, ...] = ()

    @property
    def top(self) -> str:
        return self.discards[-1]

    @property
    def phase(self) -> str:
        if self.colour is None:
            return "colour"
        if self.pending:
            return "challenge" if self.suspect else "stack"
        if self.adding:
            return "add"
        return "drawn" if self.drawn else "play"

    @property
    def in_play(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.rules.seats) if seat not in self.places)

    @property
    def over(self) -> bool:
        return len(self.places) >= (self.rules.seats - 1 if self.rules.play_on else 1)

    def playable(self) -> Cards:
        """The different cards that the seat to act may play."""
        if self.colour is None or self.suspect:
            return ()
        if self.drawn:
            return (self.drawn,)
        top, hand = self.top, dict.fromkeys(self.hands[self.turn])
        if self.adding:
            return tuple(card for card in hand if FACE[card] == FACE[top])
        if self.pending:
            return tuple(card for card in hand if stacks_on(card, top))
        return tuple(card for card in hand if matches(card, top, self.colour))

    @property
    def open_to_jumps(self) -> bool:
        return self.rules.jump_in and not self.pending and self.top not in WILDS

    def playable_by(self, seat: int) -> Cards:
        """As `playable`, for any seat: out of turn there may be the top card's twin to jump in with."""
        if seat == self.turn:
            return self.playable()
        return (self.top,) if self.open_to_jumps and self.top in self.hands[seat] else ()

    def seat_after(self, seat: int) -> int:
        """The next one in the direction of play that has not gone out."""
        following = (seat + self.direction) % self.rules.seats
        return self.seat_after(following) if following in self.places else following

    def noting(self, event: Event) -> "Round":
        return self._replace(events=(*self.events, event))

    def next_turn(self) -> "Round":
        return self._replace(turn=self.seat_after(self.turn))

    def take(self, seat: int, count: int, why: str) -> "Round":
        """The seat takes that many cards, or what there is."""
        after = self._from_pile(seat, count)
        short = count - len(self.pile)
        if short > 0 and len(self.discards) > 1:
            after = after._reshuffled()._from_pile(seat, short)
        taken = len(after.hands[seat]) - len(self.hands[seat])
        return after.noting({"type": "drew", "seat": seat, "count": taken, "why": why})

    def draws_to_a_playable(self) -> int:
        """How many cards must be taken to reach one that can be played; all that there are, if none can."""
        stock = [self.shuffle.result[position] for position in self.pile]
        if not any(matches(card, self.top, self.colour) for card in stock):
            stock += self._reshuffled().shuffle.result
        fitting = (count for count, card in enumerate(stock, 1) if matches(card, self.top, self.colour))
        return next(fitting, len(stock))

    def _from_pile(self, seat: int, count: int) -> "Round":
        dealt = tuple(Dealt(seat, self.shuffle, position) for position in self.pile[:count])
        return self._replace(
            hands=with_hand(self.hands, seat, self.hands[seat] + tuple(one.card for one in dealt)),
            pile=self.pile[count:],
            called=self.called - {seat} if dealt else self.called,
            dealt=self.dealt + dealt,
        )

    def _reshuffled(self) -> "Round":
        label = f"round:{self.number}:reshuffle:{self.reshuffles + 1}"
        shuffle = Shuffle.of(self.key, label, tuple(sorted(self.discards[:-1])))
        return self._replace(
            shuffle=shuffle,
            pile=tuple(range(len(shuffle.result))),
            discards=(self.top,),
            reshuffles=self.reshuffles + 1,
            shuffles=(*self.shuffles, shuffle),
        ).noting({"type": "reshuffled", "count": len(shuffle.result)})
