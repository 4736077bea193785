"""What the family rules change about a play: who comes next, and how many cards it gets rid of."""

from collections.abc import Sequence

from games.engines.uno.cards import FACE

from ..contract import Situation

TOO_DEAR = -3
"""A swap that leaves the bot with so many more cards is worse than drawing."""


def seat_after(situation: Situation, steps: int) -> int:
    """So many seats along in the direction of play, not counting those that have gone out."""
    view = situation.view
    seats = [seat for seat, count in enumerate(view["counts"]) if count]
    return int(seats[(seats.index(situation.seat) + steps * view["direction"]) % len(seats)])


def companions(situation: Situation, card: str) -> list[str]:
    """The other cards that may go down with this one."""
    options, face = situation.setup.options, FACE[card]
    if not options.get("same_number") or not face.isdigit() or (options.get("seven_zero") and face in "70"):
        return []
    others = [other for other in situation.view["hand"] if FACE[other] == face]
    others.remove(card)
    return others


def cards_shed(situation: Situation, play: str) -> int:
    """How many fewer cards the play leaves the bot with than a plain one would. A swap may leave more."""
    _, card, *named = play.split(":")
    counts, kept = situation.view["counts"], len(situation.view["hand"]) - 1
    if kept and situation.setup.options.get("seven_zero") and FACE[card] in ("7", "0"):
        return int(kept - counts[int(named[0]) if named else seat_after(situation, -1)])
    return len(companions(situation, card))


def gives_away(situation: Situation, plays: Sequence[str]) -> bool:
    """Whether every one of these would trade a small hand for a large one. Level 1 does not mind."""
    return situation.level > 1 and all(cards_shed(situation, play) <= TOO_DEAR for play in plays)
