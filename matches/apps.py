from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "matches"

    def ready(self) -> None:
        from allauth.account.signals import user_signed_up

        from accounts.revocation import on_revoked

        from . import commits, guests
        from .live import hub, socket

        commits.after_commit.append(hub.announce)
        on_revoked(socket.announce_revocation)
        user_signed_up.connect(guests.rename_seats)
