"""Who is said to have played and won, once a seat has been given up."""

from playwright.sync_api import expect

from tests.support.card_pages import NAMES
from tests.support.cards import truco, uno

OTHERS = ("green-1 green-2", "blue-1 blue-2")


def players(**first):
    seats = [{"seat": at, "username": NAMES[at], "presence": "joined"} for at in range(3)]
    return [seats[0] | first, *seats[1:]]


def won_by_the_bot(table, you):
    table.show(uno("red-7", *OTHERS), you=you, players=players(left=True, left_at=-1))
    return table.happen("play:red-7", source="bot").wait(3).page


def test_the_leaver_loses_though_the_bot_goes_out(arranged):
    table = arranged("uno")
    page = won_by_the_bot(table, 0)
    table.expect_caption("Seu robô bateu!")
    expect(page.locator("#result-title")).to_have_text("Você perdeu")
    expect(page.locator("#result-reason")).to_contain_text("Você saiu da mesa")


def test_the_others_do_not_lose_to_that_bot(arranged):
    table = arranged("uno")
    page = won_by_the_bot(table, 1)
    table.expect_caption("O robô de Ana bateu!")
    expect(page.locator("#result")).to_have_attribute("data-verdict", "draw")
    expect(page.locator("#result-reason")).to_contain_text("ninguém perde para quem saiu")


def test_the_last_chance_is_warned_of_and_the_bot_is_announced(arranged):
    table = arranged("uno").show(uno("yellow-7 yellow-8", *OTHERS), players=players(misses=2))
    status = table.page.locator("#status-text")
    expect(status).to_have_attribute("data-note", "Mais uma jogada perdida e você sai da partida")
    table.fields["players"] = players(misses=3, left=True, left_at=0)
    table.happen("draw", source="timer")
    expect(status).to_contain_text("um robô ficou no seu lugar")
    table.wait(7)
    expect(status).to_have_text("Um robô agora joga no seu lugar")


def test_unos_round_and_target_are_shown(arranged):
    table = arranged("uno").show(uno("red-7", *OTHERS), options={"target": 200})
    expect(table.page.locator("#status-text")).to_have_attribute("data-note", "Rodada 1 · até 200 pontos")


def test_a_jump_to_a_hands_last_card_shows_its_trick(arranged):
    state = truco("3c 3h 4s", "5c 5h 4d")
    while state.view(None)["hand_number"] == 1:
        seat = state.to_act[0]
        state = state.apply(seat, state.legal(seat)[0])
    table = arranged("truco").show(state, replay=True, view=state.open_view(), legal=[]).wait(10)
    table.expect_caption("+1")
    expect(table.page.locator(".card-centre .truco-card")).to_have_count(2)
