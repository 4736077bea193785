from ipaddress import ip_network

import pytest

from config.proxies import unwrap


@pytest.mark.parametrize(
    ("peer", "forwarded", "client", "scheme"),
    [
        ("127.0.0.1", "192.0.2.7", "192.0.2.7", "wss"),
        ("127.0.0.1", "192.0.2.1, 192.0.2.7, 127.0.0.2", "192.0.2.7", "wss"),
        ("::ffff:127.0.0.1", "192.0.2.7", "192.0.2.7", "wss"),
        ("127.0.0.1", "", "127.0.0.1", "wss"),
        ("192.0.2.9", "192.0.2.7", "192.0.2.9", "ws"),
    ],
)
def test_only_our_proxies_say_who_is_asking(settings, peer, forwarded, client, scheme):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.0/8")]
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]

    scope = unwrap({"type": "websocket", "scheme": "ws", "client": (peer, 1), "headers": headers})

    assert (scope["client"][0], scope["scheme"]) == (client, scheme)
