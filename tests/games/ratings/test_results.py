from datetime import timedelta
from random import Random

import pytest

from games.ratings import glicko
from games.ratings.results import Standing, new_skills
from games.ratings.skill import Skill


def changes(standings, skills=None):
    before = {s.user_id: Skill() for s in standings} | (skills or {})
    return [new.rating - before[user].rating for user, new in new_skills(standings, before).items()]


def truco(winner, leavers=()):
    return [Standing(n, n % 2, n % 2 == winner and n not in leavers, n in leavers) for n in range(4)]


def test_glickmans_worked_example():
    results = [(Skill(1400, 30), 1), (Skill(1550, 100), 0), (Skill(1700, 300), 0)]
    new = glicko.update(Skill(1500, 200, 0.06), results)
    assert new.rating == pytest.approx(1464.06, abs=0.02)
    assert new.deviation == pytest.approx(151.52, abs=0.02)
    assert new.volatility == pytest.approx(0.05999, abs=0.00001)


def test_deviation_grows_while_idle_up_to_a_newcomers():
    settled = Skill(1800, 60)
    assert settled.after_idle(timedelta(days=5)).deviation == pytest.approx(60.9, abs=0.01)
    assert settled.after_idle(settled.time_until_doubtful()).deviation == pytest.approx(110)
    assert settled.after_idle(timedelta(days=30_000)).deviation == 350
    assert settled.after_idle(timedelta(days=-1)) == settled


def test_two_new_players_change_equally_and_oppositely():
    assert changes([Standing(0, 0, True), Standing(1, 1, False)]) == pytest.approx(
        [162.31, -162.31], abs=0.01
    )


def test_a_draw_moves_players_towards_each_other():
    strong, weak = changes([Standing(0, 0, False), Standing(1, 1, False)], {0: Skill(1800)})
    assert strong < 0 < weak


def test_two_leavers_both_lose():
    assert max(changes([Standing(0, 0, False, True), Standing(1, 1, False, True)])) < 0


def test_teams_win_and_lose_together():
    a, b, c, d = changes(truco(winner=0))
    assert a > 50
    assert [b, c, d] == pytest.approx([-a, a, -a])


def test_a_settled_team_match_moves_ratings_as_much_as_a_duel():
    settled = dict.fromkeys(range(4), Skill(1500, 60))
    duel = changes([Standing(0, 0, True), Standing(1, 1, False)], settled)[0]
    assert changes(truco(winner=0), settled)[0] == pytest.approx(duel, rel=0.2)


def test_a_leavers_partner_loses_nothing():
    leaver, opponent, partner, _ = changes(truco(winner=1, leavers={0}))
    assert leaver < partner == 0 < opponent


def test_a_leaver_loses_though_their_side_wins():
    leaver, opponent, partner, _ = changes(truco(winner=0, leavers={0}))
    assert leaver < 0 < partner
    assert opponent < 0


def test_a_leaver_is_placed_below_the_other_losers():
    winner, loser, leaver = changes(
        [Standing(0, 0, True), Standing(1, 1, False), Standing(2, 2, False, True)]
    )
    assert leaver < loser <= 0 < winner


def test_at_any_table_winners_gain_leavers_lose_and_losers_never_gain():
    rng = Random(1)
    for _ in range(300):
        seats = rng.randint(2, 10)
        sides = 2 if seats in (4, 6) and rng.random() < 0.5 else seats
        winner = rng.randrange(sides)
        left = [rng.random() < 0.2 for _ in range(seats)]
        table = [Standing(n, n % sides, n % sides == winner and not left[n], left[n]) for n in range(seats)]
        skills = {n: Skill(rng.uniform(900, 2300), rng.uniform(45, 350)) for n in range(seats)}
        for player, change in zip(table, changes(table, skills), strict=True):
            if player.won:
                assert change > 0
            elif player.left:
                assert change < 0
            elif not any(s.won for s in table):
                assert change >= 0
            elif any(s.left and s.side == player.side for s in table):
                assert change == 0
            else:
                assert change <= 0
