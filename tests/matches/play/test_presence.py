from matches.play import presence
from matches.play.presence import Visit


def pass_time(clock, seconds, visits=()):
    for _ in range(seconds // presence.REFRESH_SECONDS):
        clock.shift(presence.REFRESH_SECONDS)
        presence.mark(visits)


def test_nobody_stays_online_after_their_process_dies(clock):
    presence.mark([Visit(1, "m", looking=True), Visit(2)])
    assert (presence.online([1, 2, 3]), presence.is_looking(1, "m")) == ({1, 2}, True)
    pass_time(clock, 30, [Visit(2)])
    assert (presence.online([1, 2, 3]), presence.is_looking(1, "m")) == ({2}, False)


def test_time_away_counts_from_leaving(clock):
    presence.mark([Visit(1, "m", looking=True)])
    clock.shift(3)
    presence.look_away(1, "m")
    assert not presence.is_looking(1, "m")
    pass_time(clock, 40)
    assert presence.seconds_away(1, "m") == 40


def test_nobody_counts_as_gone_while_the_site_was(clock):
    presence.mark([Visit(1, "m")])
    clock.shift(300)
    assert presence.seconds_away(1, "m") == 0
    presence.mark([])
    pass_time(clock, 10)
    assert presence.seconds_away(1, "m") == 10
