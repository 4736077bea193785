"""Where puzzles come from: those that a site starts with, and those found in its own reviewed matches."""

import logging
from collections.abc import Iterable
from concurrent.futures import CancelledError
from functools import cache

from django.db.models import QuerySet

from games.analysis import ANALYSED, AnalysisFailed, puzzles
from games.engines import GAMES
from matches.models import Match
from matches.play.onlookers import watchable
from study import engine
from study.reviews.judging import moments
from study.reviews.models import Review

from .models import Puzzle

logger = logging.getLogger(__name__)

GUESS_DEVIATION = 200
"""The doubt about a new puzzle's rating, which is a guess from the shape of its solution."""
BLUNDERS_A_MATCH = 2


def of_game(game: str) -> QuerySet[Puzzle]:
    """A game's puzzles. The first call on a new site stores the ones that it starts with."""
    stored, first = Puzzle.objects.filter(game=game), starters(game)
    if first and not stored.filter(position=first[-1].position).exists():
        add(game, first)
    return stored


def add(game: str, found: Iterable[puzzles.Puzzle]) -> None:
    rows = (
        Puzzle(
            game=game,
            position=each.position,
            solution=list(each.solution),
            themes=f",{','.join(each.themes)},",
            rating=each.rating,
            deviation=GUESS_DEVIATION,
        )
        for each in found
    )
    Puzzle.objects.bulk_create(rows, ignore_conflicts=True)


def harvest(review: Review) -> None:
    """Looks for a puzzle after the worst blunders of a public match, played by the usual rules."""
    if review.game not in ANALYSED:
        return
    public = watchable(Match.objects.filter(pk=review.match_id or "", private=False), None)
    if review.rules != next(iter(GAMES[review.game].rule_sets)) or not public.exists():
        return
    played = moments(review.game, review.rules, review.position or None, review.actions)
    blunders = [ply for ply, move in enumerate(review.moves) if move["judgement"] == "blunder"]
    for ply in sorted(blunders, key=lambda ply: -review.moves[ply]["lost"])[:BLUNDERS_A_MATCH]:
        search = engine.pool().find_puzzles(review.game, None, played[ply].fen, [review.actions[ply]])
        try:
            add(review.game, search.result())
        except (AnalysisFailed, CancelledError):
            logger.warning("No puzzle could be looked for in match %s", review.match_id)


@cache
def starters(game: str) -> list[puzzles.Puzzle]:
    return puzzles.starter_puzzles(game)
