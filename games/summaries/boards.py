"""Chess and damas: the last position, the length in whole moves, and the opening."""

from games.openings import opening_of

from .contract import Brief, Played


def chess(played: Played) -> Brief:
    opening = opening_of("chess", [action for _seat, action in played.moves], played.setup.position)
    return _brief(played, opening.key if opening else "")


def draughts(played: Played) -> Brief:
    """An opening goes by its first move."""
    return _brief(played, played.moves[0][1] if played.moves and not played.setup.position else "")


def _brief(played: Played, opening: str) -> Brief:
    return Brief((len(played.moves) + 1) // 2, {"fen": played.last.view(None)["fen"]}, opening)
