"""A match of Truco: who may do what, and how hands add up to twelve."""

from dataclasses import dataclass, replace

from ..contract import Setup, View
from ..dealing import Event
from .cards import strength
from .hand import CARDS_EACH, Hand, Offer, Result, deal
from .refusals import refusal
from .rules import TARGET, Rules
from .signals import SIGNAL_ACTIONS, Signal, catchers
from .standing import Standing
from .tricks import Play, hand_winner
from .view import open_view, seat_view


def first_state(setup: Setup, seed: bytes) -> "TrucoState":
    rules = Rules.of(setup)
    hand, dealt = deal(rules, seed, 1, (0, 0))
    return TrucoState(rules, seed, hand, events=(_dealt_event(hand),), dealt=dealt)


def conceal(action: str) -> str:
    return action.partition(":")[0] if action.startswith(("cover:", "signal:")) else action


@dataclass(frozen=True, slots=True)
class TrucoState(Standing):
    def legal(self, seat: int) -> tuple[str, ...]:
        return self._turn_actions(seat) + (SIGNAL_ACTIONS if self.signals_left(seat) else ())

    def _turn_actions(self, seat: int) -> tuple[str, ...]:
        if seat not in self.to_act:
            return ()
        hand = self.hand
        raises = ("raise",) if self.next_stake(seat) else ()
        if hand.phase != "play":
            return ("accept", "run", *raises)
        if hand.blind:
            return ("play:blind",)
        verbs = ("play", "cover") if hand.tricks else ("play",)
        return (*(f"{verb}:{card}" for verb in verbs for card in hand.cards[seat]), *raises)

    def apply(self, seat: int, action: str) -> "TrucoState":
        if action not in self.legal(seat):
            raise refusal(self, seat, action)
        if action == "raise":
            return self._raise(seat)
        if action == "accept":
            return self._accept(seat)
        if action == "run":
            why = "run" if self.hand.offer else "declined"
            return self._end_hand(self.hand, 1 - seat % 2, why, {"type": "ran", "seat": seat})
        verb, _, card = action.partition(":")
        if verb == "signal":
            return self._signal(seat, card)
        return self._play(Play(seat, self.hand.cards[seat][0] if card == "blind" else card, verb == "cover"))

    def view(self, seat: int | None) -> View:
        return seat_view(self, seat if seat in range(self.rules.seats) else None)

    def open_view(self) -> View:
        return open_view(self)

    def label(self, action: str) -> str:
        """Everybody reads the move list, so it never names a covered card or a signal."""
        return conceal(action)

    def harmless_actions(self, seat: int) -> tuple[str, ...]:
        hand = self.hand
        if seat not in self.to_act:
            return ()
        if hand.phase != "play":
            return ("run",)
        if hand.blind:
            return ("play:blind",)
        return ("play:" + min(hand.cards[seat], key=lambda card: strength(card, hand.manilhas)),)

    def _signal(self, seat: int, name: str) -> "TrucoState":
        hand, opponents = self.hand, self.rules.seats_of(1 - seat % 2)
        caught_by = catchers(self.key, hand.number, seat, hand.signals_by(seat) + 1, opponents)
        hand = hand._replace(signals=(*hand.signals, Signal(seat, name, caught_by)))
        return self._go_on(hand, {"type": "signalled", "seat": seat, "signal": name})

    def _raise(self, seat: int) -> "TrucoState":
        stake = self.next_stake(seat)
        assert stake is not None
        hand = self.hand.after_raise(Offer(seat, stake))
        return self._go_on(hand, {"type": "raised", "seat": seat, "stake": stake})

    def _accept(self, seat: int) -> "TrucoState":
        # A hand of eleven is played for the stake of a first raise.
        stake = self.hand.offer.stake if self.hand.offer else self.rules.stakes[1]
        hand = self.hand._replace(stake=stake, offer=None, deciding=None)
        return self._go_on(hand, {"type": "accepted", "seat": seat, "stake": stake})

    def _play(self, play: Play) -> "TrucoState":
        hand = self.hand.after_card(play)
        played: Event = {"type": "played", "seat": play.seat, "card": None if play.covered else play.card}
        if hand.trick:
            return self._go_on(hand, played)
        trick = hand.tricks[-1]
        taken: Event = {"type": "trick_won", "seat": trick.top_seat, "side": trick.side}
        if trick.side is None:
            taken = {"type": "trick_tied"}
        side = hand_winner([trick.side for trick in hand.tricks])
        if side is None and len(hand.tricks) < CARDS_EACH:
            return self._go_on(hand, played, taken)
        return self._end_hand(hand, side, "tied" if side is None else "tricks", played, taken)

    def _go_on(self, hand: Hand, *events: Event) -> "TrucoState":
        return TrucoState(self.rules, self.key, hand, self.score, self.last_hand, events, games=self.games)

    def _end_hand(self, hand: Hand, side: int | None, why: str, *events: Event) -> "TrucoState":
        points = 0 if side is None else hand.stake
        score = (self.score[0] + points * (side == 0), self.score[1] + points * (side == 1))
        ended: Event = {"type": "hand_won", "side": side, "points": points, "why": why}
        events += ({"type": "hand_tied"} if side is None else ended,)
        hand = hand._replace(offer=None, deciding=None)
        games = (self.games[0] + (score[0] >= TARGET), self.games[1] + (score[1] >= TARGET))
        if games != self.games and max(games) < self.rules.games_to_win:
            events += ({"type": "game_won", "side": side, "game": sum(games)},)
            score = (0, 0)
        state = TrucoState(
            self.rules, self.key, hand, score, Result(hand, side, points, why), events, games=games
        )
        if state.outcome:
            return state
        hand, dealt = deal(self.rules, self.key, hand.number + 1, score)
        return replace(state, hand=hand, dealt=dealt, events=(*events, _dealt_event(hand)))


def _dealt_event(hand: Hand) -> Event:
    return {"type": "dealt", "dealer": hand.dealer, "hand_number": hand.number}
