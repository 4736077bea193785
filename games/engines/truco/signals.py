"""Signals to a partner, and which opponents catch them."""

from typing import NamedTuple

from ..shuffle import shuffled

MANILHA_SIGNALS = ("picafumo", "espadilha", "copas", "zap")
"""Weakest first, as a hand's manilhas are."""
SIGNALS = (*reversed(MANILHA_SIGNALS), "three", "two", "nothing", "yours", "mine")
SIGNAL_ACTIONS = tuple(f"signal:{name}" for name in SIGNALS)
SIGNALS_EACH = 3
CAUGHT_ONE_IN = 4


class Signal(NamedTuple):
    seat: int
    name: str
    caught_by: tuple[int, ...]

    def is_known_to(self, seat: int | None) -> bool:
        return seat is not None and (seat % 2 == self.seat % 2 or seat in self.caught_by)


def catchers(
    key: bytes, hand_number: int, seat: int, count: int, opponents: tuple[int, ...]
) -> tuple[int, ...]:
    """Who catches a seat's `count`th signal of a hand. It does not depend on what the signal says."""
    label = f"hand:{hand_number}:signal:{seat}:{count}"
    return tuple(
        other for other in opponents if shuffled(key, f"{label}:{other}", range(CAUGHT_ONE_IN))[0] == 0
    )
