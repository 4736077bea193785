"""Random tournaments, played with no database."""

from dataclasses import replace

from tournaments.formats import FORMATS, results
from tournaments.formats.contest import Contest, Entrant


def field(rng, size, **terms):
    ratings = sorted((rng.randint(900, 2400) for _ in range(size)), reverse=True)
    ids = rng.sample(range(1, 10 * size), size)
    return Contest(tuple(map(Entrant, ids, ratings)), **terms)


def any_result(rng, meeting, draws=True):
    if len(meeting.entries) > 2:
        return rng.choice(results.possible(len(meeting.entries)))
    return rng.choices(results.OF_TWO, (40, 35, 20 * draws, 2, 2, 1))[0]


def stirred(rng, contest, late):
    """Between rounds some leave, and in a Swiss some come back, enter late or ask for a bye."""
    entrants = []
    for entrant in contest.entrants:
        if rng.random() < (0.2 * late if entrant.withdrawn else 0.03):
            entrant = entrant._replace(withdrawn=not entrant.withdrawn)
        if late and rng.random() < 0.03:
            entrant = entrant._replace(byes=(*entrant.byes, contest.round + 1))
        entrants.append(entrant)
    if late and rng.random() < 0.25:
        entrants.append(Entrant(max(contest.seeds) + 1, rng.randint(900, 2400)))
        entrants.sort(key=lambda entrant: -entrant.rating)
    return replace(contest, entrants=tuple(entrants))


def play(rng, name, contest, calm=False):
    """Yields the contest before each round with that round as paired, and at last the end with nothing."""
    while meetings := FORMATS[name].next_round(contest):
        yield contest, meetings
        draws = name in ("swiss", "round_robin")
        decided = [m if m.result else m._replace(result=any_result(rng, m, draws)) for m in meetings]
        contest = replace(contest, meetings=(*contest.meetings, *decided))
        if not calm:
            contest = stirred(rng, contest, late=name == "swiss")
    yield contest, []


def played(rng, name, contest, calm=False):
    return list(play(rng, name, contest, calm))[-1][0]
