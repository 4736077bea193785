from django.apps import AppConfig


class VacationConfig(AppConfig):
    name = "matches.vacation"
    label = "vacation"

    def ready(self) -> None:
        from matches import background, commits, deadlines

        from . import services

        commits.after_commit.append(services.cover_new_matches)
        deadlines.before_expiry.append(services.rescue)
        background.chores.append(background.blocking(10, services.end_spent))
