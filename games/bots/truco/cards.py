"""Which card to play, and whether to show it."""

from collections.abc import Sequence
from statistics import fmean

from games.engines.truco.cards import strength

from ..contract import Situation
from .levels import LEVELS
from .playout import Table, result
from .sampling import Deal
from .signals import partners_wish

Results = list[float]
"""How the hand ends for the bot's side, in each imagined deal."""

WORTH_A_BETTER_CARD = 0.02


def best_card(situation: Situation, deals: Sequence[Deal]) -> tuple[str | None, Results]:
    """The card to play (None when it is another seat's to play), and how the hand then ends."""
    view, side = situation.view, situation.seat % 2
    table = Table.of(view)

    def results(first_card: int | None) -> Results:
        return [result(table, deal, side, first_card) for deal in deals]

    if table.turn != situation.seat:
        return None, results(None)
    cards = {strength(card, view["manilhas"]): card for card in view["hand"]}
    weakest, *others = sorted(cards)
    if (plain := _plain_choice(situation, table, sorted(cards))) is not None:
        return cards[plain], results(plain)
    best, best_results = weakest, results(weakest)
    for value in others:
        tried = results(value) if value >= table.top else best_results
        if fmean(tried) > fmean(best_results) + WORTH_A_BETTER_CARD:
            best, best_results = value, tried
    return cards[best], best_results


def _plain_choice(situation: Situation, table: Table, values: list[int]) -> int | None:
    """The strength to play where there is nothing to work out."""
    last, wish = table.played == situation.setup.seats - 1, partners_wish(situation)
    if (table.partner_is_winning and last) or wish == "mine":
        return values[0]
    if table.tricks == (None,) and not table.played:
        return values[-1]  # after a tie this trick decides the hand
    winning = [value for value in values if value > table.top]
    if wish == "yours" and winning:
        return winning[0] if last else winning[-1]
    return None


def play_action(situation: Situation, card: str) -> str:
    """A card that cannot affect the second trick goes face down, to give nothing away for the third."""
    view = situation.view
    beaten = strength(card, view["manilhas"]) < Table.of(view).top
    covers = beaten and len(view["tricks"]) == 1 and LEVELS[situation.level].covers
    return f"cover:{card}" if covers else f"play:{card}"
