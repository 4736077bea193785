import pytest
from allauth.account.models import EmailAddress

from accounts import moderation, tokens
from accounts.models import User
from tests.support.browser import PASSWORD


def register(api, **fields):
    return api.post("/api/v1/users/", {"username": "João", "password": PASSWORD, **fields})


def ask_token(api, **fields):
    return api.post("/api/v1/tokens/", {"username": "JOÃO", "password": PASSWORD, **fields})


def test_register_get_a_token_and_revoke_it(api, revoked):
    answer = register(api, email=None)
    assert (answer.status_code, answer.json()) == (201, {"username": "João", "email": ""})
    key, other = (ask_token(api).json()["token"] for _ in range(2))
    token = tokens.find_token(key)
    api.credentials(HTTP_AUTHORIZATION=f"Token {key}")
    assert revoked(lambda: api.delete("/api/v1/tokens/")) == [(token.user_id, None, token.digest)]
    assert api.delete("/api/v1/tokens/").json()["code"] == "invalid_token"
    assert tokens.find_token(other).user.username == "João"
    assert ask_token(api).status_code == 201, "a dead token in the header must not stop a new one"


def test_an_email_gets_its_confirmation_and_signs_in(api, mailoutbox):
    register(api, email=" Joao@Example.org ")
    assert [message.to for message in mailoutbox] == [["joao@example.org"]]
    assert ask_token(api, username="joao@example.org").status_code == 201
    EmailAddress.objects.update(verified=True)
    assert register(api, username="outro", email="joao@example.org").json()["field"] == "email"


def test_a_taken_name_has_its_own_code(api):
    register(api)
    answer = register(api, username="joa\u0303o")
    assert (answer.status_code, answer.json()["code"]) == (400, "name_taken")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("username", value) for value in ["", " ", "a/b", "x" * 41, None, ["a"], {"a": 1}, True]],
        *[("password", value) for value in ["", "short", "password123", None, []]],
        *[("email", value) for value in ["nope", "a@b.org\nBcc: c@d.org", "a" * 260 + "@example.org", {}]],
    ],
)
def test_a_bad_field_is_named(api, field, value):
    answer = register(api, **{field: value})
    assert (answer.status_code, answer.json()["field"]) == (400, field)
    assert answer.json()["detail"].startswith(f"{field}: ")
    assert not User.objects.exists()


def test_guessing_is_refused_and_then_limited(api):
    register(api)
    assert ask_token(api, username="ninguém").json()["code"] == "invalid_credentials"
    assert {ask_token(api, password="wrong").status_code for _ in range(10)} == {401}
    answer = ask_token(api)
    assert (answer.status_code, answer.json()["code"]) == (429, "rate_limited")


def test_a_banned_player_gets_no_token(api, make_user):
    moderation.ban(make_user("João"))
    assert ask_token(api).json()["code"] == "suspended"


def test_a_token_needs_the_second_step_and_a_code_works_once(api, make_user, two_steps):
    codes = two_steps(make_user("João"))
    assert ask_token(api).json()["code"] == "code_required"
    assert ask_token(api, code="é").json()["code"] == "invalid_code"
    for code in codes:
        assert ask_token(api, code=code).status_code == 201
        assert ask_token(api, code=code).json()["code"] == "invalid_code"
    assert [ask_token(api, code="1").status_code for _ in range(10)][-1] == 429


def test_the_oldest_tokens_give_way(make_user, settings):
    settings.TOKENS_PER_USER = 2
    user = make_user()
    keys = [tokens.issue(user) for _ in range(3)]
    assert [token and token.user for token in map(tokens.find_token, keys)] == [None, user, user]


@pytest.mark.parametrize("key", ["", "é", "\x00", "\ud800", "z" * 64, "a" * 63])
def test_any_text_can_be_tried_as_a_token(db, key):
    assert tokens.find_token(key) is None
