"""UNO as the site offers it: rule sets, options and their words."""

from ..contract import Game, InvalidSetup, Option, RuleSet, Setup, gettext_noop
from .calls import CALLS
from .rules import FAMILY_RULES
from .state import first_state

NO_FAMILY_RULES = dict.fromkeys(FAMILY_RULES, False)
RULE_SETS = {
    "digital": RuleSet(
        gettext_noop("Digital"),
        gettext_noop(
            "One round. +2s and +4s stack, drawing ends your turn, and a missed call always costs 2."
        ),
        {
            "stacking": True,
            "play_drawn": False,
            "draw4": "free",
            "missed_call": "automatic",
            "target": 0,
            **NO_FAMILY_RULES,
        },
        basis="",
    ),
    "table": RuleSet(
        gettext_noop("Kitchen table"),
        gettext_noop("One round. No stacking, a drawn card may be played, and a +4 is a last resort."),
        {
            "stacking": False,
            "play_drawn": True,
            "draw4": "last_resort",
            "missed_call": "caught",
            "target": 0,
            **NO_FAMILY_RULES,
        },
        basis="",
    ),
    "official": RuleSet(
        gettext_noop("Official"),
        gettext_noop("Rounds up to 500 points. No stacking, and a +4 may be challenged."),
        {
            "stacking": False,
            "play_drawn": True,
            "draw4": "no_colour",
            "missed_call": "caught",
            "target": 500,
            **NO_FAMILY_RULES,
        },
        basis="",
    ),
}

OPTIONS = {
    "stacking": Option(
        gettext_noop("Stacking"),
        gettext_noop("Answer a +2 with a +2 or a +4, and a +4 with a +4; whoever does not draws the sum."),
        {True: gettext_noop("+2s and +4s stack"), False: gettext_noop("No stacking")},
    ),
    "play_drawn": Option(
        gettext_noop("After drawing"),
        gettext_noop("Whether a card that you have just drawn may be played at once."),
        {True: gettext_noop("The drawn card may be played"), False: gettext_noop("Drawing ends the turn")},
    ),
    "draw4": Option(
        gettext_noop("When a +4 is honest"),
        gettext_noop("A challenged bluffer draws 4; a wrong challenger draws 6."),
        {
            "free": gettext_noop("Always: no challenges"),
            "last_resort": gettext_noop("With no other card to play"),
            "no_colour": gettext_noop("With no card of the colour in force"),
        },
        help_not_for=("free",),
    ),
    "missed_call": Option(
        gettext_noop("Forgetting to call UNO"),
        gettext_noop("Going down to one card without calling UNO costs two cards."),
        {"automatic": gettext_noop("Always punished"), "caught": gettext_noop("Punished only if caught")},
    ),
    "target": Option(
        gettext_noop("Length of the match"),
        gettext_noop("The winner of a round scores the cards left in the other hands."),
        {
            0: gettext_noop("One round"),
            50: gettext_noop("Up to 50 points"),
            100: gettext_noop("Up to 100 points"),
            200: gettext_noop("Up to 200 points"),
            300: gettext_noop("Up to 300 points"),
            500: gettext_noop("Up to 500 points"),
        },
        numbers=range(5001),
        number_words=gettext_noop("Up to %(n)d points"),
    ),
    "seven_zero": Option(
        gettext_noop("Seven-zero"),
        gettext_noop(
            "A 7 swaps your hand with a player you choose. A 0 passes every hand to the next player."
        ),
        {
            False: gettext_noop("7s and 0s are plain cards"),
            True: gettext_noop("7s swap hands, 0s pass them on"),
        },
    ),
    "jump_in": Option(
        gettext_noop("Jumping in"),
        gettext_noop("Hold the very card that is on top? Play it out of turn, and play goes on from you."),
        {False: gettext_noop("Everyone waits their turn"), True: gettext_noop("The same card may jump in")},
        live_only=True,
    ),
    "draw_until_playable": Option(
        gettext_noop("Drawing"),
        gettext_noop("Whoever draws keeps drawing until a card fits."),
        {False: gettext_noop("Draw one card"), True: gettext_noop("Draw until a card fits")},
    ),
    "same_number": Option(
        gettext_noop("Several of a number"),
        gettext_noop("After a number you may add others of that number. The last one sets the colour."),
        {False: gettext_noop("One card a turn"), True: gettext_noop("Equal numbers go down together")},
    ),
    "play_on": Option(
        gettext_noop("Playing for places"),
        gettext_noop("The first one out wins, and the others play on for second place and beyond."),
        {False: gettext_noop("The first one out ends it"), True: gettext_noop("Play on to the last player")},
    ),
}


def check(setup: Setup) -> None:
    if setup.options["stacking"] and setup.options["draw4"] != "free":
        message = gettext_noop("Stacking needs a +4 that is always allowed, with no challenges.")
        raise InvalidSetup("invalid_option", message)
    if setup.options["play_on"] and setup.options["target"]:
        message = gettext_noop("Playing on for places needs a match of one round, with no target score.")
        raise InvalidSetup("invalid_option", message)


GAME = Game(
    key="uno",
    name=gettext_noop("UNO"),
    rule_sets=RULE_SETS,
    options=OPTIONS,
    first_state=first_state,
    reasons={
        "went_out": gettext_noop("The last card was played"),
        "points": gettext_noop("The match reached its target score"),
    },
    seat_counts=tuple(range(2, 11)),
    dealt=True,
    calls=CALLS,
    never_stale=frozenset({"uno"}),
    check=check,
)
