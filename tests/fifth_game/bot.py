from random import Random

from games.bots.contract import Situation


def choose(situation: Situation, rng: Random) -> str:
    """Leaves a multiple of four when it can, except at the easy level."""
    best = str(situation.view["sticks"] % 4)
    return best if situation.level > 1 and best in situation.legal else rng.choice(situation.legal)
