"""What a Truco review says of a bet."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _


def sentence(verdict: Mapping[str, Any]) -> str:
    """The bet, the odds that the seat could see, and for a marked one what was better."""
    if verdict.get("by") == "timer":
        return _("Did not answer in time, which counts as running. It is not judged.")
    done = {
        "value": _("Raised to %(stake)d, with about %(n)d%% to take the hand."),
        "bluff": _("Bluffed to %(stake)d, with about %(n)d%% to take the hand."),
        "accept": _("Accepted, with about %(n)d%% to take the hand."),
        "run": _("Ran, with about %(n)d%% to take the hand."),
    }[verdict["reason"]] % {"stake": verdict["stake"], "n": verdict["amount"]}
    if verdict.get("by") == "bot":
        return f"{done} {_('That was the bot that took over the seat. It is not judged.')}"
    if not verdict["judgement"]:
        return done
    better = {
        "accept": _("At this score it was worth accepting."),
        "run": _("At this score it was better to run."),
        "play": _("At this score it was better not to raise."),
    }
    return f"{done} {better[verdict['best']]}"
