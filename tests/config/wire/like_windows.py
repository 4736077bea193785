"""The real settings, on an event loop that has only Windows's `select()`, which fails past 512 sockets."""

import select
import selectors

from config.settings import *  # noqa: F403


def select_at_most_512(readers, writers, _errors, timeout):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    poll = select.poll()  # Linux's own select() would fail on a descriptor's number instead
    for fd in {*readers, *writers}:
        poll.register(fd, select.POLLIN * (fd in readers) | select.POLLOUT * (fd in writers))
    ready = poll.poll(None if timeout is None else 1000 * timeout)
    readable = [fd for fd, events in ready if fd in readers and events & ~select.POLLOUT]
    return readable, [fd for fd, events in ready if fd in writers and events & ~select.POLLIN], []


selectors.SelectSelector._select = staticmethod(select_at_most_512)
selectors.DefaultSelector = selectors.SelectSelector
