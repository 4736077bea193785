"""The four games by keyboard, for a player who has only the live regions and the focus."""

import re

from playwright.sync_api import expect

from tests.support.accessibility import Ear
from tests.support.cards import truco, uno
from tests.support.duels import square


def listening(match, seat):
    ears = []
    page = match.page(seat, before=lambda page: ears.append(Ear(page)))
    return page, ears[0]


def test_chess_is_heard_once_and_in_order(duel):
    match = duel("chess", clock={"kind": "fischer", "base": 1800, "increment": 0})
    white, black = (person.name for person in match.people)
    match.act(0, "e2e4")
    match.act(1, "d7d5")
    page, ear = listening(match, 0)
    assert ear.until("Your turn") == ["You play white.", f"{black}: pawn from d7 to d5.", "Your turn"]
    expect(page.get_by_role("group", name="Game")).to_have_accessible_description(re.compile("P reads"))

    square(page, "d2").press("t")
    assert re.search(rf"{white}: (30 minutes|2\d minutes)", ear.until(white)[0])
    page.keyboard.press("l")
    assert ear.until(black) == [f"{black}: pawn from d7 to d5."]
    page.keyboard.type("mexd5\n")
    assert ear.until(white) == [f"{white}: pawn from e4 takes on d5. Piece taken: black pawn d5."]
    page.keyboard.type("?\n")
    assert "white pawn a2, b2, c2, d2, d5" in ear.until("White")[0]
    page.keyboard.press("Escape")
    expect(square(page, "d2")).to_be_focused()

    match.act(1, "g8f6")
    assert ear.until("Your turn") == [f"{black}: knight from g8 to f6.", "Your turn"]
    match.act(1, "offer:draw")
    assert ear.until("draw") == [f"{black} offers a draw."]
    page.press("#quit", "Enter")
    expect(page.locator(":focus")).to_have_accessible_description("Resign this match?")
    page.keyboard.press("Escape")
    expect(page.locator("#quit")).to_be_focused()
    match.act(1, "resign")
    assert ear.until("won") == [f"You won! {black} resigned"]


def test_damas_tells_a_forced_capture_its_victims_and_a_crowning(duel):
    match = duel("draughts", position="B:Wc3,a1:Bd4,f6,h8,b8")
    white = match.people[0].name
    match.act(1, "d4xb2")
    page, ear = listening(match, 0)
    assert ear.until("Your turn")[-1] == "Your turn. Capturing is compulsory: play from a1."
    square(page, "d2").press("m")
    page.keyboard.type("a1xc3\n")
    assert ear.until(white) == [f"{white} captures 1 piece: a1 to c3. Piece taken: black man b2."]

    match = duel("draughts", position="W:Wc7:Bh6")
    page, ear = listening(match, 1)
    match.act(0, "c7-d8")
    assert any(line.endswith("c7 to d8. It is crowned.") for line in ear.until("d8"))
    match.act(1, "resign")


def test_truco_tells_each_hand_once_and_a_raise(arranged):
    table = arranged("truco")
    ear = Ear(table.page)
    table.show(truco("5c 4h 3d", "2d As 6s"))
    assert "Suas cartas: 5 de paus (manilha), 4 de copas e 3 de ouros." in ear.take()[-1]
    table.happen("play:5c").wait()
    table.card("4h").press("Enter")
    table.happen("raise")
    assert ear.take()[1:] == [
        "Espere a sua vez.",
        "Truco! Bernardo pediu, valendo 3 pontos.",
        "Sua vez. Aceitar, Correr ou Seis!",
    ]
    table.happen("accept").happen("play:2d").happen("play:3d").wait(5)
    ear.take()
    table.happen("play:6s")
    result, hand = ear.take()
    assert "+3 para você" in result
    assert re.fullmatch(r"Vira: .* Suas cartas: .*", hand)
    table.wait(5)
    assert ear.take() == []


def test_uno_tells_a_turn_that_comes_back_a_debt_and_a_missed_call(arranged):
    table = arranged("uno")
    ear = Ear(table.page)
    table.show(uno("red-skip red-1 blue-2 blue-3", "red-draw2 green-1"))
    ear.take()
    table.happen("play:red-skip")
    assert ear.take() == [
        "Você jogou bloqueio vermelho. Bernardo perdeu a vez.",
        "Sua vez. Você pode jogar: 1 vermelho.",
    ]
    table.wait().happen("play:red-1").wait().happen("play:red-draw2")
    assert ear.take()[1:] == [
        "Bernardo jogou +2 vermelho.",
        "Bernardo não gritou UNO. 2 para comprar.",
        "Sua vez",
    ]
    table.happen("draw", "draw")
    assert any("Suas cartas: 1 amarelo" in line for line in ear.take())
