"""The games on offer, and the way from a request for one to its first state."""

from collections.abc import Mapping

from . import chess, draughts, truco, uno
from .contract import Game, InvalidSetup, OptionValue, Setup, State, gettext_noop

GAMES: dict[str, Game] = {game.key: game for game in (chess.GAME, draughts.GAME, truco.GAME, uno.GAME)}


def start(
    game: str,
    rules: str | None = None,
    seats: int | None = None,
    seed: bytes | None = None,
    options: Mapping[str, OptionValue] | None = None,
    position: str | None = None,
) -> State:
    """The first state of a game. Card games need a `seed`; board games take a `position`."""
    return begin(resolve(game, rules, seats, options, position), seed)


def begin(setup: Setup, seed: bytes | None = None) -> State:
    game = GAMES[setup.game]
    if game.dealt and not (isinstance(seed, bytes) and seed):
        raise InvalidSetup("seed_required", gettext_noop("A card game needs a seed, as bytes."))
    return game.first_state(setup, seed or b"")


def resolve(
    game: str,
    rules: str | None = None,
    seats: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    position: str | None = None,
) -> Setup:
    """Fills in the defaults, and refuses what the game does not offer."""
    if game not in GAMES:
        message = gettext_noop("There is no game called “%(name)s”. Choose from: %(choices)s.")
        raise InvalidSetup("unknown_game", message, name=game, choices=", ".join(GAMES))
    found = GAMES[game]
    rules = next(iter(found.rule_sets)) if rules is None else rules
    if rules not in found.rule_sets:
        message = gettext_noop("There is no rule set called “%(name)s”. Choose from: %(choices)s.")
        raise InvalidSetup("unknown_rules", message, name=rules, choices=", ".join(found.rule_sets))
    seats = found.default_seats if seats is None else seats
    if seats not in found.seat_counts:
        message = gettext_noop("The number of seats must be one of: %(choices)s.")
        raise InvalidSetup("invalid_seats", message, choices=", ".join(map(str, found.seat_counts)))
    if position is not None and found.dealt:
        raise InvalidSetup("invalid_position", gettext_noop("A card game cannot start from a position."))
    setup = Setup(game, rules, seats, _options(found, rules, options or {}), found.version, position)
    if found.check:
        found.check(setup)
    return setup


def _options(game: Game, rules: str, wanted: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    own = game.rule_sets[rules].options
    for name, value in wanted.items():
        if name not in own:
            message = gettext_noop("These rules have no option called “%(name)s”.")
            raise InvalidSetup("unknown_option", message, name=name)
        choices, numbers = game.options[name].choices, game.options[name].numbers
        if numbers and type(value) is int and value in numbers:
            continue
        # Python takes 0 for False, so the type must match as well.
        if not any(type(value) is type(choice) and value == choice for choice in choices):
            message = gettext_noop("The option “%(name)s” must be one of: %(choices)s.")
            listed = ", ".join(str(choice).lower() for choice in choices)
            if numbers:
                listed = f"{numbers[0]}, {numbers[1]}, …, {numbers[-1]}"
            raise InvalidSetup("invalid_option", message, name=name, choices=listed)
    return {**own, **wanted}
