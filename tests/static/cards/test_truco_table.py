import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.card_pages import NAMES, SCREENS
from tests.support.cards import after, truco

HANDS = ("5c 3d 4h", "2d Kh 6s", "Ah 7s Qd", "Jc 6h 4s", "2s 7d Ks", "As Qh 6d")


@pytest.fixture
def table(arranged):
    return arranged("truco")


def test_a_hand_of_eleven_is_not_decided_blind(table):
    """At 11 to 7 the vira, the partner's cards and the leader are all in sight beside the two buttons."""
    page = table.page
    for seats in (4, 6):
        table.show(truco(*HANDS[:seats], score=(11, 7)), you=2)
        panel = page.locator(".truco-eleven")
        for name in ("4 de ouros", "5 de paus (manilha)", "3 de ouros", "4 de copas"):
            expect(panel.get_by_role("img", name=name)).to_be_in_viewport(ratio=1)
        table.expect_caption("Mão de onze Ana começa.")
        expect(page.locator(".choice")).to_have_text(["Correr entrega 1", "Aceitar vale 3"])
        for width, height in SCREENS:
            table.resize(width, height)
            assert table.covered(".truco-eleven .truco-card, .card-caption, .choice, .hand-card") == []
            assert table.out_of_sight() == []
    table.button("Aceitar").click()
    assert table.sent == ["accept"]
    table.show(truco(*HANDS[:4], score=(11, 7)), you=1)
    expect(page.locator(".truco-eleven")).to_be_hidden()
    expect(page.locator("#status-text")).to_have_text("Esperando a resposta deles")


def test_raises_say_what_they_are_and_have_three_answers(table):
    choices = table.page.locator(".choice")
    table.show(truco(*HANDS[:4]), you=1).happen("raise").wait()
    table.expect_caption("Truco! Ana pediu, valendo 3 pontos.")
    assert "Truco! Ana pediu" in table.announced
    expect(choices).to_have_text(["Correr entrega 1", "Aceitar vale 3", "Seis! vale 6"])
    table.show(after(truco(*HANDS[:4], rules="mineiro"), "raise raise"), rules="mineiro")
    expect(choices).to_have_text(["Correr entrega 4", "Aceitar vale 6", "Dez! vale 10"])
    table.button("Dez!").dblclick(force=True)
    assert table.sent == ["raise"]


def test_the_partner_sits_across_and_manilhas_are_marked(table):
    table.show(truco(*HANDS[:4]), you=0)
    places = {side: table.page.locator(f".seats-{side} .plate-name") for side in ("right", "top", "left")}
    assert [place.text_content() for place in places.values()] == ["Bernardo", "Conceição", "Dudu"]
    expect(table.page.locator(".hand-badge")).to_have_text(["manilha", "", ""])
    expect(table.page.locator(".seat-tags")).to_have_text(["pé", "parceiro", "", ""])


def test_a_card_is_covered_only_from_the_second_trick(table):
    table.show(truco(*HANDS[:2]))
    expect(table.button("Cobrir")).to_be_disabled()
    table.happen("play:5c").happen("play:6s").wait(3)
    table.button("Cobrir").click()
    table.tap("4h")
    assert table.sent == ["cover:4h"]


def test_a_finished_hand_stays_and_takes_no_tap_meant_for_it(table):
    page = table.page
    table.show(after(truco(*HANDS[:2]), "play:5c play:6s play:3d"), you=1).happen("play:Kh").wait(2)
    table.expect_caption("+1 para Ana Ana levou a rodada com 3 de ouros.")
    expect(page.locator("[data-result=won] svg")).to_have_attribute("aria-label", "Ana: 3 de ouros")
    expect(page.locator(".truco-vira").get_by_role("img")).to_have_attribute("aria-label", "4 de ouros")
    expect(page.locator(".hand-card")).to_have_count(1)
    assert table.state.to_act == (1,)
    expect(page.locator("#status-text")).to_have_text("Um momento")
    table.card("2d").click(force=True)

    table.wait(0.9)
    expect(page.locator(".hand-card")).to_have_count(3)
    page.locator(".hand-card").first.click(force=True)
    assert table.sent == []
    table.wait()
    expect(page.locator("#status-text")).to_have_text("Sua vez")
    page.locator(".hand-card").first.click()
    assert table.sent == [f"play:{table.state.view(1)['hand'][0]}"]


def test_what_happens_during_a_pause_is_not_lost(table):
    table.show(after(truco(*HANDS[:2]), "raise")).happen("run", "raise").happen("raise").happen("raise")
    table.expect_caption("+1 para você")
    table.wait(6)
    table.expect_caption("Nove!")
    expect(table.button("Doze!")).to_be_enabled()


def test_a_raise_goes_when_the_match_ends_under_it(table):
    raised = after(truco(*HANDS[:2]), "raise")
    signs = table.page.locator("[data-raised], .card-caption[data-tone=raise], .seat-tags [data-tone=loud]")
    table.show(raised)
    expect(signs).to_have_count(3)
    table.show(raised, status="finished", outcome={"winners": [0], "reason": "resignation"}, to_act=[])
    expect(signs).to_have_count(0)


def test_someone_who_comes_back_sees_how_the_last_hand_ended(table):
    ended = after(truco(*HANDS[:2]), "play:5c play:6s play:3d play:Kh")
    table.show(after(ended, ended.legal(1)[0]), you=0)
    table.expect_caption("Mão anterior: +1 para você Você levou a rodada com 3 de ouros.")
    table.wait(3)
    expect(table.page.locator(".hand-card[aria-disabled=false]")).to_have_count(3)


def test_someone_who_left_their_seat_is_not_called_to_play(table):
    players = [{"seat": at, "username": NAMES[at], "presence": "joined", "left": at == 0} for at in range(4)]
    table.show(truco(*HANDS[:4]), players=players, legal=[])
    expect(table.page.locator("#status-text")).to_have_text("Um robô agora joga no seu lugar")
    expect(table.page.locator(".choice")).to_have_count(0)
    assert "Sua vez" not in table.announced + table.page.text_content("#game")


def test_the_iron_hand_is_played_blind(table):
    table.show(truco(*HANDS[:2], score=(11, 11)))
    table.expect_caption("Mão de ferro")
    expect(table.button("carta virada para baixo")).to_have_count(3)
    table.page.locator(".hand-card").last.click()
    assert table.sent == ["play:blind"]


def test_it_is_played_by_keyboard_and_by_words(table):
    page = table.page
    table.show(truco(*HANDS[:2]))
    table.card("5c").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    table.happen("play:3d").wait()
    expect(table.card("4h")).to_be_focused()
    table.happen("play:6s").wait(2)
    assert "Bernardo jogou 6 de espadas. Você levou a rodada com 3 de ouros." in table.announced
    for text in ("de", "7 copas", "Cobrir 4 de COPAS"):
        table.type(text)
    assert table.sent == ["play:3d", "cover:4h"]
    page.click("#read-position")
    expect(page.locator("#typed-answer")).to_contain_text(
        "Suas cartas: 5 de paus (manilha) e 4 de copas. Vira: 4 de ouros. Manilha: 5. Rodadas: Você."
    )


def test_axe_finds_nothing(table):
    table.page.clock.resume()
    raised = after(truco(*HANDS), "play:5c play:2d play:Ah play:Jc play:2s play:As cover:4h raise")
    for scheme, state in [("light", raised), ("dark", truco(*HANDS[:4], score=(11, 7)))]:
        table.page.emulate_media(color_scheme=scheme)
        table.show(state)
        assert violations(table.page) == []
