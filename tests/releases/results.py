"""What is recorded beside a release database, and checked by every later release."""

import json

from games.ratings.models import Rating
from matches import store
from matches.models import Match


def observed():
    tables = store.read_through(list(Match.objects.values_list("id", flat=True)))
    results = {f"match {table.id}": _match(table) for table in tables}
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
