"""A tree of variations, kept as a list of nodes.

The first node is the starting position. Every other names an earlier one as its `parent`, and the `action`
that leads from there. A parent's first child is its main line.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.engines import resolve
from games.notation import NOTATIONS
from study.engine import rules_refusing
from study.files.review import Frame, frame_after

MOST_NODES = 1000

Node = Mapping[str, Any]


def unfolded(game: str, rules: str | None, position: str | None, nodes: Sequence[Node]) -> dict[str, Any]:
    """The tree with a frame for each node, to draw it. Refuses one that the rules do not allow."""
    with rules_refusing():
        rules = resolve(game, rules).rules
        start = NOTATIONS[game].line(rules, position or None)
        frames = [frame_after(game, start, None)]
        for node in nodes[1:]:
            line = NOTATIONS[game].line(rules, _parent(frames, node)["view"]["fen"])
            frames.append(frame_after(game, line, node["action"]))
    return {
        "game": game,
        "rules": rules,
        "position": position or None,
        "first_move": start.move_number,
        "nodes": list(nodes),
        "frames": frames,
    }


def _parent(frames: list[Frame], node: Node) -> Frame:
    if node["parent"] is None or node["parent"] >= len(frames) or not node["action"]:
        raise Refusal("invalid_tree", _("Each move needs an action, and an earlier one as its parent."))
    return frames[node["parent"]]
