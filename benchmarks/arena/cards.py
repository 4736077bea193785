"""The Truco and UNO pairings, and their baselines."""

from random import Random

from games.bots.contract import Situation
from games.engines.truco.cards import strength
from games.engines.uno.cards import COLOUR, WILDS, longest_colour

from .habits import HABITS
from .released import released
from .runner import Pairing, level


def plain_truco(situation: Situation, rng: Random) -> str:
    """Plays the cheapest winning card. It raises and accepts with a manilha or two 3s, and else runs."""
    view, legal = situation.view, situation.legal
    if view["blind"]:
        return "play:blind"
    manilhas = view["manilhas"]
    hand = sorted(view["hand"], key=lambda card: strength(card, manilhas))
    strong = any(card in manilhas for card in hand) or sum(card[0] == "3" for card in hand) >= 2
    if view["phase"] != "play":
        return "accept" if strong else "run"
    if strong and "raise" in legal:
        return "raise"
    top = max((strength(play["card"], manilhas) for play in view["trick"] if play["card"]), default=-1)
    return "play:" + next((card for card in hand if strength(card, manilhas) > top), hand[0])


def plain_truco_side(situation: Situation, rng: Random) -> str | None:
    """As `plain_truco`, for a side of several: a seat with poor cards leaves the answer to its partner."""
    action = plain_truco(situation, rng)
    has_partner_after = situation.seat + 2 < situation.setup.seats
    return None if action == "run" and has_partner_after else action


def random_uno(situation: Situation, rng: Random) -> str | None:
    """Plays a random playable card, names a random colour, and always calls."""
    if "uno" in situation.legal:
        return "uno"
    if not situation.on_turn:
        return None
    cards = _playable(situation)
    if not cards:
        return next(action for action in situation.legal if action != "catch")
    card = rng.choice(cards)
    return rng.choice([action for action in situation.legal if action.split(":")[1:2] == [card]])


def longest_colour_uno(situation: Situation, rng: Random) -> str | None:
    """Keeps wilds for last, and plays and names its longest colour."""
    cards, hand = _playable(situation), situation.view["hand"]
    if "uno" in situation.legal or not cards:
        return random_uno(situation, rng)
    rng.shuffle(cards)
    colours = [COLOUR[card] for card in hand]
    card = max(cards, key=lambda card: 0 if card in WILDS else colours.count(COLOUR[card]))
    return f"play:{card}:{longest_colour(hand)}" if card in WILDS else f"play:{card}"


def _playable(situation: Situation) -> list[str]:
    return sorted({action.split(":")[1] for action in situation.legal if action.startswith("play:")})


PAIRINGS = {
    "truco-3-plain": Pairing("truco", level(3), plain_truco, seats=2, games=600),
    "truco4-3-plain": Pairing("truco", level(3), plain_truco_side, seats=4, games=300),
    "truco-3-2": Pairing("truco", level(3), level(2), seats=2, games=400),
    "truco4-3-2": Pairing("truco", level(3), level(2), seats=4, games=200),
    "truco-2-1": Pairing("truco", level(2), level(1), seats=2, games=1000),
    "truco-3-released": Pairing("truco", level(3), level(3, released("truco")), seats=2, games=200),
    "truco-4-released": Pairing("truco", level(4), level(3, released("truco")), seats=2, games=1000),
    "truco4-4-released": Pairing("truco", level(4), level(3, released("truco")), seats=4, games=500),
    **{
        f"truco-4-{name}": Pairing("truco", level(4), habit, seats=2, games=300)
        for name, habit in HABITS.items()
    },
    "uno-3-random": Pairing("uno", level(3), random_uno, games=4000),
    "uno-3-longest": Pairing("uno", level(3), longest_colour_uno, games=4000),
    "uno4-3-longest": Pairing("uno", level(3), longest_colour_uno, seats=4, games=10_000, alone=True),
    "uno-longest-random": Pairing("uno", longest_colour_uno, random_uno, games=4000),
    "uno-3-2": Pairing("uno", level(3), level(2), games=2000),
    "uno-2-1": Pairing("uno", level(2), level(1), games=2000),
}
