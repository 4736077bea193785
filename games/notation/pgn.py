"""Chess moves as people write them: short or long algebraic, in English, Portuguese or figurines."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import chess

from games.engines.chess import START
from games.engines.contract import IllegalAction, InvalidSetup, gettext_noop

from . import positions
from .contract import UNFINISHED, Notation, Reading
from .errors import Unreadable, excerpt
from .lines import PASS, ChessLine
from .replay import ambiguous, illegal, not_a_move, other_game, replay, those_that_read
from .scanner import Score

ENGLISH, PORTUGUESE = "KQRBN", "RDTBC"
LETTERS_TAG = "PieceLetters"

_PIECES = (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT, chess.PAWN)
_SIGNS = {
    sign: piece
    for signs in ("KDTBCP", "KQTBNP", "kqtBnP", "♔♕♖♗♘♙", "♚♛♜♝♞♟")
    for sign, piece in zip(signs, _PIECES, strict=True)
}
# R is the one letter that the two languages disagree on.
_ALPHABETS = {
    ENGLISH: _SIGNS | dict.fromkeys("Rr", chess.ROOK),
    PORTUGUESE: _SIGNS | dict.fromkeys("Rr", chess.KING),
}
_MOVE = re.compile(
    r"(?P<piece>[KQRBNPDTCkqrnt♔-♟])?(?P<file>[a-h])?(?P<rank>[1-8])?(?P<join>[-xX:])?(?P<to>[a-h][1-8])"
    r"(?:[=/]?(?P<promotion>[QRBNDTCqrbndtc♕-♘♛-♞]))?(?:e|ep)?[-:=/]*"
)
# Phones capitalise a first letter, and some people write every square in capitals.
_CAPITAL_FILE = re.compile(r"[AEFGH]|(?<!=)[BCD](?=[1-8](?:$|[=QN]|[-xX:]?[A-H]|-))")
_CASTLING = re.compile(r"[O0o]-?[O0o](?P<long>-?[O0o])?")
# After a numbered pair of moves, where White's next would have a number of its own.
_UNNUMBERED_ZEROS = re.compile(r"\d\.\s*[^\s.]+\s+[^\s.]+\s+0-0\Z")
_PASSES = {"--", "Z0", "0000", "@@@@"}
_STANDARD = {"", "?", "standard", "chess", "normal", "classical", "from position", "xadrez", "padrão"}
_FISCHER_RANDOM = re.compile("960|fischer", re.IGNORECASE)


def read(score: Score, rules: str) -> Reading:
    variant = score.tag("Variant")
    if variant.lower() in _STANDARD:
        return _read(score, rules)
    # Opening fragments often carry the tag of the study that they were copied from.
    finished = (score.result or score.tag("Result") or UNFINISHED) != UNFINISHED
    if finished or score.fen or _FISCHER_RANDOM.search(variant):
        raise other_game(variant)
    try:
        reading = _read(score, rules)
    except Unreadable:
        raise other_game(variant) from None
    warning = gettext_noop("The Variant tag names another game. The moves were read as standard chess.")
    return replace(reading, warning=warning)


def own_tags(labels: Sequence[str]) -> dict[str, str]:
    unclear = len(_languages(labels)) > 1
    return {LETTERS_TAG: ENGLISH} if unclear else {}


def _read(score: Score, rules: str) -> Reading:
    start = positions.tidy(score.fen)
    warning, moves = start.warning, score.moves
    if not (score.result or score.tag("Result")) and _UNNUMBERED_ZEROS.search(score.text[-100:]):
        warning = gettext_noop(
            "The closing 0-0 has no move number, so it was read as a double forfeit, not as castling."
        )
        moves = moves[:-1]
    declared = score.tag(LETTERS_TAG).upper()
    languages = [declared] if declared in _ALPHABETS else _languages(moves)
    first, *others = those_that_read(partial(_read_in, each, start.fen, moves, rules) for each in languages)
    if others and others[0].actions != first.actions:
        raise _rook_or_king(moves, rules, first, others[0])
    return replace(first, position=None if first.position == START else first.position, warning=warning)


def _read_in(language: str, fen: str, moves: list[str], rules: str) -> Reading:
    try:
        line = ChessLine(rules, fen)
    except InvalidSetup as cause:
        raise Unreadable.for_position(cause) from None
    return replay(line, moves, partial(_action, _ALPHABETS[language]))


def _languages(moves: Sequence[str]) -> list[str]:
    """The alphabets that these moves could be in, going by their other letters."""
    letters = {move[0] for move in moves if re.match(r"\D\D|\D\d\D", move)}
    letters |= {move.rstrip("+#")[-1] for move in moves if re.search(r"[18][=/]?[A-Z]", move)}
    if not letters & set("Rr"):
        return [ENGLISH]
    english, portuguese = bool(letters & set("KQNkqn")), bool(letters & set("DTCt"))
    if english == portuguese:
        return [ENGLISH, PORTUGUESE]
    return [ENGLISH if english else PORTUGUESE]


def _rook_or_king(moves: list[str], rules: str, one: Reading, other: Reading) -> Unreadable:
    message = gettext_noop(
        "R could be a rook or, in Portuguese, the king (rei), and the whole game is legal either way. "
        'Add the tag [PieceLetters "KQRBN"] for English or [PieceLetters "RDTBC"] for Portuguese.'
    )
    error = Unreadable("ambiguous_letters", message)
    line = ChessLine(rules, one.position)
    for move, action, other_action in zip(moves, one.actions, other.actions, strict=True):
        if action != other_action:
            error.move = line.numbered(excerpt(move))
            break
        line.play(action)
    return error


def _action(alphabet: Mapping[str, chess.PieceType], line: ChessLine, text: str) -> str:
    board = line.board
    if text in _PASSES:
        return PASS
    if castling := _CASTLING.fullmatch(text):
        return _castling(board, long=bool(castling["long"]))
    written = _MOVE.fullmatch(text) or _MOVE.fullmatch(_CAPITAL_FILE.sub(lambda file: file[0].lower(), text))
    if not written:
        raise not_a_move()
    promotion = written["promotion"] and alphabet[written["promotion"].upper()]
    if promotion == chess.KING:
        raise illegal()
    suffix = chess.piece_symbol(promotion) if promotion else ""
    if not written["piece"] and written["file"] and written["rank"]:
        return f"{written['file']}{written['rank']}{written['to']}{suffix}"
    origins, target = _origins(board, written, alphabet), chess.parse_square(written["to"])
    moves = list(board.generate_legal_moves(origins, chess.BB_SQUARES[target]))
    # A move that fails only by exposing the king goes on to the engine, which says so.
    moves = moves or list(board.generate_pseudo_legal_moves(origins, chess.BB_SQUARES[target]))[:1]
    found = {move.from_square: move for move in moves if move.to_square == target}
    if not found or (written["join"] in ("x", "X", ":") and not board.is_capture(moves[0])):
        raise illegal()
    if len(found) > 1:
        raise ambiguous([_spelled_out(written, origin) for origin in found])
    return f"{chess.square_name(moves[0].from_square)}{written['to']}{suffix}"


def _origins(board: chess.Board, written: re.Match[str], alphabet: Mapping[str, chess.PieceType]) -> int:
    piece = alphabet.get(written["piece"], chess.PAWN)
    squares = board.pieces_mask(piece, board.turn)
    if file := written["file"] or (piece == chess.PAWN and not written["join"] and written["to"][0]):
        squares &= chess.BB_FILES[chess.FILE_NAMES.index(file)]
    if written["rank"]:
        squares &= chess.BB_RANKS[int(written["rank"]) - 1]
    return squares


def _spelled_out(written: re.Match[str], origin: chess.Square) -> str:
    return f"{written['piece'] or ''}{chess.square_name(origin)}{written['join'] or ''}{written['to']}"


def _castling(board: chess.Board, long: bool) -> str:
    rank = "1" if board.turn == chess.WHITE else "8"
    if board.king(board.turn) != chess.parse_square(f"e{rank}"):
        raise illegal(IllegalAction("cannot_castle", gettext_noop("The king has already moved.")))
    return f"e{rank}{'c' if long else 'g'}{rank}"


PGN = Notation("pgn", "application/x-chess-pgn", ChessLine, read, own_tags)
