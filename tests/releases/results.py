"""What is recorded beside a release database, and checked by every later release."""

import json

from clubs import membership, tables
from clubs.classes import progress
from clubs.models import Club
from games.ratings.models import Rating
from matches import store
from matches.models import Match
from study.boards import services as boards
from study.boards.models import Board
from study.puzzles.models import Solver
from study.reviews import services as reviews
from study.reviews.models import Review
from tournaments.director.contests import standings_of
from tournaments.models import Tournament


def observed():
    matches = store.read_through(list(Match.objects.values_list("id", flat=True)))
    results = {f"match {table.id}": _match(table) for table in matches}
    results |= {f"tournament {each.pk}": _tournament(each) for each in Tournament.objects.all()}
    results |= {f"club {club.pk}": _club(club) for club in Club.objects.all()}
    results |= {f"review {review.pk}": _review(review) for review in Review.objects.all()}
    results |= {f"analysis {board.pk}": boards.whole(board, board.owner) for board in Board.objects.all()}
    for solver in Solver.objects.select_related("user"):
        name = f"puzzles {solver.user.username} {solver.game}"
        results[name] = {"rating": round(solver.rating, 6), "streak": solver.streak}
    for rating in Rating.objects.select_related("user"):
        name = f"rating {rating.user.username} {rating.game} {rating.pace}"
        results[name] = {"rating": round(rating.rating, 6), "games": rating.games}
    return json.loads(json.dumps(results))


def _match(table):
    state = table.play.state
    return {
        "rules": f"{table.game.key} {table.terms.setup.rules}",
        "status": table.status,
        "outcome": table.outcome and [table.outcome.winners, table.outcome.reason],
        "seq": table.seq,
        "ply": len(table.play.moves),
        "left": table.play.left,
        "players": [[p.username, p.bot_level, p.rating, p.rating_after] for p in table.players],
        "deadline": table.deadline,
        "legal": {seat: sorted(state.legal(seat)) for seat in table.to_act},
        "view": state and state.open_view(),
    }


def _tournament(tournament):
    """The standings are worked out afresh, so a change in a tie-break shows."""
    pairings = tournament.pairings.order_by("round", "table")
    entries = tournament.entries.order_by("pk", "members__pk")
    return {
        "name": tournament.name,
        "status": tournament.status,
        "entries": list(entries.values_list("pk", "name", "members__user__username", "place")),
        "pairings": list(pairings.values_list("round", "table", "entries", "result")),
        "standings": [row._asdict() for row in standings_of(tournament)],
    }


def _club(club):
    return {
        "name": club.name,
        "kind": club.kind,
        "link": club.join_code,
        "roles": {member.user.username: member.role for member in membership.members(club)},
        "house rules": {saved.name: tables.terms_of(saved) for saved in club.house_rules.all()},
        "pupils": {
            row.pupil.username: [row.pupil.real_name, row.games, row.wins, row.lesson_steps]
            for row in progress.table(club)
        },
    }


def _review(review):
    """Without its sentences, which a later release may reword."""
    told = reviews.as_json(review, store.load(review.match_id))
    moves = [{key: value for key, value in move.items() if key != "comment"} for move in told["moves"]]
    return {key: told[key] for key in ("status", "accuracy", "hands")} | {"moves": moves}


def differences(recorded, found, path=""):
    """A later release may add fields to a view. It may not change or drop one."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        for key, value in recorded.items():
            yield from differences(value, found.get(key, "(missing)"), f"{path}/{key}")
    elif isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        for index, pair in enumerate(zip(recorded, found, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif recorded != found:
        yield f"{path}: was {recorded!r}, is {found!r}"
