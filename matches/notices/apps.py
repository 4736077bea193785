from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "matches.notices"
    label = "notices"

    def ready(self) -> None:
        from django.conf import settings
        from django.contrib.auth.signals import user_logged_out
        from django.db.models.signals import post_save

        from matches import background, commits

        from . import causes, chores, devices

        commits.in_transaction.append(causes.record)
        background.chores.extend(chores.ALL)
        user_logged_out.connect(devices.forget_this_browser)
        post_save.connect(devices.forget_other_browsers, settings.AUTH_USER_MODEL)
