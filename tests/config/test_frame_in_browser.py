import pytest

from tests.support.accessibility import violations

pytestmark = pytest.mark.browser


def test_the_language_switch_overrides_the_browser(new_page):
    page = new_page(locale="pt-PT", allow=["status of 404"])
    page.goto("/no-such-page/")
    assert page.inner_text("h1") == "Não tem mesa aqui"
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("button", name="English").click()

    page.get_by_role("heading", name="There is no table here").wait_for()


def test_scripts_translate_with_the_catalogue(new_page):
    page = new_page(allow=["status of 404"])
    catalogue = 'globalThis.mesaCatalogue = {"%(who)s drew": "%(who)s comprou", '
    catalogue += '"a card": ["uma carta", "%(n)s cartas"], '
    catalogue += r'"truco\u0004Run": "Correr"}'
    page.route(
        "**/i18n/pt-br.js", lambda route: route.fulfill(body=catalogue, content_type="text/javascript")
    )
    page.goto("/no-such-page/")

    said = page.evaluate("""async () => {
        const { gettext, ngettext, pgettext } = await import("/static/js/i18n.js");
        const cards = (n) => ngettext("a card", "%(n)s cards", n, { n });
        return [gettext("%(who)s drew", { who: "$& %(n)s" }), cards(0), cards(1), pgettext("truco", "Run"),
                gettext("constructor")];
    }""")

    assert said == ["$& %(n)s comprou", "0 cartas", "uma carta", "Correr", "constructor"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_frame_and_components_meet_wcag(new_page, scheme):
    variants = {
        "button": ["", "primary", "gold", "danger", "quiet"],
        "badge": ["", "success", "danger", "warning", "info", "gold"],
        "notice": ["", "success", "error", "warning"],
        "muted": [""],
        "errorlist": ["", "nonfield"],
    }
    sample = "".join(f'<p class="{kind} {each}">Manilha</p>' for kind in variants for each in variants[kind])
    page = new_page(color_scheme=scheme, allow=["status of 404"])
    page.goto("/no-such-page/")
    page.evaluate(
        "html => document.querySelector('main').insertAdjacentHTML('beforeend', html)",
        f'{sample}<div class="card">{sample}</div>',
    )
    assert violations(page) == []


def test_a_chosen_theme_overrides_the_device(new_page):
    page = new_page(allow=["status of 404"])
    page.goto("/no-such-page/")

    def paper(device, chosen):
        page.emulate_media(color_scheme=device)
        page.evaluate("theme => document.documentElement.dataset.theme = theme", chosen)
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    assert paper("dark", "light") == paper("light", "auto") != paper("dark", "auto") == paper("light", "dark")
