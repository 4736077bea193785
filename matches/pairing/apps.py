from django.apps import AppConfig


class PairingConfig(AppConfig):
    name = "matches.pairing"
    label = "pairing"

    def ready(self) -> None:
        from matches import background

        from . import seeks

        background.chores.append(background.blocking(10, seeks.clear_abandoned))
