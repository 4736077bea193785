from tests.support.duels import duel, people  # noqa: F401
