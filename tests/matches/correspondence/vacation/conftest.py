from tests.support.receivers import march, wait  # noqa: F401
