"""Saving analyses, and finding them again."""

import secrets
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import meeting

from . import trees
from .models import Board

MOST_BOARDS = 200


def find(board_id: str, viewer: meeting.Viewer) -> Board:
    return get_object_or_404(meeting.visible(Board.objects.all(), viewer, "owner"), pk=board_id)


def own(board_id: str, user: User) -> Board:
    board = find(board_id, user)
    if board.owner_id != user.pk:
        raise Refusal("not_yours", _("This analysis is someone else’s. Save a copy of your own."), 403)
    return board


def saved_by(user: User) -> QuerySet[Board]:
    return Board.objects.filter(owner=user).defer("nodes").order_by("-saved_at")


def new(user: User) -> Board:
    """An unsaved board, if the user has room for one."""
    if saved_by(user).count() >= MOST_BOARDS:
        detail = _("You can keep %(n)d analyses. Delete one first.") % {"n": MOST_BOARDS}
        raise Refusal("too_many_boards", detail, 409)
    return Board(id=secrets.token_urlsafe(9), owner=user)


def save(board: Board, title: str, **tree: Any) -> Board:
    checked = trees.unfolded(**tree)
    board.title, board.game, board.rules = title, checked["game"], checked["rules"]
    board.position, board.nodes = checked["position"] or "", checked["nodes"]
    board.save()
    return board


def summary(board: Board, viewer: meeting.Viewer) -> dict[str, Any]:
    return {
        "id": board.id,
        "url": board.get_absolute_url(),
        "title": board.title,
        "game": board.game,
        "saved_at": board.saved_at.isoformat(),
        "yours": board.owner_id == meeting.id_of(viewer),
    }


def whole(board: Board, viewer: meeting.Viewer) -> dict[str, Any]:
    return summary(board, viewer) | trees.unfolded(board.game, board.rules, board.position, board.nodes)
