import os

from .environment import number

BOT_WORKERS = int(number("MESA_BOT_WORKERS", default=min(4, max(1, (os.cpu_count() or 2) - 1)), least=1))
BOT_PACE = number("MESA_BOT_PACE", default=1.0)  # the seconds that a bot lets pass before it acts
