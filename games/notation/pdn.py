"""Damas moves as people write them: letters or numbers, `x` or `:`, the whole route or only its ends."""

import re
from dataclasses import replace
from functools import partial

from games.engines.contract import InvalidSetup, gettext_noop
from games.engines.draughts import START, Move

from . import numbering
from .contract import Notation, Reading
from .errors import Unreadable
from .lines import DraughtsLine
from .replay import ambiguous, illegal, not_a_move, other_game, replay, those_that_read
from .scanner import Score

BRAZILIAN = "26"
OTHER_TYPES = {
    "21": "English draughts",
    "22": "Italian draughts",
    "23": "Pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
}
LARGER_TYPES = {"20", "27", "40", "41"}
OWN_NAME = re.compile("bra[sz]il|damas", re.IGNORECASE)

# The first square may be only its file, as in the short form `cd4`.
_MOVE = re.compile(r"[a-h][1-8]?(?:[-x:]?[a-h][1-8]){1,16}")
_PART = re.compile(r"[a-h][1-8]?")
_DOUBLE_FORFEIT = "0-0"


def read(score: Score, rules: str) -> Reading:
    game_type = [part.strip().upper() for part in score.tag("GameType").split(",")]
    _check_game(game_type, score.tag("Variant"))
    moves = score.moves[:-1] if score.moves[-1:] == [_DOUBLE_FORFEIT] else score.moves
    if game_type[0] != BRAZILIAN and numbering.needs_large_board(score.fen, moves):
        raise numbering.wrong_board()
    fen = numbering.plain_fen(score.fen)
    declared = [name for name in numbering.NUMBERINGS if name in game_type]
    candidates = declared or list(numbering.NUMBERINGS)
    if not is_numbered(score):
        candidates = candidates[:1]
    first, *others = those_that_read(partial(_read_as, name, fen, moves, rules) for name in candidates)
    if any(other != first for other in others):
        warning = gettext_noop(
            "The squares are numbered, and more than one numbering fits. If the board looks turned or "
            'mirrored, add a tag such as [GameType "26,W,8,8,N1,0"].'
        )
        first = replace(first, warning=warning)
    return replace(first, position=None) if first.position == START else first


def is_numbered(score: Score) -> bool:
    fen = numbering.plain_fen(score.fen)
    return bool(numbering.NUMBER.search(fen)) or any(move[:1].isdigit() for move in score.moves[:2])


def _check_game(game_type: list[str], variant: str) -> None:
    kind, size = game_type[0], game_type[2:4]
    if kind in LARGER_TYPES or size not in ([], ["8", "8"]):
        raise numbering.wrong_board()
    if kind not in ("", "?", BRAZILIAN) and not OWN_NAME.search(kind):
        raise other_game(OTHER_TYPES.get(kind, f"GameType {kind}"))
    if variant.lower() not in ("", "?", "standard", "from position") and not OWN_NAME.search(variant):
        raise other_game(variant)


def _read_as(name: str, fen: str, moves: list[str], rules: str) -> Reading:
    try:
        line = DraughtsLine(rules, numbering.lettered(fen, name))
    except InvalidSetup as cause:
        raise Unreadable.for_position(cause) from None
    return replay(line, moves, partial(_action, name))


def _action(numbering_name: str, line: DraughtsLine, text: str) -> str:
    text = numbering.lettered(text.lower(), numbering_name)
    if not _MOVE.fullmatch(text):
        raise not_a_move()
    origin, *landings = _PART.findall(text)
    captures = "x" in text or ":" in text
    fitting = [
        move for move in line.moves if _fits(move, origin, landings) and (move.captured or not captures)
    ]
    # Written out in full, a route is itself, even if it is also the short form of another.
    fitting = [move for move in fitting if move.path == (origin, *landings)] or fitting
    # Routes that take the same pieces, such as the two ways round a ring, are one move.
    if len({(move.origin, move.target, move.captured) for move in fitting}) > 1:
        raise ambiguous([move.action for move in fitting])
    if fitting:
        return fitting[0].action
    if len(origin) == 1:
        raise illegal()
    # The engine refuses it, and says why.
    return ("x" if captures or landings[1:] else "-").join((origin, *landings))


def _fits(move: Move, origin: str, landings: list[str]) -> bool:
    first, *between, last = move.path
    ahead = iter(between)
    return first.startswith(origin) and last == landings[-1] and all(stop in ahead for stop in landings[:-1])


PDN = Notation(
    "pdn", "application/x-draughts-pdn", DraughtsLine, read, lambda _: {"GameType": "26,W,8,8,A0,0"}
)
