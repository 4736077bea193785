from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "matches.history"
    label = "history"
