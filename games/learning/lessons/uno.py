"""The UNO lesson, under the digital rules."""

from games.engines.contract import gettext_noop as _

from ..contract import Lesson, Step, Task
from ..scenes import UnoDeal

NO_NEED = {"draw": _("No need to draw: you have a card that fits.")}
RIVAL = "red-2 yellow-6 green-1 blue-9 yellow-8"

STEPS = (
    Step(
        "colour",
        _("Match the colour"),
        _("The first to run out of cards wins. The ones that you can play now glow."),
        UnoDeal(("red-8 blue-2 green-7 yellow-3 blue-4", RIVAL), top="red-5"),
        (
            Task(
                _("The card on the table is red. Tap your red card."),
                "play:red-8",
                "play:red-2",
                wrong=NO_NEED,
            ),
        ),
        _("Red on red. The bot did the same."),
    ),
    Step(
        "number",
        _("Or match the number"),
        _("The same number or symbol fits too, in any colour."),
        UnoDeal(("blue-2 green-7 yellow-3 blue-4", "yellow-6 green-1 blue-9 yellow-8"), top="red-2"),
        (Task(_("You have no red. Play on the 2 anyway."), "play:blue-2", "play:blue-9", wrong=NO_NEED),),
        _("That is how the colour changes: now it is blue."),
    ),
    Step(
        "draw",
        _("Nothing fits? Draw"),
        _("With no card to play, you take one from the pile."),
        UnoDeal(("green-7 yellow-3 red-4", "blue-6 green-1 yellow-8 red-6"), top="blue-9"),
        (Task(_("Tap the face-down pile."), "draw", "play:blue-6"),),
        _("Drawing ends your turn, even if the new card fits."),
    ),
    Step(
        "skip",
        _("The skip"),
        _("The crossed circle makes the next player miss a turn."),
        UnoDeal(("green-skip green-4 red-9 blue-3 yellow-5", RIVAL), top="green-7"),
        (
            Task(
                _("Play the green skip."),
                "play:green-skip",
                wrong={**NO_NEED, "*": _("Skip first, and you get to play that one too.")},
            ),
            Task(_("Your turn again! Play the green 4."), "play:green-4", "play:green-1", wrong=NO_NEED),
        ),
        _("Two cards gone, while the bot only watched."),
    ),
    Step(
        "reverse",
        _("The reverse"),
        _("The two arrows turn the order of play around."),
        UnoDeal(
            ("yellow-reverse red-9 blue-3 green-5", RIVAL, "yellow-2 blue-7 red-1 green-8"), top="yellow-4"
        ),
        (
            Task(
                _("Play the reverse, and watch who goes next."),
                "play:yellow-reverse",
                "play:yellow-2 play:yellow-6",
                wrong=NO_NEED,
            ),
        ),
        _("Play now goes the other way. With two players, a reverse works as a skip."),
    ),
    Step(
        "draw2",
        _("The +2"),
        _("The next player draws two cards and misses the turn."),
        UnoDeal(("blue-draw2 red-9 green-3 yellow-5", "red-2 yellow-6"), top="blue-1"),
        (Task(_("The bot is down to two cards. Play your +2."), "play:blue-draw2", "draw", wrong=NO_NEED),),
        _("From two cards to four. The counter by its name always tells you how many."),
    ),
    Step(
        "wild",
        _("The wild"),
        _("A wild fits on any card, and you choose the next colour on a panel."),
        UnoDeal(("wild blue-3 blue-6 blue-8 green-2", RIVAL), top="red-7"),
        (
            Task(
                _("Tap the wild, then the colour that you hold most of."),
                "play:wild:blue",
                "play:blue-9",
                wrong={**NO_NEED, "*": _("The panel counts your cards. Which colour has three?")},
            ),
        ),
        _("Blue it is, and you have three blues ready."),
    ),
    Step(
        "draw4",
        _("The wild +4"),
        _("It is a wild that also makes the next player draw four and miss the turn."),
        UnoDeal(("wild-draw4 green-3 green-6 red-8", "red-2"), top="red-7"),
        (
            Task(
                _("The bot has one card left! Stop it, and choose green."),
                "play:wild-draw4:green",
                "draw",
                wrong={
                    "play:wild*": _("Right card! Now choose green, your longest colour."),
                    "*": _("That could let the bot win. Use the +4."),
                },
            ),
        ),
        _("This is the moment to save a +4 for."),
    ),
    Step(
        "stack",
        _("Stack a +2"),
        _("Hit by a +2? Answer with a +2 or a +4, and the sum passes to the next player."),
        UnoDeal(("red-draw2 yellow-6 green-1 blue-9", "blue-draw2 red-4 green-8 yellow-3"), top="red-5"),
        (
            Task(
                _("Send it back with your own +2."),
                "play:blue-draw2",
                "draw",
                wrong={"draw": _("You need not take them: you hold a +2.")},
            ),
        ),
        _("2 + 2: the bot drew four, and you drew none."),
        seat=1,
        opening="play:red-draw2",
    ),
    Step(
        "pay",
        _("When you cannot stack"),
        _("Only another +4 stacks on a +4. A +2 does not, and nor does a plain wild."),
        UnoDeal(("green-draw2 blue-draw2 wild red-4", "wild-draw4 yellow-6 green-1 blue-9"), top="green-5"),
        (
            Task(_("Play your green +2."), "play:green-draw2", "play:wild-draw4:blue"),
            Task(_("Ouch, a +4 on top! Draw the six cards."), "draw", "play:blue-9"),
        ),
        _("Whoever cannot add to the sum draws all of it, and misses the turn."),
    ),
    Step(
        "forget",
        _("The price of silence"),
        _("Going down to one card, you must call UNO. First see what happens if you do not."),
        UnoDeal(("red-7 blue-2", RIVAL), top="red-5"),
        (
            Task(
                _("Play the red 7 without calling."),
                "play:red-7",
                "play:red-2",
                wrong={**NO_NEED, "uno": _("Good instinct! But just this once, keep quiet.")},
            ),
        ),
        _("Two penalty cards, as soon as the bot played. It never fails."),
    ),
    Step(
        "call",
        _("Call UNO, and win"),
        _("With two cards in hand and one that fits, the UNO button lights up."),
        UnoDeal(("red-7 blue-2", RIVAL), top="red-5"),
        (
            Task(
                _("Press the UNO button."),
                "uno",
                wrong={"*": _("Call first: afterwards you would have only an instant.")},
            ),
            Task(_("Now play the red 7."), "play:red-7", "play:red-2", wrong=NO_NEED),
            Task(_("Play your last card."), "play:blue-2", wrong=NO_NEED),
        ),
        _("No cards left. You won the round!"),
    ),
)

TIPS = (
    _("Shed your short colours first."),
    _("Turn wilds to the colour that you hold most of."),
    _("Keep action cards and the +4 for when your opponent is nearly out."),
    _("Watch the counter: it shows how many cards each player has left."),
    _("Look for the glow: it marks the cards that you can play, and the UNO button."),
)

LESSON = Lesson(STEPS, TIPS)
