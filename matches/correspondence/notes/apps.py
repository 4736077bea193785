from django.apps import AppConfig


class NotesConfig(AppConfig):
    name = "matches.correspondence.notes"
    label = "notes"
