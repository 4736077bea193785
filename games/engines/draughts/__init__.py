"""Damas: Brazilian draughts, on bitboards."""

from ..boards import TOUCH_MOVE
from ..contract import Game, RuleSet, Setup, gettext_noop
from .board import Position
from .fen import START, read_fen, write_fen
from .moves import Move, legal_moves, play
from .state import DraughtsState

__all__ = [
    "GAME",
    "START",
    "DraughtsState",
    "Move",
    "Position",
    "legal_moves",
    "play",
    "read_fen",
    "write_fen",
]


def first_state(setup: Setup, seed: bytes) -> DraughtsState:
    position = read_fen(START if setup.position is None else setup.position)
    return DraughtsState(position, house=setup.rules == "house")


GAME = Game(
    key="draughts",
    name=gettext_noop("Damas"),
    rule_sets={
        "brazilian": RuleSet(
            label=gettext_noop("Brazilian"),
            summary=gettext_noop(
                "Flying kings, men that capture backward, and the longest capture is a must."
            ),
            options={"touch_move": False},
        ),
        "house": RuleSet(
            label=gettext_noop("House rules"),
            summary=gettext_noop(
                "After twenty quiet moves each, the side with more pieces wins. A touched piece must move."
            ),
            options={"touch_move": True},
            basis=gettext_noop("After twenty quiet moves each, the side with more pieces wins."),
        ),
    },
    options={"touch_move": TOUCH_MOVE},
    first_state=first_state,
    reasons={
        "no_pieces": gettext_noop("All pieces captured"),
        "no_moves": gettext_noop("No move left"),
        "repetition": gettext_noop("Threefold repetition"),
        "quiet_moves": gettext_noop("Twenty king moves each without a capture"),
        "five_move_ending": gettext_noop("Five moves each in a drawn ending"),
        "more_pieces": gettext_noop("More pieces after twenty king moves each"),
    },
)
