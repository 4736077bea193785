from django.apps import AppConfig


class PairingConfig(AppConfig):
    name = "matches.lobby.pairing"
    label = "pairing"
