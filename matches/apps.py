from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "matches"

    def ready(self) -> None:
        from accounts.revocation import on_revoked

        from . import commits
        from .live import hub, socket

        commits.after_commit.append(hub.announce)
        on_revoked(socket.announce_revocation)
