from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ReportsConfig(AppConfig):
    name = "matches.reports"
    label = "reports"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from accounts import moderation

        from . import consequences

        moderation.after_ban.append(consequences.close_tables)
        moderation.after_rename.append(consequences.show_new_name)
