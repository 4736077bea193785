"""Which opponents each game has. A seat stores an opponent's id, so an id never changes its meaning."""

from dataclasses import dataclass

from games.engines.contract import gettext_noop

from .contract import LEVELS


@dataclass(frozen=True, slots=True)
class Opponent:
    id: int
    """What `Situation.level` is when it plays."""
    name: str = ""
    """A character's name, the same in every language. A plain level has none."""
    rating: int | None = None
    """From games between bots. docs/bots.md says what each figure is worth."""
    about: str = ""
    """How it plays, for the site to translate."""

    @property
    def face(self) -> str | None:
        """A path under static/."""
        return f"img/opponents/{self.id}.svg" if self.name else None


# Every game has `LEVELS`. These are the plain levels beyond them, and the plain levels' ratings.
MORE_LEVELS: dict[str, tuple[int, ...]] = {"truco": (4,)}
LEVEL_RATINGS: dict[str, dict[int, int]] = {
    "chess": {1: 100, 2: 1490, 3: 2800},
    "draughts": {1: 430, 2: 1250, 3: 1850},
}

# Weakest first. No two games share an id.
LADDERS: dict[str, tuple[Opponent, ...]] = {
    "chess": (
        Opponent(
            11, "Pipoca", 120, gettext_noop("Has just learnt the moves, and takes whatever she can reach.")
        ),
        Opponent(12, "Tito", 330, gettext_noop("Often forgets that you can recapture.")),
        Opponent(13, "Cacá", 580, gettext_noop("Easy-going. Now and then she leaves a piece hanging.")),
        Opponent(14, "Lola", 890, gettext_noop("Guards her pieces, but walks into forks.")),
        Opponent(15, "Bento", 1260, gettext_noop("Sees simple tricks coming, but has no plan.")),
        Opponent(16, "Guará", 1430, gettext_noop("Pounces on anything that you leave loose.")),
        Opponent(17, "Dona Coruja", 1660, gettext_noop("A patient club player who seldom slips.")),
        Opponent(18, "Onça", 1800, gettext_noop("Gives almost nothing away. Bring your best game.")),
    ),
    "draughts": (
        Opponent(21, "Juju", 400, gettext_noop("Half asleep. She moves first and looks later.")),
        Opponent(22, "Tico", 620, gettext_noop("Hops forward, often straight into a capture.")),
        Opponent(23, "Zeca", 820, gettext_noop("Slow and careful, most of the time.")),
        Opponent(24, "Nina", 1020, gettext_noop("Seldom gives a man away, but falls for a two-for-one.")),
        Opponent(25, "Caco", 1210, gettext_noop("Sniffs out the simple shots.")),
        Opponent(26, "Iara", 1410, gettext_noop("Sets traps, and sees most of yours.")),
        Opponent(
            27, "Seu Jacaré", 1620, gettext_noop("The terror of the town square. He waits for your mistake.")
        ),
        Opponent(28, "Sucuri", 1790, gettext_noop("Squeezes until you run out of moves.")),
        Opponent(29, "Harpia", 2100, gettext_noop("Sees far ahead and never slips. A draw is a feat.")),
    ),
}
HIGHEST_ID = max(rungs[-1].id for rungs in LADDERS.values())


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


def strongest(game: str) -> int:
    """The id of the opponent to ask for a hint. Where nothing was measured, it is the highest level."""
    return max(opponents(game), key=lambda opponent: (opponent.rating or 0, opponent.id)).id


def neighbours(game: str, wanted: int) -> tuple[Opponent | None, Opponent | None]:
    """The rungs just below and just above an opponent's rating."""
    rating = next((opponent.rating for opponent in opponents(game) if opponent.id == wanted), None)
    if rating is None:
        return None, None
    below = [rung for rung in ladder(game) if (rung.rating or 0) < rating]
    above = [rung for rung in ladder(game) if (rung.rating or 0) > rating]
    return below[-1] if below else None, above[0] if above else None
