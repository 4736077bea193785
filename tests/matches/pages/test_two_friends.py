"""From signing up to the leaderboard, through the pages alone."""

import pytest
from playwright.sync_api import expect

from tests.support.duels import move, piece
from tests.support.server import Server

WHILE_RESTARTING = ["WebSocket", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]


def open_rated_table(page, game, pace):
    page.goto(f"/new/?game={game}&pace={pace}&who=link&rated=on")
    page.get_by_role("button", name="Abrir a mesa").click()
    return page.locator("#room-link").input_value()


def white_then_black(*pages):
    return sorted(pages, key=lambda page: page.get_attribute(".plate[data-you]", "data-seat"))


@pytest.mark.journey
def test_live_chess_then_correspondence_damas_across_a_restart(new_page, register):
    with Server() as server:
        ana, joao = (new_page(server=server, allow=WHILE_RESTARTING, reduced_motion="reduce") for _ in "ab")
        register(ana, "Ana")
        joao.goto(open_rated_table(ana, "chess", "live"))
        joao.locator("#room").get_by_role("link", name="Criar uma conta").click()
        register(joao, "João").click("#join")

        white, black = white_then_black(ana, joao)
        for page, squares in [(white, "f2 f3"), (black, "e7 e5"), (white, "g2 g4"), (black, "d8 h4")]:
            move(page, *squares.split())
        expect(black.locator("#result-title")).to_have_text("Você venceu!")
        expect(black.locator("#moves button")).to_have_text(["f3", "e5", "g4", "Dh4#"])
        expect(black.locator("#result-rating")).to_have_text("Seu rating: 1662? (+162)")
        expect(white.locator("#result-rating")).to_have_text("Seu rating: 1338? (−162)")

        joao.goto(open_rated_table(ana, "draughts", "correspondence"))
        joao.click("#join")
        white, black = white_then_black(ana, joao)
        move(white, "c3", "d4")
        move(black, "f6", "e5")
        white.wait_for_selector("#status[data-kind=turn]")
        server.kill()
        expect(white.locator("#status-text")).to_contain_text("Sem conexão")
        for name in ("d4", "f6"):
            white.click(f"[data-square={name}]")
        server.start()
        expect(piece(black, "f6")).to_have_attribute("data-piece", "white-pedra")
        move(black, "g7", "e5")
        expect(white.locator("#moves button")).to_have_text(["c3-d4", "f6-e5", "d4xf6", "g7xe5"])
        white.click("#quit")
        white.click("#status-yes")
        expect(black.locator("#result-title")).to_have_text("Você venceu!")

        for page, name in [(ana, "Ana"), (joao, "João")]:
            page.goto(f"/u/{name}/")
            expect(page.locator(".match-row")).to_contain_text(["Damas", "Xadrez"])
        for board in ("chess/live", "draughts/correspondence"):
            ana.goto(f"/leaderboards/{board}/")
            assert sorted(ana.locator("tbody th").all_inner_texts()) == ["Ana", "João"]
