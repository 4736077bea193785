import os
import runpy
import stat
from concurrent.futures import ThreadPoolExecutor
from email import message_from_string, policy
from unittest.mock import patch

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

from config.files import stored_secret
from config.settings.environment import misspellings

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")


@pytest.fixture
def read(monkeypatch):
    def read(module, **environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return runpy.run_module(f"config.settings.{module}")

    return read


@pytest.mark.parametrize(
    ("typed", "origin", "host"),
    [
        (" HTTPS://Mesa.Example.org:443/ ", "https://mesa.example.org", "mesa.example.org"),
        ("http://[::1]:8080", "http://[::1]:8080", "[::1]"),
        ('"http://mesa.example.org."', "http://mesa.example.org", "mesa.example.org"),
        ("https://peão.example", "https://xn--peo-nla.example", "xn--peo-nla.example"),
    ],
)
def test_the_site_url_is_read_as_a_browser_sends_it(read, typed, origin, host):
    settings = read("security", MESA_SITE_URL=typed)
    assert settings["CSRF_TRUSTED_ORIGINS"] == [settings["SITE_URL"]] == [origin]
    assert settings["ALLOWED_HOSTS"][-1] == host
    assert settings.get("SESSION_COOKIE_SECURE", False) == origin.startswith("https")


def test_the_source_url_is_kept_whole(read):
    address = "https://example.org/Ana/mesa?tag=v1#readme"
    assert read("base", MESA_SOURCE_URL=f" {address} ")["SOURCE_URL"] == address


def test_the_mail_url_gives_server_and_credentials(read):
    settings = read("mail", MESA_EMAIL_URL="smtp+tls://a%40b:p%2Fw@localhost", MESA_EMAIL_FROM="a@b.example")
    names = ["EMAIL_HOST", "EMAIL_PORT", "EMAIL_HOST_USER", "EMAIL_HOST_PASSWORD", "EMAIL_USE_TLS"]
    assert [settings[name] for name in names] == ["localhost", 587, "a@b", "p/w", True]


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        ("security", "MESA_SITE_URL", "https://mesa.example.org/games"),
        ("security", "MESA_SITE_URL", "https://mesa.example.org:port"),
        ("security", "MESA_SITE_URL", "https://mesa..org"),
        ("security", "MESA_SITE_URL", "https://mesa example.org"),
        ("security", "MESA_SITE_URL", "https://a.example,b.example"),
        ("security", "MESA_SECRET_KEY", "hunter2"),
        ("bots", "MESA_STOCKFISH", "/nowhere/stockfish"),
        ("mail", "MESA_EMAIL_FROM", "Mesa Aberta mesa@example.org"),
        ("database", "DATABASE_URL", "postgres://user:hunter2@localhost"),
        ("database", "DATABASE_URL", "postgres://user:hunter2#@localhost/mesa"),
        ("database", "REDIS_URL", "redis://:hunter2@localhost/0?ssl=maybe"),
        ("security", "MESA_TRUSTED_PROXIES", "nginx"),
        ("mail", "MESA_EMAIL_URL", "imap://user:hunter2@localhost"),
        ("mail", "MESA_EMAIL_URL", "smtp://localhost"),
        ("mail", "MESA_EMAIL_FROM", "nobody"),
        ("database", "DATABASE_URL", "mysql://user:hunter2@localhost/mesa"),
        ("database", "REDIS_URL", "localhost:6379"),
        ("base", "MESA_SOURCE_URL", "example.org/mesa"),
        ("limits", "MESA_RATE_LIMITS", "maybe"),
        ("environment", "MESA_DATA_DIR", f"{__file__}/data"),
    ],
)
def test_a_bad_setting_is_named_and_its_password_is_not(read, module, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read(module, **{name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("typed", ["Xadrez, 5º ano <a@b.example>", '"Xadrez, 5º ano"< a@b.example >'])
def test_a_sender_with_a_comma_is_one_address(read, typed):
    sender = read("mail", MESA_EMAIL_FROM=typed)["DEFAULT_FROM_EMAIL"]
    header = message_from_string(f"From: {sanitize_address(sender, 'utf-8')}", policy=policy.default)["From"]
    assert [(one.display_name, one.addr_spec) for one in header.addresses] == [
        ("Xadrez, 5º ano", "a@b.example")
    ]


def test_a_misspelt_variable_is_pointed_out_and_another_programs_is_not(monkeypatch):
    names = ["MESA_SITEURL", "MESA_REDIS_URL", "MESA_GL_DEBUG", "MESA_TEST_REDIS_URL", "MESA_SITE_URL"]
    monkeypatch.setattr(os, "environ", dict.fromkeys(names, "x"))
    assert list(misspellings()) == [
        "MESA_REDIS_URL is not a setting, and is ignored. Did you mean REDIS_URL?",
        "MESA_SITEURL is not a setting, and is ignored. Did you mean MESA_SITE_URL?",
    ]


def test_the_key_is_kept_on_a_disk_without_links(tmp_path):
    with patch("os.link", side_effect=PermissionError):
        assert stored_secret(tmp_path / "key") == (tmp_path / "key").read_text()


def test_racing_starts_agree_on_one_private_key(tmp_path):
    path = tmp_path / "secret_key"
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(stored_secret, [path] * 8))
    assert keys == {path.read_text()}
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [path]


def test_an_old_sqlite_is_refused_in_a_sentence(read, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    with pytest.raises(ImproperlyConfigured, match=r"needs 3\.35 or later"):
        read("database")
