"""What a play is worth to level 3 among three players or more, where a wild is best kept for the end."""

from games.engines.dealing import Cards
from games.engines.uno.cards import COLOUR, DRAW4, FACE, PENALTY, WILDS

from ..contract import Situation
from .family import seat_after
from .memory import Memory

# Fitted by policy gradient on simulated four-seat rounds under the digital rules. Each feature has a weight
# that always counts, one that grows as the bot's hand shrinks, one that grows as the next seat's does, and
# one for when the bot holds two cards.
WEIGHTS = {
    "skip": (0.0, 2.5, 7.0, 2.9),
    "reverse": (-2.2, -0.5, 1.9, 0.6),
    "draw2": (-3.5, 0.1, 15.1, -1.7),
    "wild": (-24.3, -2.8, 0.1, 1.0),
    "draw4": (-25.7, -8.0, 0.0, 0.7),
    "twins_unseen": (1.5, -11.5, -1.8, 2.6),
    "holds_the_colour": (4.7, 12.9, 12.2, 9.4),
    "share_of_the_colour": (2.6, 11.8, 8.2, 9.4),
    "colours_held": (1.6, -11.7, -7.4, -8.6),
    "faces_held": (2.1, -3.8, -0.2, -8.6),
    "blocks": (3.0, 0.2, -0.1, 1.4),
    "blocks_a_short_hand": (7.6, 7.0, 2.4, -2.6),
    "next_is_short": (-3.2, -1.8, -7.1, -6.9),
    "short_hands_lack_it": (36.7, 23.2, 18.8, 1.9),
    "colour_unseen": (-13.5, -3.7, -14.6, -3.2),
    "keeps_a_wild": (16.3, 4.7, -2.4, -0.2),
    "others_chose_it": (-2.6, -2.8, 1.1, 4.3),
    "later_seats_lack_it": (6.9, 1.0, 5.7, 1.5),
    "next_chose_it": (-2.8, 2.4, -7.9, -1.6),
    "keeps_an_attack": (0.9, -4.2, -6.2, 1.8),
    "attack_may_return": (-4.6, 3.5, 4.6, 0.1),
    "own_colour_may_turn": (-3.2, -16.2, -6.4, -16.9),
    "draws": (1.6, -15.6, -15.1, -14.7),
    "draws_late": (-17.0, -32.8, -18.6, -13.2),
}
STOPS_A_LAST_CARD = 80.0
"""For a +4 on a seat with one card. The fit would keep it, but nobody at the table would forgive that."""


def worth_in_a_crowd(
    situation: Situation, memory: Memory, card: str | None, colour: str, kept: Cards
) -> float:
    """With no `card`, what drawing is worth."""
    held, waiting = len(situation.view["hand"]), memory.counts[seat_after(situation, 1)]
    moment = (1, 2 / held, 1 / waiting**2, held == 2)
    features = _own_features(card, colour, kept) | _table_features(situation, memory, card, colour)
    features["own_colour_may_turn"] = features["holds_the_colour"] * features["twins_unseen"]
    worth = sum(
        value * weight * share
        for name, value in features.items()
        if value
        for weight, share in zip(WEIGHTS[name], moment, strict=True)
    )
    return worth + STOPS_A_LAST_CARD * (card == DRAW4 and waiting == 1)


def _own_features(card: str | None, colour: str, kept: Cards) -> dict[str, float]:
    coloured = [other for other in kept if other not in WILDS]
    in_colour = sum(COLOUR[other] == colour for other in coloured)
    return {
        **({FACE[card]: 1} if card and FACE[card] in WEIGHTS else {}),
        "draws": card is None,
        "holds_the_colour": in_colour > 0,
        "share_of_the_colour": in_colour / max(len(kept), 1),
        "colours_held": len({COLOUR[other] for other in coloured}),
        "faces_held": len({FACE[other] for other in coloured}),
        "keeps_a_wild": len(coloured) < len(kept),
        "keeps_an_attack": any(FACE[other] in PENALTY for other in kept),
    }


def _table_features(situation: Situation, memory: Memory, card: str | None, colour: str) -> dict[str, float]:
    face, counts, top = FACE[card] if card else "", memory.counts, card or situation.view["top"]
    following = seat_after(situation, -1 if face == "reverse" else 2 if face in ("skip", *PENALTY) else 1)
    lacks = {
        seat: memory.lacks(seat, colour)
        for seat, held in enumerate(counts)
        if held and seat != situation.seat
    }
    blocks = memory.cannot_follow(following, top, colour)
    return {
        "blocks": blocks,
        "blocks_a_short_hand": blocks / counts[following],
        "next_is_short": 1 / counts[following] ** 2,
        "next_chose_it": memory.chose[following] == colour,
        "others_chose_it": sum(1 / counts[seat] for seat in lacks if memory.chose[seat] == colour),
        "short_hands_lack_it": sum(chance / counts[seat] ** 2 for seat, chance in lacks.items()),
        "later_seats_lack_it": sum(
            chance / counts[seat] for seat, chance in lacks.items() if seat != following
        ),
        "colour_unseen": 4 * memory.share_of(colour),
        "twins_unseen": 10 * memory.share_of_twins(top, colour),
        "attack_may_return": (face in PENALTY) / counts[seat_after(situation, -1)],
        "draws_late": (card is None) / min(counts[seat] for seat in lacks),
    }
