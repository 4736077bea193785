"""Plays one bot against another, in any game, and says how sure the result is."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from games import bots
from games.bots.contract import Bot, Situation
from games.engines import GAMES, Setup, State, begin, resolve
from games.engines.contract import OptionValue

Z_95 = 1.96


@dataclass(frozen=True)
class Pairing:
    """`player` takes the even seats and `opponent` the odd ones, then the other way round."""

    game: str
    player: Bot
    opponent: Bot
    rules: str | None = None
    seats: int | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    opening_plies: int = 0
    """Random actions to begin with, so that bots without dice do not play one game over and over."""
    games: int = 40
    alone: bool = False
    """`player` takes one seat, each in turn with the same deal, and `opponent` all the others."""


def level(number: int, bot: Bot = bots.choose) -> Bot:
    """The site's own bot, at that level."""
    return lambda situation, rng: bot(replace(situation, level=number), rng)


def scores(pairing: Pairing, games: int, seed: int) -> Iterator[float]:
    """The player's 1, 0.5 or 0 in each game. Every deal or opening is played twice, sides swapped."""
    setup = resolve(pairing.game, pairing.rules, pairing.seats, pairing.options)
    sides = setup.seats if pairing.alone else 2
    for number in range(games):
        deal, side = divmod(number, sides)
        seated = [pairing.player if seat % sides == side else pairing.opponent for seat in range(setup.seats)]
        winners = play(setup, seated, f"{seed}:{deal}", pairing.opening_plies)
        yield float(winners[0] % sides == side) if winners else 0.5


def play(setup: Setup, seated: list[Bot], seed: str, opening_plies: int = 0) -> tuple[int, ...]:
    """The winners of one game. No bot is short of time, so the machine's load changes nothing."""
    game = GAMES[setup.game]
    state = begin(setup, seed.encode())
    opening = Random(seed)
    dice = [Random(f"{seed}:{seat}") for seat in range(setup.seats)]
    logs: list[list[tuple[int, str]]] = [[] for _ in seated]

    def ask(state: State, seat: int) -> str | None:
        legal, on_turn = state.legal(seat), seat in state.to_act
        if on_turn and len(logs[seat]) < opening_plies:
            return opening.choice(sorted(legal))
        may_leave = seat in state.to_act[:-1]
        situation = Situation(
            setup,
            seat,
            state.view(seat),
            legal,
            tuple(logs[seat]),
            on_turn,
            seconds=math.inf,
            may_leave=may_leave,
        )
        return seated[seat](situation, dice[seat])

    while state.outcome is None:
        # Seats off turn may call first. Of several seats to act, one may leave the answer to the next.
        callers = [seat for seat in range(setup.seats) if seat not in state.to_act and state.legal(seat)]
        for seat in (*callers, *state.to_act):
            if (action := ask(state, seat)) is not None:
                break
        if action is None:
            raise RuntimeError(f"The bot in seat {seat} chose nothing on its turn.")
        state = state.apply(seat, action)
        for reader, log in enumerate(logs):
            log.append((seat, action if reader == seat else game.conceal(action)))
    return state.outcome.winners


def interval(results: list[float]) -> tuple[float, float]:
    """Wilson's 95% interval for the mean score. A draw counts as half a win, which only widens it."""
    count, mean = len(results), sum(results) / len(results)
    centre = mean + Z_95**2 / (2 * count)
    spread = Z_95 * math.sqrt(mean * (1 - mean) / count + Z_95**2 / (4 * count**2))
    scale = 1 + Z_95**2 / count
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def summary(results: list[float]) -> str:
    low, high = interval(results)
    tally = f"+{results.count(1)} ={results.count(0.5)} -{results.count(0)}"
    return (
        f"{sum(results) / len(results):.1%} (95%: {low:.1%} to {high:.1%}), {tally} in {len(results)} games"
    )
