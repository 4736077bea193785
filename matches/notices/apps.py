from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "matches.notices"
    label = "notices"
