from django.apps import AppConfig


class VacationConfig(AppConfig):
    name = "matches.correspondence.vacation"
    label = "vacation"
