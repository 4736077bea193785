from tests.support.receivers import march, push_service, reader, smtp, wait  # noqa: F401
