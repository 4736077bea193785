import re

from playwright.sync_api import expect

TWO_GAMES = """Meu caderno
[White "João"]
[Black "<b>Zé</b>"]
1. c3-d4 f6-e5 2. d4:f6 {Troca} g7:e5 1-1

[White "Ana"]
[Black "Bia"]
1. e4 e5 2. Cf4 *
"""


def square(page, name):
    return page.locator(f"[data-square={name}]")


def stands(page, name, piece):
    expect(square(page, name).locator(".piece")).to_have_attribute("data-piece", piece)


def test_pasting_stepping_and_trying_other_moves(new_page):
    page = new_page(allow=["status of 400"])
    page.goto("/import/")
    page.get_by_label("Os lances").first.fill("1. e4 e5 2. Cf9")
    page.get_by_role("button", name="Rever no tabuleiro").click()
    expect(page.get_by_role("alert")).to_contain_text("Partida 1, lance 2. Cf9")
    expect(page.locator("#import-text")).to_have_value("1. e4 e5 2. Cf9")

    page.fill("#import-text", "1. e4 e5 2. Cf3 Cc6")
    page.get_by_role("button", name="Rever no tabuleiro").click()
    page.get_by_role("button", name="Avançar um lance").click()
    page.keyboard.press("ArrowRight")
    stands(page, "e5", "black-pawn")

    square(page, "f2").click()
    square(page, "f4").click()
    expect(page.locator("[data-trial] [aria-current]")).to_have_text("2. f4")
    square(page, "e5").click()
    square(page, "f4").click()
    expect(page.locator("[data-trial] [aria-current]")).to_have_text("exf4")
    page.keyboard.press("ArrowLeft")
    stands(page, "f4", "white-pawn")

    page.get_by_role("button", name="Voltar à partida").click()
    stands(page, "f2", "white-pawn")
    page.keyboard.press("End")
    expect(page.locator("[data-moves] [aria-current]")).to_have_text("Cc6")
    page.get_by_role("link", name="Jogar daqui").click()
    expect(page.locator("[name=position]")).to_have_value(re.compile("^r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/"))


def test_uploading_and_picking_among_games(new_page):
    page = new_page(allow=["status of 400"])
    page.goto("/import/")
    file = {"name": "caderno.pdn", "mimeType": "text/plain", "buffer": TWO_GAMES.encode("cp1252")}
    page.set_input_files("#import-file", file)
    page.get_by_role("button", name="Ana × Bia").click()
    expect(page.get_by_role("alert")).to_contain_text("Partida 2, lance 2. Cf4")

    page.get_by_role("button", name="João × <b>Zé</b>").click()
    page.get_by_role("button", name="d4xf6").click()
    stands(page, "f6", "white-pedra")
    expect(page.locator("[data-note]")).to_have_text("Troca")
    page.go_back()
    expect(page.get_by_role("heading", name="2 partidas no arquivo")).to_be_visible()
