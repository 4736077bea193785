"""Learns Truco's betting by self-play, or measures how far the best reply exploits what was learned."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from games.bots.truco.strategy import FOLDER, path_of
from games.engines.truco.rules import STAKES

from .hands import play_hands
from .learning import best_reply, packed, self_play, unpacked
from .regret import Steps

HANDS = {2: 300_000, 4: 120_000}
"""How many different hands are played out, by seats."""
DEALS = {2: 128, 4: 96}
"""How many deals each reckoning imagines."""
BETTING_HANDS = 10_000_000
"""How many times one of those hands is bet on, at a random score."""
LEAST_EFFORT = 0.001


def main(command_line: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.selfplay", description=__doc__)
    parser.add_argument("job", choices=["learn", "exploit"], help="learn replaces the strategies in --folder")
    parser.add_argument("--seats", type=int, choices=HANDS, nargs="+", default=list(HANDS))
    parser.add_argument("--rules", choices=STAKES, nargs="+", default=list(STAKES))
    parser.add_argument("--effort", type=float, default=1.0, help="the share of the usual number of hands")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="by default, the one that the bots read")
    arguments = parser.parse_args(command_line)
    effort, learning = arguments.effort, arguments.job == "learn"
    files = {
        (rules, seats): arguments.folder / path_of(rules, seats).name
        for rules in arguments.rules
        for seats in arguments.seats
    }
    if not LEAST_EFFORT <= effort < float("inf"):
        parser.error(f"--effort must be a number from {LEAST_EFFORT} up")
    if not arguments.folder.is_dir():
        parser.error(f"there is no folder {arguments.folder}")
    if learning and effort < 1 and arguments.folder.samefile(FOLDER):
        parser.error("a short run would weaken the bots: give it a --folder of its own")
    if not learning and (missing := [path for path in files.values() if not path.is_file()]):
        parser.error(f"there is no strategy {missing[0]}")

    for seats in arguments.seats:
        steps = played(seats, effort, seed=1)
        unseen = None if learning else played(seats, effort / 5, seed=2)
        for rules in arguments.rules:
            path, bets = files[rules, seats], round(BETTING_HANDS * effort)
            if unseen is None:
                told = f"{path.write_bytes(packed(self_play(steps, rules, bets, seed=100))):,} bytes stored"
            else:
                share = best_reply(steps, unseen, rules, unpacked(path.read_bytes()), bets // 2, seed=200)
                told = f"the best reply wins {share:.1%} of matches"
            print(f"{rules}, {seats} seats: {told}; {time.process_time():.0f} s of CPU")


def played(seats: int, effort: float, seed: int) -> Steps:
    return Steps.of(play_hands(seats, round(HANDS[seats] * effort), DEALS[seats], seed))


if __name__ == "__main__":
    main()
