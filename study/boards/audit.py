"""Each saved analysis is a tree of legal moves."""

from collections.abc import Iterator

from accounts.refusals import Refusal
from matches.audit.walk import Fault

from . import trees
from .models import Board


def check(board_ids: list[str]) -> Iterator[Fault]:
    for board in Board.objects.filter(pk__in=board_ids):
        try:
            trees.unfolded(board.game, board.rules, board.position, board.nodes)
        except Refusal as refusal:
            yield Fault(f"analysis {board.pk}", f"its moves do not replay ({refusal.code})")
