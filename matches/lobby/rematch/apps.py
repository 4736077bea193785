from django.apps import AppConfig


class RematchConfig(AppConfig):
    name = "matches.lobby.rematch"
    label = "rematch"
