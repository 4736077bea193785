"""Decide purely, commit a batch, then tell everyone. Every change to a match comes through here."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.db import Error as DatabaseError
from django.db import transaction

from accounts.refusals import Refusal
from matches import store
from matches.core import refusals
from matches.core.referee import Held, Overdue
from matches.core.table import Table
from matches.store import Change, cache, failures

from .outages import heartbeat

logger = logging.getLogger(__name__)

Decision = Callable[[Table], Table]
"""Returns the same table to change nothing. It runs again after a lost race, so it must have no effects."""

# `config/listeners.py` fills these lists.
in_transaction: list[Callable[[Change], None]] = []
"""Called for every change, every move included: what they write commits with it or not at all."""
after_commit: list[Callable[[Sequence[Change]], None]] = []
timed: list[Callable[[float], None]] = []
"""Called with the seconds that each commit took."""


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
    with transaction.atomic():
        saved = store.save(sorted(changes, key=lambda change: change.after.id))
        for change in saved:
            for record in in_transaction:
                record(change)
        transaction.on_commit(partial(_announce, saved))
    for observe in timed:
        observe(time.perf_counter() - began)
    return saved


def change_to(before: Table, after: Table) -> Change:
    return Change(before, after if after is before else replace(after, version=before.version + 1))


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
    for tell in after_commit:
        try:
            tell(changes)
        except Exception:  # the change stands, and the others must still hear of it
            logger.exception("Something that follows a commit failed")
