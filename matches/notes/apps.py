from django.apps import AppConfig


class NotesConfig(AppConfig):
    name = "matches.notes"
    label = "notes"
