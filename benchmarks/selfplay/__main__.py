"""python -m benchmarks.selfplay learn|exploit [--seats 2|4] [--effort SHARE]"""

import argparse
import time

from games.bots.truco.strategy import path_of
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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.selfplay", description="Truco's betting.")
    parser.add_argument("job", choices=["learn", "exploit"], help="learn replaces the stored strategies")
    parser.add_argument("--seats", type=int, choices=HANDS, nargs="+", default=list(HANDS))
    parser.add_argument("--rules", choices=STAKES, nargs="+", default=list(STAKES))
    arguments = parser.parse_args()
    for seats in arguments.seats:
        steps = Steps.of(play_hands(seats, HANDS[seats], DEALS[seats], seed=1))
        for rules in arguments.rules:
            job = learn if arguments.job == "learn" else exploit
            print(f"{rules}, {seats} seats: {job(steps, rules, seats)}; {time.process_time():.0f} s of CPU")


def learn(steps: Steps, rules: str, seats: int) -> str:
    written = path_of(rules, seats).write_bytes(packed(self_play(steps, rules, BETTING_HANDS, seed=100)))
    return f"{written:,} bytes stored"


def exploit(steps: Steps, rules: str, seats: int) -> str:
    unseen = Steps.of(play_hands(seats, HANDS[seats] // 5, DEALS[seats], seed=2))
    weights = unpacked(path_of(rules, seats).read_bytes())
    share = best_reply(steps, unseen, rules, weights, BETTING_HANDS // 2, seed=200)
    return f"the best reply wins {share:.1%} of matches"


if __name__ == "__main__":
    main()
