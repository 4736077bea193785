"""Truco as the site offers it: rule sets, options and their words."""

from ..contract import Game, InvalidSetup, Option, RuleSet, Setup, gettext_noop
from .signals import SIGNAL_ACTIONS
from .state import conceal, first_state


def check(setup: Setup) -> None:
    if setup.options["signals"] and setup.seats == 2:
        message = gettext_noop("Signals go to a partner, so they need four or six players.")
        raise InvalidSetup("invalid_option", message)
    if setup.options.get("fixed_manilhas") and setup.options["clean_deck"]:
        message = gettext_noop("The fixed manilhas are a 4, two 7s and an ace, so they need the full deck.")
        raise InvalidSetup("invalid_option", message)


GAME = Game(
    key="truco",
    name=gettext_noop("Truco"),
    rule_sets={
        "paulista": RuleSet(
            gettext_noop("Paulista"),
            gettext_noop("The vira sets the manilhas. A hand is worth 1, then 3, 6, 9 and 12."),
            {
                "blind_iron_hand": True,
                "clean_deck": False,
                "fixed_manilhas": False,
                "signals": False,
                "best_of": 1,
            },
            basis=gettext_noop("A hand is worth 1, then 3, 6, 9 and 12."),
        ),
        "mineiro": RuleSet(
            gettext_noop("Mineiro"),
            gettext_noop("The manilhas are fixed. A hand is worth 2, then 4, 6, 10 and 12."),
            {"blind_iron_hand": True, "signals": False, "best_of": 1},
        ),
    },
    options={
        "blind_iron_hand": Option(
            gettext_noop("Iron hand"),
            gettext_noop("When both sides are one hand from winning, that hand may be played unseen."),
            {True: gettext_noop("Played blind"), False: gettext_noop("Players see their cards")},
        ),
        "clean_deck": Option(
            gettext_noop("Deck"),
            gettext_noop("The clean deck leaves out the 4s, 5s, 6s and 7s."),
            {False: gettext_noop("Full deck: 40 cards"), True: gettext_noop("Clean deck: 24 cards")},
        ),
        "fixed_manilhas": Option(
            gettext_noop("Manilhas"),
            gettext_noop(
                "The old manilhas need no vira: 4 of clubs, 7 of hearts, ace of spades, 7 of diamonds."
            ),
            {False: gettext_noop("Set by the vira"), True: gettext_noop("Fixed, the old way")},
        ),
        "signals": Option(
            gettext_noop("Signals"),
            gettext_noop("Up to three a hand, to your partner. Each opponent catches one in four."),
            {False: gettext_noop("No signals"), True: gettext_noop("Partners may signal")},
            friendly_from=4,
        ),
        "best_of": Option(
            gettext_noop("Length of the match"),
            gettext_noop("In a best of three, the first side to win two games of 12 points has the match."),
            {1: gettext_noop("One game"), 3: gettext_noop("Best of three")},
            help_not_for=(1,),
        ),
    },
    first_state=first_state,
    reasons={
        "points": gettext_noop("The match reached 12 points"),
        "games": gettext_noop("One side won two games of three"),
    },
    seat_counts=(2, 4, 6),
    default_seats=4,
    dealt=True,
    two_sides=True,
    calls=frozenset({*SIGNAL_ACTIONS, *map(conceal, SIGNAL_ACTIONS)}),
    conceal=conceal,
    check=check,
)
