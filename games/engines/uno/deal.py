"""The start of a round: seven cards each, and a first card that may already bite."""

from ..dealing import Dealt, Shuffle, deal_around, hands_of
from .cards import COLOUR, DECK, DRAW4, FACE, WILDS
from .round import Round
from .rules import Rules
from .turns import reverse, take_effect

CARDS_EACH = 7


def deal(rules: Rules, key: bytes, number: int) -> Round:
    """Round `number`, counted from 1."""
    return deal_from(rules, key, number, Shuffle.of(key, f"round:{number}", DECK))


def deal_from(rules: Rules, key: bytes, number: int, shuffle: Shuffle) -> Round:
    dealer = (number - 2) % rules.seats
    dealt = deal_around(shuffle, rules.seats, dealer + 1, CARDS_EACH)
    rest = range(len(dealt), len(DECK))
    goes_back = (DRAW4,) if rules.wild_may_start else WILDS
    first = Dealt(None, shuffle, next(place for place in rest if shuffle.result[place] not in goes_back))
    start = Round(
        rules=rules,
        key=key,
        number=number,
        dealer=dealer,
        hands=hands_of(dealt, rules.seats),
        shuffle=shuffle,
        # The wilds that were passed over go to the bottom.
        pile=(*range(first.position + 1, rest.stop), *range(rest.start, first.position)),
        discards=(first.card,),
        colour=COLOUR[first.card],
        turn=dealer,
        events=({"type": "dealt", "dealer": dealer, "round": number, "card": first.card},),
        shuffles=(shuffle,),
        dealt=(*dealt, first),
    )
    # The first card acts as if the dealer had played it, but after a reverse the dealer starts.
    return reverse(start) if FACE[first.card] == "reverse" else take_effect(start)
