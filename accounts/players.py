"""The player that a request comes from, or that it names."""

from typing import cast

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from .models import User
from .refusals import Refusal
from .social import meeting


def caller(request: HttpRequest) -> User:
    """For a page or a route that has already required a sign-in."""
    return cast(User, request.user)


def player_or_404(name: str, viewer: meeting.Viewer = None) -> User:
    """The player named in an address, if they exist for this viewer."""
    return get_object_or_404(meeting.named(name, viewer))


def find_player(name: str, viewer: meeting.Viewer = None) -> User:
    """The player whose name someone typed, if they exist for this viewer. The refusal repeats the name."""
    player = meeting.named(name, viewer).first()
    if player is None:
        raise no_such_player(name, "not_found", 404)
    return player


def no_such_player(name: str, code: str, status: int = 400) -> Refusal:
    return Refusal(code, _("There is no player called “%s”.") % name, status)


def check_not_oneself(user: User, other: User) -> None:
    if user == other:
        raise Refusal("invalid_player", _("Choose a player other than yourself."))
