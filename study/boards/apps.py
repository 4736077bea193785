from django.apps import AppConfig


class BoardsConfig(AppConfig):
    name = "study.boards"
    label = "boards"
