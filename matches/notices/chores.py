"""Mail and push each send on threads of their own, so a dead server holds up nothing else."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from matches.play import database
from matches.play.chores import Chore, blocking

from . import dispatch, mail, push, services


def sender(name: str, threads: int, due: Callable[[], list[int]], deliver: Callable[[int], None]) -> Chore:
    pool = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def work() -> None:
        while keys := await database.run(due, on=pool):
            await asyncio.gather(*(database.run(deliver, key, on=pool) for key in keys))

    return Chore(1, work)


ALL = [
    blocking(1, dispatch.dispatch_due),
    sender("mail", 2, mail.due, mail.deliver),
    sender("push", 4, push.due, push.deliver),
    blocking(6 * 3600, services.prune),
]
