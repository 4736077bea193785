from django.apps import AppConfig


class OutagesConfig(AppConfig):
    name = "matches.play.outages"
    label = "outages"
