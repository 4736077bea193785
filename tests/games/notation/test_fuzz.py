"""Whatever is thrown at the readers, they read it or raise a RuleError."""

import random

import pytest

from games.engines import start
from games.engines.contract import RuleError
from games.notation import read_games, write_game

FILES = [
    '[White "Zé"]\n[FEN "r3k2r/P7/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9"]\n'
    "9. exd6 {a} O-O (9... Kd7) 10. a8=Q Rfxa8 *",
    "1. e4 e5 2. Cf3 Cc6 3. Bc4 Bc5 4. 0-0 De7 $1 5. Te1 Rf8 1-0\n1. d4 -- 2. e2e4",
    '[GameType "26"]\n[FEN "W:WKg1:Be7,f4,h4,f2,e5"]\n1. g1xe3xg5xd8 h4-g3 2-0',
    '[FEN "W:W21-32:B1-12"] 1. 22-18 11-15 2. 18x11 8x15 1-1',
]
POSITIONS = [("chess", "r3k2r/P7/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9"), ("draughts", "W:WKg1,a3:Be7,f4,Kh4")]
SCRAPS = [*'[]{}()"\\%;$*.:-x=/,KRrP019 \n\0²٣½İ\ud800♔–', "9" * 5000, "%(a)s", "Z0", '[FEN "', "h8", "=K"]


def mangled(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        scrap = rng.choice(["", rng.choice(SCRAPS), text[rng.randrange(len(text) + 1) :][:6]])
        text = text[:at] + scrap + text[at + rng.randrange(3) :]
    return text


@pytest.mark.parametrize("rounds", [1500, pytest.param(10_000, marks=pytest.mark.slow)])
def test_mangled_files(rounds):
    rng, read = random.Random(rounds), 0
    for _ in range(rounds):
        text = mangled(rng.choice(FILES), rng)
        source = (
            text if rng.random() < 0.7 else text.encode(rng.choice(["utf-8", "utf-16-le"]), "surrogatepass")
        )
        try:
            games = list(read_games(source))
        except RuleError as error:
            assert str(error).encode()
            continue
        read += 1
        for game in games:
            assert next(read_games(write_game(game))).actions == game.actions
    assert rounds / 20 < read < rounds


def test_mangled_positions():
    rng, read = random.Random(1), 0
    for _ in range(2000):
        game, position = rng.choice(POSITIONS)
        try:
            fen = start(game, position=mangled(position, rng)).view(None)["fen"]
        except RuleError:
            continue
        read += 1
        assert start(game, position=fen).view(None)["fen"] == fen
    assert read > 20
