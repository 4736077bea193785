"""Arranged Truco and UNO states, and random play, for the tests of the card engines and bots."""

import math
from collections import Counter
from dataclasses import replace
from itertools import cycle, product
from random import Random

import pytest

from games import bots
from games.engines import GAMES, IllegalAction, resolve, start
from games.engines.dealing import Shuffle
from games.engines.truco.cards import manilhas_after
from games.engines.truco.hand import deal as deal_truco
from games.engines.uno.cards import COLOUR, DECK
from games.engines.uno.deal import deal_from
from games.engines.uno.rules import FAMILY_RULES, Rules
from games.engines.uno.state import UnoState

SEED = b"a seed for tests"
RULE_SETS = [(game, rules) for game in ("truco", "uno") for rules in GAMES[game].rule_sets]
FAMILY_RULE_SETS = [
    pytest.param(game, rules, marks=[] if rules in ("paulista", "table") else [pytest.mark.slow])
    for game, rules in RULE_SETS
]


def truco(*hands, vira="4d", rules="paulista", score=(0, 0), **options):
    """A first hand with these cards, as in "3c 2d 7h". The usual vira makes the 5s manilhas."""
    state = start("truco", rules, len(hands), SEED, options)
    hand, _ = deal_truco(state.rules, SEED, 1, score)
    hand = hand._replace(cards=tuple(tuple(cards.split()) for cards in hands))
    if hand.vira:
        hand = hand._replace(vira=vira, manilhas=manilhas_after(vira, state.rules.ranks))
    return replace(state, hand=hand, score=score, dealt=())


def uno(*hands, top="red-5", pile="yellow-1 " * 12, under="", rules="digital", **options):
    """Seat 0 to play with these cards. The pile is drawn from its start; `under` lies below the top."""
    state = start("uno", rules, len(hands), SEED, options)
    stock = tuple(pile.split())
    round_ = state.round._replace(
        hands=tuple(tuple(cards.split()) for cards in hands),
        shuffle=Shuffle("arranged", stock, stock),
        pile=tuple(range(len(stock))),
        discards=(*under.split(), top),
        colour=COLOUR[top],
        turn=0,
        direction=1,
        pending=0,
        events=(),
        shuffles=(),
        dealt=(),
    )
    return replace(state, round=round_)


def uno_turning_up(cards, seats=3, rules="digital"):
    """A real deal from a deck in which these cards follow the hands."""
    turned = cards.split()
    rest = list((Counter(DECK) - Counter(turned)).elements())
    shuffle = Shuffle("arranged", DECK, (*rest[: 7 * seats], *turned, *rest[7 * seats :]))
    return UnoState(deal_from(Rules.of(resolve("uno", rules, seats)), SEED, 1, shuffle), (0,) * seats)


def after(state, actions):
    """Applies "play:3c raise 3=accept": each by the first seat to act, unless it names another."""
    for step in actions.split():
        seat, _, action = step.rpartition("=")
        state = state.apply(int(seat) if seat else state.to_act[0], action)
    return state


def refused(state, seat, action):
    """The code with which the action is refused."""
    with pytest.raises(IllegalAction) as caught:
        state.apply(seat, action)
    return caught.value.code


def situation(state, seat, level=3, log=(), rules=None, **options):
    """What a bot in that seat is given, in an arranged state."""
    setup = resolve(
        "uno" if isinstance(state, UnoState) else "truco", rules, len(state.view(None)["counts"]), options
    )
    legal, on_turn = state.legal(seat), seat in state.to_act
    return bots.Situation(setup, seat, state.view(seat), legal, tuple(log), on_turn, level, seconds=math.inf)


def choices(state, seat, level=3, times=8, **given):
    """How often the bot makes each choice, over several seeds."""
    asked = situation(state, seat, level, **given)
    return Counter(bots.choose(asked, Random(number)) for number in range(times))


def random_setup(game, rules, rng):
    """Any seat count, and now and then other options."""
    found, options = GAMES[game], {}
    if rng.random() < 0.3:
        names = found.rule_sets[rules].options
        options = {name: rng.choice(list(found.options[name].choices)) for name in names if name != "target"}
        if options.get("stacking"):
            options["draw4"] = "free"
    seats = rng.choice(found.seat_counts)
    clashes = {
        "signals": seats == 2,
        "fixed_manilhas": options.get("clean_deck"),
        "play_on": rules == "official",
    }
    return resolve(game, rules, seats, {name: on for name, on in options.items() if not clashes.get(name)})


def family_setups(rules):
    """Every combination of the rule set's house rules, at tables of several sizes."""
    game = "uno" if rules in GAMES["uno"].rule_sets else "truco"
    own = GAMES[game].rule_sets[rules].options
    names = [name for name in (*FAMILY_RULES, "signals", "fixed_manilhas", "best_of") if name in own]
    sizes = cycle((3, 2, 4, 10, 6) if game == "uno" else (4, 6))
    for values in product(*(GAMES[game].options[name].choices for name in names)):
        options = dict(zip(names, values, strict=True))
        if own.get("target"):
            options["target"] = 0 if options["play_on"] else 60
        yield resolve(game, rules, next(sizes), options)


def random_steps(state, seats, rng: Random):
    """Each (seat, action, next state) of a random match. It seldom draws by choice, or UNO would drag on."""
    while state.outcome is None:
        seat = rng.randrange(seats) if state.call_window or rng.random() < 0.3 else rng.choice(state.to_act)
        legal = state.legal(seat)
        if not legal:
            seat = state.to_act[0]
            legal = state.legal(seat)
        action = rng.choice(legal)
        if action == "draw" and "challenge" not in legal and rng.random() < 0.9:
            action = legal[0]
        state = state.apply(seat, action)
        yield seat, action, state
