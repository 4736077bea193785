"""Finding a player, watching them, and reading a history, its insights and the leaderboard."""

from tests.support.clients import Client
from tests.support.tables import ONE_DAY


def test_from_a_name_to_a_history_and_a_leaderboard(visitor, server, request):
    tag = request.node.callspec.id
    joao, rival = (Client.registered(server, f"{name}_{tag}") for name in ("João", "rival"))

    def start():
        terms = {"game": "chess", "opponent": rival.name, "rated": True, "clock": ONE_DAY}
        route = f"matches/{joao.post('matches/', terms)['id']}/"
        return route, [rival, joao] if rival.post(f"{route}join/")["you"] == 0 else [joao, rival]

    route, sides = start()
    for seq, move in enumerate(["e2e4", "c7c5"]):
        sides[seq].post(f"{route}actions/", {"seq": seq, "action": move})
    rival.post(f"{route}actions/", {"seq": 2, "action": "resign"})
    route, sides = start()

    visitor.goto(f"/m/{route.split('/')[1]}/")
    visitor.tap("#open-panels")
    visitor.tap("[role=tab]", "Regras")
    visitor.see("#versus", "1 × 0" if sides[0] is joao else "0 × 1")
    visitor.goto("/leaderboards/")
    visitor.fill("[data-player]", f"joao {tag}")
    visitor.tap("[role=option]", joao.name)
    visitor.tap("#found .person", joao.name)
    visitor.see(".past", "Siciliana")
    visitor.see(".totals", "1 partida")
    sides[0].post(f"{route}actions/", {"seq": 0, "action": "e2e4"})
    visitor.see(".playing-now use[x='4'][y='4']")
    visitor.fill("[name=opponent]", f"RÍVAL {tag}")
    visitor.see("[role=option]", rival.name)
    visitor.browser.press_enter()
    visitor.see(".history-filters a", "Limpar os filtros")
    visitor.see(".totals", "1 partida")
    visitor.tap("a[href$='/insights/']")
    visitor.see("#opening-heading + .bars", "Siciliana")
    visitor.goto("/leaderboards/chess/correspondence/")
    visitor.see("tbody", joao.name)
    rival.post(f"{route}actions/", {"seq": 1, "action": "resign"})
