"""The forty cards, written rank then suit, and how strong each one is."""

from ..dealing import Cards

RANKS = "4567QJKA23"
CLEAN_RANKS = "QJKA23"
SUITS = "dshc"
FIXED_MANILHAS = ("7d", "As", "7h", "4c")


def deck(ranks: str) -> Cards:
    """The order that every shuffle starts from: rank by rank, weakest first."""
    return tuple(rank + suit for rank in ranks for suit in SUITS)


def manilhas_after(vira: str, ranks: str) -> Cards:
    """The four cards of the next rank, weakest first."""
    return deck(ranks[(ranks.index(vira[0]) + 1) % len(ranks)])


def strength(card: str, manilhas: Cards) -> int:
    """0 for a 4 up to 9 for a 3, then 10 to 13 for the manilhas."""
    if card in manilhas:
        return len(RANKS) + manilhas.index(card)
    return RANKS.index(card[0])
