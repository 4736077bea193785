"""Asking for a review, and reading one."""

import hashlib
import json
import time
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from games.analysis import ANALYSED
from games.engines import resolve
from games.notation import NOTATIONS
from games.openings import opening_of
from matches.core.table import Table
from matches.models import Seat
from matches.play import fair_play
from study.engine import busy, rules_refusing
from study.truco import words as truco_words

from . import judging, reasons
from .models import Review

MOST_PLIES = 600
MOST_QUEUED = 200
BOOK_PLIES = 10
"""Games share their openings, so a running one that young holds no review back."""


def ask_of_match(table: Table, request: HttpRequest) -> Review:
    setup = table.terms.setup
    check_reviewable(table)
    actions = [move.action for move in table.play.moves]
    return _ask(request, table.id, setup.game, setup.rules, setup.position, actions, match_id=table.id)


def ask_of_game(
    request: HttpRequest, game: str, actions: list[str], rules: str | None = None, position: str | None = None
) -> Review:
    """For a game that was not played here. The same game, asked for again, is the same review."""
    with rules_refusing():
        rules = resolve(game, rules).rules
    if not position or position == NOTATIONS[game].line(rules, None).fen:
        position = None
    digest = hashlib.sha256(json.dumps([game, rules, position, actions]).encode()).hexdigest()
    return _ask(request, digest[:32], game, rules, position, actions)


def check_reviewable(table: Table) -> None:
    if not table.over:
        raise Refusal("not_finished", _("A match can be reviewed once it has ended."), 409)
    if table.game.key not in (*ANALYSED, "truco") or table.started_at is None:
        raise Refusal("not_analysed", _("This match has no review."), 400)


def as_json(review: Review | None, table: Table | None = None) -> dict[str, Any]:
    """With a table, each move has its `seq` in the log. Without one, moves are numbered from 0."""
    if review is None:
        blank = {"id": None, "status": "none", "engine": None, "quick": False, "opening": None}
        return blank | {"accuracy": [], "plies": 0, "moves": [], "hands": []}
    seqs = [move.seq for move in table.play.moves] if table else range(len(review.actions))
    opening = opening_of(review.game, review.actions, review.position)
    return {
        "id": review.pk,
        "status": "done" if review.done else "queued",
        "engine": review.engine or None,
        "quick": review.quick,
        "opening": _(opening.name) if opening else None,
        "accuracy": review.accuracy,
        "plies": len(review.actions),
        "moves": [_move(seqs[each.get("ply", ply)], each) for ply, each in enumerate(review.moves)],
        "hands": review.hands,
    }


def accuracies(user: User, game: str, most: int = 200) -> list[tuple[str, datetime, float]]:
    """The match, its end and the player's accuracy, for those of their latest matches that are reviewed."""
    seats = Seat.objects.filter(user=user, game=game, finished_at__isnull=False).order_by("-finished_at")
    played = list(seats.values_list("match_id", "finished_at", "number")[:most])
    done = Review.objects.filter(pk__in=[match_id for match_id, _at, _seat in played], done=True)
    found = dict(done.values_list("pk", "accuracy"))
    return [
        (match_id, at, found[match_id][seat])
        for match_id, at, seat in reversed(played)
        if at and match_id in found and found[match_id][seat] is not None
    ]


def _ask(
    request: HttpRequest,
    review_id: str,
    game: str,
    rules: str,
    position: str | None,
    actions: Sequence[str],
    match_id: str | None = None,
) -> Review:
    limits.check_visitor("reviews", request)
    if game in ANALYSED:
        _check_board_game(request.user.pk, game, rules, position, actions)
    if known := Review.objects.filter(pk=review_id).first():
        return known
    _check_room(request)
    fields = {"game": game, "rules": rules, "position": position or "", "actions": list(actions)}
    asked = {"match_id": match_id, "asked_by_id": request.user.pk, "due_at": time.time()}
    return Review.objects.get_or_create(pk=review_id, defaults=fields | asked)[0]


def _check_board_game(
    user_id: int | None, game: str, rules: str, position: str | None, actions: Sequence[str]
) -> None:
    if len(actions) > MOST_PLIES:
        detail = _("A review covers up to %(n)d moves by each side.") % {"n": MOST_PLIES // 2}
        raise Refusal("too_long", detail)
    with rules_refusing():
        fens = [moment.fen for moment in judging.moments(game, rules, position, actions)]
    fair_play.check_not_in_play(user_id, game, fens, BOOK_PLIES)


def _check_room(request: HttpRequest) -> None:
    queued, most = Review.objects.filter(due_at__isnull=False), settings.CAPS["queued_reviews"]
    if settings.RATE_LIMITS and request.user.pk and queued.filter(asked_by=request.user.pk).count() >= most:
        detail = _("You have %(n)d reviews waiting. Ask again when one is done.") % {"n": most}
        raise Refusal("too_many_reviews", detail, 429)
    if queued.count() >= MOST_QUEUED:
        raise busy()
    limits.check_visitor("engine_reviews", request)


def _move(seq: int, verdict: dict[str, Any]) -> dict[str, Any]:
    told = {key: value for key, value in verdict.items() if key not in ("ply", "reason", "amount")}
    if "hand" in verdict:
        return {"seq": seq, **told, "comment": truco_words.sentence(verdict)}
    comment = reasons.sentence(verdict["reason"], verdict["amount"]) if verdict["judgement"] else None
    return {"seq": seq, **told, "comment": comment}
