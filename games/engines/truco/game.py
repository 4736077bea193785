"""Truco as the site offers it: rule sets, options and their words."""

from ..contract import Game, Option, RuleSet, gettext_noop
from .state import conceal, first_state

GAME = Game(
    key="truco",
    name=gettext_noop("Truco"),
    rule_sets={
        "paulista": RuleSet(
            gettext_noop("Paulista"),
            gettext_noop("The vira sets the manilhas. A hand is worth 1, then 3, 6, 9 and 12."),
            {"blind_iron_hand": True, "clean_deck": False},
        ),
        "mineiro": RuleSet(
            gettext_noop("Mineiro"),
            gettext_noop("The manilhas are fixed. A hand is worth 2, then 4, 6, 10 and 12."),
            {"blind_iron_hand": True},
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
    },
    first_state=first_state,
    reasons={"points": gettext_noop("The match reached 12 points")},
    seat_counts=(2, 4, 6),
    default_seats=4,
    dealt=True,
    two_sides=True,
    conceal=conceal,
)
