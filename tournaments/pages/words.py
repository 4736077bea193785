"""A tournament's terms, rounds and results, as a player would say them."""

import math
from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engines import GAMES
from matches.core.clocks import DAY, Clock
from matches.play import words
from tournaments.formats import FORMATS, results
from tournaments.formats.contest import Contest, Entrant
from tournaments.models import Format, LevelTie, Tournament

FORMAT_SUMMARIES = {
    Format.SWISS: gettext_lazy("A few rounds, each against someone on your score. Nobody is knocked out."),
    Format.ROUND_ROBIN: gettext_lazy("Everyone plays everyone. Best for a small group."),
    Format.KNOCKOUT: gettext_lazy("Whoever wins goes on, up to the final."),
    Format.ARENA: gettext_lazy("For a set time: come and go, and play again as soon as you are free."),
}
TIEBREAKS = {
    "BH/C1": (
        gettext_lazy("Buchholz cut 1"),
        gettext_lazy(
            "Your opponents’ points added up, leaving out the lowest. It rewards having faced "
            "stronger rivals."
        ),
    ),
    "BH": (gettext_lazy("Buchholz"), gettext_lazy("All your opponents’ points added up.")),
    "SB": (
        gettext_lazy("Sonneborn-Berger"),
        gettext_lazy("The points of those you beat, and half the points of those you drew with."),
    ),
    "WIN": (gettext_lazy("Wins"), gettext_lazy("How many times you took the whole point.")),
    "DE": (
        gettext_lazy("Direct encounter"),
        gettext_lazy(
            "Your place among those level with you, by the games between you. It is 0 where those "
            "settle nothing."
        ),
    ),
}
_CARD_MATCH_MINUTES = 15
_UNTIMED_MINUTES = 25
_USUAL_MOVES = 40


def summary(tournament: Tournament) -> list[str]:
    parts = [_(GAMES[tournament.game].name), tournament.get_format_display()]
    if tournament.team_size > 1:
        parts.append(_("Pairs") if tournament.team_size == 2 else _("Trios"))
    if tournament.in_person:
        return [*parts, _("In person")]
    return [*parts, words.clock(tournament.clock), words.rated(tournament.rated)]


def round_name(tournament: Tournament, number: int) -> str:
    to_go = (tournament.rounds or 0) - number
    if tournament.format == Format.KNOCKOUT and to_go == 0:
        return _("Final")
    if tournament.system == Format.KNOCKOUT and to_go in (1, 2):
        return _("Semi-finals") if to_go == 1 else _("Quarter-finals")
    return _("Round %(n)d") % {"n": number}


def points(value: float) -> str:
    """As at a chess club: 2½."""
    whole, quarters = divmod(round(value * 4), 4)
    return f"{whole if whole or not quarters else ''}{('', '¼', '½', '¾')[quarters]}"


def result(written: str) -> str:
    if written in results.UNPLAYED:
        return " : ".join(written).replace("-", "−")
    return written.replace("1/2", "½").replace("-", "–")


def result_in_full(written: str, names: list[str]) -> str:
    place = results.winner(written)
    if place is None:
        return _("Draw") if written == results.DRAW else _("Nobody played")
    said = _("%(name)s wins by default") if written in results.UNPLAYED else _("%(name)s wins")
    return said % {"name": names[place]}


def rules(tournament: Tournament) -> list[str]:
    """What a player should know before entering, a sentence each."""
    said = [str(FORMAT_SUMMARIES[Format(tournament.format)])]
    if tournament.format == Format.SWISS:
        said.append(
            _(
                "A win is a point and a draw is half. With an odd number, one entry gets a bye, "
                "worth a point. You may enter late."
            )
        )
    if tournament.format == Format.ARENA:
        said.append(
            _(
                "A win is a point and a draw is half. You are paired only while you are on this "
                "page. Games still in play when time is up count."
            )
        )
    if tournament.double:
        said.append(_("Everyone meets twice."))
    if tournament.all_at_once:
        said.append(_("All the games start at once."))
    if tournament.system == "heats":
        said.append(
            _("It is played in heats of up to %(n)d, and each heat’s winner goes on.")
            % {"n": tournament.seats}
        )
    if tournament.best_of > 1:
        said.append(_("Each pairing is the best of %(n)d games.") % {"n": tournament.best_of})
    may_end_level = tournament.best_of > 1 or not GAMES[tournament.game].dealt
    if tournament.format == Format.KNOCKOUT and may_end_level and not tournament.in_person:
        said.append(_("If a pairing ends level: %s.") % LevelTie(tournament.level_tie).label.lower())
    said.append(
        _("Seeds are drawn by lot.")
        if tournament.drawn
        else _("Seeds go by rating, and then by order of entry.")
    )
    return said if tournament.in_person else said + _online_rules(tournament)


def _online_rules(tournament: Tournament) -> list[str]:
    if not tournament.clock:
        grace = _(
            "There is no clock, but whoever has not come to the table within %(n)d seconds of their first "
            "turn forfeits, and after two no-shows is withdrawn."
        )
        return [grace % {"n": tournament.grace_seconds}]
    if not tournament.by_correspondence:
        grace = _(
            "Whoever makes no first move within %(n)d seconds forfeits, and after two no-shows is withdrawn."
        )
        return [grace % {"n": max(tournament.grace_seconds, tournament.clock.get("seconds", 0))}]
    return [
        _(
            "Whoever lets their clock run out without a first move forfeits, and after two no-shows "
            "is withdrawn."
        ),
        _("A vacation pauses its games.")
        if tournament.vacations
        else _("A vacation does not pause its games."),
    ]


def estimate(tournament: Tournament, entries: int) -> str:
    """How long it is likely to take with so many entries. A round lasts as long as its longest game."""
    if tournament.format == Format.ARENA:
        return _("It lasts %(time)s, and then the games in play are finished.") % {
            "time": _length(60 * (tournament.minutes or 0))
        }
    field = Contest(
        tuple(map(Entrant, range(entries))),
        (),
        tournament.rounds,
        tournament.double,
        heat_size=tournament.entries_a_table,
    )
    rounds = FORMATS[tournament.system].rounds(field)
    in_turn = 1 if tournament.all_at_once else rounds
    pause = 300 if tournament.break_seconds is None else tournament.break_seconds
    seconds = in_turn * tournament.best_of * _game_seconds(tournament) + (in_turn - 1) * pause
    said = ngettext("%(n)d round, in about %(time)s.", "%(n)d rounds, in about %(time)s.", rounds) % {
        "n": rounds,
        "time": _length(seconds),
    }
    if tournament.format == Format.SWISS and rounds > entries - 1 + entries % 2:
        said += " " + _("That is more rounds than so few can play, so it would end early.")
    return said


def _game_seconds(tournament: Tournament) -> float:
    clock = Clock.of(tournament.clock) if tournament.clock else None
    if clock and tournament.by_correspondence:
        # People take about a third of the time that they are allowed.
        return (
            2
            * (
                clock.allowance * _USUAL_MOVES
                if clock.per_move
                else clock.allowance + _USUAL_MOVES * clock.increment
            )
            / 3
        )
    if GAMES[tournament.game].dealt:
        return 60 * _CARD_MATCH_MINUTES * (3 if tournament.options.get("target") else 1)
    return 0.9 * 2 * (clock.allowance + _USUAL_MOVES * clock.increment) if clock else 60 * _UNTIMED_MINUTES


def _length(seconds: float) -> str:
    if seconds >= DAY:
        return words.days(timedelta(seconds=seconds).days)
    hours, minutes = divmod(math.ceil(seconds / 300) * 5 if seconds > 3600 else math.ceil(seconds / 60), 60)
    return " ".join(f"{count}\xa0{unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)
