import itertools
import os
import signal

import pytest
from django.core.cache import cache
from django.utils import translation

from tests.support.browser import PASSWORD, chromium, new_page, register_fixture, server, whole_chromium  # noqa: F401
from tests.support.tables import clock, seated  # noqa: F401
from tests.support.visitors import firefox, new_visitor, pair, visitor, webkit  # noqa: F401


@pytest.fixture
def make_user(db, django_user_model):
    numbers = itertools.count(1)

    def make(username=None, password=PASSWORD, **fields):
        username = username or f"player{next(numbers)}"
        return django_user_model.objects.create_user(username=username, password=password, **fields)

    return make


@pytest.fixture(autouse=True)
def _forget_language():
    """A request leaves its language active in this thread."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _forget_limits_and_presence():
    """They are kept by user id, and the next test's users get the same ids."""
    yield
    cache.clear()


def pytest_configure():
    """A run that is told to stop tidies up, as after Ctrl+C, and leaves no server behind."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Browser tests go last: once Playwright has started, no async test can run in the process."""
    for item in items:
        if {"chromium", "new_visitor"} & set(item.fixturenames):
            item.add_marker(pytest.mark.browser)
            if not item.get_closest_marker("journey"):
                item.add_marker(pytest.mark.slow)
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker(pytest.mark.database)
    result = yield
    if os.environ.get("CI") == "true":  # three browsers on two cores: a wait can run out with nothing wrong
        for item in items:
            if item.get_closest_marker("browser"):
                item.add_marker(pytest.mark.flaky(reruns=1))
    items.sort(key=lambda item: item.get_closest_marker("browser") is not None)
    return result


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skips_in_ci((yield))


def _refuse_skips_in_ci(report):
    """CI installs everything, so a skip there hides a fault. Only the public game files may be absent."""
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if os.environ.get("MESA_GAME_FILES") or "MESA_GAME_FILES" not in reason:
            report.outcome, report.longrepr = "failed", f"CI allows no skips. {reason}"
    return report
