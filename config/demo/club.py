"""The demo's club, which any visitor with an account can join."""

from django.db import transaction

from clubs import membership, tables
from clubs.models import Club, Joining

from . import league

NAME = "Clube dos Robôs"
NOTICE = (
    "Clube de demonstração: as contas demo-bot-* são robôs, e não respondem a convites.\n"
    "A demo club: the demo-bot-* accounts are bots, and do not answer challenges."
)


def find() -> Club | None:
    return Club.objects.filter(name=NAME).order_by("pk").first()


@transaction.atomic
def found() -> Club:
    """Starts the club with every bot in it, unless it is there already."""
    if club := find():
        return club
    owner, *others = league.accounts()
    club = membership.start(owner, NAME, joining=Joining.OPEN)
    membership.change(club, notice=NOTICE)
    for member in others:
        membership.join(club, member)
    tables.save_rules(club, "Truco mineiro", "truco", rules="mineiro")
    tables.save_rules(club, "UNO em família", "uno", options={"stacking": True})
    return club
