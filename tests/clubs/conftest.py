import pytest

from tests.support.classes import Classroom


@pytest.fixture
def room(make_user):
    """Rita's class, with Ana, Bia and Caio."""
    return Classroom(make_user("rita", None), "Ana Souza", "Bia Lima", "Caio Prado")
