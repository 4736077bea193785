"""Sending signals, and making use of those that reach the bot."""

from collections.abc import Iterator

from games.engines.truco.cards import RANKS, strength
from games.engines.truco.signals import MANILHA_SIGNALS

from ..contract import Situation
from .sampling import Hunch

TWO, THREE, ABOVE_ALL = RANKS.index("2"), RANKS.index("3"), len(RANKS) + len(MANILHA_SIGNALS)
NAMES = {TWO: "two", THREE: "three", **dict(enumerate(MANILHA_SIGNALS, len(RANKS)))}
"""The signal for each strength that has one."""
STRENGTHS = {name: value for value, name in NAMES.items()}
PARTNERS_LIE, OPPONENTS_LIE = 0.03, 0.2


def signal_to_send(situation: Situation) -> str | None:
    """Before its first card the bot tells its best one, and a second manilha. It never lies."""
    view = situation.view
    if not view["signals_left"] or len(view["hand"]) < 3 or view["partners"]:
        return None
    best, second, _ = sorted((strength(card, view["manilhas"]) for card in view["hand"]), reverse=True)
    due = [NAMES.get(best, "nothing"), *([NAMES[second]] if second > THREE else [])]
    sent = sum(signal["seat"] == situation.seat for signal in view["signals"])
    return f"signal:{due[sent]}" if sent < len(due) else None


def signalled(situation: Situation) -> Iterator[Hunch]:
    """What the signals say of the cards still held. One is used up when its seat shows such a card."""
    view = situation.view
    plays = [*view["trick"], *(play for trick in view["played"] for play in trick["cards"])]
    shown = [(play["seat"], strength(play["card"], view["manilhas"])) for play in plays if play["card"]]
    for signal in view["signals"]:
        seat, value = signal["seat"], STRENGTHS.get(signal["signal"])
        wrong = PARTNERS_LIE if seat % 2 == situation.seat % 2 else OPPONENTS_LIE
        if signal["signal"] == "nothing":
            yield Hunch(seat, range(TWO, ABOVE_ALL), True, wrong)
        elif value is not None and (seat, value) in shown:
            shown.remove((seat, value))
        elif value is not None:
            yield Hunch(seat, range(value, value + 1), False, wrong)


def partners_wish(situation: Situation) -> str | None:
    """`yours`, or `mine` from a partner who has yet to play, if one was signalled during this trick."""
    view, cards, recent = situation.view, len(situation.view["trick"]), []
    for seat, action in reversed(situation.log):
        cards -= action.startswith(("play:", "cover"))
        if cards < 0 or action == "run":
            break
        if action == "signal" and seat % 2 == situation.seat % 2:
            recent.append(seat)
    partners = [
        one
        for one in view["signals"]
        if one["seat"] % 2 == situation.seat % 2 and one["seat"] != situation.seat
    ]
    done = {play["seat"] for play in view["trick"]}
    for signal in partners[::-1][: len(recent)]:
        if signal["signal"] == "yours" or (signal["signal"] == "mine" and signal["seat"] not in done):
            return str(signal["signal"])
    return None
