"""Reading what players bring, with the work bounded so that nobody's move waits for it."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from threading import Semaphore

from django.utils.translation import gettext as _

from accounts import effort
from accounts.refusals import Refusal
from games import notation
from games.notation import Record, Summary, Unreadable

MAX_GAME_BYTES = 256 * 1024
MAX_PLIES = 2000

_SMALL_FILE = 64 * 1024
_SECONDS_IN_LINE = 20
_one_large_file = Semaphore()


def list_games(data: bytes) -> list[Summary]:
    try:
        if _SMALL_FILE < len(data) <= notation.MAX_BYTES:
            return _in_another_process(data)
        return notation.contents(data)
    except Unreadable as error:
        raise refusal(error) from None


def read_game(data: bytes, number: int) -> Record:
    """The one game in `data`, which errors call by its number in the file that it came from."""
    if len(data) > MAX_GAME_BYTES:
        raise _too_long()
    try:
        games = notation.scores(data)
        score = next(games)
        if next(games, None):
            raise Refusal("several_games", _("Send one game at a time."))
        if len(score.moves) > MAX_PLIES:
            raise _too_long()
        score.number = number
        return notation.read_score(score)
    except Unreadable as error:
        raise refusal(error) from None


def refusal(error: Unreadable) -> Refusal:
    return Refusal(error.code, error.sentence(_), 413 if error.code == "too_large" else 400)


def _in_another_process(data: bytes) -> list[Summary]:
    """Seconds of parsing in a thread would hold the interpreter's lock against every socket."""
    effort.step_aside()
    if not _one_large_file.acquire(timeout=_SECONDS_IN_LINE):
        detail = _("Other large files are being read. Try again in a moment.")
        raise Refusal("rate_limited", detail, 429, retry_after=_SECONDS_IN_LINE)
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(notation.contents, data).result()
    finally:
        _one_large_file.release()


def _too_long() -> Refusal:
    detail = _("This game is too long to review: the most is %(moves)s moves each and %(size)s kB.")
    return Refusal("too_large", detail % {"moves": MAX_PLIES // 2, "size": MAX_GAME_BYTES // 1024}, 413)
