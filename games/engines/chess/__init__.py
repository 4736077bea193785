"""Chess, on python-chess."""

from ..boards import TOUCH_MOVE
from ..contract import Game, RuleSet, Setup, gettext_noop
from .fen import START, read_fen
from .state import VERSION, ChessState

__all__ = ["GAME", "START", "ChessState"]


def first_state(setup: Setup, seed: bytes) -> ChessState:
    board = read_fen(START if setup.position is None else setup.position)
    return ChessState(board, house=setup.rules == "house", version=setup.version)


GAME = Game(
    key="chess",
    name=gettext_noop("Chess"),
    rule_sets={
        "standard": RuleSet(
            label=gettext_noop("Standard"),
            summary=gettext_noop("The FIDE laws. Repetition and the fifty-move rule draw at once."),
            options={"touch_move": False},
        ),
        "house": RuleSet(
            label=gettext_noop("House rules"),
            summary=gettext_noop("A pawn promotes only to a captured piece, and a touched piece must move."),
            options={"touch_move": True},
            basis=gettext_noop("A pawn promotes only to a captured piece."),
        ),
    },
    options={"touch_move": TOUCH_MOVE},
    first_state=first_state,
    version=VERSION,
    reasons={
        "checkmate": gettext_noop("Checkmate"),
        "stalemate": gettext_noop("Stalemate"),
        "insufficient_material": gettext_noop("Insufficient material"),
        "repetition": gettext_noop("Threefold repetition"),
        "fifty_moves": gettext_noop("Fifty moves without a capture or a pawn move"),
    },
)
