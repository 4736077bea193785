"""The entry point behind both `manage.py` and the installed `mesa` command."""

import gc
import os
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, ProgrammingError

from . import demo

OUR_PACKAGES = ("config", "clubs", "tournaments", "study", "community", "matches", "games", "accounts")
BORROWED_COMMANDS = {"changepassword": "Set a player's password."}
DJANGOS_OPTIONS = {"--version", "--settings", "--pythonpath", "--traceback", "--no-color", "--force-color"}


def main() -> None:
    gc.set_threshold(20_000)  # Starting up, and every move, make many objects and almost no garbage cycles.
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        run(*sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)
    except (CommandError, ImproperlyConfigured, OperationalError, ProgrammingError, PermissionError) as error:
        if "--traceback" in sys.argv:
            raise
        print(in_a_sentence(error), file=sys.stderr)
        sys.exit(getattr(error, "returncode", 1))


def run(program: str, command: str = "--help", *arguments: str) -> None:
    if command == "demo" and {"-h", "--help"}.isdisjoint(arguments):
        demo.isolate(list(arguments))
    settings.INSTALLED_APPS  # noqa: B018 (reads the settings now: Django would put off telling of a bad one)
    from .settings.environment import misspellings

    for warning in misspellings():
        print(warning, file=sys.stderr)
    if command in ("-h", "--help"):
        print(overview(Path(program).name))
    elif command == "--version":
        print(f"Mesa Aberta {version()}")
    elif command in ("help", "version"):
        execute_from_command_line([program, command, *arguments])
    else:
        BaseCommand.suppressed_base_arguments = DJANGOS_OPTIONS
        # With this option Django leaves an error to us, and does not print its class's name.
        execute_from_command_line([program, command, "--traceback", *arguments])


def in_a_sentence(error: Exception) -> str:
    if isinstance(error, PermissionError) and error.filename:
        return f"You may not use {error.filename}. Run this as its owner, or set another MESA_DATA_DIR."
    if isinstance(error, OperationalError | ProgrammingError):
        cause = str(error).strip().partition("\n")[0]
        return f"Cannot use the database: {cause}. If it is new, or from an older release, run `serve` once."
    return str(error)


def version() -> str:
    project = settings.BASE_DIR / "pyproject.toml"
    if settings.ASSETS_DIR == settings.BASE_DIR:
        return tomllib.loads(project.read_text("utf-8"))["project"]["version"]
    return metadata.version("mesa-aberta")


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
