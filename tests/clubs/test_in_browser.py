import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import PASSWORD

REGISTER = "Turma 5º B\nNº\tNome\tNascimento\n1\tANA BEATRIZ SOUZA\t12/03/2016\n\n2\tJOÃO DA SILVA\t1/2/2016"
FOOLS_MATE = [("f2", "f3"), ("e7", "e5"), ("g2", "g4"), ("d8", "h4")]


def picture(page, name):
    if folder := os.environ.get("MESA_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"class-{name}.png"), full_page=True)


def press(page, name):
    with page.expect_navigation():
        page.locator("main").get_by_role("button", name=name).click()


def test_from_a_teachers_sign_up_to_a_finished_class_tournament(new_page, register):
    teacher = register(new_page(1200, 800), "professora-rita")
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto("/clubs/")
    teacher.get_by_role("link", name="Criar uma turma").click()
    teacher.fill("main [name=name]", "5º ano B")
    press(teacher, "Criar a turma")
    teacher.fill("#text", REGISTER)
    press(teacher, "Conferir os nomes")
    expect(teacher.get_by_label("Nome 2", exact=True)).to_have_value("João da Silva")
    press(teacher, "Criar os alunos")
    cards = teacher.locator(".sign-in-card")
    expect(cards.locator("h2")).to_have_text(["Ana Beatriz Souza", "João da Silva"])

    # One scans the code, and the other types the card.
    ana, joao = (new_page(allow=["WebSocket", "status of 40[14]"]) for _pupil in range(2))
    address = urlsplit(cards.first.get_attribute("data-address"))
    ana.goto(f"{address.path}#{address.fragment}")
    joao.goto("/turma/")
    joao.fill("[name=username]", cards.last.locator(".username").inner_text())
    joao.fill("[name=words]", cards.last.locator(".words").inner_text().upper())
    joao.press("[name=words]", "Enter")
    for pupil in (ana, joao):
        expect(pupil.locator("h1")).to_have_text("5º ano B")

    teacher.get_by_role("link", name="Ir para a aula").click()
    expect(teacher.locator("#room-count")).to_contain_text("2 de 2")
    lesson = teacher.url
    teacher.click("#new-tournament")
    teacher.fill("main [name=name]", "Copa do 5º B")
    teacher.check("[name=format][value=round_robin]")
    teacher.check("[name=rated]")
    with teacher.expect_navigation():
        teacher.click(".new-table-submit button")
    press(teacher, "Inscrever a turma toda")
    teacher.click("#start-round-0")

    for pupil in (ana, joao):  # each is called to the table
        pupil.wait_for_url("**/m/*/")
        expect(pupil.locator("main")).to_contain_text("João da Silva")
    match = ana.request.get(f"/api/v1/matches/{ana.url.split('/')[-2]}/").json()
    seats = [ana, joao] if match["you"] == 0 else [joao, ana]
    winner = match["players"][1]["real_name"]
    teacher.goto(lesson)
    for turn, (start, end) in enumerate(FOOLS_MATE):
        if turn:
            expect(
                seats[turn % 2].locator(f"[data-square={FOOLS_MATE[turn - 1][1]}] [data-piece]")
            ).to_be_visible()
        if turn == 3:
            expect(teacher.locator(".club-boards li")).to_contain_text(winner)
            picture(teacher, "lesson")
            picture(ana, "table")
        for square in (start, end):
            seats[turn % 2].click(f"[data-square={square}]")

    expect(teacher.locator("#club-live")).to_contain_text("Nenhum torneio")
    teacher.get_by_role("link", name="Mesas").click()
    expect(teacher.locator("[aria-labelledby=champions]")).to_contain_text(winner)
    picture(teacher, "home")
    teacher.get_by_role("link", name="Progresso").click()
    row = teacher.locator("#progress tbody tr", has_text=winner)
    expect(row.locator("td")).to_have_text(["1", "1", "0", "0", re.compile(r"\+\d+"), "0", "0", "0"])
    picture(teacher, "progress")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="CSV").click()
    assert f"{winner};" in download.value.path().read_text("utf-8-sig")

    teacher.goto(lesson)
    press(teacher, "Encerrar a aula")
    assert ana.request.get("/api/v1/me/session/").status == 401


def test_a_shared_computer_keeps_nothing_for_the_next_person(new_page, register):
    register(new_page(), "de-passagem")
    page = new_page(allow=["WebSocket", "status of 401", "ERR_FAILED"])
    page.goto("/accounts/login/")
    page.fill("[name=login]", "de-passagem")
    page.fill("[name=password]", PASSWORD)
    page.get_by_label("Este aparelho não é meu").check()
    press(page, "Entrar")
    assert [cookie["expires"] for cookie in page.context.cookies() if cookie["name"] == "sessionid"] == [-1]

    page.evaluate(
        """async () => {
          const script = document.querySelector("[data-shared-device]").src;
          (await import(new URL("../lib/storage.js", script))).remember("notes", "segredo");
        }"""
    )
    stored = "() => [localStorage, sessionStorage].map((s) => JSON.stringify({ ...s }).includes('segredo'))"
    assert page.evaluate(stored) == [False, True]
    page.context.clear_cookies()  # as when idleness has ended the session
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_url("**/accounts/login/")
    assert page.evaluate(stored) == [False, False]
