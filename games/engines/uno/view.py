"""What a seat may know of an UNO match. A field that is not listed here does not leave the server.

hand        the seat's cards, oldest first; empty for a spectator
counts      cards held, by seat
top         the last discard
colour      the colour in force; null while a first wild waits for one
direction   1 or -1
pending     cards owed by the seat to act
pile        how many cards are left to draw
discards    how many cards are on the discard pile, the top one included
exposed     the seat that owes a call, or null
called      the seats whose call of UNO stands
score       by seat
shown       null, or a challenged hand: for the challenger alone, until their next turn action
shown_seat  whose hand that is, or null
drawn       null, or the playable card just drawn: for its holder alone
dealer      a seat
round       from 1
places      the seats that have gone out, in that order
phase       "play", "drawn" (play that card or pass), "add" (another of the number just laid, or pass),
            "stack" (add to `pending` or draw it), "challenge" (or draw 4) or
            "colour" (name one for a first wild)
last_round  null, or {round, winner, points, top, colour, counts}
events      what the last action caused, in order. By type: played {seat, card, colour}, passed {seat},
            drew {seat, count, why}, skipped {seat}, reversed {direction}, colour {seat, colour}, uno {seat},
            caught {seat, target}, challenged {seat, target, bluff}, reshuffled {count},
            round_won {seat, points}, dealt {dealer, round, card}. A seat drew because of "draw" (its own
            choice), "penalty" (a +2, a +4 or a stack), "bluff", "wrong_challenge", "missed_call" or "caught".
            The family rules add jumped {seat}, swapped {seat, target}, rotated {seat, direction} and
            went_out {seat, place}.

The open view adds `hands` (also in `last_round`), `discard_pile` (bottom first), and the last action's
`shuffles` [{label, cards, result}] and `dealt` [{seat, card, label, index}]; the first card's seat is null.
"""

from ..contract import View
from ..dealing import evidence
from .round import Round
from .standing import Result, Standing


def seat_view(state: Standing, seat: int | None) -> View:
    round_ = state.round
    shown = next((suspect for challenger, suspect in round_.shown if challenger == seat), None)
    return {
        **_table(round_),
        "hand": [] if seat is None else list(round_.hands[seat]),
        "direction": round_.direction,
        "pending": round_.pending,
        "pile": len(round_.pile),
        "discards": len(round_.discards),
        "exposed": round_.exposed,
        "called": sorted(round_.called),
        "score": list(state.score),
        "shown": list(shown.kept) if shown else None,
        "shown_seat": shown.seat if shown else None,
        "drawn": round_.drawn if seat == round_.turn else None,
        "dealer": round_.dealer,
        "places": list(round_.places),
        "phase": round_.phase,
        "last_round": _result(state.last_round) if state.last_round else None,
        "events": [dict(event) for event in round_.events],
    }


def open_view(state: Standing) -> View:
    round_ = state.round
    view = seat_view(state, None)
    if state.last_round:
        view["last_round"]["hands"] = [list(hand) for hand in state.last_round.round.hands]
    return {
        **view,
        "hands": [list(hand) for hand in round_.hands],
        "discard_pile": list(round_.discards),
        **evidence(round_.shuffles, round_.dealt),
    }


def _result(result: Result) -> View:
    return {**_table(result.round), "winner": result.winner, "points": result.points}


def _table(round_: Round) -> View:
    counts = [len(hand) for hand in round_.hands]
    return {"round": round_.number, "top": round_.top, "colour": round_.colour, "counts": counts}
