"""Who should play whom."""

import math
from collections.abc import Container, Iterable

from .models import Seek

FIRST_RANGE = 100
WIDER_EACH_SECOND = 20
ANYONE_AFTER_SECONDS = 45


def rating_range(waited: float) -> float:
    return math.inf if waited >= ANYONE_AFTER_SECONDS else FIRST_RANGE + WIDER_EACH_SECOND * waited


def choose(
    seek: Seek, others: Iterable[Seek], seats: int, blocked: Container[frozenset[int]], now: float
) -> list[Seek]:
    """A full table around `seek`, nearest ratings first, at which everyone suits everyone; or nobody."""

    def suit(one: Seek, other: Seek) -> bool:
        near = abs(one.rating - other.rating) <= rating_range(now - max(one.since, other.since))
        return near and frozenset((one.user_id, other.user_id)) not in blocked

    group = [seek]
    for candidate in sorted(others, key=lambda other: (abs(other.rating - seek.rating), other.since)):
        if all(suit(candidate, member) for member in group):
            group.append(candidate)
        if len(group) == seats:
            return group
    return []
