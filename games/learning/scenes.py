"""Set positions and deals, as real states of the engines under each game's default rules."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass

from games.engines import Setup, State, begin, resolve
from games.engines.dealing import Cards, Shuffle
from games.engines.truco import cards as truco_cards
from games.engines.truco.hand import deal as deal_truco
from games.engines.truco.rules import Rules as TrucoRules
from games.engines.truco.state import TrucoState
from games.engines.uno import cards as uno_cards
from games.engines.uno.deal import deal as deal_uno
from games.engines.uno.rules import Rules as UnoRules
from games.engines.uno.state import UnoState

SEED = b"lessons"


class Scene(ABC):
    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @abstractmethod
    def state(self) -> State: ...


@dataclass(frozen=True)
class Position(Scene):
    game: str
    fen: str | None = None
    """None is the usual start."""

    @property
    def setup(self) -> Setup:
        return resolve(self.game, position=self.fen)

    def state(self) -> State:
        return begin(self.setup)


@dataclass(frozen=True)
class TrucoDeal(Scene):
    """Seat 0 leads."""

    hands: tuple[str, ...]
    """By seat, as in "3c 2h 4d"."""
    vira: str
    score: tuple[int, int] = (0, 0)

    @property
    def setup(self) -> Setup:
        return resolve("truco", seats=len(self.hands))

    def state(self) -> State:
        rules, hands = TrucoRules.of(self.setup), _split(self.hands)
        rest_of(truco_cards.deck(rules.ranks), (self.vira,), *hands)
        hand, _ = deal_truco(rules, SEED, 1, self.score)
        manilhas = truco_cards.manilhas_after(self.vira, rules.ranks)
        return TrucoState(
            rules, SEED, hand._replace(cards=hands, vira=self.vira, manilhas=manilhas), self.score
        )


@dataclass(frozen=True)
class UnoDeal(Scene):
    """Seat 0 plays next. The pile is the rest of the deck, shuffled."""

    hands: tuple[str, ...]
    """By seat, as in "red-5 wild"."""
    top: str

    @property
    def setup(self) -> Setup:
        return resolve("uno", seats=len(self.hands))

    def state(self) -> State:
        hands = _split(self.hands)
        pile = rest_of(uno_cards.DECK, (self.top,), *hands)
        round_ = deal_uno(UnoRules.of(self.setup), SEED, 1)._replace(
            hands=hands,
            shuffle=Shuffle.of(SEED, "pile", pile),
            pile=tuple(range(len(pile))),
            discards=(self.top,),
            colour=uno_cards.COLOUR[self.top],
            turn=0,
            direction=1,
            pending=0,
            events=(),
        )
        return UnoState(round_, (0,) * len(hands))


def rest_of(deck: Cards, *taken: Cards) -> Cards:
    """The deck less these cards. It refuses a card that the deck has not got, or not so often."""
    left = Counter(deck)
    left.subtract(card for cards in taken for card in cards)
    if extra := -left:
        raise ValueError(f"The deck has too few of: {', '.join(extra)}.")
    return tuple(left.elements())


def _split(hands: tuple[str, ...]) -> tuple[Cards, ...]:
    return tuple(tuple(hand.split()) for hand in hands)
