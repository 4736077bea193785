"""Glicko-2. The letters are those of Mark Glickman's "Example of the Glicko-2 system"."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt

from .skill import SCALE, START_DEVIATION, Skill

TAU = 0.5
_TOLERANCE = 1e-6


def update(player: Skill, results: Sequence[tuple[Skill, float]]) -> Skill:
    """The skill after one rating period. Each result is an opponent and a score of 1, 0.5 or 0."""
    information = surprise = 0.0
    for opponent, score in results:
        g = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-g * (player.rating - opponent.rating) / SCALE))
        information += g**2 * expected * (1 - expected)
        surprise += g * (score - expected)
    phi = player.deviation / SCALE
    volatility = _volatility(player.volatility, phi, v=1 / information, delta=surprise / information)
    new_phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)
    rating = player.rating + SCALE * new_phi**2 * surprise
    return Skill(rating, min(SCALE * new_phi, START_DEVIATION), volatility)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """Step 5: the root of `f`, by the Illinois method."""
    start = log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + v + exp(x)
        return exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / TAU**2

    a = start
    if delta**2 > phi**2 + v:
        b = log(delta**2 - phi**2 - v)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return exp(a / 2)
