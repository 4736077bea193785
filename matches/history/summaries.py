"""Writes each match's summary just after it finishes."""

from collections.abc import Iterable

from games.summaries import Brief, Played, summarise
from matches import store
from matches.core.table import Table
from matches.models import EventKind, Match, Status
from matches.play.events import Event

from .models import Summary

CONSUMER = "summaries"


def is_finish(event: Event) -> bool:
    return event.kind == EventKind.ENDED and event.table.status == Status.FINISHED


def write(event: Event) -> None:
    summary_of(event.table).save()


def summary_of(table: Table) -> Summary:
    play, brief = table.play, Brief(0)
    if play.first and play.state and table.outcome:
        moves = [(move.seat, move.action) for move in play.moves]
        brief = summarise(Played(play.setup, play.first, play.state, moves, table.outcome.winners, play.left))
    facts = [dict(each) for each in brief.facts]
    return Summary(
        match_id=table.id, length=brief.length, ending=brief.ending, opening=brief.opening, facts=facts
    )


def fill_in(matches: Iterable[Match]) -> None:
    """Gives a summary, unsaved, to those that are still waiting for theirs."""
    waiting = {match.id: match for match in matches if not hasattr(match, "summary")}
    for table in store.load_many(waiting):
        waiting[table.id].summary = summary_of(table)
