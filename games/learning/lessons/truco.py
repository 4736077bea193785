"""The Truco lesson, under the paulista rules. Suits: d ouros, s espadas, h copas, c paus."""

from games.engines.contract import gettext_noop as _

from ..contract import Lesson, Step, Task
from ..scenes import TrucoDeal

STEPS = (
    Step(
        "order",
        _("The order of the cards"),
        _("From weakest to strongest: 4, 5, 6, 7, Q, J, K, A, 2, 3."),
        TrucoDeal(("Ah 5c 6d", "4h Kd 3s"), vira="6s"),
        (
            Task(
                _("Tap the card that beats the ace."),
                "play:3s",
                wrong={"play:*": _("That one is below the ace. Only a 2 or a 3 is above it.")},
            ),
        ),
        _("One card each makes a trick, and the highest takes it."),
        seat=1,
        opening="play:Ah",
    ),
    Step(
        "vira",
        _("The vira and the manilhas"),
        _("The card turned up is the vira. The next rank makes the manilhas, which beat everything."),
        TrucoDeal(("3s 5c 6d", "2c Kd 3h"), vira="Jd"),
        (
            Task(
                _("The vira is a J. Beat the 3."),
                "play:Kd",
                wrong={"play:*": _("That does not beat a 3. Which rank comes after the J?")},
            ),
        ),
        _("In this hand the Ks rule. When the vira is a 3, the 4s do."),
        seat=1,
        opening="play:3s",
    ),
    Step(
        "suits",
        _("Manilha against manilha"),
        _("Only here do suits count. From weakest: diamonds, spades, hearts, clubs."),
        TrucoDeal(("5h Qc 6d", "5d 5c 3s"), vira="4s"),
        (
            Task(
                _("Beat the manilha of hearts."),
                "play:5c",
                wrong={"play:*": _("Hearts lose to clubs alone.")},
            ),
        ),
        _("The manilha of clubs is the zap. Nothing beats it."),
        seat=1,
        opening="play:5h",
    ),
    Step(
        "tricks",
        _("Best of three"),
        _("Two tricks win the hand, and a point. Twelve points win the match."),
        TrucoDeal(("3c 2h 4d", "Ks Qh 6c"), vira="6h"),
        (
            Task(
                _("Lead a strong card."),
                "play:3c play:2h",
                "play:Qh",
                wrong={"play:4d": _("The 4 is the weakest card in the deck.")},
            ),
            Task(_("The winner leads again. Take the second trick."), "play:3c play:2h", "play:Ks"),
        ),
        _("Two tricks, one point. The third is not even played."),
    ),
    Step(
        "tie",
        _("A tied trick"),
        _("Equal cards tie. If the first trick ties, the next one decides the hand."),
        TrucoDeal(("2s Ac 4c", "2d 3h 5c"), vira="6h"),
        (
            Task(_("Tie with the 2, and keep your best card."), "play:2d", "play:Ac"),
            Task(_("This trick decides. Take it."), "play:3h"),
        ),
        _("The hand is yours. A later tie goes to whoever took the first trick."),
        seat=1,
        opening="play:2s",
    ),
    Step(
        "truco",
        _("Calling truco"),
        _("On your turn you may raise the hand from 1 point to 3."),
        TrucoDeal(("7c 7h 4d", "3s 2c Kh"), vira="6d"),
        (
            Task(
                _("You hold two manilhas. Press Truco!"),
                "raise",
                "accept",
                wrong={"*": _("With cards like these, raise before you play.")},
            ),
            Task(_("Accepted! Play a manilha."), "play:7h play:7c", "play:Kh"),
            Task(_("Finish with the other one."), "play:7h play:7c", "play:3s"),
        ),
        _("Three points. You may call with poor cards too: that is the bluff."),
    ),
    Step(
        "accept",
        _("First answer: accept"),
        _("A truco has three answers: accept, run or raise again."),
        TrucoDeal(("Ks Jh 4c", "3c 3h Qs"), vira="6d"),
        (
            Task(
                _("Two 3s are worth a fight. Accept."),
                "accept",
                wrong={
                    "run": _("These cards are too good to give up."),
                    "raise": _("Bold, with no manilha! Just accept this time."),
                },
            ),
        ),
        _("The hand is now worth 3, and play goes on."),
        seat=1,
        opening="raise",
    ),
    Step(
        "run",
        _("Second answer: run"),
        _("Running ends the hand. You give up only what it was worth before the call."),
        TrucoDeal(("As 3h 2c", "4d 5s 6h"), vira="Kd"),
        (
            Task(
                _("A 4, a 5 and a 6 will win nothing. Run."),
                "run",
                wrong={"*": _("With these cards that would cost you dearly.")},
            ),
        ),
        _("You lost 1 point instead of 3. Knowing when to run is part of the game."),
        seat=1,
        opening="raise",
    ),
    Step(
        "six",
        _("Third answer: six!"),
        _("The sides take turns to raise: truco, six, nine, twelve."),
        TrucoDeal(("3s Kh 5c", "Ac Ah 3d"), vira="Kd"),
        (
            Task(
                _("You hold the two best manilhas. Ask for six."),
                "raise",
                "run",
                wrong={"*": _("You cannot lose this hand. Ask for more!")},
            ),
        ),
        _("The bot ran. Your six had accepted its truco, so you score 3."),
        seat=1,
        opening="raise",
    ),
    Step(
        "cover",
        _("The covered card"),
        _("From the second trick on, a card may go face down. It loses, but nobody sees it."),
        TrucoDeal(("3c 7c 4d", "Qs Kh Jd"), vira="6d"),
        (
            Task(
                _("Press Face down, then tap your 4."),
                "cover:4d",
                "play:Kh play:Jd",
                wrong={
                    "play:4d": _("That would show it. Press Face down first."),
                    "*:7c": _("Keep the zap for the last trick."),
                },
            ),
            Task(_("Now the surprise: play the zap."), "play:7c"),
        ),
        _("Covering keeps the other side guessing about your cards."),
        opening="play:3c play:Qs",
    ),
    Step(
        "partner",
        _("Playing with a partner"),
        _("Your partner sits opposite. A trick that either of you takes counts for both."),
        TrucoDeal(("Ks 5h 6c", "3h Qd 5s", "Ad Jc 4h", "7c 2s 4d"), vira="6d"),
        (
            Task(
                _("Your partner's 3 is winning. Throw your worst card."),
                "play:4d",
                wrong={"play:*": _("The trick is already yours. Save that card.")},
            ),
        ),
        _("The trick is won, and your good cards are still in hand."),
        seat=3,
        opening="play:Ks play:3h play:Ad",
    ),
    Step(
        "eleven",
        _("The hand of eleven"),
        _("On 11 points, partners see each other's cards, then play for 3 or give away 1."),
        TrucoDeal(("3c 2h Kd", "Qs 5h 6c", "7c 7h 4s", "Ad Jc 4h"), vira="6d", score=(11, 8)),
        (
            Task(
                _("Your partner has two manilhas. Decide."),
                "accept",
                wrong={"run": _("With the zap on your side? This is a hand to play.")},
            ),
        ),
        _("Nobody may call truco in this hand. At 11 all comes the iron hand, played blind."),
    ),
)

TIPS = (
    _("Fight for the first trick: it settles the ties."),
    _("Win with the lowest card that is enough."),
    _("Do not beat your partner's card."),
    _("Bluff now and then, or everyone will run when you call."),
)

LESSON = Lesson(STEPS, TIPS)
