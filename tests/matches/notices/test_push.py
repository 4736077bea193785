import json
import time

import pytest
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid
from rest_framework.test import APIClient

from matches.notices import devices
from matches.notices.models import Delivery, Device
from matches.play import services
from tests.support.browser import PASSWORD

DEVICES = "/api/v1/me/devices/"


@pytest.fixture
def ana(make_user, march):
    client = APIClient()
    client.force_login(make_user("ana"))
    return client


@pytest.fixture
def invited(ana, push_service, make_user):
    assert ana.post(DEVICES, push_service.subscription()).status_code == 201
    return services.open_table(make_user("João"), "draughts", opponent="ana")


def test_a_push_opens_with_the_browsers_keys_and_is_signed_by_the_site(ana, invited, push_service, wait):
    wait()
    wait(3600)
    (payload,) = push_service.payloads
    assert payload["url"] == f"/m/{invited.id}/"
    assert "João" in payload["title"] and "Damas" in payload["title"]
    ((path, headers, _body),) = push_service.requests
    assert (path, headers["Content-Encoding"]) == ("/send/1", "aes128gcm")
    assert invited.id not in str(headers)
    assert Vapid.verify(headers["Authorization"])
    token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert key == ana.get("/api/v1/me/notices/settings/").json()["push_key"]
    claims = json.loads(urlsafe_base64_decode(token.split(".")[1]))
    assert claims["aud"] == f"https://{push_service.host}"
    assert time.time() < claims["exp"] < time.time() + 86_400


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_removed(invited, push_service, wait, status):
    push_service.status = status
    wait()
    assert not Device.objects.exists() and not Delivery.objects.exists()


@pytest.mark.parametrize("status", [302, 307, 429, 500])
def test_any_other_answer_is_retried_and_no_redirect_is_followed(invited, push_service, wait, status):
    push_service.status = status
    wait()
    push_service.status = 201
    wait(60)
    wait(3600)
    assert [path for path, _headers, _body in push_service.requests] == ["/send/1", "/send/1"]


@pytest.mark.parametrize("status", [400, 403, 413])
def test_a_refusal_that_would_be_repeated_is_dropped_at_once(invited, push_service, wait, status):
    push_service.status = status
    wait()
    assert len(push_service.requests) == 1
    assert Device.objects.exists() and not Delivery.objects.exists()


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("600", 600), ("Mon, 01 Mar 2027 15:10:03 GMT", 600), ("9" * 400, 86_400), ("5", 60), ("soon", 60)],
    ids=["seconds", "a date", "absurd", "sooner than ours", "junk"],
)
def test_retry_after_is_honoured(invited, push_service, wait, header, seconds):
    push_service.status, push_service.headers = 429, {"Retry-After": header}
    wait(3)
    wait(seconds - 1)
    assert len(push_service.requests) == 1
    wait(1)
    assert len(push_service.requests) == 2


def test_a_signature_is_reused_for_hours_and_never_until_it_expires(invited, push_service, wait):
    push_service.status = 500
    for seconds in (3, 3600, 12 * 3600):
        wait(seconds)
    first, second, third = (headers["Authorization"] for _path, headers, _body in push_service.requests)
    assert first == second != third


def test_a_service_taken_off_the_list_gets_nothing_more(invited, push_service, wait, settings):
    settings.PUSH_SERVICES = []
    wait()
    assert push_service.requests == []
    assert not Delivery.objects.exists()


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://push.invalid/a?b=c", True),
        ("https://one.two.many.invalid/a", True),
        ("http://push.invalid/a", False),
        ("https://push.invalid:8443/a", False),
        ("https://push.invalid.other.invalid/a", False),
        ("https://notmany.invalid/a", False),
        ("https://push.invalid@other.invalid/a", False),
        ("https://other.invalid\\.many.invalid/a", False),
        ("https://other.invalid#.many.invalid/a", False),
        ("https://other.invalid/.many.invalid/a", False),
        ("https://push.invalid/a\r\nHost: b", False),
        ("https://push.invalid/a\n", False),
    ],
)
def test_only_the_listed_hosts_over_https_are_known(settings, endpoint, known):
    settings.PUSH_SERVICES = ["push.invalid", "*.many.invalid"]
    assert (devices.locate(endpoint) is not None) == known


def test_a_bad_subscription_is_refused_with_its_cause(ana, push_service):
    good = push_service.subscription()
    plain = good | {"endpoint": good["endpoint"].replace("https", "http")}
    assert ana.post(DEVICES, plain).json()["code"] == "unknown_push_service"
    for keys in ({"p256dh": "B" + "A" * 86}, {"p256dh": "é"}, {"auth": "AAAA"}, {"auth": "A"}):
        assert ana.post(DEVICES, good | {"keys": good["keys"] | keys}).json()["code"] == "invalid_push_keys"
    assert ana.post(DEVICES, good | {"keys": 7}).status_code == 400
    assert APIClient().post(DEVICES, good).status_code == 401
    assert not Device.objects.exists()


def test_only_its_owner_removes_a_device(ana, push_service, make_user):
    route = f"{DEVICES}{ana.post(DEVICES, push_service.subscription()).json()['id']}/"
    other = APIClient()
    other.force_authenticate(make_user())
    assert other.delete(route).status_code == 404
    assert ana.delete(f"{DEVICES}{10**30}/").status_code == 404
    assert ana.delete(route).status_code == 204
    assert not Device.objects.exists()


def test_signing_out_removes_that_browser(ana, push_service):
    ana.post(DEVICES, push_service.subscription("/old-phone"))
    ana.post(DEVICES, push_service.subscription("/this-one"))
    ana.post("/accounts/logout/")
    assert Device.objects.get().endpoint.endswith("/old-phone")


def test_a_new_password_removes_the_other_browsers(ana, push_service):
    ana.post(DEVICES, push_service.subscription("/lost-phone"))
    ana.post(DEVICES, push_service.subscription("/this-one"))
    form = {"oldpassword": PASSWORD, "password1": "outra-senha-comprida", "password2": "outra-senha-comprida"}
    assert ana.post("/accounts/password/change/", form, format="multipart").status_code == 302
    assert Device.objects.get().endpoint.endswith("/this-one")


def test_a_password_set_for_a_player_removes_every_browser(ana, push_service):
    ana.post(DEVICES, push_service.subscription("/stolen"))
    user = Device.objects.get().user
    user.save()
    assert Device.objects.exists()
    user.set_password("outra-senha-comprida")
    user.save()
    assert not Device.objects.exists()


def test_a_player_keeps_their_newest_devices(ana, push_service):
    for number in [*range(devices.PER_USER + 2), 5]:
        ana.post(DEVICES, push_service.subscription(f"/{number}"))
    assert sorted(int(device.endpoint.split("/")[-1]) for device in Device.objects.all()) == [*range(2, 12)]
