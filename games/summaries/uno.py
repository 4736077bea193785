"""UNO: each seat's place."""

from games.engines import GAMES

from .contract import Brief, Played


def summarise(played: Played) -> Brief:
    """After the winner come the most points, going out sooner, and the fewest cards. Leavers are last."""
    view = played.last.view(None)

    def behind(seat: int) -> tuple[int, ...]:
        gone = len(played.left) - played.left.index(seat) if seat in played.left else 0
        went_out = [*view.get("places", ()), seat].index(seat)
        return gone, seat not in played.winners, -view["score"][seat], went_out, view["counts"][seat]

    order = [behind(seat) for seat in range(played.setup.seats)]
    places = [1 + sum(other < own for other in order) for own in order]
    turns = sum(action not in GAMES["uno"].calls for _seat, action in played.moves)
    return Brief(turns, {"places": places}, facts=[{"place": place} for place in places])
