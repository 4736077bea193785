"""A match at one version: its terms, who sits where, the play so far and the clocks."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import cached_property

from games.engines import GAMES, Game, Outcome, Setup
from games.engines.shuffle import cut_key
from matches.models import Presence, Result, Status

from .clocks import LIVE, Clock, Timing
from .play import Play

FIRST_MOVE_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Terms:
    """What was settled when the table opened."""

    setup: Setup
    clock: Clock | None
    rated: bool
    private: bool
    seed: bytes
    created_at: float

    @property
    def pace(self) -> str | None:
        return self.clock.pace if self.clock else None


@dataclass(frozen=True, slots=True)
class Player:
    seat: int = 0
    user_id: int | None = None
    """None for a bot, and for a deleted account."""
    username: str | None = None
    guest: bool = False
    bot_level: int | None = None
    creator: bool = False
    presence: str = Presence.JOINED
    arrival: int = 0
    cut: str = ""
    party: int = 0
    rating: float | None = None
    rating_after: float | None = None


def in_joining_order(players: Iterable[Player]) -> list[Player]:
    return sorted((p for p in players if p.presence == Presence.JOINED), key=lambda player: player.arrival)


def shuffle_key(terms: Terms, players: Iterable[Player]) -> bytes:
    return cut_key(terms.seed, [player.cut for player in in_joining_order(players)])


@dataclass(frozen=True)
class Table:
    id: str
    terms: Terms
    play: Play
    players: tuple[Player, ...] = ()
    """In seat order. Once the match has started, `players[seat]` is that seat's."""
    status: str = Status.OPEN
    version: int = 0
    timing: Timing | None = None
    outcome: Outcome | None = None
    started_at: float | None = None
    finished_at: float | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.terms.setup.game]

    @property
    def seq(self) -> int:
        return len(self.play.log)

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def listed(self) -> bool:
        vacant = len(self.players) < self.terms.setup.seats
        return self.status == Status.OPEN and vacant and not self.terms.private

    def player(self, user_id: int | None) -> Player | None:
        if user_id is None:
            return None
        return next((player for player in self.players if player.user_id == user_id), None)

    def seat_of(self, user_id: int | None) -> int | None:
        player = self.player(user_id)
        return player.seat if player else None

    def automatic(self, seat: int) -> bool:
        """Whether a bot plays this seat, from the start or since its player left."""
        return self.players[seat].bot_level is not None or seat in self.play.left

    def result(self, seat: int) -> Result | None:
        if self.outcome is None or self.status == Status.ABORTED:
            return None
        if seat in self.play.left:
            return Result.LOSS
        if seat in self.outcome.winners:
            return Result.WIN
        # Nobody loses to a seat that was given up.
        return Result.LOSS if set(self.outcome.winners) - set(self.play.left) else Result.DRAW

    @cached_property
    def to_act(self) -> tuple[int, ...]:
        return self.play.state.to_act if self.status == Status.PLAYING and self.play.state else ()

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The people whose turn it is."""
        return tuple(seat for seat in self.to_act if not self.automatic(seat))

    @property
    def turn_began_at(self) -> float:
        if self.play.fresh_from:
            return self.play.log[self.play.fresh_from - 1].at
        return self.started_at or self.terms.created_at

    @cached_property
    def first_move(self) -> bool:
        """In a live board game a seat's clock stands still until it has moved once."""
        return len(self.play.moves) < 2 and self.terms.pace == LIVE and not self.game.dealt

    @cached_property
    def running(self) -> tuple[int, ...]:
        """The seats whose clocks are running."""
        if self.timing is None or self.first_move:
            return ()
        return tuple(seat for seat in self.waiting_for if seat not in self.timing.paused)

    @cached_property
    def deadline(self) -> float | None:
        """When time runs out. Partners who may each answer have until the last of their clocks does."""
        if self.timing is None:
            return None
        if self.first_move and self.waiting_for:
            return self.timing.since + FIRST_MOVE_SECONDS
        if not self.running or self.running != self.waiting_for:  # a stopped clock never runs out
            return None
        return self.timing.since + max(self.timing.remaining[seat] for seat in self.running)

    def deadline_of(self, seat: int | None) -> float | None:
        """When this seat's own clock runs out, if it is running."""
        if self.timing is None or seat is None or seat not in self.running:
            return None
        return self.timing.since + self.timing.remaining[seat]

    def deadline_shown_to(self, seat: int | None) -> float | None:
        """The seat's own while its clock runs, and otherwise the table's."""
        return self.deadline_of(seat) or self.deadline
