"""What we believe about a player's strength, and how that belief fades while they are away."""

from dataclasses import dataclass, replace
from datetime import timedelta
from math import sqrt

START_RATING = 1500.0
START_DEVIATION = 350.0
START_VOLATILITY = 0.06
SCALE = 173.7178
"""Rating points that multiply the odds of winning by e."""
IDLE_PERIOD = timedelta(days=5)
"""Time away that counts as one empty Glicko-2 rating period."""
PROVISIONAL_GAMES = 10
PROVISIONAL_DEVIATION = 110.0
AWAY_AFTER = timedelta(days=120)
"""Time with no rated match after which a player goes to the foot of the leaderboard."""
_FOREVER = timedelta(days=36500)


@dataclass(frozen=True, slots=True)
class Skill:
    rating: float = START_RATING
    deviation: float = START_DEVIATION
    volatility: float = START_VOLATILITY

    def after_idle(self, idle: timedelta) -> "Skill":
        periods = max(idle / IDLE_PERIOD, 0)
        grown = sqrt(self.deviation**2 + periods * (self.volatility * SCALE) ** 2)
        return replace(self, deviation=min(grown, START_DEVIATION))

    def time_until_doubtful(self) -> timedelta:
        """How long away takes the deviation up to the provisional mark."""
        periods = (PROVISIONAL_DEVIATION**2 - self.deviation**2) / (self.volatility * SCALE) ** 2
        return IDLE_PERIOD * min(max(periods, 0), _FOREVER / IDLE_PERIOD)


def shown_change(before: float, after: float) -> int:
    """Between the ratings as they are shown, so that the numbers on a page add up."""
    return round(after) - round(before)
