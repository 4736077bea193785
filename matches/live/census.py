"""How many sockets each user and address holds.

Each process counts its own, and leaves the tally in the cache for the others. A tally fades unless it
is renewed, so a crash locks nobody out.
"""

import secrets
from collections import Counter

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from matches.play import database

SHARE_SECONDS = 2
FADE_SECONDS = 10
SLOTS = [f"census:{number}" for number in range(256)]

Holder = tuple[str, object]
"""The name of a cap, and the user or address that it is counted for."""


class Census:
    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        self.here: Counter[Holder] = Counter()
        self.elsewhere: Counter[Holder] = Counter()

    def enter(self, holder: Holder) -> None:
        if settings.RATE_LIMITS and self.here[holder] + self.elsewhere[holder] >= settings.CAPS[holder[0]]:
            raise Refusal("too_many_sockets", _("Too many pages are open. Close some and try again."), 429)
        self.here[holder] += 1

    def leave(self, holder: Holder) -> None:
        self.here[holder] -= 1
        if not self.here[holder]:
            del self.here[holder]

    async def share(self) -> None:
        if settings.REDIS_URL and settings.RATE_LIMITS:
            self.elsewhere = await database.run(self.exchange, dict(self.here))

    def exchange(self, tally: dict[Holder, int]) -> Counter[Holder]:
        """Leaves ours, and returns the sum of the others'."""
        others: Counter[Holder] = Counter()
        taken, mine = cache.get_many(SLOTS), None
        for slot, (name, theirs) in taken.items():
            if name == self.name:
                mine = slot
            else:
                others.update(theirs)
        if mine:
            cache.set(mine, (self.name, tally), FADE_SECONDS)
        else:
            for slot in SLOTS:
                if slot not in taken and cache.add(slot, (self.name, tally), FADE_SECONDS):
                    break
        return others


census = Census()
