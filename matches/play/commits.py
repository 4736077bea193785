"""Decide purely, commit a batch, then tell everyone. Every change to a match comes through here."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, transaction

from accounts.refusals import Refusal, of_a_lost_race
from matches import store
from matches.core import refusals
from matches.core.referee import Held, Overdue
from matches.core.table import Table
from matches.models import Source
from matches.store import Change, cache, failures

from . import events
from .outages import heartbeat

logger = logging.getLogger(__name__)

Decision = Callable[[Table], Table]
"""Returns the same table to change nothing. It runs again after a lost race, so it must have no effects."""

# `config/listeners.py` fills these lists.
in_transaction: list[Callable[[Change], None]] = []
"""Called for every change, every move included: what they write commits with it or not at all.

One that raises fails what a player asked for, who is told. It cannot hold up an ending, a timer or a bot.
"""
after_commit: list[Callable[[Sequence[Change]], None]] = []
"""Called with each committed batch, first in, first out. A crash loses the call: `events` does not."""
timed: list[Callable[[float], None]] = []
"""Called with the seconds that each commit took."""
failed: list[Callable[[], None]] = []
"""Called whenever a listener raises."""


class _Announcements(threading.local):
    def __init__(self) -> None:
        self.queue: deque[Sequence[Change]] = deque()


_announcements = _Announcements()


class Request(NamedTuple):
    match_id: str
    decide: Decision


def perform(match_id: str, decide: Decision) -> Table:
    """The table after the decision, once that is committed. Raises what the decision raises."""
    (result,) = perform_all([Request(match_id, decide)])
    if isinstance(result, Exception):
        raise result
    return result


def perform_all(requests: Sequence[Request]) -> list[Table | Exception]:
    """Each request's table or error. Requests for different matches share a commit."""
    results: dict[int, Table | Exception] = {}
    outdated: set[str] = set()
    while len(results) < len(requests):
        changes: dict[int, Change] = {}
        busy: set[str] = set()
        for index, request in enumerate(requests):
            if index in results or request.match_id in busy:
                continue
            try:
                change = _decide(request, trust_cache=request.match_id not in outdated)
            except Exception as error:
                results[index] = _reported(error)
                if failures.out_of_reach(error):  # the others would each wait, to learn the same
                    return [results.get(each, results[index]) for each in range(len(requests))]
                continue
            if change.after is change.before:
                results[index] = change.after
            else:
                changes[index] = change
                busy.add(request.match_id)
        results |= _commit_or_isolate(changes)
        outdated = {change.after.id for index, change in changes.items() if index not in results}
    return [results[index] for index in range(len(requests))]


def commit(changes: Sequence[Change]) -> list[Change]:
    """Saves the changes whose table has not moved on, and returns those."""
    began = time.perf_counter()
    try:
        saved = _save(changes, lambda listener, change: listener(change))
    except Exception as error:
        if _is_storage_fault(error) or not all(map(_must_stand, changes)):
            raise
        saved = _save(changes, _tell_warily)  # only now is it worth a savepoint for each listener
    for observe in timed:
        observe(time.perf_counter() - began)
    return saved


def change_to(before: Table, after: Table) -> Change:
    return Change(before, after if after is before else replace(after, version=before.version + 1))


def note_failure(what: str) -> None:
    """Logs and counts the exception that a listener has just raised."""
    logger.exception("Something that %s failed", what)
    for count in failed:
        count()


@transaction.atomic
def _save(
    changes: Sequence[Change], tell: Callable[[Callable[[Change], None], Change], None]
) -> list[Change]:
    saved = store.save(sorted(changes, key=lambda change: change.after.id))
    events.record(saved)
    transaction.on_commit(partial(_announce, saved))
    for change in saved:
        for listener in in_transaction:
            tell(listener, change)
    return saved


def _must_stand(change: Change) -> bool:
    """Whether the match would be stuck without this change, with nobody to be told."""
    return change.ended or any(line.source in (Source.TIMER, Source.BOT) for line in change.lines)


def _is_storage_fault(error: Exception) -> bool:
    return isinstance(error, OperationalError | InterfaceError)


def _tell_warily(listener: Callable[[Change], None], change: Change) -> None:
    try:
        with transaction.atomic():
            listener(change)
    except Exception as error:
        if _is_storage_fault(error):
            raise
        note_failure("records a change")


def _decide(request: Request, trust_cache: bool) -> Change:
    """A change made on a cached table is checked when it is written. Any other answer needs a fresh one."""
    if trust_cache and (table := cache.get(request.match_id)):
        try:
            after = request.decide(heartbeat.excused(table))
        except (Refusal, Held, Overdue):
            pass
        else:
            if after is not table:
                return change_to(table, after)
    table = store.load(request.match_id)
    return change_to(table, request.decide(heartbeat.excused(table)))


def _commit_or_isolate(changes: dict[int, Change]) -> dict[int, Table | Exception]:
    """Leaves out the changes that lost their race. One that cannot be saved does not fail the others."""
    if not changes:
        return {}
    try:
        saved = {change.after.id: change.after for change in commit(list(changes.values()))}
    except Exception as error:
        if len(changes) == 1 or failures.out_of_reach(error):
            return dict.fromkeys(changes, _reported(error))
        return {
            index: result
            for alone, change in changes.items()
            for index, result in _commit_or_isolate({alone: change}).items()
        }
    return {index: saved[change.after.id] for index, change in changes.items() if change.after.id in saved}


def _reported(error: Exception) -> Exception:
    if gone := of_a_lost_race(error):
        return gone
    if isinstance(error, DatabaseError):
        # The class alone: a database's message may quote a row, and a row may hold a hidden card.
        logger.warning("The database did not take a change: %s", type(error).__name__)
        if failures.disk_is_full(error):
            heartbeat.note_full_disk()
        return refusals.unavailable()
    return error


def _announce(changes: Sequence[Change]) -> None:
    for change in changes:
        cache.put(change.after)
    queue = _announcements.queue
    queue.append(changes)
    if len(queue) > 1:  # a listener made this commit, and the others have yet to hear of its cause
        return
    while queue:
        try:
            _tell_everyone(queue[0])
        finally:
            queue.popleft()


def _tell_everyone(changes: Sequence[Change]) -> None:
    for tell in after_commit:
        try:
            tell(changes)
        except Exception:  # the change stands, and the others must still hear of it
            note_failure("follows a commit")
