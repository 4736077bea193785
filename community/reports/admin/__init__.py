"""What moderators see at /admin/."""

from . import players, queue, tables  # noqa: F401
