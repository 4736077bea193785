from django.apps import AppConfig


class RematchConfig(AppConfig):
    name = "matches.rematch"
    label = "rematch"

    def ready(self) -> None:
        from matches import background, commits

        from . import offers

        commits.after_commit.append(offers.announce)
        background.chores.append(background.blocking(10, offers.close_lapsed))
