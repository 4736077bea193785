from typing import Any

from django import template

from games.engines import GAMES, Game
from matches.lobby.pairing import pools, seeks

register = template.Library()


@register.inclusion_tag("lobby/pairing/pools.html")
def quick_pairing(only: Game | None = None) -> dict[str, Any]:
    waiting = seeks.waiting_by_pool()

    def choices(game: Game) -> list[tuple[str, pools.Spec, str, int]]:
        keyed = ((name, clock, pools.key(game.key, clock)) for name, clock in pools.offered(game).items())
        return [(name, clock, pool, waiting.get(pool, 0)) for name, clock, pool in keyed]

    return {"rows": [(game, choices(game)) for game in ([only] if only else GAMES.values())]}
