"""From played hands to a stored strategy, and from a stored strategy to the best reply to it."""

import lzma

import numpy as np
from numpy.typing import NDArray

from games.bots.truco.strategy import LOOKS, ODDS, PARTS, QUESTIONS, RAISES

from .regret import RAISE, RUN, STAY, Learner, Match, Steps, epoch

Weights = NDArray[np.uint8]
"""By spot and action, in fifteenths."""

EPOCHS = 40
TOO_RARE = 0.1
"""An action chosen less often than this is the noise of sampling, and is dropped."""


def self_play(steps: Steps, rules: str, hands: int, seed: int) -> Weights:
    match, learner = Match.of(rules), Learner.new()
    for number in range(1, EPOCHS + 1):
        equity = epoch(steps, match, (learner, learner), hands // EPOCHS, seed + number)
        _revalue(match, (equity + 1 - equity.T) / 2)
        _fade(learner, number)
    return _weights(learner)


def best_reply(steps: Steps, unseen: Steps, rules: str, weights: Weights, hands: int, seed: int) -> float:
    """The share of matches won by the best reply that can be learned, judged on `unseen` hands."""
    match, learner, target = Match.of(rules), Learner.new(), Learner.fixed(weights)
    for number in range(1, EPOCHS + 1):
        _revalue(match, epoch(steps, match, (learner, target), hands // EPOCHS, seed + number))
        _fade(learner, number)
    reply, shares = Learner.fixed(_weights(learner)), []
    for number in range(EPOCHS):
        _revalue(match, epoch(unseen, match, (reply, target), hands // EPOCHS // 4, seed - number), 1)
        shares.append(match.equity[0, 0])
    # Each pass looks one hand further ahead, so the first ones do not yet see the whole match.
    return float(np.mean(shares[EPOCHS // 2 :]))


def packed(weights: Weights) -> bytes:
    spots = weights[:, STAY] * (PARTS + 1) + weights[:, RAISE]
    return lzma.compress(spots.tobytes(), preset=9 | lzma.PRESET_EXTREME)


def unpacked(stored: bytes) -> Weights:
    stays, raises = np.divmod(np.frombuffer(lzma.decompress(stored), np.uint8), PARTS + 1)
    return np.stack([PARTS - stays - raises, stays, raises], axis=1)


def _revalue(match: Match, equity: NDArray[np.float64], trust: float = 0.3) -> None:
    scores = np.ix_(match.scores, match.scores)
    match.equity[scores] += trust * (equity[scores] - match.equity[scores])


def _fade(learner: Learner, number: int) -> None:
    """Early epochs, when everybody played badly, count for less."""
    learner.regrets[:] *= number / (number + 1)
    learner.played[:] *= (number / (number + 1)) ** 3


def _weights(learner: Learner) -> Weights:
    played = learner.played.astype(np.float64)
    unmet = played.sum(axis=1) == 0
    played[unmet] = _cautious()[unmet]
    played[played < TOO_RARE * played.sum(axis=1, keepdims=True)] = 0
    edges = np.rint(PARTS * played.cumsum(axis=1) / played.sum(axis=1, keepdims=True))
    return np.diff(edges, axis=1, prepend=0).astype(np.uint8)


def _cautious() -> NDArray[np.float64]:
    """For a spot that never came up: no raise, and a run with odds in the lower half."""
    played = np.zeros_like(Learner.new().played, np.float64).reshape(-1, QUESTIONS, LOOKS, ODDS, 3)
    played[..., STAY] = 1
    played[:, RAISES:, :, : ODDS // 2] = np.eye(3)[RUN]
    return played.reshape(-1, 3)
