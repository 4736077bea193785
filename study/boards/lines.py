"""The engine's best lines in one position, while the asker waits."""

from typing import Any

from accounts import effort
from games.analysis import AnalysisFailed, engine_for
from games.engines import resolve, start
from matches.play import fair_play
from study import engine

SECONDS = 0.4
MOST_WAITING = 8
PATIENCE_SECONDS = 60


def best_lines(
    user_id: int | None, game: str, lines: int, rules: str | None = None, position: str | None = None
) -> dict[str, Any]:
    with engine.rules_refusing():
        rules = resolve(game, rules).rules
        state = start(game, rules, position=position or None)
    fen, outcome = state.view(None)["fen"], state.outcome
    fair_play.check_not_in_play(user_id, game, [fen])
    if engine.pool().backlog >= MOST_WAITING:
        raise engine.busy()
    answer = engine.pool().analyse(game, rules, fen, (), SECONDS, lines)
    effort.step_aside()
    try:
        found = answer.result(PATIENCE_SECONDS)
    except (AnalysisFailed, TimeoutError):
        answer.cancel()
        raise engine.busy() from None
    used = engine_for(game)
    return {
        "engine": used.name,
        "quick": used.quick,
        # With no move left, the side to move has lost or it is a draw.
        "result": outcome and (0.0 if outcome.winners else 0.5),
        "lines": [
            {
                "actions": line.actions,
                "labels": engine.labels(game, rules, fen, line.actions),
                "score": line.score,
                "chance": round(engine.chance(game, line.score), 3),
            }
            for line in found
        ],
    }
