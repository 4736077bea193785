"""Pairs a large Swiss in a process of its own. On a thread, its second of work would slow every move."""

import gc
import os
import pickle
import subprocess
import sys
from pathlib import Path

from . import FORMATS
from .contest import Contest, Meeting

LARGE = 64
LONGEST_SECONDS = 600


def next_round(system: str, contest: Contest) -> list[Meeting]:
    if system != "swiss" or len(contest.entrants) < LARGE:
        return FORMATS[system].next_round(contest)
    answer = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps(contest),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        timeout=LONGEST_SECONDS,
        check=True,
    )
    return pickle.loads(answer.stdout)


if __name__ == "__main__":
    gc.disable()  # gacrux keeps a dict for every two entries, and the collector would walk them over and over
    pickle.dump(FORMATS["swiss"].next_round(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)  # nor is there any need to free them
