from typing import Any

from django.apps import AppConfig
from django.conf import settings

from .translations.catalogues import compile_if_stale


class SiteConfig(AppConfig):
    name = "config"

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        # ready() would be too late: Django reads its catalogues, once, while it imports the models.
        assets = settings.ASSETS_DIR
        compile_if_stale(assets / "locale", assets / "static", settings.COMPILED_LOCALE)

    def ready(self) -> None:
        from . import listeners

        listeners.connect()
