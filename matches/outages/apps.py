from django.apps import AppConfig


class OutagesConfig(AppConfig):
    name = "matches.outages"
    label = "outages"

    def ready(self) -> None:
        from matches import background

        from . import heartbeat, refunds

        background.chores += [
            background.Chore(heartbeat.BEAT_SECONDS, heartbeat.pulse),
            background.blocking(1, refunds.settle),
        ]
