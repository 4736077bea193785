"""FIDE's Dutch pairings, Berger tables and tie-breaks. No other module knows that they come from gacrux.

gacrux is imported at first use: with NetworkX it takes a third of a second, and most processes never need it.
"""

from collections.abc import Collection, Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from . import results
from .contest import Contest, EntryId, Meeting

_POINTS = {"W": "1.0", "D": "0.5", "L": "0.0", "Z": "0.0", "P": "1.0", "A": "0.5", "U": "0.5"}


def dutch(contest: Contest, present: Collection[EntryId]) -> list[tuple[EntryId, ...]] | None:
    """The next round in table order, White first and the bye last. None if the rules allow no pairing."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing

    engine = _dutch_engine()(
        _described(contest, present), contest.round + 1, {"experimental": [], "verbose": 0}
    )
    try:
        pairs = [pair for bracket in engine.compute_pairing(False) for pair in bracket["pairs"]]
    except GacruxNoLegalPairing:
        return None
    return [
        tuple(contest.entrants[seed - 1].id for seed in (pair["w"], pair["b"]) if seed)
        for pair in sorted(pairs, key=lambda pair: pair["board"])
    ] or None


@cache
def _dutch_engine() -> Any:
    from gacrux.pairingdutch import pairing_dutch

    class Dutch(pairing_dutch):
        def compute_hamilton(self, nodes: Any, edges: Any) -> Any:
            """Lets gacrux take its own shortcut just above the lowest score group.

            It first asks whether that group could float someone down, which it never has to. Told no, it
            matches both groups by brute force: minutes, for 500 players who have had no draws.
            """
            levels = super().compute_hamilton(nodes, edges)
            if len(levels) > 1 and all(node["cid"] for node in nodes):  # with no bye to give
                levels[1]["cross_hamilton"] = 0
            return levels

    return Dutch


def berger(size: int) -> list[list[tuple[int, int]]]:
    """Each round's pairs of seeds, White first. In an odd field, seed `size + 1` stands for the bye."""
    from gacrux.berger import bergertables

    rounds = bergertables(size)["pairing"].values()
    return [[(pair["white"], pair["black"]) for pair in tables.values()] for tables in rounds]


def tiebreaks(contest: Contest, codes: Sequence[str], swiss: bool) -> dict[EntryId, dict[str, float]]:
    """Each entry's value for each tie-break, by FIDE's codes, from the results so far."""
    from gacrux.tiebreak import tiebreak

    if not contest.round:
        return {entry: dict.fromkeys(codes, 0.0) for entry in contest.seeds}
    tournament = _described(contest, contest.staying) | {"numRounds": contest.round}
    wanted = {"tiebreak": ["PTS", *codes], "check": False, "swiss": swiss, "pre_determined": not swiss}
    rows = tiebreak(tournament, contest.round, wanted).compute_tiebreaks(tournament, wanted)["competitors"]
    return {
        entrant.id: {
            code: float(value or 0) for code, value in zip(codes, row["tiebreakScore"][1:], strict=True)
        }
        for entrant, row in zip(contest.entrants, rows, strict=True)
    }


def _described(contest: Contest, present: Collection[EntryId]) -> dict[str, Any]:
    """The tournament as gacrux holds one that it has read from a file."""
    return {
        "tournamentType": "",
        "teamTournament": False,
        "numRounds": contest.rounds or contest.round,
        "currentRound": contest.round,
        "topColor": "w",
        "scoreSystem": {"game": {letter: Decimal(points) for letter, points in _POINTS.items()}},
        "competitors": [
            {"cid": seed, "rank": seed, "present": entry in present, "random": seed}
            for entry, seed in contest.seeds.items()
        ],
        "gameList": [_game(contest, meeting) for meeting in contest.meetings if meeting.result],
    }


def _game(contest: Contest, meeting: Meeting) -> dict[str, Any]:
    if len(meeting.entries) == 1:
        played = meeting.result == results.FULL_BYE  # gacrux counts the pairing's own bye as played
        letters = {0.0: "Z", 0.5: "D", 1.0: "P"}
    else:
        played = meeting.result not in results.UNPLAYED
        letters = {0.0: "L" if played else "Z", 0.5: "D", 1.0: "W"}
    sides = [{"cid": contest.seeds[e], "result": letters[meeting.points_of(e)]} for e in meeting.entries]
    return {"round": meeting.round, "played": played, "white": sides[0], "black": (*sides, None)[1]}
