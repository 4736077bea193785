"""Pairs a large Swiss in a process of its own. On a thread, its second of work would slow every move."""

import gc
import logging
import os
import pickle
import subprocess
import sys
from pathlib import Path

from . import FORMATS, swiss
from .contest import Contest, Meeting

logger = logging.getLogger(__name__)

LARGE = 64
PATIENCE_SECONDS = 30
"""Now and then gacrux must match a large score group by brute force, which takes minutes."""
LONGEST_SECONDS = 600


def next_round(system: str, contest: Contest) -> list[Meeting]:
    if system != "swiss" or len(contest.entrants) < LARGE:
        return FORMATS[system].next_round(contest)
    try:
        return _ask(PATIENCE_SECONDS, contest, False)
    except subprocess.TimeoutExpired:
        logger.warning(
            "A Swiss round of %d was slow to pair whole, and is paired in groups", len(contest.staying)
        )
        return _ask(LONGEST_SECONDS, contest, True)


def _ask(seconds: float, contest: Contest, in_groups: bool) -> list[Meeting]:
    answer = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((contest, in_groups)),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        timeout=seconds,
        check=True,
    )
    return pickle.loads(answer.stdout)


if __name__ == "__main__":
    gc.disable()  # gacrux keeps a dict for every two entries, and the collector would walk them over and over
    pickle.dump(swiss.next_round(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)  # nor is there any need to free them
