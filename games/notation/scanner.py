"""Splits a text into games: their tags, main line and notes. It knows no game's rules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.engines.contract import gettext_noop

from . import tokens
from .errors import Unreadable, excerpt
from .results import is_double_forfeit

MAX_DEPTH = 100


@dataclass(slots=True)
class Score:
    """One game as it is written, before any move has been tried."""

    number: int
    text: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    notes: defaultdict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Comments and variations, by the number of moves before them."""
    result: str | None = None
    fault: Unreadable | None = None
    """Broken syntax. It spoils this game alone."""

    def tag(self, name: str) -> str:
        """A tag's value, whatever the case of its name."""
        wanted = name.lower()
        return next((value.strip() for key, value in self.tags.items() if key.lower() == wanted), "")

    @property
    def fen(self) -> str:
        return tokens.plain(self.tag("FEN"), gap=" ")


def scan(text: str) -> Iterator[Score]:
    if not tokens.ANY_TAG.search(text):
        text = tokens.BARE_FEN.sub(_as_fen_tag, text)
    # Beside tagged games, moves in the middle of a sentence are a title, not a game.
    next_game = tokens.GAME_ON_A_LINE if tokens.ANY_TAG.search(text) else tokens.GAME_AFTER_WORDS
    found = tokens.ONE_MOVE.match(text) or next_game.search(text)
    if not found:
        message = gettext_noop(
            "No game was found. Expected PGN or PDN, such as “1. e4 e5” or “1. c3-d4 f6-g5”."
        )
        raise Unreadable("no_games", message)
    number = 0
    while found:
        number += 1
        scanner = _GameScanner(text, found.start("start"), number)
        yield scanner.run()
        found = tokens.GAME_HERE.match(text, scanner.at) or next_game.search(text, scanner.at)


def _as_fen_tag(line: re.Match[str]) -> str:
    quoted = line[1].replace("\\", "\\\\").replace('"', '\\"')
    return f'[FEN "{quoted}"]'


class _GameScanner:
    def __init__(self, text: str, start: int, number: int) -> None:
        self.text = text
        self.start = self.at = start
        self.score = Score(number)
        self.depth = 0
        self.move_number = 0
        self.variation_start = 0

    def run(self) -> Score:
        while (token := tokens.TOKEN.match(self.text, self.at)) and not self._begins_next_game(token):
            self.at = token.end()
            if token.lastgroup == "end":
                break
            self._take(token)
            if self.score.result:
                break
        if self.score.result and tokens.MOVE_ON_THE_LINE.match(self.text, self.at):
            message = gettext_noop("The moves go on after the result “%(result)s”.")
            self._fault("moves_after_result", message, result=self.score.result)
        if self.depth:
            self._fault("unclosed_variation", gettext_noop("A variation opens with “(” and never closes."))
        if self._ends_in_double_forfeit():
            self.score.result = self.score.moves.pop()
        self.score.text = self.text[self.start : self.at].strip()
        return self.score

    def _ends_in_double_forfeit(self) -> bool:
        """As results, `0-0` and `--` look like castling and the null move. The Result tag tells."""
        score = self.score
        if score.result or not score.moves or not is_double_forfeit(score.moves[-1]):
            return False
        return is_double_forfeit(score.tag("Result")) or (len(score.moves) == 1 and not score.fen)

    def _begins_next_game(self, token: re.Match[str]) -> bool:
        """Many games have no result to end them."""
        if token.lastgroup == "tag":
            tag = self._tag_at(token.start("tag"))
            return bool(tag and (self.score.moves or tag[1] in self.score.tags))
        return (
            token["number"] == "1."
            and bool("\n" in token["space"] or tokens.GAME_HERE.match(self.text, token.start()))
            and not self.depth
            and len(self.score.moves) > 1
            and not tokens.BLACK_DOTS.match(self.text, token.end())
        )

    def _take(self, token: re.Match[str]) -> None:
        match token.lastgroup:
            case "move" if not self.depth:
                self._move(token)
            case "result" if not self.depth:
                self.score.result = tokens.plain(token["result"])
            case "number" if not self.depth:
                self._number(token["number"])
            case "tag":
                self._tag(token.start("tag"))
            case "comment":
                self._comment()
            case "semicolon" if not self._separates_moves():
                remark = self._rest_of_line(self.at)
                if not self.depth:
                    self._note(remark)
            case "open":
                self._open(token.start("open"))
            case "close" if self.depth:
                self.depth -= 1
                if not self.depth:
                    self._note(self.text[self.variation_start : self.at])
            case "close" | "stray":
                message = gettext_noop("There is a “%(sign)s” that nothing opened.")
                self._fault("stray_sign", message, sign=token[0][-1])

    def _move(self, token: re.Match[str]) -> None:
        if token["space"].count("\n") > 1 and (line := tokens.HEADING.match(self.text, token.start("move"))):
            self.at = line.end()
        else:
            self.score.moves.append(tokens.plain(token["move"]))

    def _separates_moves(self) -> bool:
        """In the standards a semicolon opens a comment, but by hand it is written between moves."""
        moves = tokens.ONLY_MOVES.match(self.text, self.at)
        if moves and moves["number"]:
            return int(moves["number"]) == self.move_number + 1
        return bool(moves and not self.score.tags)

    def _number(self, written: str) -> None:
        number = self.move_number = int(re.sub(r"\D", "", written))
        # What follows a stray result is the rest of a game, even if it is also legal from the start.
        if number != 1 and not (self.score.moves or self.score.tags):
            message = gettext_noop("It begins at move %(number)s, with no FEN tag to give the position.")
            self._fault("no_beginning", message, number=number)

    def _tag_at(self, start: int) -> re.Match[str] | None:
        return tokens.TAG.match(self.text, start) or tokens.LOOSE_TAG.match(self.text, start)

    def _tag(self, start: int) -> None:
        if tag := self._tag_at(start):
            self.score.tags[tag[1]] = tokens.ESCAPE.sub(r"\1", tag[2])
            self.at = tag.end()
            return
        message = gettext_noop('The tag %(line)s is not of the form [Name "value"].')
        self._fault("broken_tag", message, line=excerpt(self._rest_of_line(start)))

    def _rest_of_line(self, start: int) -> str:
        line_end = self.text.find("\n", start)
        self.at = len(self.text) if line_end < 0 else line_end
        return self.text[start : self.at]

    def _comment(self) -> None:
        end = tokens.COMMENT_END.search(self.text, self.at)
        if not end or end[0] != "}":
            self._fault("unclosed_comment", gettext_noop("A comment opens with “{” and never closes."))
        elif not self.depth:
            self._note(self.text[self.at : end.start()])
        self.at = end.end() if end else len(self.text)

    def _open(self, start: int) -> None:
        if not self.depth:
            self.variation_start = start
        self.depth += 1
        if self.depth > MAX_DEPTH:
            message = gettext_noop("Variations are nested more than %(limit)s deep.")
            error = Unreadable("too_deep", message, limit=MAX_DEPTH)
            error.game_number = self.score.number
            raise error

    def _note(self, text: str) -> None:
        self.score.notes[len(self.score.moves)].append(text)

    def _fault(self, code: str, message: str, **params: object) -> None:
        if not self.score.fault:
            self.score.fault = Unreadable(code, message, **params)
