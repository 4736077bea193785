from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "matches.chat"
    label = "chat"
