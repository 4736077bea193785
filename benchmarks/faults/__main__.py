"""python -m benchmarks.faults [--faults N] [--actions N] [--seed N] [--sqlite]"""

import argparse
import asyncio
import json
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable

from . import checks, cups
from .mishaps import Mishaps
from .players import TABLES, Club
from .stack import Stack, missing_programs

STALL_SECONDS = 180
ACCOUNTS = """
from accounts import tokens
from accounts.models import User
print(*(tokens.issue(User.objects.create_user(username=f"player{n}")) for n in range(36)))
"""


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.faults", description=sys.modules[__package__].__doc__
    )
    parser.add_argument("--faults", type=int, default=8)
    parser.add_argument("--actions", type=int, default=1000, help="play on until this many are acknowledged")
    parser.add_argument(
        "--seed", type=int, default=1, help="fixes the faults' order and lengths, not the races"
    )
    parser.add_argument("--servers", type=int, default=2, choices=range(1, 9))
    parser.add_argument("--sqlite", action="store_true", help="one SQLite file, in place of PostgreSQL")
    parser.add_argument("--minutes", type=float, default=240, help="give up, and fail, after this long")
    return parser.parse_args()


async def wait_for(condition: Callable[[], bool]) -> None:
    while not condition():
        await asyncio.sleep(0.05)


async def wait_for_every_table(club: Club, after: str) -> None:
    """Each must move on by itself, before the next fault can shake it loose."""

    def progress(match_id: str) -> int:
        return min(shown.get("seq", -1) for shown in club.ledger.last_seen[match_id].values())

    marks = {match_id: progress(match_id) for match_id in club.playing if match_id}

    def stuck() -> list[str]:
        return [id_ for id_, mark in marks.items() if id_ in club.playing and progress(id_) <= mark]

    try:
        await asyncio.wait_for(wait_for(lambda: not stuck()), STALL_SECONDS)
    except TimeoutError:
        raise RuntimeError(f"After {after}, these tables stood still: {stuck()}") from None


async def play(
    stack: Stack, club: Club, series: list[cups.Series], options: argparse.Namespace, done: Counter[str]
) -> None:
    told, began = club.ledger.acknowledged, time.monotonic()
    faults = Mishaps(stack, club, options.seed).schedule(options.faults)
    async with asyncio.timeout(options.minutes * 60), asyncio.TaskGroup() as tables:
        for place in range(len(club.playing)):
            tables.create_task(club.keep_table(place))
        for each in series:
            tables.create_task(each.keep_going())
        for number, fault in enumerate(faults, 1):
            share = options.actions * number / (len(faults) + 1)
            await wait_for(lambda share=share: len(told) >= share)
            await fault()
            done[fault.__name__] += 1
            await wait_for_every_table(club, fault.__name__)
            print(f"{time.monotonic() - began:6.0f} s  {number}. {fault.__name__}: {len(told)} acknowledged")
        await wait_for(lambda: len(told) >= options.actions)
        club.closing = True
        while any(club.playing):
            await wait_for_every_table(club, "the last fault")


async def run(stack: Stack, options: argparse.Namespace) -> list[str]:
    """What went wrong."""
    stack.start_storage()
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in stack.servers))
    first = stack.servers[0]
    tokens = first.python(ACCOUNTS).split()
    casual, *fields = (tokens[start : start + 6] for start in range(0, len(tokens), 6))
    club, done = Club(stack.servers, casual, len(TABLES), options.seed), Counter[str]()
    series = [cups.Series(club, terms, field) for terms, field in zip(cups.CUPS, fields, strict=True)]
    problems = []
    try:
        await play(stack, club, series, options, done)
    except* Exception as errors:
        problems += [f"The run was cut short: {error!r}" for error in errors.exceptions]
        if stack.postgres:
            stack.postgres.start()  # it may have been cut short in the middle of a fault
    ledger, stored = club.ledger, checks.read(first)
    problems += checks.problems(ledger, stored)
    held = [cup for each in series for cup in each.held]
    opened = json.loads(first.python(cups.OPENED))
    for cup in held:
        problems += cups.problems(cup, [id_ for id_, origin in opened if origin == f"tournament:{cup.id}"])
    if (count := sum(server.output.count("Preparing the database") for server in stack.servers)) != 1:
        problems.append(f"The database was migrated {count} times")
    audit = subprocess.run([*first.command, "verify", "-v0"], env=first.env, capture_output=True, text=True)
    problems += ["`verify` failed"] if audit.returncode else []
    print(f"Faults: {done.total()} {dict(done)}")
    print(f"Matches: {ledger.games.total()} {dict(ledger.games)}")
    print(f"Tournaments: {len(held)} {dict(Counter(cup.format for cup in held))}")
    print(f"Actions: {len(ledger.acknowledged)} acknowledged, {len(stored.lines)} logged with the bots'")
    print(f"Refusals: {dict(ledger.refusals)}")
    print(f"verify: {audit.stdout}{audit.stderr}".strip())
    return problems


def main() -> None:
    options = read_options()
    if missing := missing_programs(options.sqlite):
        sys.exit(f"Install these first: {', '.join(missing)}")
    sys.stdout.reconfigure(line_buffering=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    stack = Stack(options.servers, options.sqlite)
    print(f"{vars(options)} in {stack.folder}")
    try:
        problems = asyncio.run(run(stack, options))
    finally:
        stack.stop()
    if problems:
        sys.exit("\n".join([*problems, f"FAILED. The database and the logs are in {stack.folder}"]))
    stack.remove()
    print("Nothing lost, nothing doubled, and every player caught up.")


if __name__ == "__main__":
    main()
