"""The damas lesson."""

from games.engines.contract import gettext_noop as _

from ..contract import Lesson, Step, Task
from ..scenes import Position

STEPS = (
    Step(
        "move",
        _("Moving a man"),
        _("A man goes one square forward, always on the diagonal."),
        Position("draughts"),
        (
            Task(_("Tap the man on c3, then the star on d4."), "c3-d4", "b6-a5", stars="d4"),
            Task(_("Back it up: bring another man to c3."), "b2-c3 d2-c3", stars="c3"),
        ),
        _("The whole game is played on the dark squares."),
    ),
    Step(
        "capture",
        _("You must capture"),
        _("Jump an enemy piece to the empty square behind it. If you can, you must."),
        Position("draughts", "W:Wa1,c3,g3:Bd4,b8,h8"),
        (Task(_("Jump from c3 to e5."), "c3xe5", stars="e5"),),
        _("Taken! The board frames any piece of yours that has to capture."),
    ),
    Step(
        "backwards",
        _("Capturing backwards"),
        _("A man never walks backwards, but it does capture backwards."),
        Position("draughts", "W:Wg1,e5:Bd4,b8,h8"),
        (Task(_("Take the man that slipped past yours."), "e5xc3", stars="c3"),),
        _("Keep an eye behind you: your opponent can do it too."),
    ),
    Step(
        "chain",
        _("Several in one move"),
        _("If you land where you can capture again, the move goes on."),
        Position("draughts", "W:Wa1,c1:Bd2,f4,f6,b8"),
        (Task(_("Take three: from c1, hop to e3, g5 and e7."), "c1xe3xg5xe7", stars="e3 g5 e7"),),
        _("Three at once! They leave the board only when the move ends."),
    ),
    Step(
        "longest",
        _("The longest capture"),
        _("With a choice of captures, you must make the one that takes the most pieces."),
        Position("draughts", "W:Wa3,g3:Bb4,f4,f6,b8"),
        (Task(_("Two of your men could jump. Find the one that must."), "g3xe5xg7"),),
        _("Two beat one. Only the number counts: a dama is one piece, like any man."),
    ),
    Step(
        "crown",
        _("Making a dama"),
        _("A man that stops on the far row is crowned: it becomes a dama, or king."),
        Position("draughts", "W:Wa1,c7:Bh6,f8"),
        (Task(_("Take the man on c7 to the far row."), "c7-b8 c7-d8", stars="b8 d8"),),
        _("A dama! Passing through that row in the middle of a capture would not have counted."),
    ),
    Step(
        "flying",
        _("The flying dama"),
        _("A dama runs the length of a diagonal, forwards or backwards, and captures from afar."),
        Position("draughts", "W:Wa1,Kc1:Bd8,a7"),
        (
            Task(_("Fly from c1 to g5."), "c1-g5", "d8-e7", stars="g5"),
            Task(_("A man has stepped into her path. Take it."), "g5xd8", stars="d8"),
        ),
        _("With more room behind her victim, she chooses where to land."),
    ),
    Step(
        "win",
        _("Winning the game"),
        _("You win when your opponent has no piece left, or none that can move."),
        Position("draughts", "W:Wa1,Kh2:Bb6,d6"),
        (Task(_("Take the last two men with your dama."), "h2xc7xa5"),),
        _("A clean sweep. The game is yours!"),
    ),
)

TIPS = (
    _("Advance in pairs: a man with a friend behind it cannot be jumped."),
    _("Keep your back row at home for as long as you can."),
    _("Capturing is compulsory, so give one man away to win two."),
    _("When you are ahead, trade pieces."),
)

LESSON = Lesson(STEPS, TIPS)
