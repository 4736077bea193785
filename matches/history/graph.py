"""The geometry of a rating graph. The template draws it as SVG, with no script."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

WIDTH, HEIGHT = 340, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, WIDTH - 8, 10, HEIGHT - 10
_STEPS = (10, 25, 50, 100, 200, 500, 1000)


@dataclass(frozen=True, slots=True)
class Gridline:
    rating: int
    y: int


@dataclass(frozen=True, slots=True)
class Graph:
    line: str
    area: str
    end: tuple[int, int]
    gridlines: list[Gridline]
    first: int
    last: int
    peak: int
    matches: int


def draw(ratings: Sequence[float]) -> Graph:
    """Takes the rating before the first match, then the rating after each, and spaces them evenly."""
    step = next((step for step in _STEPS if max(ratings) - min(ratings) <= 4 * step), _STEPS[-1])
    low = floor(min(ratings) / step) * step
    high = max(ceil(max(ratings) / step) * step, low + step)

    def y(rating: float) -> int:
        return round(_BOTTOM - (rating - low) / (high - low) * (_BOTTOM - _TOP))

    matches = len(ratings) - 1
    points = [(round(_LEFT + n / matches * (_RIGHT - _LEFT)), y(rating)) for n, rating in enumerate(ratings)]
    line = " ".join(f"{across},{down}" for across, down in points)
    return Graph(
        line=line,
        area=f"{_LEFT},{_BOTTOM} {line} {_RIGHT},{_BOTTOM}",
        end=points[-1],
        gridlines=[Gridline(rating, y(rating)) for rating in range(low, high + 1, step)],
        first=round(ratings[0]),
        last=round(ratings[-1]),
        peak=round(max(ratings)),
        matches=matches,
    )
