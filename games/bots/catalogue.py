"""Which opponents each game has. A seat stores an opponent's id, so an id never changes its meaning."""

from dataclasses import dataclass

from .contract import LEVELS


@dataclass(frozen=True, slots=True)
class Opponent:
    id: int
    """What `Situation.level` is when it plays."""
    name: str = ""
    """A character's name, the same in every language. A plain level has none."""
    rating: int | None = None
    """Measured in the arena: see docs/bots.md."""
    about: str = ""
    """How it plays, for the site to translate."""

    @property
    def face(self) -> str | None:
        """A path under static/."""
        return f"img/opponents/{self.id}.svg" if self.name else None


# Every game has `LEVELS`. These are the plain levels beyond them, and the ratings that were measured.
MORE_LEVELS: dict[str, tuple[int, ...]] = {}
LEVEL_RATINGS: dict[str, dict[int, int]] = {}

# Weakest first. No two games share an id.
LADDERS: dict[str, tuple[Opponent, ...]] = {}


def opponents(game: str) -> tuple[Opponent, ...]:
    """The plain levels, then the ladder."""
    ratings = LEVEL_RATINGS.get(game, {})
    return (*(Opponent(level, rating=ratings.get(level)) for level in levels(game)), *ladder(game))


def levels(game: str) -> tuple[int, ...]:
    return (*LEVELS, *MORE_LEVELS.get(game, ()))


def ladder(game: str) -> tuple[Opponent, ...]:
    return LADDERS.get(game, ())


def has_opponent(game: str, wanted: int) -> bool:
    return any(opponent.id == wanted for opponent in opponents(game))


def character(wanted: int | None) -> Opponent | None:
    """The named opponent with this id, whichever game it plays."""
    return next((rung for rungs in LADDERS.values() for rung in rungs if rung.id == wanted), None)
