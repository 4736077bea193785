"""The site's way to the analysis engines: one low-priority pool, and what a score means for a player."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.analysis import PROVEN
from games.analysis.pool import Pool
from games.engines import IllegalAction, RuleError
from games.notation import NOTATIONS
from matches.core import refusals

EVEN_TO_LIKELY = {"chess": 300, "draughts": 88}
"""The lead, in hundredths of a pawn or man, that we count as a chance of three in four."""


@cache
def pool() -> Pool:
    return Pool()


def busy() -> Refusal:
    return Refusal("busy", _("The engine has too much to do. Try again in a few minutes."), 503)


def chance(game: str, score: int) -> float:
    """From 0 to 1, for the side that has this score. A draw counts a half."""
    if abs(score) > PROVEN:
        return float(score > 0)
    return 1 / (1 + math.pow(3, -score / EVEN_TO_LIKELY[game]))


def labels(game: str, rules: str, fen: str, actions: Sequence[str]) -> list[str]:
    """A legal line, as a move list writes it."""
    line, written = NOTATIONS[game].line(rules, fen), []
    for action in actions:
        written.append(line.label(action))
        line.play(action)
    return written


@contextmanager
def rules_refusing() -> Iterator[None]:
    """Turns the rules' own errors into refusals."""
    try:
        yield
    except IllegalAction as error:
        raise refusals.illegal(error.code, refusals.words(error)) from None
    except RuleError as error:
        raise Refusal(error.code, refusals.words(error)) from None
