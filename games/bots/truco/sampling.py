"""Imagining where the unseen cards are."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.engines.contract import View
from games.engines.truco.cards import RANKS, deck, strength
from games.engines.truco.rules import Rules

from ..contract import Situation
from .habits import Habits

THREE = RANKS.index("3")


class Deal(NamedTuple):
    hands: list[list[int]]
    """Each seat's cards as strengths, weakest first."""
    weight: float
    """How well this deal fits the betting so far."""
    accepts: float
    """The chance that the other side, holding this, would accept a raise."""


def imagine_deals(situation: Situation, habits: Habits, count: int, rng: Random) -> list[Deal]:
    view, rules = situation.view, Rules.of(situation.setup)
    manilhas, other_side = view["manilhas"], 1 - situation.seat % 2
    known = {situation.seat: view["hand"], **{int(seat): cards for seat, cards in view["partners"].items()}}
    seen = _face_up(view).union(*known.values())
    unseen = [strength(card, manilhas) for card in deck(rules.ranks) if card not in seen]
    values = {seat: [strength(card, manilhas) for card in cards] for seat, cards in known.items()}
    hidden = sum(held for seat, held in enumerate(view["counts"]) if seat not in known)
    laid = [play["card"] for play in view["trick"] if play["card"] and play["seat"] % 2 == other_side]
    on_table = [strength(card, manilhas) for card in laid]
    poor_weight = _poor_hand_weight(view, rules, habits)
    deals = []
    for _ in range(count):
        stock = rng.sample(unseen, hidden)
        hands = [
            sorted(values[seat] if seat in values else [stock.pop() for _ in range(held)])
            for seat, held in enumerate(view["counts"])
        ]
        theirs = on_table + [card for hand in hands[other_side::2] for card in hand]
        if _worth_a_bet(theirs, ahead=view["tricks"][:1] == [other_side]):
            deals.append(Deal(hands, 1.0, 1.0))
        else:
            deals.append(Deal(hands, poor_weight, habits.accepts))
    return deals


def _face_up(view: View) -> set[str | None]:
    plays = [*view["trick"], *(play for trick in view["played"] for play in trick["cards"])]
    return {view["vira"], *(play["card"] for play in plays)}


def _poor_hand_weight(view: View, rules: Rules, habits: Habits) -> float:
    """A side that has raised, or accepted, is less likely to hold poor cards."""
    weight = habits.bluffs if view["offer"] else 1.0
    return weight * habits.accepts if view["stake"] > rules.stakes[0] else weight


def _worth_a_bet(cards: Sequence[int], ahead: bool) -> bool:
    return max(cards, default=0) > THREE or cards.count(THREE) >= (1 if ahead else 2)
