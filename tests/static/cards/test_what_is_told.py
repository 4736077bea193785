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


def test_a_jump_to_a_rounds_last_card_shows_how_that_round_ended(arranged):
    state = uno("red-1", "wild blue-3", rules="official").apply(0, "play:red-1")
    assert state.view(None)["round"] == 2
    table = arranged("uno")
    table.show(state, you=1, replay=True, view=state.open_view(), legal=[], options={"target": 500}).wait(10)
    table.expect_caption("Ana bateu! +53 pontos")
    expect(table.page.locator("[data-seat='0'] .seat-count")).to_contain_text("0")
    expect(table.page.locator(".hand-card")).to_have_count(2)


def test_a_stalled_turn_can_be_claimed_once_its_wait_is_over(arranged):
    table = arranged("uno")
    page, button = table.page, table.page.locator("#claim-turn")
    page.evaluate("() => { pageTable.api = async (...call) => (sent.push(call), pageTable.snapshot); }")
    now = page.evaluate("pageTable.config.now + Date.now() / 1000")
    table.show(uno("red-7 red-8", *OTHERS), you=1, claim_turn_at=now + 120).wait(30)
    expect(button).to_be_hidden()
    table.wait(100)
    button.click()
    assert table.sent.count(["actions/", {"seq": 0, "action": "claim:turn"}]) == 1
    table.fields["claim_turn_at"] = None
    table.happen("draw", source="timer")
    expect(button).to_be_hidden()


def test_on_a_phone_every_seat_has_a_face_and_like_names_differ(arranged):
    people = [{"nickname": "~Maria Clara"}, {"username": "Zé"}, {"nickname": "~Maria Luiza"}, {"bot": True}]
    people[0]["face"] = "/static/img/faces/cap.svg"
    seats = [{"seat": at, "presence": "joined", **person} for at, person in enumerate(people)]
    page = arranged("uno").show(uno("red-7 red-8", *OTHERS, "red-1"), you=1, players=seats).page
    face = "(plate) => getComputedStyle(plate, '::before').backgroundImage"
    for seat, drawn in {0: "faces/cap", 1: "radial-gradient", 3: "img/robot"}.items():
        assert drawn in page.locator(f".card-seat .plate[data-seat='{seat}']").evaluate(face)
    whole = "(ends) => ends.filter((end) => end.scrollWidth <= end.clientWidth).map((end) => end.textContent)"
    assert sorted(page.locator("#game [data-alike] > :last-child").evaluate_all(whole)) == ["Clara", "Luiza"]
