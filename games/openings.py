"""Names the common chess openings. A game has the name of the last listed position that it reaches."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import chess

from games.engines.contract import gettext_noop as _


class Opening(NamedTuple):
    key: str
    name: str
    """For the site to translate."""
    moves: str


_LISTED = [
    Opening("kings-pawn", _("King’s Pawn Opening"), "e4"),
    Opening("open-game", _("Open Game"), "e4 e5"),
    Opening("early-queen", _("Early Queen Attack"), "e4 e5 Qh5"),
    Opening("bishops", _("Bishop’s Opening"), "e4 e5 Bc4"),
    Opening("centre-game", _("Centre Game"), "e4 e5 d4 exd4"),
    Opening("danish", _("Danish Gambit"), "e4 e5 d4 exd4 c3"),
    Opening("kings-gambit", _("King’s Gambit"), "e4 e5 f4"),
    Opening("vienna", _("Vienna Game"), "e4 e5 Nc3"),
    Opening("kings-knight", _("King’s Knight Opening"), "e4 e5 Nf3"),
    Opening("philidor", _("Philidor Defence"), "e4 e5 Nf3 d6"),
    Opening("petrov", _("Petrov’s Defence"), "e4 e5 Nf3 Nf6"),
    Opening("ponziani", _("Ponziani Opening"), "e4 e5 Nf3 Nc6 c3"),
    Opening("scotch", _("Scotch Game"), "e4 e5 Nf3 Nc6 d4"),
    Opening("four-knights", _("Four Knights Game"), "e4 e5 Nf3 Nc6 Nc3 Nf6"),
    Opening("italian", _("Italian Game"), "e4 e5 Nf3 Nc6 Bc4"),
    Opening("giuoco-piano", _("Giuoco Piano"), "e4 e5 Nf3 Nc6 Bc4 Bc5"),
    Opening("evans", _("Evans Gambit"), "e4 e5 Nf3 Nc6 Bc4 Bc5 b4"),
    Opening("two-knights", _("Two Knights Defence"), "e4 e5 Nf3 Nc6 Bc4 Nf6"),
    Opening("ruy-lopez", _("Ruy Lopez"), "e4 e5 Nf3 Nc6 Bb5"),
    Opening("berlin", _("Ruy Lopez, Berlin Defence"), "e4 e5 Nf3 Nc6 Bb5 Nf6"),
    Opening("ruy-exchange", _("Ruy Lopez, Exchange Variation"), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"),
    Opening("sicilian", _("Sicilian Defence"), "e4 c5"),
    Opening("alapin", _("Sicilian Defence, Alapin Variation"), "e4 c5 c3"),
    Opening("closed-sicilian", _("Closed Sicilian"), "e4 c5 Nc3 Nc6"),
    Opening("morra", _("Smith-Morra Gambit"), "e4 c5 d4 cxd4 c3"),
    Opening("najdorf", _("Sicilian Defence, Najdorf Variation"), "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"),
    Opening("dragon", _("Sicilian Defence, Dragon Variation"), "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6"),
    Opening("french", _("French Defence"), "e4 e6"),
    Opening("french-advance", _("French Defence, Advance Variation"), "e4 e6 d4 d5 e5"),
    Opening("winawer", _("French Defence, Winawer Variation"), "e4 e6 d4 d5 Nc3 Bb4"),
    Opening("caro-kann", _("Caro-Kann Defence"), "e4 c6"),
    Opening("scandinavian", _("Scandinavian Defence"), "e4 d5"),
    Opening("alekhine", _("Alekhine’s Defence"), "e4 Nf6"),
    Opening("pirc", _("Pirc Defence"), "e4 d6"),
    Opening("modern", _("Modern Defence"), "e4 g6"),
    Opening("queens-pawn", _("Queen’s Pawn Opening"), "d4"),
    Opening("london", _("London System"), "d4 d5 Bf4"),
    Opening("london", _("London System"), "d4 d5 Nf3 Nf6 Bf4"),
    Opening("london", _("London System"), "d4 Nf6 Bf4"),
    Opening("colle", _("Colle System"), "d4 d5 Nf3 Nf6 e3"),
    Opening("queens-gambit", _("Queen’s Gambit"), "d4 d5 c4"),
    Opening("gambit-accepted", _("Queen’s Gambit Accepted"), "d4 d5 c4 dxc4"),
    Opening("gambit-declined", _("Queen’s Gambit Declined"), "d4 d5 c4 e6"),
    Opening("slav", _("Slav Defence"), "d4 d5 c4 c6"),
    Opening("indian", _("Indian Defence"), "d4 Nf6"),
    Opening("trompowsky", _("Trompowsky Attack"), "d4 Nf6 Bg5"),
    Opening("kings-indian", _("King’s Indian Defence"), "d4 Nf6 c4 g6"),
    Opening("grunfeld", _("Grünfeld Defence"), "d4 Nf6 c4 g6 Nc3 d5"),
    Opening("nimzo-indian", _("Nimzo-Indian Defence"), "d4 Nf6 c4 e6 Nc3 Bb4"),
    Opening("queens-indian", _("Queen’s Indian Defence"), "d4 Nf6 c4 e6 Nf3 b6"),
    Opening("catalan", _("Catalan Opening"), "d4 Nf6 c4 e6 g3"),
    Opening("benoni", _("Benoni Defence"), "d4 Nf6 c4 c5 d5"),
    Opening("benko", _("Benko Gambit"), "d4 Nf6 c4 c5 d5 b5"),
    Opening("dutch", _("Dutch Defence"), "d4 f5"),
    Opening("english", _("English Opening"), "c4"),
    Opening("reti", _("Réti Opening"), "Nf3"),
    Opening("bird", _("Bird’s Opening"), "f4"),
    Opening("larsen", _("Larsen’s Opening"), "b3"),
]
OPENINGS = {opening.key: opening for opening in _LISTED}
DEEPEST = max(len(opening.moves.split()) for opening in _LISTED)


def opening_of(game: str, actions: Sequence[str], position: str | None = None) -> Opening | None:
    """The opening of a game's legal actions. Only chess from the normal start has one."""
    if game != "chess" or position:
        return None
    board, found = chess.Board(), None
    for action in actions[:DEEPEST]:
        board.push(chess.Move.from_uci(action))
        found = _by_position().get((board.board_fen(), board.turn), found)
    return found


@cache
def _by_position() -> dict[tuple[str, bool], Opening]:
    positions = {}
    for opening in _LISTED:
        board = chess.Board()
        for move in opening.moves.split():
            board.push_san(move)
        positions[board.board_fen(), board.turn] = opening
    return positions
