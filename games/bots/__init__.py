"""Computer players: a view in, an action out, and no Django."""

from importlib import import_module
from random import Random

from .contract import LEVELS, Bot, Situation

__all__ = ["LEVELS", "Situation", "choose"]


def choose(situation: Situation, rng: Random | None = None) -> str | None:
    """Asks the game's bot, which is `choose` in the module named after the game."""
    bot: Bot = import_module(f"{__name__}.{situation.setup.game}").choose
    return bot(situation, rng or Random())
