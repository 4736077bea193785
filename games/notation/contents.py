"""A file's table of contents, for picking a game before any of its moves is tried."""

from dataclasses import dataclass

from games.engines.contract import gettext_noop

from .catalogue import detect
from .errors import Unreadable
from .reader import result_of, scores
from .scanner import Score

MAX_GAMES = 20_000


@dataclass(frozen=True, slots=True)
class Summary:
    number: int
    game: str
    white: str
    black: str
    event: str
    date: str
    result: str
    plies: int
    text: str
    """The game alone, as it is written in the file."""
    fault: Unreadable | None


def contents(source: bytes | str) -> list[Summary]:
    summaries = []
    for score in scores(source):
        if score.number > MAX_GAMES:
            message = gettext_noop("The file has more than %(limit)s games. Split it into smaller ones.")
            raise Unreadable("too_many_games", message, limit=MAX_GAMES)
        summaries.append(_summary(score))
    return summaries


def _summary(score: Score) -> Summary:
    white, black, event, date = (_known(score.tag(name)) for name in ("White", "Black", "Event", "Date"))
    if score.fault:
        score.fault.game_number = score.number
    plies, result = len(score.moves), result_of(score)
    return Summary(
        score.number, detect(score), white, black, event, date, result, plies, score.text, score.fault
    )


def _known(value: str) -> str:
    """Files write question marks for what is not known, as in `1997.??.??`."""
    return value.replace(".??", "")[:200] if value.strip("?.") else ""
