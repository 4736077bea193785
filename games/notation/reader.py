"""From a file to its games. A game is read whole or refused: never in part."""

import re
from collections.abc import Iterator

from games.engines.catalogue import GAMES
from games.engines.contract import gettext_noop

from . import numbering, pdn
from .catalogue import NOTATIONS, detect
from .contract import UNFINISHED, Record
from .decoding import decode
from .errors import Unreadable
from .results import read_result
from .scanner import Score, scan

RULES_TAG = "Rules"

_COMMAND = re.compile(r"\[%[^\[\]]*+\]")


def read_games(source: bytes | str) -> Iterator[Record]:
    """Each game in turn. The first that cannot be read raises `Unreadable`."""
    return map(read_score, scores(source))


def scores(source: bytes | str) -> Iterator[Score]:
    """A file's games with no move tried yet, which is quick. It raises only for a fault of the whole file."""
    text = decode(source)
    large = numbering.has_large_position(text)
    for score in scan(text):
        if large and not (score.fault or score.tag("GameType")) and _is_numbered_damas(score):
            score.fault = numbering.wrong_board()
        yield score


def read_score(score: Score) -> Record:
    game = detect(score)
    rule_sets = GAMES[game].rule_sets
    rules = named if (named := score.tag(RULES_TAG).lower()) in rule_sets else next(iter(rule_sets))
    try:
        if score.fault:
            raise score.fault
        reading = NOTATIONS[game].read(score, rules)
    except Unreadable as error:
        error.game_number = score.number
        raise
    notes = {ply: " ".join(_COMMAND.sub("", " ".join(texts)).split()) for ply, texts in score.notes.items()}
    return Record(
        game=game,
        rules=rules,
        tags=score.tags,
        actions=reading.actions,
        position=reading.position,
        result=result_of(score),
        fen=reading.fen,
        notes={ply: note for ply, note in notes.items() if note},
        warning=reading.warning or _result_warning(score),
    )


def result_of(score: Score) -> str:
    """In one spelling: damas files also count a win as two points."""
    results = (read_result(score.result or ""), read_result(score.tag("Result")))
    return next((result for result in results if result and result != UNFINISHED), UNFINISHED)


def _result_warning(score: Score) -> str | None:
    tagged, result = read_result(score.tag("Result")), result_of(score)
    if tagged is None and result == UNFINISHED:
        return gettext_noop("The Result tag was not understood, so the game has no result.")
    if tagged in (None, UNFINISHED, result):
        return None
    return gettext_noop("The Result tag disagrees with the result after the moves, which was used.")


def _is_numbered_damas(score: Score) -> bool:
    return detect(score) == "draughts" and pdn.is_numbered(score)
