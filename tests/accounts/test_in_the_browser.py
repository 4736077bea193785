from playwright.sync_api import expect

from tests.support.browser import PASSWORD


def test_signing_up_choosing_preferences_and_making_a_token(new_page):
    page = new_page(timezone_id="America/Manaus")
    page.goto("/accounts/preferences/")
    page.get_by_role("link", name="Crie uma conta").click()
    page.get_by_label("Nome de jogador").fill("Conceição ")
    page.get_by_label("Senha").fill(PASSWORD)
    page.get_by_role("button", name="Mostrar").click()
    expect(page.get_by_label("Senha")).to_have_attribute("type", "text")
    page.get_by_role("button", name="Criar minha conta").click()

    expect(page.get_by_label("Fuso horário")).to_have_value("America/Manaus")
    page.get_by_label("Escuro").check()
    page.locator("main").get_by_label("Idioma").select_option("en")
    page.get_by_role("button", name="Salvar preferências").click()
    expect(page.get_by_text("Preferences saved.")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    page.locator("main").get_by_role("link", name="API").click()
    page.get_by_role("button", name="Make a token").click()
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#new-token")).to_be_visible()
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("Token revoked.")).to_be_visible()


def test_the_api_docs_work_under_the_content_security_policy(new_page):
    page = new_page(1280, 800)
    page.goto("/api/v1/docs/")
    page.get_by_text("Get a token").click()
    expect(page.get_by_role("button", name="Try it out")).to_be_visible()
