"""The board draws a move before the server has, so its idea of a move must match the engine's."""

import random

import pytest

from games.engines import start

DISAGREEMENTS = """async ([game, plies]) => {
    const position = await import(`/static/js/games/${game}/position.js`);
    const typing = game === "chess" ? await import("/static/js/games/chess/notation.js") : position;
    const pieces = (board) => JSON.stringify([...board].sort());
    return plies.filter(({ before, after, action, label, legal }) => {
        const board = position.read(before);
        const played = position.play(board, action).position;
        const spellings = [action, action.toUpperCase(), ` ${typing.notation?.(label) ?? label} `];
        return pieces(played) !== pieces(position.read(after))
            || Boolean(position.checked?.(played)) !== /[+#]$/.test(label)
            || spellings.some((text) => typing.parseTyped(text, board, legal) !== action);
    });
}"""
CASTLING_AND_EN_PASSANT = "r3k2r/pPp1p1p1/8/1P1P3P/p1p1p3/8/1P1P1Pp1/R3K2R w KQkq - 0 1"


def random_plies(game, position, games, length):
    chance = random.Random(2)
    for _ in range(games):
        state = start(game, position=position)
        for _ in range(length):
            if state.outcome:
                break
            seat = state.to_act[0]
            action = chance.choice(legal := list(state.legal(seat)))
            ply = {"before": state.view(None), "action": action, "label": state.label(action), "legal": legal}
            state = state.apply(seat, action)
            yield ply | {"after": state.view(None)}


@pytest.mark.parametrize("locale", ["en", "pt-BR"])
def test_moves_checks_and_typed_moves_match_the_engines(new_page, locale):
    page = new_page(locale=locale)
    page.goto("/accounts/login/")
    chess = [*random_plies("chess", None, 2, 100), *random_plies("chess", CASTLING_AND_EN_PASSANT, 60, 4)]
    assert {"O-O", "O-O-O"} <= {ply["label"] for ply in chess}
    assert page.evaluate(DISAGREEMENTS, ["chess", chess]) == []
    assert page.evaluate(DISAGREEMENTS, ["draughts", list(random_plies("draughts", None, 6, 100))]) == []
