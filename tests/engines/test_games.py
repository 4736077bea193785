"""Two people register, and play each game to its end through the pages alone."""

import time

import pytest

from tests.support.server import PATIENCE

READY = "[aria-disabled=false]"
# The pauses that let people follow the cards would make a round last minutes.
HURRY = (
    "() => { const real = setTimeout; window.setTimeout = (run, ms) => real(run, ms < 3000 ? ms / 10 : ms); }"
)

FIRST_OFFERED = "(all) => all.find((one) => document.querySelector(one)?.offsetParent)"
CARD_GAMES = {
    "truco": [f"[data-key={key}]{READY}" for key in ("reraise", "accept", "raise")] + [f".hand-card{READY}"],
    "uno": [".uno-colours [data-colour]"]
    + [f"{control}{READY}" for control in ("[data-key=uno]", ".hand-card", ".uno-pile")],
}


def sit_down(pair, game, terms=""):
    """The host opens a table with the form, and the guest follows its link. They are returned by seat."""
    host, guest = (person.register() for person in pair)
    host.goto(f"/new/?game={game}&who=link&pace=none&{terms}")
    host.tap("button", "Abrir a mesa")
    host.see("#room-link")
    host.picture(f"{game}-room")
    guest.goto(host.path)
    guest.tap("#join")
    for person in pair:
        person.see("#game .plate, .table-seat .plate")
    return sorted(pair, key=lambda person: snapshot(person)["you"])


def snapshot(person):
    return person.api(f"matches/{person.path.split('/')[2]}/")


def move(person, squares):
    person.see("#status[data-kind=turn]")
    for name in squares.split():
        person.tap(f"[data-square={name}]")


def see_the_result(seats, game):
    (winner,) = snapshot(seats[0])["outcome"]["winners"]
    for seat, person in enumerate(seats):
        person.see("#result-title", "Você venceu!" if seat == winner else f"{seats[winner].name} venceu")
        person.picture(f"{game}-result")
    return winner


def pictures(seats, game):
    for person in seats:
        for screen, size in {"desktop": (1280, 800), "sideways": (640, 360), "phone": (360, 640)}.items():
            person.resize(*size)
            person.picture(f"{game}-{screen}")


def test_chess(pair):
    white, black = seats = sit_down(pair, "chess")
    for person, squares in [(white, "f2 f3"), (black, "e7 e5"), (white, "g2 g4")]:
        move(person, squares)
    pictures(seats, "chess")
    move(black, "d8 h4")
    white.see("#result-reason", "mate")
    assert see_the_result(seats, "chess") == 1


def test_damas(pair):
    white, black = seats = sit_down(pair, "draughts", "position=W:Wc3,e3:Bf6,b6")
    pictures(seats, "draughts")
    for person, squares in [
        (white, "e3 f4"),
        (black, "f6 e5"),
        (white, "f4 d6"),
        (black, "b6 c5"),
        (white, "d6 b4"),
    ]:
        move(person, squares)
    black.see("#result")
    assert see_the_result(seats, "draughts") == 0


@pytest.mark.parametrize("game", CARD_GAMES)
def test_cards(pair, game):
    seats = sit_down(pair, game, "seats=2")
    for person in seats:
        person.see(".hand-card")
        person.run(HURRY)
    pictures(seats, game)
    deadline = time.monotonic() + 5 * PATIENCE
    while not seats[0].sees("#result"):
        assert time.monotonic() < deadline, f"The table is stuck: {snapshot(seats[0])}"
        for person in seats:
            if control := person.run(FIRST_OFFERED, CARD_GAMES[game]):
                person.tap_if_there(control)
    see_the_result(seats, game)
    for person in seats:
        person.tap("#deal-check button")
        person.see(".deal-verdict", "O baralho foi honesto.")
