"""Whether a +4 looks like a bluff."""

from itertools import pairwise
from random import Random

from games.engines.uno.calls import CALLS

from ..contract import Situation
from .family import seat_after

WORTH_THE_RISK = 0.3
"""Being right saves four cards and a turn, and costs the bluffer four. Being wrong costs two."""
FORBIDDING_SHARE = {"no_colour": 0.23, "last_resort": 0.33}
"""About what share of the deck would have made the +4 dishonest."""


def should_challenge(situation: Situation, rng: Random) -> bool:
    if situation.level == 1:
        return rng.random() < 0.2
    view = situation.view
    suspect = seat_after(situation, -1)
    was_free_to = (1 - FORBIDDING_SHARE[str(situation.setup.options["draw4"])]) ** view["counts"][suspect]
    bluffed = (1 - was_free_to) * _taste_for_bluffing(situation, suspect)
    # The dice keep a person from learning exactly when a bluff is safe.
    return bool(bluffed / (bluffed + was_free_to) > WORTH_THE_RISK * rng.uniform(0.5, 1.5))


def _taste_for_bluffing(situation: Situation, suspect: int) -> float:
    """It grows with each bluff exposed and shrinks with each wrong challenge."""
    taste = 0.08
    turns = [entry for entry in situation.log if entry[1] not in CALLS]
    for (played, challenged), (_, following) in pairwise(pairwise(turns)):
        if challenged[1] == "challenge" and played[0] == suspect:
            # Only a challenger who was right acts again.
            taste *= 4 if following[0] == challenged[0] else 0.4
    return min(taste, 1.0)
