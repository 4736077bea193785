from django.apps import AppConfig


class PlansConfig(AppConfig):
    name = "matches.plans"
    label = "plans"

    def ready(self) -> None:
        from matches import background, commits

        from . import replies

        commits.in_transaction.append(replies.follow)
        commits.after_commit.append(replies.answer)
        background.chores.append(background.blocking(2, replies.play_due))
