from django.apps import AppConfig
from django.conf import settings

from .translations.catalogues import compile_if_stale


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        compile_if_stale(
            settings.ASSETS_DIR / "locale", settings.ASSETS_DIR / "static", settings.COMPILED_LOCALE
        )
