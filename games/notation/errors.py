from collections.abc import Callable
from functools import partial
from typing import Any

from games.engines.contract import RuleError, gettext_noop

IN_GAME = gettext_noop("Game %(game)s:")
AT_MOVE = gettext_noop("Game %(game)s, move %(move)s:")


class Unreadable(RuleError):
    """A file, or one game in it, cannot be read. Whoever knows the place fills it in on the way out."""

    game_number: int | None = None
    move: str | None = None
    """As in `12... Nf6`."""
    ply: int = -1
    """How many moves were read before it."""
    because: RuleError | None = None
    """The engine's own reason."""

    @classmethod
    def for_position(cls, cause: RuleError) -> "Unreadable":
        error = cls("invalid_position", gettext_noop("The FEN tag cannot be used."))
        error.because = cause
        return error

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        """The place and the cause, through a `gettext`."""
        parts = [translate(self.message) % self.params]
        if self.because:
            parts.append(translate(self.because.message) % self.because.params)
        if self.game_number:
            place = translate(AT_MOVE if self.move else IN_GAME)
            parts.insert(0, place % {"game": self.game_number, "move": self.move})
        return " ".join(parts)

    def __str__(self) -> str:
        return self.sentence()

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from the process that read a large file."""
        return partial(type(self), self.code, self.message, **self.params), (), vars(self)


def excerpt(text: str) -> str:
    """Enough of a file's own words to find them, and nothing that a terminal would obey."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return shown + "…" if len(text) > 40 else shown
