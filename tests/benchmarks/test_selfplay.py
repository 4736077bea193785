"""The trainer plays the same game as the bot, and learns something."""

import re
from random import Random

import pytest

from games.bots.truco.playout import Table, result
from games.bots.truco.strategy import PARTS

np = pytest.importorskip("numpy")
pytest.importorskip("numba")
pytestmark = pytest.mark.slow


def test_its_playout_is_the_bots():
    from benchmarks.selfplay.hands import NO_CARD, OPEN, play_out

    rng, start = Random(1), np.array([0, OPEN, 0, 0, NO_CARD, 0, 0, OPEN])
    for seats in (2, 4) * 500:
        hands = [sorted(rng.choices(range(5, 11), k=3)) for _ in range(seats)]
        dealt = np.array(hands)
        assert play_out(start, dealt, -1, start.copy(), dealt.copy()) == result(Table((), 0), hands, 0)


def test_self_play_is_far_harder_to_exploit_than_never_running_or_raising():
    from benchmarks.selfplay.hands import Hands
    from benchmarks.selfplay.learning import best_reply, packed, self_play, unpacked
    from benchmarks.selfplay.regret import Steps

    # A hand of one trick, which the higher of two numbers takes.
    cards = np.random.default_rng(1).random((4000, 1, 2), np.float32)
    turns, odds = np.tile(np.int8([0, 1]), (4000, 1)), cards.repeat(2, axis=1)
    steps = Steps.of(Hands(turns, odds, np.full((4000, 2), 0.5), cards[:, 0].argmax(axis=1).astype(np.int8)))
    learned = unpacked(packed(self_play(steps, "mineiro", 200_000, seed=1)))
    meek = np.tile(np.uint8([0, PARTS, 0]), (len(learned), 1))
    assert best_reply(steps, steps, "mineiro", learned, 200_000, seed=2) < 0.53
    assert best_reply(steps, steps, "mineiro", meek, 200_000, seed=2) > 0.58


def test_the_command_learns_into_a_folder_and_exploits_what_is_there(tmp_path, capsys):
    from benchmarks.selfplay.__main__ import main

    for job in ("learn", "exploit"):
        main([job, "--effort", "0.001", "--seats", "2", "--rules", "paulista", "--folder", str(tmp_path)])
    assert [path.name for path in tmp_path.iterdir()] == ["paulista-2.xz"]
    share = re.search(r"the best reply wins ([\d.]+)%", capsys.readouterr().out)
    assert 30 < float(share[1]) < 70


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("learn --effort 0.5", "would weaken the bots"),
        ("learn --effort 0 --folder {empty}", "must be a number from"),
        ("learn --folder {empty}/none", "there is no folder"),
        ("exploit --folder {empty}", "there is no strategy"),
    ],
)
def test_the_command_refuses_before_it_plays(options, why, tmp_path, capsys, monkeypatch):
    from benchmarks.selfplay import __main__ as command

    monkeypatch.setattr(command, "played", lambda *_, **__: pytest.fail("It began to play"))
    with pytest.raises(SystemExit):
        command.main([word.format(empty=tmp_path) for word in options.split()])
    assert why in capsys.readouterr().err
