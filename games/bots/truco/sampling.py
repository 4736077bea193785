"""Imagining where the unseen cards are."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.engines.truco.cards import deck, strength
from games.engines.truco.rules import Rules

from ..contract import Situation

Deal = list[list[int]]
"""Each seat's cards as strengths, weakest first."""

MOST_TRIES = 12


class Hunch(NamedTuple):
    """That a seat holds a card of one of these strengths, or with `lacks` none of them."""

    seat: int
    strengths: range
    lacks: bool
    wrong: float
    """How often such a hunch is mistaken."""


def unseen_cards(situation: Situation, known: Mapping[int, list[str]]) -> list[int]:
    """The strengths of the cards that are neither on the table nor in the `known` hands."""
    view = situation.view
    plays = [*view["trick"], *(play for trick in view["played"] for play in trick["cards"])]
    seen = {view["vira"], *(play["card"] for play in plays)}.union(*known.values())
    return [
        strength(card, view["manilhas"]) for card in deck(Rules.of(situation.setup).ranks) if card not in seen
    ]


def known_hands(situation: Situation) -> dict[int, list[str]]:
    view = situation.view
    return {situation.seat: view["hand"], **{int(seat): cards for seat, cards in view["partners"].items()}}


def dealer(
    situation: Situation, known: Mapping[int, list[str]], rng: Random, hunches: Sequence[Hunch] = ()
) -> Callable[[], Deal]:
    """Deals at random, for someone who sees the table and the `known` hands."""
    counts, manilhas = situation.view["counts"], situation.view["manilhas"]
    values = [sorted(strength(card, manilhas) for card in known.get(seat, ())) for seat in range(len(counts))]
    unseen = unseen_cards(situation, known)
    claims = [hunch for hunch in hunches if not hunch.lacks and hunch.seat not in known]
    doubts = {
        seat: {
            card: hunch.wrong
            for hunch in hunches
            if hunch.lacks and hunch.seat == seat
            for card in hunch.strengths
        }
        for seat in range(len(counts))
        if seat not in known
    }

    def deal() -> Deal:
        stock, hands = unseen.copy(), [cards.copy() for cards in values]
        for seat, (card, *_), _, wrong in claims:
            if card in stock and len(hands[seat]) < counts[seat] and rng.random() >= wrong:
                stock.remove(card)
                hands[seat].append(card)
        for seat, doubted in doubts.items():
            hands[seat] += _draw(stock, counts[seat] - len(hands[seat]), doubted, rng)
            hands[seat].sort()
        return hands

    return deal


def _draw(stock: list[int], count: int, doubted: Mapping[int, float], rng: Random) -> list[int]:
    """Takes cards from the stock. A draw with a doubted card is mostly put back."""
    drawn: list[int] = []
    for _ in range(MOST_TRIES):
        stock += drawn
        drawn = [stock.pop(int(rng.random() * len(stock))) for _ in range(count)]
        if not doubted or rng.random() < min([doubted.get(card, 1.0) for card in drawn], default=1.0):
            break
    return drawn


def imagine_deals(
    situation: Situation, count: int, fit: Callable[[Deal], float], rng: Random, hunches: Sequence[Hunch] = ()
) -> list[Deal]:
    """Deals that `fit` what has happened come up more often."""
    deal = dealer(situation, known_hands(situation), rng, hunches)

    def imagine() -> Deal:
        for _ in range(MOST_TRIES):
            hands = deal()
            if rng.random() < fit(hands):
                break
        return hands

    return [imagine() for _ in range(count)]
