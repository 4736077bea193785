from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "matches.notices"
    label = "notices"

    def ready(self) -> None:
        from allauth.account.signals import password_changed, password_reset
        from django.contrib.auth.signals import user_logged_out

        from matches import background, commits

        from . import causes, chores, devices

        commits.in_transaction.append(causes.record)
        background.chores.extend(chores.ALL)
        user_logged_out.connect(devices.forget_this_browser)
        password_changed.connect(devices.forget_other_browsers)
        password_reset.connect(devices.forget_other_browsers)
