"""From how a match ended to everyone's new skill. Each is rated against the numbers from before it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt

from . import glicko
from .skill import SCALE, START_DEVIATION, START_VOLATILITY, Skill

_WON, _STAYED, _LEFT = range(3)


@dataclass(frozen=True, slots=True)
class Standing:
    """One player at the end of a match. If nobody `won`, those who stayed have drawn."""

    user_id: int
    side: int
    won: bool
    left: bool = False

    @property
    def place(self) -> int:
        return _LEFT if self.left else _WON if self.won else _STAYED


def new_skills(standings: Sequence[Standing], before: Mapping[int, Skill]) -> dict[int, Skill]:
    """It needs players on at least two sides."""
    if len(standings) == 2:
        one, other = standings
        after = {one.user_id: _duel(one, other, before), other.user_id: _duel(other, one, before)}
    else:
        after = _table(standings, before)
    return {
        standing.user_id: _fair(standing, standings, before[standing.user_id], after[standing.user_id])
        for standing in standings
    }


def _duel(player: Standing, opponent: Standing, before: Mapping[int, Skill]) -> Skill:
    if player.left or player.place > opponent.place:
        score = 0.0
    else:
        score = 0.5 if player.place == opponent.place else 1.0
    return glicko.update(before[player.user_id], [(before[opponent.user_id], score)])


def _table(standings: Sequence[Standing], before: Mapping[int, Skill]) -> dict[int, Skill]:
    places = {one.side: min(s.place for s in standings if s.side == one.side) for one in standings}
    after = _openskill(standings, places, before)
    for leaver in standings:
        if leaver.left:
            # Whatever their side went on to do, for the leaver it came last.
            as_last = _openskill(standings, {**places, leaver.side: _LEFT + 1}, before)
            after[leaver.user_id] = as_last[leaver.user_id]
    return after


def _openskill(
    standings: Sequence[Standing], places: Mapping[int, int], before: Mapping[int, Skill]
) -> dict[int, Skill]:
    from openskill.models import PlackettLuce  # Slow to import, and most matches never need it.

    # This beta gives a lead in points the odds that it has in Glicko-2, at any number of sides.
    # The default gamma would slow the fall of the deviation, and keep players provisional for longer.
    model = PlackettLuce(beta=SCALE / sqrt(len(places)), tau=START_VOLATILITY * SCALE, gamma=lambda *_: 1.0)
    sides = [[s.user_id for s in standings if s.side == side] for side in places]
    teams = [[model.rating(before[user].rating, before[user].deviation) for user in side] for side in sides]
    rated = model.rate(teams, ranks=list(places.values()))
    return {
        user: replace(before[user], rating=new.mu, deviation=min(new.sigma, START_DEVIATION))
        for side, team in zip(sides, rated, strict=True)
        for user, new in zip(side, team, strict=True)
    }


def _fair(player: Standing, standings: Sequence[Standing], before: Skill, after: Skill) -> Skill:
    """Nobody pays for another's leaving, and nobody gains by losing."""
    decided = any(s.won for s in standings)
    let_down = not player.left and any(s.left and (s.side == player.side or not decided) for s in standings)
    if let_down and after.rating < before.rating:
        return before
    lost = player.left or (decided and not player.won)
    if lost and after.rating > before.rating:
        return replace(after, rating=before.rating)
    return after
