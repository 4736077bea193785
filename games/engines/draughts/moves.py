"""How the pieces move. The engine, the bots and the PDN reader all use this one generator."""

from typing import NamedTuple

from .board import BOARD, CROWNING_ROW, NAMES, RAYS, Position, each


class Move(NamedTuple):
    origin: int
    target: int
    captured: int
    """The squares of the pieces taken, as one bitboard."""
    action: str
    """Every landing square: `c3-d4`, `g1xe3xg5xd8`."""

    @property
    def path(self) -> tuple[str, ...]:
        """The names of the first square and of each landing square."""
        return tuple(self.action.replace("-", "x").split("x"))


def _slides(origin: int, ray: tuple[int, ...]) -> tuple[tuple[int, Move], ...]:
    return tuple((target, Move(origin, target, 0, f"{NAMES[origin]}-{NAMES[target]}")) for target in ray)


# Moves that take nothing are made once, here: a king's by diagonal, a man's by side.
SLIDES = {origin: tuple(_slides(origin, ray) for ray in rays) for origin, rays in RAYS.items()}
STEPS = tuple(
    {
        origin: tuple(ray[0] for ray in rays if (ray[0][0] > origin) == upward)
        for origin, rays in SLIDES.items()
    }
    for upward in (True, False)
)
JUMPS = {origin: tuple(ray for ray in rays if len(ray) > 1) for origin, rays in RAYS.items()}


def legal_moves(position: Position) -> list[Move]:
    """The longest captures, by every route, or else the moves that take nothing."""
    return longest_captures(position) or quiet_moves(position)


def play(position: Position, move: Move) -> Position:
    """The position after one of its `legal_moves`."""
    white, black, kings, turn = position
    origin, target, captured, _ = move
    travel = origin ^ target
    kings &= ~captured
    if kings & origin:
        kings ^= travel
    else:
        kings |= target & CROWNING_ROW[turn]
    # Half the cost of calling Position, in the innermost loop of every search.
    if turn:
        return tuple.__new__(Position, (white ^ captured, black ^ travel, kings, 0))
    return tuple.__new__(Position, (white ^ travel, black ^ captured, kings, 1))


def quiet_moves(position: Position) -> list[Move]:
    white, black, kings, turn = position
    empty = BOARD ^ white ^ black
    own = black if turn else white
    movers = own & ~kings & (empty << 4 | empty << 5 if turn else empty >> 4 | empty >> 5)
    steps = STEPS[turn]
    moves = []
    while movers:
        origin = movers & -movers
        movers ^= origin
        for target, move in steps[origin]:
            if target & empty:
                moves.append(move)
    if own & kings:
        for origin in each(own & kings):
            for ray in SLIDES[origin]:
                for target, move in ray:
                    if not target & empty:
                        break
                    moves.append(move)
    return moves


def longest_captures(position: Position) -> list[Move]:
    routes = captures(position)
    if len(routes) < 2:
        return routes
    most = max(route.captured.bit_count() for route in routes)
    return [route for route in routes if route.captured.bit_count() == most]


def captures(position: Position) -> list[Move]:
    """Every route that cannot be carried further, the ones too short to be legal included."""
    white, black, kings, turn = position
    own, prey = (black, white) if turn else (white, black)
    empty = BOARD ^ white ^ black
    beside_prey = (empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5
    beside_prey |= (empty << 4 & prey) << 4 | (empty << 5 & prey) << 5
    capturers = own & (beside_prey | kings)
    routes: list[Move] = []
    while capturers:
        origin = capturers & -capturers
        capturers ^= origin
        extend = _extend_king if origin & kings else _extend_man
        extend(routes, origin, origin, 0, NAMES[origin], prey, empty | origin)
    return routes


# A jumped piece leaves `prey` but never joins `empty`: it blocks the way, and cannot be jumped again.
def _extend_man(
    routes: list[Move], origin: int, at: int, taken: int, text: str, prey: int, empty: int
) -> None:
    ended = True
    for ray in JUMPS[at]:
        if ray[0] & prey and ray[1] & empty:
            ended = False
            _extend_man(
                routes, origin, ray[1], taken | ray[0], f"{text}x{NAMES[ray[1]]}", prey ^ ray[0], empty
            )
    if ended:
        routes.append(Move(origin, at, taken, text))


def _extend_king(
    routes: list[Move], origin: int, at: int, taken: int, text: str, prey: int, empty: int
) -> None:
    ended = True
    for ray in JUMPS[at]:
        victim = 0
        for square in ray:
            if not square & empty:
                if victim or not square & prey:
                    break
                victim = square
            elif victim:
                ended = False
                _extend_king(
                    routes, origin, square, taken | victim, f"{text}x{NAMES[square]}", prey ^ victim, empty
                )
    if ended and taken:
        routes.append(Move(origin, at, taken, text))
