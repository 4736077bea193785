import os
import shutil
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from .environment import DATA_DIR, number, switch, text

BOT_WORKERS = int(number("MESA_BOT_WORKERS", default=min(4, max(1, (os.cpu_count() or 2) - 1)), least=1))
BOT_PACE = number("MESA_BOT_PACE", default=1.0)  # the seconds that a bot lets pass before it acts

if _stockfish := text("MESA_STOCKFISH"):
    if _stockfish.lower() != "off" and not shutil.which(_stockfish):
        raise ImproperlyConfigured(f"MESA_STOCKFISH must be a program's path, or 'off', not {_stockfish!r}.")
    os.environ["MESA_STOCKFISH"] = _stockfish  # The bots load no Django, and read it themselves.

os.environ["MESA_DAMAS_ENGINE"] = "on" if switch("MESA_DAMAS_ENGINE", default=True) else "off"
os.environ["MESA_ENGINE_DIR"] = str(
    Path(text("MESA_ENGINE_DIR") or DATA_DIR / "engine").expanduser().resolve()
)
