import pytest

from tests.tournaments.cups import Cup


@pytest.fixture
def cup(make_user, settings):
    """`cup("swiss", players=5, rounds=3)` sets a tournament up through the API, and enters new users."""
    settings.RATE_LIMITS = False
    return lambda format_="swiss", players=0, **terms: Cup(make_user, format_, players, terms)
