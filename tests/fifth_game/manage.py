"""manage.py, with Nim put where a real game's files would be. Bot workers import this file too."""

import sys
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1]))


def add_nim():
    from games.engines import GAMES
    from tests.fifth_game import bot, engine

    GAMES["nim"] = engine.GAME
    sys.modules["games.bots.nim"] = bot


add_nim()

if __name__ == "__main__":
    from config import cli, settings

    settings.STATICFILES_DIRS.append(HERE / "static")
    cli.main()
