"""Every route, by what it lets a visitor do. A new route goes in one of these lists, or a test fails."""

import re

from django.urls import URLResolver, get_resolver

# Nobody changes anything here, by any method.
READS = """
    /m/<match_id>/hands/  /study/  /analysis/<game>/  /b/<board_id>/  /puzzles/<game>/  /puzzles/<game>/daily/
    /api/v1/reviews/<review_id>/  /api/v1/reviews/<review_id>/export/
    /api/v1/analysis/tree/  /api/v1/analysis/lines/
    /api/v1/puzzles/<game>/next/  /api/v1/puzzles/<game>/daily/  /api/v1/puzzles/<game>/<puzzle_id>/
    /  /lobby/  /lobby/tables/  /inbox/  /inbox/count/  /matches/  /next/  /u/<name>/  /import/  /friends/
    /m/<match_id>/qr.svg  /m/<match_id>/analyse/  /pair/<game_key>/<clock_name>/
    /leaderboards/  /leaderboards/<game>/<pace>/  /learn/  /learn/<game>/  /learn/<game>/lesson/
    /u/<name>/insights/  /api/v1/users/<name>/insights/  /api/v1/users/<name>/totals/
    /api/v1/users/<name>/versus/<other>/
    /watch/  /api/v1/matches/playing/
    /players/  /api/v1/players/  /api/v1/programs/  /api/v1/leaderboards/<game>/<pace>/risers/
    /manifest.webmanifest  /sw.js  /offline/  /favicon.ico  /accounts/  /accounts/data/download/
    /api/v1/  /api/v1/schema/  /api/v1/docs/  /api/v1/games/  /api/v1/leaderboards/<game>/<pace>/
    /api/v1/lessons/<game>/  /api/v1/bots/
    /api/v1/imports/  /api/v1/imports/review/  /api/v1/analysis/
    /api/v1/users/<name>/  /api/v1/users/<name>/matches/  /api/v1/users/<name>/export/
    /api/v1/me/next/  /api/v1/me/matches/  /api/v1/me/notices/  /api/v1/me/following/  /api/v1/me/blocks/
    /api/v1/matches/<match_id>/  /api/v1/matches/<match_id>/log/  /api/v1/matches/<match_id>/replay/
    /api/v1/matches/<match_id>/export/  /api/v1/matches/<match_id>/hint/
    /privacy/  /clubs/  /clubs/guide/  /api/v1/me/clubs/  /api/v1/me/lessons/
"""

# Visitors may change their own affairs, and nothing of anyone else's.
OWN = """
    /study/guest/  /b/<board_id>/delete/  /api/v1/boards/  /api/v1/boards/<board_id>/
    /api/v1/me/looks/  /api/v1/reviews/  /api/v1/matches/<match_id>/review/
    /api/v1/puzzles/<game>/<puzzle_id>/tries/  /api/v1/puzzles/<game>/<puzzle_id>/solution/
    /new/  /play/  /m/<match_id>/  /m/<match_id>/guest/  /lobby/<match_id>/sit/  /u/<name>/report/
    /i18n/setlang/  /notices/  /notices/stop/<token>/
    /accounts/preferences/  /accounts/tokens/  /accounts/tokens/<start>/revoke/  /accounts/data/
    /accounts/vacation/  /accounts/vacation/start/  /accounts/vacation/end/  /accounts/vacation/auto/
    /accounts/signup/  /accounts/login/cancel/  /accounts/password/reset/
    /accounts/confirm-email/<key>/  /accounts/not-me/<key>/  /accounts/program/  /api/v1/me/program/
    /api/v1/users/  /api/v1/tokens/  /api/v1/reports/  /api/v1/matches/
    /api/v1/me/notices/read/  /api/v1/me/notices/settings/
    /api/v1/me/devices/  /api/v1/me/devices/<device_id>/
    /api/v1/me/vacation/  /api/v1/me/seek/  /api/v1/me/following/<name>/  /api/v1/me/blocks/<name>/
    /api/v1/matches/<match_id>/join/  /api/v1/matches/<match_id>/chat/
    /turma/  /accounts/privacy/  /clubs/new/  /clubs/new-class/  /clubs/join/<code>/
    /api/v1/clubs/  /api/v1/me/privacy/  /api/v1/me/session/  /api/v1/lessons/<game>/steps/<step>/
"""

# Whoever has no seat in the match is refused, and changes nothing.
SEATED = """
    /api/v1/matches/<match_id>/start/  /api/v1/matches/<match_id>/seats/  /api/v1/matches/<match_id>/remove/
    /api/v1/matches/<match_id>/partners/  /api/v1/matches/<match_id>/evening/
    /lobby/<match_id>/leave/
    /api/v1/matches/<match_id>/leave/  /api/v1/matches/<match_id>/bots/  /api/v1/matches/<match_id>/actions/
    /api/v1/matches/<match_id>/plan/  /api/v1/matches/<match_id>/note/  /api/v1/matches/<match_id>/rematch/
    /api/v1/matches/<match_id>/absence/
"""

# Tournaments: tests/tournaments/test_routes.py holds what only an organiser may do.
READS += """
    /api/v1/tournaments/<tournament_id>/rounds/<number>/  /api/v1/tournaments/<tournament_id>/standings/
    /api/v1/tournaments/<tournament_id>/corrections/  /api/v1/tournaments/<tournament_id>/export/
    /api/v1/tournaments/<tournament_id>/presence/
    /tournaments/  /tournaments/new/estimate/  /tournaments/guide/  /t/  /t/<tournament_id>/
    /t/<tournament_id>/you/  /t/<tournament_id>/manage/  /t/<tournament_id>/projector/
    /t/<tournament_id>/qr.svg
"""
OWN += """
    /api/v1/tournaments/  /api/v1/tournaments/<tournament_id>/  /api/v1/tournaments/<tournament_id>/entries/
    /api/v1/tournaments/<tournament_id>/entries/list/  /api/v1/tournaments/<tournament_id>/entries/<entry_id>/
    /api/v1/tournaments/<tournament_id>/rounds/  /api/v1/tournaments/<tournament_id>/pairings/<pairing_id>/
    /api/v1/tournaments/<tournament_id>/organisers/<username>/
    /api/v1/tournaments/<tournament_id>/finish/  /api/v1/tournaments/<tournament_id>/repeat/
    /tournaments/new/  /t/<tournament_id>/enter/
"""

LISTED = {
    route: kind
    for kind, routes in [("reads", READS), ("own", OWN), ("seated", SEATED)]
    for route in routes.split()
}


def kind_of(route, view):
    if route.startswith("/admin/"):
        return "staff"
    if "/clubs/<club_id>/" in route:  # tests/security/test_pupils_are_hidden.py walks these with real clubs
        return "own"
    return "own" if view.__module__.startswith("allauth.") else LISTED.get(route)


def every_route(patterns=None, prefix="/"):
    """Each route and its view, with every parameter written as `<name>`."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        text = re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", str(pattern.pattern)).strip("^$")
        route = prefix + re.sub(r"<\w+:", "<", text)
        if isinstance(pattern, URLResolver):
            yield from every_route(pattern.url_patterns, route)
        else:
            yield route, pattern.callback
