"""Says in a plain sentence why a move was marked."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines import IllegalAction, State

PLIES_FOLLOWED = 7
_CHESS_WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9}


class Trade(NamedTuple):
    """The material that a line costs its first mover, and gains them."""

    given: Counter[int]
    """The pieces, by their worth."""
    taken: Counter[int]

    @property
    def net(self) -> int:
        return sum(self.taken.elements()) - sum(self.given.elements())


def why(
    game: str, state: State, played: Sequence[str], better: Sequence[str], is_lost: bool, was_won: bool
) -> tuple[str, int]:
    """A code for `sentence`, and the amount that goes in it. Both lines start from `state`."""
    cost, missed = _trade(game, state, played), _trade(game, state, better)
    if game == "draughts" and cost.net < min(0, missed.net) and cost.given.total() > 1:
        return "shot", cost.given.total()
    if is_lost:
        return ("mated" if game == "chess" else "lost"), 0
    if was_won:
        return ("missed_mate" if game == "chess" else "missed_win"), 0
    if cost.net < min(0, missed.net):
        dearest = max(cost.given - cost.taken, default=0)
        return ("loses" if game == "chess" else "loses_one"), dearest if -cost.net >= dearest - 1 else 0
    if missed.net > max(0, cost.net):
        return ("missed_material", 0) if game == "chess" else ("missed_shot", missed.taken.total())
    return "position", 0


def sentence(reason: str, amount: int) -> str:
    pieces = {
        1: _("This loses a pawn."),
        3: _("This loses a piece."),
        5: _("This loses a rook."),
        9: _("This loses the queen."),
    }
    if reason == "shot":
        return _("This allows a shot that takes %(n)d.") % {"n": amount}
    if reason == "missed_shot":
        words = ngettext(
            "This misses a chance to win a piece.", "This misses a shot that takes %(n)d.", amount
        )
        return words % {"n": amount}
    return {
        "mated": _("This allows a forced mate."),
        "lost": _("After this the game is lost by force."),
        "missed_mate": _("This misses a forced mate."),
        "missed_win": _("This lets a forced win slip."),
        "loses": pieces.get(amount, _("This loses material.")),
        "loses_one": _("This loses a piece."),
        "missed_material": _("This misses a chance to win material."),
        "position": _("This leaves a worse position than was on offer."),
    }[reason]


def _trade(game: str, state: State, line: Sequence[str]) -> Trade:
    """Counted at the last quiet moment of the line, so that half an exchange is not taken for a loss."""
    seat, counts = state.to_act[0], [_material(game, state)]
    for action in line[: PLIES_FOLLOWED + 1]:
        try:
            state = state.apply(state.to_act[0] if state.to_act else seat, action)
        except IllegalAction:  # a draw's count, which the line's own start did not know of
            break
        counts.append(_material(game, state))
    quiet = [now for now, following in pairwise(counts[2:]) if now == following]
    first, last = counts[0], quiet[-1] if quiet and len(line) > PLIES_FOLLOWED else counts[-1]
    return Trade(first[seat] - last[seat], first[1 - seat] - last[1 - seat])


def _material(game: str, state: State) -> tuple[Counter[int], Counter[int]]:
    """White's pieces and Black's, by their worth."""
    fen = state.view(None)["fen"]
    if game == "chess":
        letters = [letter for letter in fen.split()[0] if letter.lower() in _CHESS_WORTH]
        white = Counter(_CHESS_WORTH[letter.lower()] for letter in letters if letter.isupper())
        return white, Counter(_CHESS_WORTH[letter] for letter in letters if letter.islower())
    sides = {side[0]: Counter({1: len(re.findall(r"[a-h]\d", side))}) for side in fen.split(":")[1:3]}
    return sides["W"], sides["B"]
