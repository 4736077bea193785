import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from accounts import names
from accounts.models import User


@pytest.mark.parametrize(
    "name", ["a", "João", "Joa\u0303o", " zé_99 ", "ana.maria-2", "Влад", "李明", "x" * 40]
)
def test_ordinary_names_are_allowed(name):
    names.validate(name)


@pytest.mark.parametrize(
    "name",
    [
        *[
            "",
            "..",
            "a/b",
            "a?b",
            "a%2f",
            "<b>",
            "a@b.org",
            "ana maria",
            "a\r\nBcc:x",
            "a\x00",
            "\ud800",
            "x" * 41,
        ],
        *["a\u200bb", "\u3164", "\u202eana", "p\u0430ulo", "VISITANTE-123456", "ｖisitante-1"],
    ],
)
def test_unsafe_invisible_and_guest_names_are_refused(name):
    with pytest.raises(ValidationError):
        names.validate(name)


@pytest.mark.parametrize("spelling", ["JOÃO", "joa\u0303o", " João ", "Ｊoão"])
def test_case_and_unicode_form_make_no_new_name(make_user, spelling):
    joao = make_user("João")
    assert User.objects.named(spelling).get() == joao
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=spelling)])


def test_an_accent_makes_another_name(make_user):
    make_user("João")
    assert not User.objects.named("Joao").exists()


@pytest.mark.parametrize("text", ["a\x00", "\ud800", "", "x" * 5000])
def test_any_text_can_be_looked_up(db, text):
    assert not User.objects.named(text).exists()


def test_renaming_moves_the_key(make_user):
    user = make_user("ana")
    user.username = "Bia"
    user.save(update_fields=["username"])
    assert User.objects.named("bia").get() == user
    assert not User.objects.named("ana").exists()
