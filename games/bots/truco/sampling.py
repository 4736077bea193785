"""Imagining where the unseen cards are."""

from random import Random
from typing import NamedTuple

from games.engines.contract import View
from games.engines.truco.cards import deck, strength
from games.engines.truco.rules import Rules

from ..contract import Situation
from .clues import Clues

MOST_TRIES = 12


class Deal(NamedTuple):
    hands: list[list[int]]
    """Each seat's cards as strengths, weakest first."""
    accepts: float
    """The chance that the other side, holding this, would accept a raise."""


def imagine_deals(situation: Situation, count: int, rng: Random) -> list[Deal]:
    """Deals that fit what has happened come up more often."""
    view, clues = situation.view, Clues(situation)
    manilhas = view["manilhas"]
    known = {situation.seat: view["hand"], **{int(seat): cards for seat, cards in view["partners"].items()}}
    values = {seat: sorted(strength(card, manilhas) for card in cards) for seat, cards in known.items()}
    seen = _face_up(view).union(*known.values())
    unseen = [strength(card, manilhas) for card in deck(Rules.of(situation.setup).ranks) if card not in seen]
    hidden = sum(held for seat, held in enumerate(view["counts"]) if seat not in known)

    def imagine() -> Deal:
        for _ in range(MOST_TRIES):
            stock = rng.sample(unseen, hidden)
            hands = [
                values[seat] if seat in values else sorted(stock.pop() for _ in range(held))
                for seat, held in enumerate(view["counts"])
            ]
            if rng.random() < clues.fit(hands):
                break
        return Deal(hands, clues.accepts(hands))

    return [imagine() for _ in range(count)]


def _face_up(view: View) -> set[str | None]:
    plays = [*view["trick"], *(play for trick in view["played"] for play in trick["cards"])]
    return {view["vira"], *(play["card"] for play in plays)}
