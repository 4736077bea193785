"""Imagining where the unseen cards are."""

from collections.abc import Callable, Mapping
from random import Random

from games.engines.truco.cards import deck, strength
from games.engines.truco.rules import Rules

from ..contract import Situation

Deal = list[list[int]]
"""Each seat's cards as strengths, weakest first."""

MOST_TRIES = 12


def dealer(situation: Situation, known: Mapping[int, list[str]], rng: Random) -> Callable[[], Deal]:
    """Deals at random, for someone who sees the table and the `known` hands."""
    view = situation.view
    manilhas = view["manilhas"]
    values = {seat: sorted(strength(card, manilhas) for card in cards) for seat, cards in known.items()}
    plays = [*view["trick"], *(play for trick in view["played"] for play in trick["cards"])]
    seen = {view["vira"], *(play["card"] for play in plays)}.union(*known.values())
    unseen = [strength(card, manilhas) for card in deck(Rules.of(situation.setup).ranks) if card not in seen]
    hidden = sum(held for seat, held in enumerate(view["counts"]) if seat not in known)

    def deal() -> Deal:
        stock = rng.sample(unseen, hidden)
        return [
            values[seat] if seat in values else sorted(stock.pop() for _ in range(held))
            for seat, held in enumerate(view["counts"])
        ]

    return deal


def imagine_deals(situation: Situation, count: int, fit: Callable[[Deal], float], rng: Random) -> list[Deal]:
    """Deals that `fit` what has happened come up more often."""
    view = situation.view
    known = {situation.seat: view["hand"], **{int(seat): cards for seat, cards in view["partners"].items()}}
    deal = dealer(situation, known, rng)

    def imagine() -> Deal:
        for _ in range(MOST_TRIES):
            hands = deal()
            if rng.random() < fit(hands):
                break
        return hands

    return [imagine() for _ in range(count)]
