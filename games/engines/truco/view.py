"""What a seat may know of a Truco match. A field that is not listed here does not leave the server.

hand         the seat's cards: nulls in a blind hand, empty for a spectator
counts       cards held, by seat
vira         null where the manilhas are fixed
manilhas     weakest first
dealer       a seat
leader       the seat that leads, or has led, the trick on the table
turn         the seat to play a card once any question has been answered
trick        [{seat, card}]; a covered card is null, even for its owner
tricks       each finished trick's winning side, or null for a tie
played       this hand's finished tricks: [{cards: [{seat, card}], side, seat}]; a tie has no side or seat
stake        the accepted value of the hand
offer        null, or the raise that waits for an answer: {side, stake}
raiser       the seat that made that offer, or null
next_stake   what a raise by this seat would ask for; null if its side may not raise
score        by side, in the game being played
games        by side, the games to 12 that it has won
signals      [{seat, signal}]: this hand's that the seat made, was sent or caught, oldest first
signals_left how many more the seat may make in this hand
phase        "play", "answer" (to a raise) or "eleven" (the side on 11, or 10 in mineiro, decides)
special      null, "eleven" or "iron", for the whole of such a hand
blind        whether this hand is played unseen
partners     {"2": [cards]} while this seat's side decides a hand of eleven, otherwise {}
hand_number  from 1
last_hand    null, or {hand_number, played, trick (cut short by a run), vira, manilhas, side, points, why};
             why is "tricks", "run", "declined" (a hand of eleven) or "tied" (side is null)
events       what the last action caused, in order. By type: played {seat, card}, raised {seat, stake},
             accepted {seat, stake}, ran {seat}, trick_won {seat, side}, trick_tied,
             hand_won {side, points, why}, hand_tied, dealt {dealer, hand_number}, game_won {side, game} when
             another game follows, and signalled {seat, signal} for those who know of it

The open view adds `hands` (by seat), lists every signal with the seats that it was `caught_by`, shows a
covered card as {seat, card, covered: true}, and has the last action's `shuffles` [{label, cards, result}]
and `dealt` [{seat, card, label, index}]; the vira has no seat.
"""

from ..contract import View
from ..dealing import evidence
from .hand import Hand, Result
from .standing import Standing
from .tricks import Play


def seat_view(state: Standing, seat: int | None) -> View:
    hand = state.hand
    view = _table(state, face_up=False)
    known = [signal for signal in hand.signals if signal.is_known_to(seat)]
    view["signals"] = [{"seat": signal.seat, "signal": signal.name} for signal in known]
    if hand.signals and not hand.signals[-1].is_known_to(seat):
        view["events"] = [event for event in view["events"] if event["type"] != "signalled"]
    if seat is not None:
        view["signals_left"] = state.signals_left(seat)
        view["hand"] = [None if hand.blind else card for card in hand.cards[seat]]
        view["next_stake"] = state.next_stake(seat)
        if hand.deciding == seat % 2:
            side = state.rules.seats_of(seat % 2)
            view["partners"] = {str(other): list(hand.cards[other]) for other in side if other != seat}
    return view


def open_view(state: Standing) -> View:
    shuffles = [first.shuffle for first in state.dealt[:1]]
    return {
        **_table(state, face_up=True),
        "hands": [list(cards) for cards in state.hand.cards],
        "signals": [
            {"seat": seat, "signal": name, "caught_by": list(caught_by)}
            for seat, name, caught_by in state.hand.signals
        ],
        **evidence(shuffles, state.dealt),
    }


def _table(state: Standing, face_up: bool) -> View:
    hand = state.hand
    return {
        **_cards_on_table(hand, face_up),
        "hand": [],
        "counts": [len(cards) for cards in hand.cards],
        "dealer": hand.dealer,
        "leader": hand.leader,
        "turn": hand.turn,
        "tricks": [trick.side for trick in hand.tricks],
        "stake": hand.stake,
        "offer": {"side": hand.offer.side, "stake": hand.offer.stake} if hand.offer else None,
        "raiser": hand.offer.seat if hand.offer else None,
        "next_stake": None,
        "score": list(state.score),
        "games": list(state.games),
        "signals_left": 0,
        "phase": hand.phase,
        "special": _special(state),
        "blind": hand.blind,
        "partners": {},
        "last_hand": _result(state.last_hand, face_up) if state.last_hand else None,
        "events": [dict(event) for event in state.events],
    }


def _special(state: Standing) -> str | None:
    if state.outcome:
        return None
    return (None, "eleven", "iron")[state.score.count(state.rules.brink)]


def _result(result: Result, face_up: bool) -> View:
    verdict = {"side": result.side, "points": result.points, "why": result.why}
    return {**_cards_on_table(result.hand, face_up), **verdict}


def _cards_on_table(hand: Hand, face_up: bool) -> View:
    return {
        "hand_number": hand.number,
        "vira": hand.vira,
        "manilhas": list(hand.manilhas),
        "trick": [_play(play, face_up) for play in hand.trick],
        "played": [
            {
                "cards": [_play(play, face_up) for play in trick.plays],
                "side": trick.side,
                "seat": None if trick.side is None else trick.top_seat,
            }
            for trick in hand.tricks
        ],
    }


def _play(play: Play, face_up: bool) -> View:
    if play.covered and face_up:
        return {"seat": play.seat, "card": play.card, "covered": True}
    return {"seat": play.seat, "card": None if play.covered else play.card}
