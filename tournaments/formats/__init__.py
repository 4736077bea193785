"""Who meets whom, and who stands where. Each format is a module of pure functions, and none loads Django."""

from typing import Protocol

from . import arena, heats, knockout, round_robin, swiss
from .contest import Contest, Meeting, Standing


class Format(Protocol):
    def rounds(self, contest: Contest) -> int:
        """How many it is to have."""

    def next_round(self, contest: Contest) -> list[Meeting]:
        """What follows a finished round. Nothing, if the tournament is over or cannot go on."""

    def standings(self, contest: Contest) -> list[Standing]: ...


FORMATS: dict[str, Format] = {
    "swiss": swiss,
    "round_robin": round_robin,
    "knockout": knockout,
    "heats": heats,
    "arena": arena,
}
