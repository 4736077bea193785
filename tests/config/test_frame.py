import pytest
from django.template import loader
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("accepted", "heading"),
    [
        ("en-GB,en;q=0.9,pt;q=0.5", "There is no table here"),
        ("pt", "Não tem mesa aqui"),
        ("pt-PT,en;q=0.5", "Não tem mesa aqui"),
        ("ja", "Não tem mesa aqui"),
        ("", "Não tem mesa aqui"),
    ],
)
def test_the_browser_chooses_the_language(client, accepted, heading):
    response = client.get("/no-such-page/", headers={"Accept-Language": accepted})
    assert f"<h1>{heading}</h1>" in response.text


def test_pages_allow_no_inline_code_and_no_other_origin(client):
    policy = client.get("/no-such-page/").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "connect-src 'self' ws://testserver;" in policy
    assert "unsafe" not in policy


def test_an_expired_form_says_what_to_do():
    response = Client(enforce_csrf_checks=True).post("/i18n/setlang/", {"language": "en"})
    assert response.status_code == 403
    assert "recarregue a página" in response.text


def test_an_unknown_host_is_refused_and_the_log_says_what_to_set(client, caplog):
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    assert "set MESA_SITE_URL" in caplog.text
    assert "Traceback" not in caplog.text


def test_the_500_page_needs_no_request_and_no_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "<title>Algo deu errado do nosso lado · Mesa Aberta</title>" in loader.render_to_string(
            "500.html"
        )


def test_the_footer_links_to_the_source_once_the_operator_names_it(client, settings):
    assert "Código-fonte" not in client.get("/").text
    settings.SOURCE_URL = "https://example.org/mesa?a=1&b=2"
    assert '<a href="https://example.org/mesa?a=1&amp;b=2">Código-fonte</a>' in client.get("/").text
