"""Lines and scores for chess and damas positions, with no Django."""

from .asking import ANALYSED, MOST_ACTIONS, MOST_LINES, MOST_SECONDS, analyse, engine_for
from .contract import PROVEN, AnalysisFailed, Engine, Line

__all__ = [
    "ANALYSED",
    "MOST_ACTIONS",
    "MOST_LINES",
    "MOST_SECONDS",
    "PROVEN",
    "AnalysisFailed",
    "Engine",
    "Line",
    "analyse",
    "engine_for",
]
