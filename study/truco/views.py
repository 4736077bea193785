"""The page of a Truco match's review."""

from statistics import fmean
from string import ascii_uppercase
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from matches.core.table import Table
from matches.play import words
from matches.play.shortcuts import table_or_404
from study.reviews import services
from study.reviews.models import Review

CLEARLY_BETTER = 0.15
"""The gap between two sides' strengths from which one is said to have had the cards."""


@require_safe
@ensure_csrf_cookie
def hands(request: HttpRequest, match_id: str) -> HttpResponse:
    table = table_or_404(match_id, request.user)
    if not table.over or table.started_at is None or table.game.key != "truco":
        return redirect("table", match_id)
    review = Review.objects.filter(pk=table.id, done=True).first()
    context = _told(table, services.as_json(review, table)) if review else {}
    return render(request, "study/truco/hands.html", {"match_id": table.id, "review": review, **context})


def _told(table: Table, review: dict[str, Any]) -> dict[str, Any]:
    names = _names(table)
    hands, teams = review["hands"], [words.listed(names[side::2]) for side in (0, 1)]
    sides = [
        {
            "names": teams[side],
            "strength": round(100 * fmean(hand["strength"][side] for hand in hands)) if hands else None,
            "better_deals": sum(_favoured(hand) == side for hand in hands),
            "upsets": sum(_favoured(hand) == 1 - side and hand["side"] == side for hand in hands),
        }
        for side in (0, 1)
    ]

    def bets_in(number: int) -> list[tuple[str, dict[str, Any]]]:
        return [(names[bet["seat"]], bet) for bet in review["moves"] if bet["hand"] == number]

    return {
        "sides": sides,
        "accuracies": list(zip(names, review["accuracy"], strict=True)),
        "last_bets": bets_in(len(hands) + 1),
        "hands": [
            hand
            | {
                "winners": None if hand["side"] is None else teams[hand["side"]],
                "teams": [
                    (
                        list(zip(names, hand["cards"], strict=True))[side::2],
                        round(100 * hand["strength"][side]),
                    )
                    for side in (0, 1)
                ],
                "bets": bets_in(hand["number"]),
            }
            for hand in hands
        ],
    }


def _names(table: Table) -> list[str]:
    """By seat. Several bots have letters, as they had at the table."""
    names = [words.player(player.shown_name, player.bot_level) for player in table.players]
    bots = [player.seat for player in table.players if player.bot_level is not None]
    if len(bots) > 1:
        for seat, letter in zip(bots, ascii_uppercase, strict=False):
            names[seat] = _("Bot %(letter)s") % {"letter": letter}
    return names


def _favoured(hand: dict[str, Any]) -> int | None:
    first, second = hand["strength"]
    return None if abs(first - second) < CLEARLY_BETTER else int(second > first)
