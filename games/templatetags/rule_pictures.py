"""The rules pages' pictures. An engine works out or checks each, and js/learning/pictures.js draws it."""

import json
import re
from typing import Any

from django import template

from games.engines.truco import cards as truco_cards
from games.engines.uno import cards as uno_cards
from games.learning.lessons import LESSONS
from games.learning.replay import Attempt
from games.learning.scenes import Position, UnoDeal, rest_of

register = template.Library()
picture = register.inclusion_tag("learning/picture.html")

SQUARE = re.compile("[a-h][1-8]")
DECKS = {"truco": truco_cards.deck(truco_cards.RANKS), "uno": uno_cards.DECK}
Context = dict[str, Any]


@picture
def board(game: str, fen: str, caption: str, moves: str = "", play: str = "", ends: str = "") -> Context:
    """The position after `play`, with dots where the piece on `moves` may land. `ends` is how it must end."""
    state = Position(game, fen or None).state()
    for action in play.split():
        state = state.apply(state.to_act[0], action)
    if (state.outcome.reason if state.outcome else "") != ends:
        raise ValueError(f"{fen} has the outcome {state.outcome}, not “{ends}”.")
    routes = [SQUARE.findall(action) for seat in state.to_act for action in state.legal(seat)]
    targets = sorted({square for start, *landings in routes if start == moves for square in landings})
    if moves and not targets:
        raise ValueError(f"Nothing on {moves} can move in {fen}.")
    last = {"action": play.split()[-1]} if play else None
    snapshot = {"game": game, "view": state.view(None), "last": last}
    return _picture("board", caption, snapshot=snapshot, selected=moves, targets=targets)


@picture
def lesson_table(game: str, step: str, caption: str) -> Context:
    """The whole table, as a step of the lesson first offers it."""
    found = LESSONS[game].step(step)
    if found is None:
        raise ValueError(f"The {game} lesson has no step “{step}”.")
    attempt = Attempt(found).as_json()
    seat = {name: attempt[name] for name in ("game", "rules", "options", "seats", "you", "legal")}
    return _picture("table", caption, snapshot={**seat, **attempt["frames"][-1]})


@picture
def cards(game: str, names: str, caption: str) -> Context:
    rest_of(DECKS[game], tuple(names.split()))
    return _picture("cards", caption, cards=names.split())


@picture
def truco_order(caption: str) -> Context:
    suits = truco_cards.SUITS
    one_of_each = [rank + suits[index % len(suits)] for index, rank in enumerate(truco_cards.RANKS)]
    return _picture("cards", caption, cards=one_of_each)


@picture
def manilhas(vira: str, caption: str) -> Context:
    """The fixed ones, with no vira."""
    found = truco_cards.manilhas_after(vira, truco_cards.RANKS) if vira else truco_cards.FIXED_MANILHAS
    return _picture("cards", caption, lead=vira, cards=found)


@picture
def uno_fits(top: str, hand: str, caption: str) -> Context:
    """A hand beside the top card. A +2 has just been played, so it is still to be answered."""
    stacked = uno_cards.FACE[top] == "draw2"
    if stacked:
        under = f"{uno_cards.COLOUR[top]}-0"
        state = UnoDeal((f"{top} red-1 red-1", hand), under).state().apply(0, f"play:{top}")
    else:
        state = UnoDeal((hand, "red-0"), top).state()
    legal = state.legal(state.to_act[0])
    fits = [card for card in hand.split() if uno_cards.PLAYS[card][0] in legal]
    return _picture("cards", caption, lead=top, cards=hand.split(), fits=fits)


def _picture(kind: str, caption: str, **data: object) -> Context:
    return {"kind": kind, "caption": caption, "data": json.dumps(data)}
