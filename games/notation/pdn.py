"""Damas moves as people write them: letters or numbers, `x` or `:`, the whole route or only its ends."""

import re
from dataclasses import replace
from functools import partial

from games.engines.contract import InvalidSetup, RuleError, gettext_noop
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
_ENGLISH_OPENING = re.compile(r"0?9-1[34]|10-1[45]|11-1[56]|12-16")
_ENGLISH_START = re.compile(r"B(?::W21(?:,\d\d){11}|:B1(?:,\d\d?){11}){2}\.?")
_MAYBE_ENGLISH = gettext_noop(
    "The squares are numbered as in English draughts (checkers), which has other rules and cannot be read."
)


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
    english = not game_type[0] and not score.tag("Variant") and _opens_as_english(fen, moves)
    if english and _names_black_first(score):
        raise other_game(OTHER_TYPES["21"])
    try:
        first, *others = those_that_read(partial(_read_as, name, fen, moves, rules) for name in candidates)
    except Unreadable as error:
        if english:
            error.because = RuleError("maybe_english", _MAYBE_ENGLISH)
        raise
    if english:
        warning = gettext_noop(
            "The squares are numbered as in English draughts (checkers), where Black moves first. The game "
            "was read as Brazilian damas, so the players' colours may be swapped."
        )
        first = replace(first, warning=warning)
    elif any(other != first for other in others):
        warning = gettext_noop(
            "The squares are numbered, and more than one numbering fits. If the board looks turned or "
            'mirrored, add a tag such as [GameType "26,W,8,8,N1,0"].'
        )
        first = replace(first, warning=warning)
    return replace(first, position=None) if first.position == START else first


def is_numbered(score: Score) -> bool:
    fen = numbering.plain_fen(score.fen)
    return bool(numbering.NUMBER.search(fen)) or any(move[:1].isdigit() for move in score.moves[:2])


def _opens_as_english(fen: str, moves: list[str]) -> bool:
    """There the side on squares 1 to 12 moves first, and is Black."""
    from_the_start = not fen or _ENGLISH_START.fullmatch(fen.replace(" ", ""))
    return bool(from_the_start and moves and _ENGLISH_OPENING.fullmatch(moves[0]))


def _names_black_first(score: Score) -> bool:
    return [name.lower() for name in score.tags if name.lower() in ("white", "black")] == ["black", "white"]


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
