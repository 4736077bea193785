"""python -m benchmarks.arena PAIRING... [--games N] [--seed N]"""

import argparse
import time

from . import boards, cards
from .runner import scores, summary

PAIRINGS = {**boards.PAIRINGS, **cards.PAIRINGS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description="Measures the bots.")
    parser.add_argument("pairings", nargs="+", choices=PAIRINGS, metavar="PAIRING", help=", ".join(PAIRINGS))
    parser.add_argument("--games", type=int, help="an even number; each pairing has its own default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--progress", action="store_true", help="print the score after each pair of games")
    arguments = parser.parse_args()
    if arguments.games is not None and (arguments.games < 2 or arguments.games % 2):
        parser.error("--games must be even and at least 2, since sides are swapped.")
    for name in arguments.pairings:
        pairing, results, began = PAIRINGS[name], [], time.process_time()
        for score in scores(pairing, arguments.games or pairing.games, arguments.seed):
            results.append(score)
            if arguments.progress and len(results) % 2 == 0:
                print(f"  {name} so far: {summary(results)}", flush=True)
        cost = time.process_time() - began
        print(f"{name}: {summary(results)}, seed {arguments.seed}, {cost:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
