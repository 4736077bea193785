"""What the log tells about the cards: which are gone, and which colours each seat seems to lack."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from games.engines.uno.calls import CALLS
from games.engines.uno.cards import COLOUR, COLOURS, DECK, FACE, PENALTY

from ..contract import Situation

Log = Sequence[tuple[int, str]]
KINDS = (*COLOURS, None)
"""The four colours, and None for the wilds."""


class Memory:
    def __init__(self, situation: Situation) -> None:
        view = situation.view
        self.counts: list[int] = view["counts"]
        self.unseen = Counter(DECK) - Counter(view["hand"])
        self.colours: list[str | None] = [None]
        """The colour in force after each play; unknown before the first."""
        self.could_be = [dict.fromkeys(KINDS, len(DECK)) for _ in self.counts]
        """By seat and kind: how many of its cards came since it last showed that it had none."""
        self.chose: list[str | None] = [None] * len(self.counts)
        """By seat: the colour that it last turned play to, unless it has since drawn on it."""
        under_attack = False
        for seat, action in _since_the_shuffle(situation.log, view["discards"] - 1):
            verb, *details = action.split(":")
            if verb == "play":
                self._saw_play(seat, details, under_attack)
                if situation.setup.options.get("seven_zero") and FACE[details[0]] in ("7", "0"):
                    self.could_be = [dict.fromkeys(KINDS, len(DECK)) for _ in self.counts]
            elif verb == "draw" and not under_attack:
                self._saw_draw(seat)
            under_attack = verb == "play" and FACE[details[0]] in PENALTY

    def lacks(self, seat: int, kind: str | None) -> float:
        """The chance that the seat holds no card of that colour, or (with None) no wild."""
        return (1 - self.share_of(kind)) ** min(self.could_be[seat][kind], self.counts[seat])

    def cannot_follow(self, seat: int, card: str, colour: str) -> float:
        """The chance that the seat has nothing to play on that card."""
        lacks_face = (1 - self.share_of_twins(card, colour)) ** self.counts[seat]
        return self.lacks(seat, colour) * self.lacks(seat, None) * lacks_face

    def share_of(self, kind: str | None) -> float:
        """Of the unseen cards."""
        return self._unseen_kinds[kind] / max(self._unseen_kinds.total(), 1)

    def share_of_twins(self, card: str, colour: str) -> float:
        """The share of the unseen cards that have its face in another colour."""
        twins = sum(self.unseen[f"{other}-{FACE[card]}"] for other in COLOURS if other != colour)
        return twins / max(self._unseen_kinds.total(), 1)

    @cached_property
    def _unseen_kinds(self) -> Counter[str | None]:
        return Counter(COLOUR[card] for card in self.unseen.elements())

    def _saw_play(self, seat: int, details: list[str], under_attack: bool) -> None:
        card, could_be = details[0], self.could_be[seat]
        self.unseen[card] = max(self.unseen[card] - 1, 0)
        # The card was one of the seat's newest few, so it leaves every count that includes those.
        newest = max(could_be[COLOUR[card]], 1)
        for kind in KINDS:
            could_be[kind] -= could_be[kind] >= newest
        if COLOUR[card] is None and self.colours[-1] and not under_attack:
            could_be[self.colours[-1]] = 0
        self.colours.append(COLOUR[card] or details[1])
        if COLOUR[card] is None or self.colours[-2] not in (None, self.colours[-1]):
            self.chose[seat] = self.colours[-1]
        for other in range(len(self.counts)):
            if other != seat:
                self._gains(other, PENALTY.get(FACE[card], 0))

    def _saw_draw(self, seat: int) -> None:
        if self.colours[-1]:
            self.could_be[seat].update({self.colours[-1]: 0, None: 0})
        if self.chose[seat] == self.colours[-1]:
            self.chose[seat] = None
        self._gains(seat, 1)

    def _gains(self, seat: int, cards: int) -> None:
        for kind in KINDS if cards else ():
            self.could_be[seat][kind] += cards


def _since_the_shuffle(log: Log, plays: int) -> Iterator[tuple[int, str]]:
    """The turn actions from the first play that still lies on the discard pile."""
    start = len(log)
    while plays and start:
        start -= 1
        plays -= log[start][1].startswith("play:")
    return (entry for entry in log[start:] if entry[1] not in CALLS)
