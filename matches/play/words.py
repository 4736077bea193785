"""Clocks, bots, company and endings, as a player would say them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from games.bots import catalogue
from games.engines import Game
from matches.core.endings import REASONS

LEVELS = {
    1: pgettext_lazy("bot level", "Easy"),
    2: pgettext_lazy("bot level", "Medium"),
    3: pgettext_lazy("bot level", "Hard"),
}
USUAL_LEVEL = 2
_ALL_LEVELS = {**LEVELS, 4: pgettext_lazy("bot level", "Expert")}

# The endings that are one player's doing: as the others read them, and as that player does.
ENDINGS = {
    "resignation": (gettext_lazy("%(name)s resigned"), gettext_lazy("You resigned")),
    "timeout": (gettext_lazy("%(name)s ran out of time"), gettext_lazy("You ran out of time")),
    "abandonment": (gettext_lazy("%(name)s left the game"), gettext_lazy("You left the game")),
    "aborted": (gettext_lazy("%(name)s called the match off"), gettext_lazy("You called the match off")),
    "no_first_move": (
        gettext_lazy("%(name)s made no first move in time"),
        gettext_lazy("You made no first move in time"),
    ),
    "no_show": (gettext_lazy("%(name)s did not turn up"), gettext_lazy("You did not turn up")),
    "declined": (
        gettext_lazy("%(name)s declined the invitation"),
        gettext_lazy("You declined the invitation"),
    ),
}


def clock(spec: Mapping[str, Any] | None) -> str:
    match spec:
        case {"kind": "fischer", "base": base, "increment": increment}:
            start = f"{base}\xa0s" if base % 30 or base < 60 else f"{number_format(f'{base / 60:g}')}\xa0min"
            return f"{start}\xa0+\xa0{increment}\xa0s" if increment else start
        case {"kind": "turn", "seconds": seconds}:
            return _("%(n)d s a turn") % {"n": seconds}
        case {"kind": "days", "days": n}:
            return _("%(days)s a move") % {"days": days(n)}
        case {"kind": "bank", "days": n, "increment_days": 0}:
            return _("%(days)s in all") % {"days": days(n)}
        case {"kind": "bank", "days": n, "increment_days": more}:
            return _("%(days)s + %(more)d a move") % {"days": days(n), "more": more}
    return _("No clock")


def rated(is_rated: bool) -> str:
    return pgettext("match terms", "Rated") if is_rated else pgettext("match terms", "Casual")


def days(n: int) -> str:
    return ngettext("%(n)d day", "%(n)d days", n) % {"n": n}


def time_left(left: timedelta) -> str:
    """Rounded down, so that nobody thinks that they have more than they do."""
    hours, minutes = divmod(max(0, left // timedelta(minutes=1)), 60)
    if hours < 24:
        return f"{hours}\xa0h" if hours else f"{minutes}\xa0min"
    return f"{days(left.days)} {hours % 24}\xa0h" if hours % 24 else days(left.days)


def levels(game: Game) -> dict[int, str]:
    """The plain levels that a game's bots have."""
    return {level: str(_ALL_LEVELS[level]) for level in catalogue.levels(game.key)}


def player(username: str | None, bot_level: int | None) -> str:
    if character := catalogue.character(bot_level):
        return character.name
    if bot_level is not None:
        return _("Bot (%(level)s)") % {"level": str(_ALL_LEVELS.get(bot_level, bot_level)).lower()}
    return username or _("Deleted account")


def listed(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{count}× {name}" for name, count in Counter(names).items())


def company(game: Game, seat: int, others: Mapping[int, str]) -> str:
    """Whom a seat plays against, and with. `others` has the names by seat."""
    partners = listed(name for other, name in others.items() if game.side(other) == game.side(seat))
    rivals = listed(name for other, name in others.items() if game.side(other) != game.side(seat))
    if partners:
        return _("With %(partners)s against %(rivals)s") % {"partners": partners, "rivals": rivals}
    return _("Against %(rivals)s") % {"rivals": rivals}


def offer(kind: str | None) -> str:
    return {"draw": _("Draw offered"), "takeback": _("Takeback asked for")}.get(kind or "", "")


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def reason(game: Game, key: str) -> str:
    """Why a match ended, whether that is the game's own reason or the match's."""
    return _(game.reasons[key]) if key in game.reasons else str(REASONS.get(key, key))


def reasons(game: Game) -> dict[str, str]:
    return {key: reason(game, key) for key in (*REASONS, *game.reasons)}
