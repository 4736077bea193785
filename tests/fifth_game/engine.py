"""Nim: take one to three sticks, and whoever takes the last one wins."""

from dataclasses import dataclass

from games.engines.contract import Game, IllegalAction, InvalidSetup, Outcome, RuleSet, Setup, State, View


@dataclass(frozen=True, slots=True)
class NimState(State):
    sticks: int = 10
    turn: int = 0

    @property
    def to_act(self) -> tuple[int, ...]:
        return (self.turn,) if self.sticks else ()

    @property
    def outcome(self) -> Outcome | None:
        return None if self.sticks else Outcome((1 - self.turn,), "last_stick")

    def legal(self, seat: int) -> tuple[str, ...]:
        return ("1", "2", "3")[: self.sticks] if seat in self.to_act else ()

    def apply(self, seat: int, action: str) -> "NimState":
        if action not in self.legal(seat):
            raise IllegalAction("bad_take", "On your turn, take one, two or three of the sticks left.")
        return NimState(self.sticks - int(action), 1 - seat)

    def view(self, seat: int | None) -> View:
        return {"sticks": self.sticks}


def first_state(setup: Setup, seed: bytes) -> NimState:
    if setup.position is not None:
        raise InvalidSetup("invalid_position", "Nim always starts with ten sticks.")
    return NimState()


GAME = Game(
    key="nim",
    name="Nim",
    rule_sets={"ten": RuleSet("Ten sticks", "Whoever takes the last stick wins.", options={})},
    options={},
    first_state=first_state,
    reasons={"last_stick": "Took the last stick"},
)
