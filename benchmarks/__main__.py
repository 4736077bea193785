"""Measures the site, and prints the tables of docs/performance.md.

    scripts/with-services python -m benchmarks      all of it
    python -m benchmarks peers idle                 some parts
    python -m benchmarks --quick hall               small and short, to see that a part works

It needs Node and npm for `peers`, and Chromium for `page` and `visit`.
Every server listens on the loopback address only.
"""

import argparse
import asyncio
import gc
import os
import resource
import signal
import sys
import time

from .parts import company, crowds, hall, moves, shapes, site, tournaments, visit
from .report import Report

PARTS = {
    part.__name__: part
    for part in (
        *(moves.peers, moves.idle, company.busy, shapes.plies, shapes.games, company.spectators),
        *(moves.shortcuts, moves.postgres, site.lists, site.perft, site.start, site.page, visit.visit),
        *(crowds.lobby, crowds.burst, crowds.replays, crowds.exports, hall.hall),
        *(crowds.oversized, crowds.takebacks, crowds.inbox, tournaments.swiss),
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "benchmarks", None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 10), metavar="1-9")
    parser.add_argument("--quick", action="store_true", help="one small round of each part")
    arguments = parser.parse_args()
    names = arguments.parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"There is no part called {min(unknown)}. Choose from: {', '.join(PARTS)}.")
    if "postgres" in names and "MESA_TEST_POSTGRES_URL" not in os.environ:
        parser.error("The postgres part needs a server: put scripts/with-services before the command.")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16_384), most_files))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    gc.disable()  # A pause here would be charged to the server.
    report = Report(1 if arguments.quick else arguments.rounds, arguments.quick)
    try:
        for name in names:
            began = time.monotonic()
            asyncio.run(PARTS[name](report))
            gc.collect()
            report.loads.append(os.getloadavg()[0])
            print(f"{name}: {time.monotonic() - began:.0f} s", file=sys.stderr)
    finally:
        print(report)


if __name__ == "__main__":
    main()
