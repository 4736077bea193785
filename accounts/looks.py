"""How a player appears to others: a face from our own drawings, and for a guest a nickname."""

import unicodedata
from collections.abc import Callable

from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from . import names
from .guests import ensure_player
from .models import User
from .refusals import Refusal

FACES = {
    "long-hair": pgettext_lazy("face", "Long hair"),
    "cap": pgettext_lazy("face", "Cap"),
    "afro": pgettext_lazy("face", "Afro"),
    "glasses": pgettext_lazy("face", "Glasses"),
    "grandmother": pgettext_lazy("face", "Grandmother"),
    "grandfather": pgettext_lazy("face", "Grandfather"),
    "braids": pgettext_lazy("face", "Braids"),
    "beard": pgettext_lazy("face", "Beard"),
    "straw-hat": pgettext_lazy("face", "Straw hat"),
    "red-hair": pgettext_lazy("face", "Red hair"),
    "head-wrap": pgettext_lazy("face", "Head wrap"),
    "bob": pgettext_lazy("face", "Bob"),
    "puffs": pgettext_lazy("face", "Puffs"),
    "curls": pgettext_lazy("face", "Curls"),
    "fair-hair": pgettext_lazy("face", "Fair hair"),
    "grey-beard": pgettext_lazy("face", "Grey beard"),
}

after_change: list[Callable[[User], None]] = []
"""`config/listeners.py` fills this list."""


def picture(face: str) -> str:
    """The address of a face's drawing. Empty for someone who has picked none."""
    return static(f"img/faces/{face}.svg") if face in FACES else ""


def tidy_nickname(typed: str) -> str:
    """The nickname as it is kept, without the guests' mark, or a refusal."""
    nickname = " ".join(names.tidy(typed).lstrip(names.GUEST_MARK).split())
    if len(nickname) > names.LONGEST_NICKNAME:
        detail = _("A nickname has at most %(n)d characters.") % {"n": names.LONGEST_NICKNAME}
        raise Refusal("invalid_nickname", detail)
    # Emoji are joined by one invisible character. Any other could hide the mark, or turn the text round.
    if any(unicodedata.category(letter)[0] == "C" and letter != "\u200d" for letter in nickname):
        raise Refusal("invalid_nickname", _("A nickname has only characters that can be seen."))
    return nickname


def change(user: User, *, nickname: str | None = None, face: str | None = None) -> None:
    """Sets what is given, and leaves the rest. An empty one goes back to the default."""
    if nickname and not user.is_guest:
        raise Refusal("invalid_nickname", _("Only a guest has a nickname. Your account has its own name."))
    if face and face not in FACES:
        raise Refusal("invalid_face", _("Choose one of the site’s faces."))
    wanted = (
        user.nickname if nickname is None else tidy_nickname(nickname),
        user.face if face is None else face,
    )
    if wanted != (user.nickname, user.face):
        user.nickname, user.face = wanted
        user.save(update_fields=["nickname", "face"])
        for tell in after_change:
            tell(user)


def name_guest(request: HttpRequest) -> None:
    """Signs a visitor in as a guest, with the nickname and face of a posted form."""
    nickname = tidy_nickname(request.POST.get("nickname", "")) or None
    change(ensure_player(request), nickname=nickname, face=request.POST.get("face"))
