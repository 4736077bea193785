from django.apps import AppConfig


class PlansConfig(AppConfig):
    name = "matches.correspondence.plans"
    label = "plans"
