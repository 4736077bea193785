"""The entry point behind both `manage.py` and the installed `mesa` command."""

import gc
import os
import sys
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from . import demo

OUR_PACKAGES = ("config", "matches", "games", "accounts")
BORROWED_COMMANDS = {
    "createsuperuser": "Make a moderator's account, for /admin/.",
    "changepassword": "Set a player's password.",
}


def main() -> None:
    gc.set_threshold(20_000)  # Starting up, and every move, make many objects and almost no garbage cycles.
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        if sys.argv[1:2] == ["demo"] and {"-h", "--help"}.isdisjoint(sys.argv):
            demo.isolate(sys.argv[2:])
        settings.INSTALLED_APPS  # noqa: B018 (reads the settings now, while a bad one can still be told plainly)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(overview(Path(sys.argv[0]).name))
        return
    try:
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)


def overview(program: str) -> str:
    django.setup()
    ours = {name: app for name, app in get_commands().items() if app.split(".")[0] in OUR_PACKAGES}
    summaries = {
        name: str(load_command_class(ours[name], name).help).strip().partition("\n")[0]
        for name in sorted(ours, key=lambda name: (name != "serve", name))
    }
    rows = "\n".join(f"  {name:<20}{summary}" for name, summary in (summaries | BORROWED_COMMANDS).items())
    return (
        f"Mesa Aberta: chess, damas, Truco and UNO.\n\nUsage: {program} COMMAND [OPTIONS]\n\n{rows}\n\n"
        f"'{program} COMMAND --help' explains one, and '{program} help' lists Django's too.\n"
        f"Data is kept in {settings.DATA_DIR} (MESA_DATA_DIR)."
    )
