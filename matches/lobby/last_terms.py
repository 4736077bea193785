"""The new-table form starts from what its player chose last time."""

from collections.abc import Mapping

from django.contrib.sessions.backends.base import SessionBase
from django.http import QueryDict

from .forms import TableForm

SHARED = (
    *("who", "level", "rated", "private", "pace", "live", "slow"),
    *("minutes", "increment", "seconds", "days", "bank", "bank_increment"),
)
"""The answers that hold from one game to another. Rules and seats are remembered for each game."""

_KEY = "table_terms"
_FOR_ONE_TABLE = ("opponent", "position", "seat")


def remember(session: SessionBase, form: TableForm) -> None:
    answers = {name: form.data.get(name, "")[:40] for name in form.fields if name not in _FOR_ONE_TABLE}
    if answers["who"] == "player":
        del answers["who"]
    known = session.get(_KEY, {})
    shared = known.get("", {}) | {name: answers[name] for name in SHARED if name in answers}
    session[_KEY] = known | {"": shared | {"game": form.game.key}, form.game.key: answers}


def game(session: SessionBase) -> str:
    return session.get(_KEY, {}).get("", {}).get("game", "")


def beneath(query: QueryDict, session: SessionBase, game_key: str) -> QueryDict:
    """Last time's answers, then those of the address. Of a field's values, the last that fits is taken."""
    known: Mapping[str, dict[str, str]] = session.get(_KEY, {})
    wishes = QueryDict(mutable=True)
    for answers in (known.get(game_key, {}), known.get("", {})):
        wishes.update(
            {name: value for name, value in answers.items() if value or name in ("rated", "private")}
        )
    if query.get("opponent"):
        wishes.pop("who", None)
    if query.get("position"):  # A match from a position is never rated.
        wishes.pop("rated", None)
    for name, values in query.lists():
        wishes.setlist(name, [*wishes.getlist(name), *values])
    return wishes
