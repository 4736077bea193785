"""Which card to play, and whether to show it."""

from collections.abc import Sequence
from statistics import fmean

from games.engines.truco.cards import strength

from ..contract import Situation
from .playout import Table, play_out
from .sampling import Deal

Results = list[float]
"""For each imagined deal: 1 if the bot's side takes the hand, 0 if it loses, a half if nobody scores."""

WORTH_A_BETTER_CARD = 0.02


def best_card(situation: Situation, deals: Sequence[Deal]) -> tuple[str | None, Results]:
    """The card to play (None when it is another seat's to play), and how the hand then ends."""
    view, side = situation.view, situation.seat % 2
    table = Table.of(view)

    def results(first_card: int | None) -> Results:
        winners = (play_out(table, deal.hands, first_card) for deal in deals)
        return [0.5 if winner is None else float(winner == side) for winner in winners]

    if table.turn != situation.seat:
        return None, results(None)
    cards = {strength(card, view["manilhas"]): card for card in view["hand"]}
    weakest, *others = sorted(cards)
    best, best_results = weakest, results(weakest)
    if table.partner_is_winning and table.played == situation.setup.seats - 1:
        return cards[best], best_results
    for value in others:
        tried = results(value) if value >= table.top else best_results
        if fmean(tried) > fmean(best_results) + WORTH_A_BETTER_CARD:
            best, best_results = value, tried
    return cards[best], best_results


def play_action(situation: Situation, card: str) -> str:
    """A card that cannot affect the second trick goes face down, to give nothing away for the third."""
    view = situation.view
    beaten = strength(card, view["manilhas"]) < Table.of(view).top
    return f"cover:{card}" if beaten and len(view["tricks"]) == 1 and situation.level > 1 else f"play:{card}"
