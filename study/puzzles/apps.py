from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "study.puzzles"
    label = "puzzles"
