"""From a game to PGN or PDN that reads back the same."""

import re
import textwrap
from collections.abc import Sequence

from games.engines.catalogue import GAMES

from .catalogue import NOTATIONS
from .contract import BLACK_WON, DRAWN, WHITE_WON, Record
from .reader import RULES_TAG

_ROSTER = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LINE_WIDTH = 79


def write_game(record: Record) -> str:
    """It ends with a blank line, so games can be joined into one file."""
    notation = NOTATIONS[record.game]
    line = notation.line(record.rules, record.position)
    tags = {**_ROSTER, "Result": "", **record.tags} | {"Result": record.result}
    if record.rules != next(iter(GAMES[record.game].rule_sets)):
        tags[RULES_TAG] = record.rules
    if record.position:
        tags |= {"SetUp": "1", "FEN": line.fen}
    labels: list[str] = []
    words = []
    for action in record.actions:
        label = line.label(action)
        words.append(label if line.turn and labels else line.numbered(label))
        labels.append(label)
        line.play(action)
    tags |= notation.own_tags(labels)
    header = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    moves = " ".join([*words, record.result])
    return f"{header}\n{textwrap.fill(moves, _LINE_WIDTH, break_on_hyphens=False)}\n\n"


def result_for(winners: Sequence[int]) -> str:
    return (WHITE_WON, BLACK_WON)[winners[0]] if winners else DRAWN


def _escaped(value: str) -> str:
    return _UNWRITABLE.sub(" ", value).replace("\\", "\\\\").replace('"', '\\"')
