"""Shuffles that anyone can recompute from the seed and the cuts. docs/fair-deals.md is the recipe."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")
WORD = 2**32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def cut_key(seed: bytes, cuts: Sequence[str]) -> bytes:
    """The key of every shuffle in a match. Lengths keep ("ab", "c") apart from ("a", "bc")."""
    encoded = (cut.encode() for cut in cuts)
    return hmac.digest(seed, b"".join(struct.pack(">I", len(cut)) + cut for cut in encoded), "sha256")


def shuffled(key: bytes, label: str, items: Sequence[T]) -> list[T]:
    """Fisher-Yates. Each shuffle of a match has a label of its own, such as `hand:3`."""
    result = list(items)
    words = _words(key, label)
    for last in range(len(result) - 1, 0, -1):
        other = _below(words, last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def draw_seats(key: bytes, parties: Sequence[int]) -> list[int]:
    """The seat of each player, in joining order. Players of one party all get even or all odd seats."""
    if not parties_fit(parties, len(parties)):
        raise ValueError("These parties cannot be split into two equal sides.")
    for attempt in count():
        seats = shuffled(key, f"seats:{attempt}", range(len(parties)))
        if len({(party, seat % 2) for party, seat in zip(parties, seats, strict=True)}) == len(set(parties)):
            break
    return seats


def parties_fit(parties: Sequence[int], seats: int) -> bool:
    """Whether each party can stay whole on one of a table's two sides."""
    even_side = {0}
    for party in set(parties):
        even_side |= {taken + parties.count(party) for taken in even_side}
    return any(taken <= (seats + 1) // 2 and len(parties) - taken <= seats // 2 for taken in even_side)


def _words(key: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{label}:{block}".encode(), "sha256"))


def _below(words: Iterator[int], bound: int) -> int:
    # Words past the last whole multiple of the bound would favour small results.
    limit = WORD - WORD % bound
    return next(word for word in words if word < limit) % bound
