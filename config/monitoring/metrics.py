"""A move adds to three counters. Everything else is read when Prometheus asks."""

import time
from collections.abc import Sequence

from django.conf import settings
from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics, generate_latest

from matches.live import hub, relay
from matches.models import Match, Source
from matches.play import bots, commits, events
from matches.store import Change

from . import readiness

LATE_SECONDS = 2

actions = Counter("mesa_actions", "Actions committed.", ["source"])
started = Counter("mesa_matches_started", "Matches started.", ["game"])
ended = Counter("mesa_matches_ended", "Matches finished or aborted.", ["game", "status"])
commit_seconds = Histogram(
    "mesa_commit_seconds",
    "How long a commit took.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
batch_size = Histogram(
    "mesa_commit_batch_size", "Changes that shared a commit.", buckets=(1, 2, 5, 10, 25, 50, 100)
)
sockets = Gauge("mesa_sockets", "Open sockets.")
bot_queue = Gauge("mesa_bot_queue", "Questions that bots are thinking about or have yet to reach.")
overdue = Gauge(
    "mesa_overdue_deadlines", f"Matches, site-wide, due over {LATE_SECONDS} s ago and not seen to."
)
listener_failures = Counter("mesa_listener_failures", "Times that a listener to changes raised.")
events_waiting = Gauge(
    "mesa_events_waiting", "Events, site-wide, that a consumer has yet to take.", ["consumer"]
)
events_failing = Gauge("mesa_events_failing", "Those of them on which it has failed.", ["consumer"])
database_up = Gauge("mesa_database_up", "Whether the database answered this scrape.")

_actions_by_source = {source: actions.labels(source) for source in Source.values}


def start() -> None:
    disable_created_metrics()
    commits.after_commit.append(_count)
    commits.timed.append(commit_seconds.observe)
    commits.failed.append(listener_failures.inc)
    if settings.REDIS_URL:
        Gauge("mesa_redis_up", "Whether this process hears the others.").set_function(relay.connected)


async def report() -> str:
    late = await readiness.ask(Match.objects.filter(due_at__lt=time.time() - LATE_SECONDS).count)
    overdue.set(float("nan") if late is None else late)
    database_up.set(late is not None)
    backlog = None if late is None else await readiness.ask(events.backlog)
    for consumer, (waiting, failing) in (backlog or {}).items():
        events_waiting.labels(consumer).set(waiting)
        events_failing.labels(consumer).set(failing)
    sockets.set(hub.audience())
    bot_queue.set(bots.pool().backlog)
    return generate_latest().decode()


def _count(changes: Sequence[Change]) -> None:
    if changes:
        batch_size.observe(len(changes))
    for change in changes:
        for line in change.lines:
            _actions_by_source[line.source].inc()
        if change.started:
            started.labels(change.after.game.key).inc()
        if change.ended:
            ended.labels(change.after.game.key, change.after.status).inc()
