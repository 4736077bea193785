"""Time controls, and the time that each seat has left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import orjson
from django.utils.translation import gettext as _

from accounts.refusals import Refusal

DAY = 86_400
LIVE, CORRESPONDENCE = "live", "correspondence"

# The fields of each kind of clock, with their least and greatest values.
FIELDS = {
    "fischer": {"base": (1, 10_800), "increment": (0, 180)},
    "turn": {"seconds": (1, 600)},
    "days": {"days": (1, 30)},
    "bank": {"days": (1, 60), "increment_days": (0, 14)},
}


@dataclass(frozen=True, slots=True)
class Clock:
    spec: Mapping[str, Any]
    pace: str
    allowance: float
    increment: float = 0
    per_move: bool = False
    """The allowance is whole again at every turn."""

    @classmethod
    def of(cls, spec: Mapping[str, Any]) -> "Clock":
        match spec["kind"]:
            case "fischer":
                return cls(spec, LIVE, spec["base"], spec["increment"])
            case "turn":
                return cls(spec, LIVE, spec["seconds"], per_move=True)
            case "days":
                return cls(spec, CORRESPONDENCE, spec["days"] * DAY, per_move=True)
            case _:
                return cls(spec, CORRESPONDENCE, spec["days"] * DAY, spec["increment_days"] * DAY)


def read_clock(spec: object, dealt: bool) -> Clock:
    """A clock as a client asked for it, checked."""
    kinds = ["turn" if dealt else "fischer", "days", "bank"]
    if not isinstance(spec, Mapping) or spec.get("kind") not in kinds:
        raise _invalid(_("For this game the clock’s kind must be one of: %s.") % ", ".join(kinds))
    fields = FIELDS[spec["kind"]]
    if not set(spec) <= {"kind", *fields}:
        raise _invalid(_("This kind of clock takes only: %s.") % ", ".join(fields))
    clean = {"kind": spec["kind"]}
    for name, (least, most) in fields.items():
        value = spec.get(name, 0)
        if isinstance(value, bool) or value not in range(least, most + 1):
            message = _("The clock’s “%(name)s” must be a whole number from %(least)s to %(most)s.")
            raise _invalid(message % {"name": name, "least": least, "most": most})
        clean[name] = int(value)
    return Clock.of(clean)


def _invalid(detail: str) -> Refusal:
    return Refusal("invalid_clock", detail, 400)


@dataclass(frozen=True, slots=True)
class Timing:
    """Each seat's seconds as they stood at `since`. The table says whose are running."""

    remaining: tuple[float, ...]
    since: float
    paused: tuple[int, ...] = ()

    def charged(self, running: Iterable[int], until: float) -> "Timing":
        remaining = list(self.remaining)
        for seat in running:
            remaining[seat] = max(0.0, remaining[seat] - max(0.0, until - self.since))
        return Timing(tuple(remaining), max(until, self.since), self.paused)

    def credited(self, seat: int, seconds: float) -> "Timing":
        remaining = list(self.remaining)
        remaining[seat] += seconds
        return Timing(tuple(remaining), self.since, self.paused)

    def dumps(self) -> str:
        return orjson.dumps([self.remaining, self.since, self.paused]).decode()

    @classmethod
    def loads(cls, text: str) -> "Timing":
        remaining, since, paused = orjson.loads(text)
        return cls(tuple(remaining), since, tuple(paused))
