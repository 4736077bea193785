"""The chess lesson."""

from games.engines.contract import gettext_noop as _

from ..contract import Lesson, Step, Task
from ..scenes import Position

STEPS = (
    Step(
        "rook",
        _("The rook"),
        _("It runs in straight lines, as far as the way is clear."),
        Position("chess", "7k/8/8/8/8/8/1R6/K7 w - - 0 1"),
        (
            Task(_("Tap the rook on b2, then the star on b6."), "b2b6", "h8g8", stars="b6"),
            Task(_("Now slide it sideways to f6."), "b6f6", stars="f6"),
        ),
        _("Up, down, left or right: that is all there is to the rook."),
    ),
    Step(
        "bishop",
        _("The bishop"),
        _("It runs along the diagonals."),
        Position("chess", "7k/7p/8/8/8/8/P7/K1B5 w - - 0 1"),
        (
            Task(_("Take the bishop from c1 to the star on g5."), "c1g5", "h8g8", stars="g5"),
            Task(_("Now take the other diagonal, to d8."), "g5d8", stars="d8"),
        ),
        _("Did you notice? A bishop never leaves the colour that it started on."),
    ),
    Step(
        "queen",
        _("The queen"),
        _("She is a rook and a bishop in one: straight lines and diagonals."),
        Position("chess", "7k/7p/8/8/8/8/8/K2Q4 w - - 0 1"),
        (
            Task(_("Move the queen straight up, from d1 to d5."), "d1d5", "h7h6", stars="d5"),
            Task(_("Now down the diagonal, to g2."), "d5g2", stars="g2"),
        ),
        _("She is your strongest piece. Look after her."),
    ),
    Step(
        "king",
        _("The king"),
        _("He goes any way he likes, but one square at a time."),
        Position("chess", "7k/7p/8/8/8/8/P7/4K3 w - - 0 1"),
        (
            Task(_("Step with the king from e1 to e2."), "e1e2", "h8g8", stars="e2"),
            Task(_("One more step, diagonally, to d3."), "e2d3", stars="d3"),
        ),
        _("Slow as he is, the whole game is about keeping him safe."),
    ),
    Step(
        "knight",
        _("The knight"),
        _("It jumps in an L: two squares one way, then one to the side."),
        Position("chess", "7k/7p/8/8/8/8/PPP5/KN6 w - - 0 1"),
        (
            Task(_("Jump over your pawns, from b1 to c3."), "b1c3", "h8g8", stars="c3"),
            Task(_("Another L, to e4."), "c3e4", stars="e4"),
        ),
        _("No other piece can jump over what is in its way."),
    ),
    Step(
        "pawn",
        _("The pawn"),
        _("It walks one square ahead. On its first move it may walk two."),
        Position("chess", "7k/8/8/8/8/8/4P3/K7 w - - 0 1"),
        (
            Task(
                _("Push the pawn two squares, from e2 to e4."),
                "e2e4",
                "h8g8",
                stars="e4",
                wrong={"e2e3": _("One square is fine too. This time, try two.")},
            ),
            Task(_("From now on, one at a time: go to e5."), "e4e5", stars="e5"),
        ),
        _("A pawn never walks back, so think before you push it."),
    ),
    Step(
        "capture",
        _("Capturing"),
        _("Land on an enemy piece and it leaves the board."),
        Position("chess", "7k/8/1n6/4pb2/4P3/8/8/KR6 w - - 0 1"),
        (
            Task(_("Take the knight on b6 with your rook."), "b1b6", "h8g8", stars="b6"),
            Task(_("Pawns capture diagonally: take the bishop on f5."), "e4f5", stars="f5"),
        ),
        _("Only the pawn captures differently from how it moves."),
    ),
    Step(
        "check",
        _("Giving check"),
        _("An attack on the king is a check, and must be answered at once."),
        Position("chess", "4k3/8/8/8/8/8/8/K6R w - - 0 1"),
        (
            Task(
                _("Attack the black king with your rook."),
                "h1e1 h1h8",
                "e8d7",
                wrong={"*": _("No check yet. Put the rook on the king's row or column.")},
            ),
        ),
        _("Check! The king had to step out of the way."),
    ),
    Step(
        "escape",
        _("Out of check"),
        _("There are three ways out: move the king, block, or take the attacker."),
        Position("chess", "4r2k/7p/8/1B6/8/8/P7/4K3 w - - 0 1"),
        (
            Task(
                _("You are in check. Find the way out that wins a piece."),
                "b5e8",
                wrong={"*": _("That saves the king, but your bishop can do better.")},
            ),
        ),
        _("Your king is safe, and you won a rook."),
    ),
    Step(
        "mate",
        _("Giving mate"),
        _("A check with no way out is checkmate, and wins the game."),
        Position("chess", "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1"),
        (
            Task(
                _("Give mate in one move."),
                "d1d8",
                wrong={"*": _("Not yet. The black king is shut in behind his own pawns.")},
            ),
        ),
        _("Checkmate! He cannot run, block or capture."),
    ),
    Step(
        "castling",
        _("Castling"),
        _("If neither has moved, the king goes two squares towards a rook, which hops over him."),
        Position("chess", "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"),
        (
            Task(
                _("Move the king from e1 to g1 or c1."),
                "e1g1 e1c1",
                "e8c8",
                stars="g1 c1",
                wrong={"a1* h1*": _("Start with the king: the rook follows by itself.")},
            ),
        ),
        _("Two pieces in one move. You may not castle out of check, through it or into it."),
    ),
    Step(
        "promotion",
        _("Promoting a pawn"),
        _("On the far row a pawn becomes a queen, rook, bishop or knight."),
        Position("chess", "8/1P6/7k/8/8/8/8/K7 w - - 0 1"),
        (
            Task(
                _("Push the pawn to b8 and choose the queen."),
                "b7b8q",
                stars="b8",
                wrong={"b7b8?": _("You may choose that, but the queen is stronger.")},
            ),
        ),
        _("A new queen! You may have more than one."),
    ),
    Step(
        "en-passant",
        _("En passant"),
        _("A pawn that runs two squares and stops beside yours can be taken as if it had gone one."),
        Position("chess", "7k/3p4/8/4P3/8/8/8/K7 b - - 0 1"),
        (Task(_("Capture it: move your pawn from e5 to d6."), "e5d6", stars="d6"),),
        _("It works only on the very next move. Wait, and the chance is gone."),
        opening="d7d5",
    ),
)

TIPS = (
    _("Open with a centre pawn, then bring out knights and bishops."),
    _("Castle early."),
    _("Before each move, ask what your opponent's last one attacks."),
    _("Count before you trade: pawn 1, knight and bishop 3, rook 5, queen 9."),
)

LESSON = Lesson(STEPS, TIPS)
