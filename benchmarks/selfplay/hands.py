"""Hands played to the end with no betting, and how each seat rated its chances on the way.

This is the bot's own card play and reckoning (`games/bots/truco/odds.py`), compiled. Cards are strengths.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from games.bots.truco.cards import WORTH_A_BETTER_CARD
from games.bots.truco.clues import HELD_BACK
from games.bots.truco.odds import HEFT
from games.bots.truco.sampling import MOST_TRIES

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

TRICK, FIRST, TURN, PLAYED, TOP, TOP_SEAT, TIED, WINNER = range(8)
"""The fields of a table. FIRST (the first trick) and WINNER hold a side, or one of these:"""
OPEN, NOBODY = -1, 2
NO_CARD = -1
SPECTATOR = -1


class Hands(NamedTuple):
    """By hand, then by card played. Seat 0 leads."""

    turns: NDArray[np.int8]
    """The seat that plays the card, or -1 once the hand is over."""
    odds: NDArray[np.float32]
    """By seat: its own reckoning of its side's chance."""
    looks: NDArray[np.float32]
    """A spectator's reckoning of side 0's."""
    winners: NDArray[np.int8]


def play_hands(seats: int, count: int, deals: int, seed: int) -> Hands:
    """Each reckoning imagines so many `deals` of the unseen cards."""
    hands = Hands(
        np.full((count, 3 * seats), -1, np.int8),
        np.zeros((count, 3 * seats, seats), np.float32),
        np.zeros((count, 3 * seats), np.float32),
        np.zeros(count, np.int8),
    )
    _play_all(hands, deals, seed)
    return hands


@njit(inline="always")
def lay(table: Ints, card: int, seats: int) -> None:
    """The seat on turn plays that card."""
    if table[PLAYED] == 0 or card > table[TOP]:
        table[TOP], table[TOP_SEAT], table[TIED] = card, table[TURN], 0
    elif card == table[TOP] and (table[TURN] ^ table[TOP_SEAT]) & 1:
        table[TIED] = 1
    table[PLAYED] += 1
    table[TURN] = 0 if table[TURN] + 1 == seats else table[TURN] + 1
    if table[PLAYED] < seats:
        return
    side, first = NOBODY if table[TIED] else table[TOP_SEAT] & 1, table[FIRST]
    if table[TRICK] == 0:
        table[FIRST] = side
    elif side == NOBODY and (first != NOBODY or table[TRICK] == 2):
        table[WINNER] = first
    elif side != NOBODY and (table[TRICK] == 2 or first in (NOBODY, side)):
        table[WINNER] = side
    table[TRICK] += 1
    table[TURN], table[PLAYED] = table[TOP_SEAT], 0


@njit(inline="always")
def _partner_is_winning(table: Ints) -> bool:
    return table[PLAYED] > 0 and not table[TIED] and not (table[TURN] ^ table[TOP_SEAT]) & 1


@njit(inline="always")
def _plain_card(table: Ints, held: Ints) -> int:
    """Its place in the hand of the seat on turn. A hand is in no order, with NO_CARD for those played."""
    seat, weakest, strongest, cheapest, equal = table[TURN], -1, -1, -1, -1
    for place in range(3):
        card = held[seat, place]
        if card == NO_CARD:
            continue
        if weakest < 0 or card < held[seat, weakest]:
            weakest = place
        if strongest < 0 or card > held[seat, strongest]:
            strongest = place
        if card > table[TOP] and (cheapest < 0 or card < held[seat, cheapest]):
            cheapest = place
        if card == table[TOP]:
            equal = place
    if table[PLAYED] == 0:
        return strongest
    if _partner_is_winning(table):
        return weakest
    return cheapest if cheapest >= 0 else equal if equal >= 0 else weakest


@njit(inline="always")
def play_out(start: Ints, dealt: Ints, first: int, table: Ints, held: Ints) -> float:
    """Side 0's result with plain play, after the card at the place `first`. The last two are scratch."""
    for field in range(len(start)):
        table[field] = start[field]
    for seat in range(len(dealt)):
        for place in range(3):
            held[seat, place] = dealt[seat, place]
    while table[WINNER] == OPEN:
        place = _plain_card(table, held) if first < 0 else first
        card, first = held[table[TURN], place], -1
        held[table[TURN], place] = NO_CARD
        lay(table, card, len(held))
    return 0.5 if table[WINNER] == NOBODY else 1.0 - table[WINNER]


@njit(inline="always")
def _imagine(held: Ints, unseen: Ints, doubts: Floats, viewer: int, dealt: Ints, dice: Ints) -> None:
    """Deals again, into `dealt`, what the viewer cannot see."""
    used = 0
    for seat in range(len(held)):
        for attempt in range(1 if seat == viewer else MOST_TRIES):
            taken, fit = used, 1.0
            for place in range(3):
                dealt[seat, place] = held[seat, place]
                if seat != viewer and held[seat, place] != NO_CARD:
                    other = taken + (_roll(dice) * (len(unseen) - taken) >> 24)
                    unseen[taken], unseen[other] = unseen[other], unseen[taken]
                    dealt[seat, place] = unseen[taken]
                    fit = min(fit, doubts[seat, unseen[taken]])
                    taken += 1
            if fit == 1 or attempt == MOST_TRIES - 1 or _roll(dice) < fit * 2**24:
                used = taken
                break


@njit(inline="always")
def _roll(dice: Ints) -> int:
    """24 random bits. NumPy's own generator would take most of the time."""
    dice[0] = dice[0] * 6364136223846793005 + 1442695040888963407
    return (dice[0] >> 40) & 0xFFFFFF


@njit
def _reckon(
    table: Ints, held: Ints, stock: Ints, doubts: Floats, viewer: int, deals: int
) -> tuple[float, int]:
    """The viewer's odds (side 0's for a spectator), and on its turn the place of the card that it plays."""
    hidden = [card for seat in range(len(held)) if seat != viewer for card in held[seat] if card != NO_CARD]
    unseen = np.concatenate((stock, np.array(hidden, np.int64)))
    choices = _worth_trying(table, held) if viewer == table[TURN] else [-1]
    dealt, scratch, spare = held.copy(), held.copy(), table.copy()
    plain, tilted, total = np.zeros(3), np.zeros(3), 0.0
    dice = np.array([np.random.randint(2**62)])
    for _ in range(deals):
        _imagine(held, unseen, doubts, viewer, dealt, dice)
        weight = 1.0
        if viewer != SPECTATOR:
            for seat in range(1 - viewer % 2, len(held), 2):
                for place in range(3):
                    weight += 0.0 if dealt[seat, place] == NO_CARD else HEFT[dealt[seat, place]]
        total += weight
        for number in range(len(choices)):
            result = play_out(table, dealt, choices[number], spare, scratch)
            result = 1 - result if viewer > 0 and viewer % 2 else result
            plain[number] += result / deals
            tilted[number] += result * weight
    best = 0
    for number in range(1, len(choices)):
        if plain[number] > plain[best] + WORTH_A_BETTER_CARD:
            best = number
    return tilted[best] / total, choices[best]


@njit
def _worth_trying(table: Ints, held: Ints) -> list[int]:
    """The places of the weakest card and of those that would lead the trick, weakest first."""
    hand = held[table[TURN]]
    places = [place for place in np.argsort(hand) if hand[place] != NO_CARD]
    if _partner_is_winning(table) and table[PLAYED] == len(held) - 1:
        return places[:1]
    if table[FIRST] == NOBODY and table[PLAYED] == 0:
        return places[-1:]
    return places[:1] + [place for place in places[1:] if table[PLAYED] == 0 or hand[place] >= table[TOP]]


@njit
def _shuffled_deck() -> Ints:
    """The 39 cards beside a vira."""
    vira = np.random.randint(10)
    cards = [rank for rank in range(10) if rank != (vira + 1) % 10 for _ in range(3 if rank == vira else 4)]
    return np.random.permutation(np.append(np.array(cards), np.arange(10, 14)))


@njit
def _play_all(hands: Hands, deals: int, seed: int) -> None:
    np.random.seed(seed)
    seats = hands.odds.shape[2]
    for number in range(len(hands.winners)):
        deck = _shuffled_deck()
        held, stock = deck[: 3 * seats].copy().reshape(seats, 3), deck[3 * seats :]
        table = np.array([0, OPEN, 0, 0, NO_CARD, 0, 0, OPEN])
        doubts = np.ones((seats, len(HEFT)))
        for step in range(3 * seats):
            turn, chosen = table[TURN], 0
            hands.turns[number, step] = turn
            hands.looks[number, step] = _reckon(table, held, stock, doubts, SPECTATOR, deals // 2)[0]
            for seat in range(seats):
                hands.odds[number, step, seat], place = _reckon(table, held, stock, doubts, seat, deals)
                chosen = place if seat == turn else chosen
            card, held[turn, chosen] = held[turn, chosen], NO_CARD
            if table[PLAYED] and not _partner_is_winning(table):
                doubts[turn, table[TOP] + 1 : card if card > table[TOP] else len(HEFT)] = HELD_BACK
            lay(table, card, seats)
            if table[WINNER] != OPEN:
                break
        hands.winners[number] = table[WINNER]
