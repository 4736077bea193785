"""A player loses a game, learns from it, and solves the day's puzzle."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.clients import Client
from tests.support.tables import ONE_DAY

PATIENT = 90_000  # the engine runs at the lowest priority

# The loser is White: the position, the moves, and a harmless other first move.
LOSSES = {
    "chess": ("6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1", ["b1b7", "a2a1", "b7b1", "a1b1"], "h2h3"),
    "draughts": ("W:Wc3,d2:Be5", ["c3-d4", "e5xc3xe1"], "c3-b4"),
}


def play(page, action):
    for square in re.findall("[a-h][1-8]", action):
        page.click(f".study-stage [data-square={square}]")
    if re.fullmatch("([a-h][1-8]){2}[qrbn]", action):
        page.locator(".promotion button").nth("qrbn".index(action[4])).click()


def call(page, route, body):
    script = "async ([url, route, body]) => (await import(url)).api(route, {body})"
    return page.evaluate(script, ["/static/js/lib/api.js", route, body])


def match_against(server, page, name, game, **terms):
    opponent = Client.registered(server, f"rival_{name}")
    match = call(page, "matches/", {"game": game, "seat": 0, **terms})
    opponent.post(f"matches/{match['id']}/join/")
    return match["id"], opponent


@pytest.mark.parametrize("game", LOSSES)
def test_from_a_loss_to_the_daily_puzzle(game, new_page, register, server):
    position, moves, other = LOSSES[game]
    page = register(new_page(), f"aluna_{game}")
    match_id, opponent = match_against(server, page, game, game, position=position)
    page.goto(f"/m/{match_id}/")
    for seq, action in enumerate(moves):
        if seq % 2:
            opponent.post(f"matches/{match_id}/actions/", {"seq": seq, "action": action})
        else:
            call(page, f"matches/{match_id}/actions/", {"seq": seq, "action": action})
    page.get_by_role("link", name="Analisar").click()

    expect(page.locator("[data-summary]")).to_be_visible(timeout=PATIENT)
    page.locator("[data-moves] [data-judgement=blunder]").first.click()
    expect(page.locator("#review [data-board]")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-verdict]")).to_contain_text(
        "mate forçado" if game == "chess" else "toma 2 peças"
    )
    expect(page.locator(".arrow.best")).to_have_count(1)
    assert violations(page) == []

    page.get_by_role("button", name="Corrigir os seus erros").click()
    page.get_by_label("Mostrar as linhas do motor").check()
    expect(page.locator("[data-lines]")).to_contain_text("entregariam a resposta")
    page.get_by_label("Mostrar as linhas do motor").uncheck()
    play(page, moves[0])
    expect(page.locator("[data-retry]")).to_contain_text("Esse foi o lance da partida")
    play(page, Client(server).get(f"matches/{match_id}/review/")["moves"][0]["best"])
    expect(page.locator("[data-retry]")).to_contain_text("Muito bem")

    page.get_by_role("button", name="Ir para o início").click()
    play(page, other)
    expect(page.locator("[data-trial] [aria-current]")).to_be_visible()
    page.get_by_text("Comentar e editar").click()
    page.get_by_label("Comentário sobre este lance").fill("<i>Mais calmo</i>")
    page.get_by_role("button", name="Desenhar setas").click()
    play(page, "a1c3")
    page.reload()
    expect(page.locator("[data-note]")).to_have_text("<i>Mais calmo</i>")
    page.get_by_text("Salvar e compartilhar").click()
    page.get_by_role("button", name="Salvar", exact=True).dblclick()
    expect(page.locator("[data-saved-words]")).to_contain_text("Salva.")

    friend = new_page(1280, 800)
    friend.goto(page.locator("[data-link]").inner_text())
    friend.locator("[data-moves] [data-noted]").click()
    expect(friend.locator(".arrow.own")).to_have_count(1)
    friend.get_by_label("Mostrar as linhas do motor").check()
    expect(friend.locator(".engine-line").first).to_be_visible(timeout=PATIENT)

    page.goto("/study/")
    expect(page.locator("main .rows > li")).to_have_count(1)
    assert violations(page) == []
    page.goto("/")
    page.click(f"a[href='/puzzles/{game}/daily/']")
    expect(page.locator("#said")).to_contain_text("jogam e ganham")
    daily = (
        f"from study.puzzles.choosing import daily; import json; print(json.dumps(daily('{game}').solution))"
    )
    solution = json.loads(server.python(daily))
    for step, action in enumerate(solution[::2]):
        if step:
            last = re.findall("[a-h][1-8]", solution[2 * step - 1])[-1]
            expect(page.locator(f"[data-square={last}][data-last]")).to_be_visible()
            expect(page.locator(f"[data-square={action[:2]}][data-movable]")).to_be_visible()
        play(page, action)
    expect(page.locator("#said")).to_have_text("Resolvido!")
    expect(page.locator("#streak")).to_have_text("1")
    expect(page.get_by_role("button", name="Compartilhar o resultado")).to_be_visible()
    assert violations(page) == []
    page.reload()
    expect(page.get_by_role("button", name="Mais problemas")).to_be_visible()


def test_a_matchs_board_names_the_players_as_its_table_does(new_page, register):
    page = register(new_page(), "vencedora")
    mate_in_one = {"game": "chess", "bots": [1], "seat": 0, "position": "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"}
    match_id = call(page, "matches/", mate_in_one)["id"]
    call(page, f"matches/{match_id}/actions/", {"seq": 0, "action": "a1a8"})
    page.goto(f"/m/{match_id}/analyse/")
    expect(page.locator("[data-heading]")).to_have_text("vencedora × Robô")


def test_a_line_of_a_running_game_becomes_a_plan(new_page, register, server):
    page = register(new_page(), "planejadora")
    match_id, opponent = match_against(server, page, "lento", "chess", clock=ONE_DAY)
    call(page, f"matches/{match_id}/actions/", {"seq": 0, "action": "e2e4"})
    page.goto(f"/m/{match_id}/analyse/")
    for action, label in [("e7e5", "e5"), ("g1f3", "2. Cf3")]:
        play(page, action)
        expect(page.locator("[data-moves] [aria-current]")).to_have_text(label)
    expect(page.locator("[data-engine]")).to_be_hidden()
    page.get_by_role("button", name="Programar esta linha").click()
    expect(page.locator("[data-said]")).to_contain_text("Programado")
    opponent.post(f"matches/{match_id}/actions/", {"seq": 1, "action": "e7e5"})
    assert opponent.get(f"matches/{match_id}/")["last"]["action"] == "g1f3"


def test_the_editor_refuses_an_impossible_position_and_opens_a_good_one(new_page):
    page = new_page(allow=["status of 400"])
    page.goto("/analysis/chess/")
    page.get_by_text("Comentar e editar").click()
    page.get_by_role("button", name="Montar uma posição").click()
    page.get_by_role("button", name="Tabuleiro vazio").click()
    page.click("[data-editor] [data-square=e1]")
    page.get_by_role("button", name="Analisar esta posição").click()
    expect(page.locator("[data-editor-error]")).to_contain_text("rei")
    assert violations(page) == []
    for piece, square in [("rei preto", "e8"), ("torre branca", "a1")]:
        page.get_by_role("radio", name=piece).check()
        page.click(f"[data-editor] [data-square={square}]")
    page.get_by_role("button", name="Analisar esta posição").click()
    page.wait_for_url("**/?rules=*")
    expect(page.locator(".study-stage [data-piece]")).to_have_count(3)


def test_a_second_analysis_on_the_free_board_need_not_replace_the_first(new_page):
    page = new_page()
    for title, button in [("Espanhola", "Salvar"), ("Italiana", "Salvar como nova análise")]:
        page.goto("/analysis/chess/")
        page.get_by_text("Salvar e compartilhar").click()
        page.fill("[data-title]", title)
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.locator("[data-saved-words]")).to_contain_text("Salva.")
    page.goto("/study/")
    expect(page.locator("main .rows > li")).to_contain_text(["Italiana", "Espanhola"])
