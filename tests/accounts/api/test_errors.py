import pytest
from django.db import OperationalError
from rest_framework.test import APIClient

from accounts import tokens

JSON = "application/json"


def refusal(answer):
    assert answer["Content-Type"] == JSON
    assert isinstance(answer.json()["detail"], str)
    return answer.status_code, answer.json()["code"]


@pytest.mark.parametrize(
    "body",
    [
        *[b"{", b"[]", b"null", b"\xff\xfe\xfd", b'{"a": NaN}', b'{"a": 1e999}', b'{"a": "\\u0000"}'],
        *[b'{"\\ud800": 1}', b'{"a": ' + b"9" * 5000 + b"}", b"[" * 100_000],
        b'{"a": ' + b"[" * 200 + b"]" * 200 + b"}",
    ],
    ids=lambda body: ascii(body[:16]),
)
def test_a_malformed_body(api, body):
    assert refusal(api.post("/api/v1/users/", body, content_type=JSON)) == (400, "malformed")


def test_a_body_too_large(api, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 100
    assert refusal(api.post("/api/v1/users/", {"username": "x" * 100})) == (413, "too_large")


def test_a_wrong_method_route_or_type(api):
    assert refusal(api.put("/api/v1/users/", HTTP_ACCEPT="text/html")) == (405, "method_not_allowed")
    assert refusal(api.post("/api/v1/nothing/")) == (404, "not_found")
    assert "slash" in api.post("/api/v1/users").json()["detail"]
    assert refusal(api.post("/api/v1/users/", {}, format="multipart")) == (415, "unsupported_media_type")


@pytest.mark.parametrize("header", ["Token", "Token a b", "Token é", "Token " + "0" * 64])
def test_a_bad_token(api, header):
    assert refusal(api.delete("/api/v1/tokens/", HTTP_AUTHORIZATION=header)) == (401, "invalid_token")


def test_the_signed_out_get_401_in_their_language(api):
    answer = api.delete("/api/v1/tokens/")
    assert (*refusal(answer), answer["WWW-Authenticate"]) == (401, "not_authenticated", "Token")
    assert answer.json()["detail"] == "Sign in first."
    assert (
        api.delete("/api/v1/tokens/", HTTP_ACCEPT_LANGUAGE="pt-BR").json()["detail"]
        == "Entre na sua conta primeiro."
    )


def test_a_session_needs_its_csrf_token_and_a_token_does_not(make_user):
    user, api = make_user(), APIClient(enforce_csrf_checks=True)
    api.force_login(user)
    assert refusal(api.delete("/api/v1/tokens/")) == (403, "csrf_failed")
    api.cookies["csrftoken"] = "a" * 32
    assert refusal(api.delete("/api/v1/tokens/", HTTP_X_CSRFTOKEN="a" * 32)) == (400, "no_token")
    assert api.delete("/api/v1/tokens/", HTTP_AUTHORIZATION=f"Token {tokens.issue(user)}").status_code == 204


def test_a_limit_says_how_long_to_wait(api, settings):
    settings.RATE_LIMITS, settings.LIMITS = True, {"sign_ups": (0, 60)}
    answer = api.post("/api/v1/users/", {})
    assert refusal(answer) == (429, "rate_limited")
    assert 0 < int(answer["Retry-After"]) <= 60


@pytest.mark.parametrize(
    ("error", "expected"), [(OperationalError, (503, "unavailable")), (KeyError, (500, "server_error"))]
)
def test_our_own_faults_keep_the_shape(api, monkeypatch, error, expected):
    def fail(*args):
        raise error("secret")

    monkeypatch.setattr("accounts.limits.check", fail)
    api.raise_request_exception = False
    answer = api.post("/api/v1/users/", {})
    assert refusal(answer) == expected
    assert "secret" not in answer.text


def test_a_download_past_its_limit_is_a_page_for_a_person_and_json_for_a_program(client, make_user, settings):
    settings.LIMITS = {**settings.LIMITS, "exports": (0, 3600)}
    url = f"/api/v1/users/{make_user().username}/export/"
    page = client.get(url, headers={"Accept": "text/html,*/*;q=0.8"})
    assert (page.status_code, page["Content-Type"]) == (429, "text/html; charset=utf-8")
    assert "Too many tries" in page.text
    assert client.get(url).json()["code"] == "rate_limited"
