"""Counterfactual regret minimisation of the betting, over hands whose cards are already played.

The cards do not depend on the bets, so a hand is a row of steps, one for each card. Before each, the
bets stand in one of a few ways: so many raises accepted, the last by this side or that. Every way is
walked for each sampled hand and score, and a hand is worth the chance of winning the match after it.
"""

from bisect import bisect
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from games.bots.truco import strategy
from games.bots.truco.strategy import RAISES, SPOTS
from games.engines.truco.rules import STAKES, TARGET

from .hands import NOBODY, Floats, Hands, Ints

RUN, STAY, RAISE = range(3)
TREMBLE = 0.01
"""Every action is reached this often, so that spots which good play avoids are learned too."""
NOBODY_RAISED = 2

question_number = njit(strategy.question_number)
spot_number = njit(strategy.spot_number)


class Steps(NamedTuple):
    """`Hands`, with each reckoning replaced by its band, and `looks` given for each side."""

    turns: NDArray[np.int8]
    odds: NDArray[np.int8]
    looks: NDArray[np.int8]
    winners: NDArray[np.int8]

    @classmethod
    def of(cls, hands: Hands) -> "Steps":
        odds = np.digitize(hands.odds, strategy.ODDS_BANDS)
        looks = np.digitize(np.stack([hands.looks, 1 - hands.looks], axis=2), strategy.LOOKS_BANDS)
        return cls(hands.turns, odds.astype(np.int8), looks.astype(np.int8), hands.winners)


class Match(NamedTuple):
    stakes: Ints
    scores: Ints
    """Those at which a side may raise."""
    bands: Ints
    equity: Floats
    """Player 0's chance of winning, by its score and the other's."""

    @classmethod
    def of(cls, rules: str) -> "Match":
        stakes = np.array(STAKES[rules])
        bands = np.array([bisect(strategy.SCORE_BANDS[rules], score) for score in range(TARGET)])
        equity = np.full((2 * TARGET, 2 * TARGET), 0.5)
        equity[TARGET:, :TARGET], equity[:TARGET, TARGET:] = 1, 0
        match = cls(stakes, np.arange(0, TARGET - stakes[0], stakes[0]), bands, equity)
        match._guess_equity()
        return match

    def _guess_equity(self) -> None:
        """Coin tosses to begin with. A side on the brink chooses well, with odds spread evenly."""
        equity, (plain, raised) = self.equity, self.stakes[:2]
        brink, odds = TARGET - plain, np.linspace(0.05, 0.95, 19)
        for ours in self.scores[::-1]:
            playing = odds + (1 - odds) * equity[brink, ours + raised]
            equity[brink, ours] = np.maximum(playing, equity[brink, ours + plain]).mean()
            equity[ours, brink] = 1 - equity[brink, ours]
        for ours in self.scores[::-1]:
            for theirs in self.scores[::-1]:
                won, lost = equity[ours + self.stakes[:2], theirs], equity[ours, theirs + self.stakes[:2]]
                equity[ours, theirs] = (won.mean() + lost.mean()) / 2


class Learner(NamedTuple):
    """By spot and action. One that does not `learn` plays by its `regrets` as they stand."""

    regrets: NDArray[np.float32]
    played: NDArray[np.float32]
    learns: bool

    @classmethod
    def new(cls) -> "Learner":
        return cls(np.zeros((SPOTS, 3), np.float32), np.zeros((SPOTS, 3), np.float32), True)

    @classmethod
    def fixed(cls, weights: NDArray[np.generic]) -> "Learner":
        return cls(weights.astype(np.float32), np.zeros((1, 3), np.float32), False)


@njit
def epoch(steps: Steps, match: Match, players: tuple[Learner, Learner], hands: int, seed: int) -> Floats:
    """Plays so many hands, and gives player 0's mean equity after one, by the score before it."""
    np.random.seed(seed)
    totals, counts = np.zeros((TARGET, TARGET)), np.zeros((TARGET, TARGET))
    tree = _new_tree(steps.turns.shape[1], steps.odds.shape[2])
    for _ in range(hands):
        ours, theirs = np.random.randint(len(match.scores)), np.random.randint(len(match.scores))
        score = (match.scores[ours], match.scores[theirs])
        number, leader = np.random.randint(len(steps.winners)), np.random.randint(2)
        size = _grow(tree, steps, number, match, score, leader)
        _carry_reach(tree, size, players)
        totals[score] += _carry_regret(tree, size, players)
        counts[score] += 1
    # In a short run some scores never come up. They keep their value.
    return np.where(counts > 0, totals / np.maximum(counts, 1), match.equity[:TARGET, :TARGET])


class Tree(NamedTuple):
    """One hand's decisions, each before those that it leads to. Its ends come after them all."""

    spots: Ints
    actors: Ints
    children: Ints
    """By decision and action, or -1 where the action is not allowed."""
    values: Floats
    reach: Floats
    chances: Floats


@njit
def _new_tree(steps: int, seats: int) -> Tree:
    size = steps * _width(seats) + 3 * (RAISES + 1)
    spots, actors = np.zeros(size, np.int64), np.zeros(size, np.int64)
    children, chances = np.zeros((size, 3), np.int64), np.zeros((size, 3))
    return Tree(spots, actors, children, np.zeros(size), np.zeros((size, 2)), chances)


@njit(inline="always")
def _width(seats: int) -> int:
    """The decisions at one step. For each raise: whether to make it, then every seat's answer to it."""
    return RAISES * (1 + seats)


@njit
def _grow(tree: Tree, steps: Steps, hand: int, match: Match, score: tuple[int, int], leader: int) -> int:
    """Lays out the hand in which player `leader` has side 0, and gives the number of decisions."""
    seats, length = steps.odds.shape[2], 0
    width, partners = _width(seats), seats // 2
    while length < steps.turns.shape[1] and steps.turns[hand, length] >= 0:
        length += 1
    ends = len(tree.values) - 3 * (RAISES + 1)
    for raises in range(RAISES + 1):
        stake = match.stakes[raises]
        won, lost = match.equity[score[0] + stake, score[1]], match.equity[score[0], score[1] + stake]
        tree.values[ends + 3 * raises + leader] = won
        tree.values[ends + 3 * raises + 1 - leader] = lost
        tree.values[ends + 3 * raises + NOBODY] = match.equity[score]

    def offer(step: int, raises: int) -> int:
        return step * width + raises * (1 + seats)

    def play_on(step: int, raises: int, raiser: int) -> int:
        """The next chance to raise from that step on, or the end of the hand."""
        while step < length and (raises == RAISES or steps.turns[hand, step] % 2 == raiser):
            step += 1
        return offer(step, raises) if step < length else ends + 3 * raises + steps.winners[hand]

    def answer(step: int, raises: int, side: int) -> int:
        return offer(step, raises - 1) + 1 + side * partners

    def decide(node: int, step: int, seat: int, question: int, run: int, stay: int, raise_: int) -> None:
        player = seat % 2 ^ leader
        ours, theirs = match.bands[score[player]], match.bands[score[1 - player]]
        looks, odds = steps.looks[hand, step, seat % 2], steps.odds[hand, step, seat]
        tree.spots[node] = spot_number(ours, theirs, step // seats, step % seats, question, looks, odds)
        tree.actors[node] = player
        tree.children[node, RUN], tree.children[node, STAY], tree.children[node, RAISE] = run, stay, raise_

    for step in range(length):
        turn = steps.turns[hand, step]
        for raises in range(RAISES):
            stay = play_on(step + 1, raises, 1 - turn % 2 if raises else NOBODY_RAISED)
            question = question_number(raises, False, True, False)
            decide(
                offer(step, raises), step, turn, question, -1, stay, answer(step, raises + 1, 1 - turn % 2)
            )
        for raises in range(1, RAISES + 1):
            for seat in range(seats):
                side, may_leave = seat % 2, seat + 2 < seats
                node = answer(step, raises, side) + seat // 2
                run = node + 1 if may_leave else ends + 3 * (raises - 1) + 1 - side
                stay = play_on(step, raises, 1 - side)
                again = answer(step, raises + 1, 1 - side) if raises < RAISES else -1
                question = question_number(raises, True, turn % 2 == side, may_leave)
                decide(node, step, seat, question, run, stay, again)
    return length * width


@njit
def _carry_reach(tree: Tree, size: int, players: tuple[Learner, Learner]) -> None:
    """Each player's part in the chance of reaching each decision, by the regrets so far."""
    reach, chances, children = tree.reach, tree.chances, tree.children
    regrets, learns = (players[0].regrets, players[1].regrets), (players[0].learns, players[1].learns)
    reach[:] = 0
    reach[0, :] = 1
    for node in range(size):
        if reach[node, 0] == 0:
            continue
        actor, total, allowed = tree.actors[node], 0.0, 0
        own, tremble = regrets[actor], TREMBLE if learns[actor] else 1e-9
        for action in range(3):
            chances[node, action] = 0.0
            if children[node, action] >= 0:
                chances[node, action] = max(own[tree.spots[node], action], 0.0)
                total += chances[node, action]
                allowed += 1
        for action in range(3):
            child = children[node, action]
            if child >= 0:
                chance = chances[node, action] / total if total > 0 else 1 / allowed
                chances[node, action] = chance
                reach[child, actor] += reach[node, actor] * (chance + tremble)
                reach[child, 1 - actor] += reach[node, 1 - actor]


@njit
def _carry_regret(tree: Tree, size: int, players: tuple[Learner, Learner]) -> float:
    """Values every decision from the last to the first, and notes what each action would have gained."""
    reach, chances, children, values = tree.reach, tree.chances, tree.children, tree.values
    regrets, played = (players[0].regrets, players[1].regrets), (players[0].played, players[1].played)
    learns = (players[0].learns, players[1].learns)
    for node in range(size - 1, -1, -1):
        if reach[node, 0] == 0:
            continue
        actor, spot, value = tree.actors[node], tree.spots[node], 0.0
        for action in range(3):
            if children[node, action] >= 0:
                value += chances[node, action] * values[children[node, action]]
        values[node] = value
        if not learns[actor]:
            continue
        own, tally = regrets[actor], played[actor]
        for action in range(3):
            if children[node, action] >= 0:
                gain = (values[children[node, action]] - value) * (1 - 2 * actor)
                own[spot, action] += reach[node, 1 - actor] * gain
                tally[spot, action] += reach[node, actor] * chances[node, action]
    return values[0]
