"""A match at one version: its terms, who sits where, the play so far and the clocks."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import cached_property

from accounts import names
from games.engines import GAMES, Game, Outcome, Setup
from games.engines.shuffle import cut_key
from matches.models import NoShow, Presence, Result, Status

from .clocks import LIVE, Clock, Timing
from .play import ACCEPT_TAKEBACK, CONTROLS, Play

FIRST_MOVE_SECONDS = 30
NO_SHOW = "no_show"


@dataclass(frozen=True, slots=True)
class Terms:
    """What was settled when the table opened."""

    setup: Setup
    clock: Clock | None
    rated: bool
    private: bool
    seed: bytes
    created_at: float
    origin: str = ""
    """What arranged the match, such as `tournament:7`. It means nothing to the match itself."""
    fixed_seats: bool = False
    """Players keep the seats that they were given. Otherwise the seats are drawn by lot at the start."""
    no_show: str = NoShow.ABORT
    grace: int = FIRST_MOVE_SECONDS
    """The seconds allowed for a first move in live play."""
    pausable: bool = True
    """Whether a vacation stops a correspondence clock."""

    @property
    def forfeits(self) -> bool:
        return self.no_show == NoShow.FORFEIT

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
    provisional: bool = False
    """Whether the later of those two ratings is."""
    waits: bool = False
    """A live match starts only while they are at the table. See `seating.once_all_are_there`."""
    real_name: str | None = None
    """Only a pupil has one."""
    program: bool = False
    nickname: str | None = None
    """Only a guest has one. It begins with the guests' mark."""
    face: str = ""

    @property
    def shown_name(self) -> str | None:
        if self.program and self.username:
            return names.badged(self.username)
        return self.real_name or self.nickname or self.username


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
    def changes_ratings(self) -> bool:
        """A rated match does once it has finished, unless it was won by default."""
        finished = self.status == Status.FINISHED
        return self.terms.rated and finished and self.outcome is not None and self.outcome.reason != NO_SHOW

    @property
    def listed(self) -> bool:
        vacant = len(self.players) < self.terms.setup.seats
        return self.status == Status.OPEN and vacant and not self.terms.private

    @cached_property
    def has_pupil(self) -> bool:
        return any(player.real_name for player in self.players)

    def player(self, user_id: int | None) -> Player | None:
        if user_id is None:
            return None
        return next((player for player in self.players if player.user_id == user_id), None)

    def seat_of(self, user_id: int | None) -> int | None:
        player = self.player(user_id)
        return player.seat if player else None

    def calls(self, user_id: int | None) -> bool:
        """Whether the table is full, and waits for this user to come back to it."""
        player = self.player(user_id)
        full = self.status == Status.OPEN and len(self.players) == self.terms.setup.seats
        return full and player is not None and player.presence == Presence.AWAY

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
        """In a live board game a seat's clock stands still until it has moved once.

        So it does at a live card table that forfeits, where a missed first turn costs the match.
        """
        if self.terms.pace != LIVE:
            return False
        if not self.game.dealt:
            return self.unbegun
        return self.terms.forfeits and bool(self.waiting_for) and self.never_came(*self.waiting_for)

    @property
    def unbegun(self) -> bool:
        """Whether a side of a board game has yet to make a first move. A takeback does not undo one."""
        if self.game.dealt or len(self.play.moves) >= 2:
            return False
        return not any(line.action == ACCEPT_TAKEBACK for line in self.play.log)

    def never_came(self, *seats: int) -> bool:
        """Whether none of these seats has done anything yet."""
        return not any(line.seat in seats and line.action not in CONTROLS for line in self.play.log)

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
            return self.timing.since + max(self.terms.grace, self._turn_allowance)
        if not self.running or self.running != self.waiting_for:  # a stopped clock never runs out
            return None
        return self.timing.since + max(self.timing.remaining[seat] for seat in self.running)

    @property
    def _turn_allowance(self) -> float:
        clock = self.terms.clock
        return clock.allowance if clock and clock.per_move else 0

    def deadline_of(self, seat: int | None) -> float | None:
        """When this seat's own clock runs out, if it is running."""
        if self.timing is None or seat is None or seat not in self.running:
            return None
        return self.timing.since + self.timing.remaining[seat]

    def deadline_shown_to(self, seat: int | None) -> float | None:
        """The seat's own while its clock runs, and otherwise the table's."""
        return self.deadline_of(seat) or self.deadline
