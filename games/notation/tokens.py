"""The words that PGN and PDN share. Every repeat is possessive or bounded, so matching takes linear time."""

import re

_DASH = r"\-‐‑‒–—―−"
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"
_GAP = rf"(?:[^\S\n]|[{_INVISIBLE}])"
_QUOTE = "[\"“”„'‘’]"
# What a chat, a forum or a quoted mail puts around a game.
_WRAPPING = '"“”`>'
_JOIN = rf"[{_DASH}xX×:]"
_END = r"(?![\w/])"
_SQUARE = "[a-hA-H][1-8]"
_NUMBERED_SQUARE = r"(?:0[1-9]|[1-9]\d?)"
_HALF = r"(?:1/2|½|0[.,]5)"

_NUMBER = rf"\d{{1,5}}+(?:{_GAP}{{0,3}}+[.…]++|(?:[)º°]|{_GAP}?[{_DASH}]){_GAP}?(?=[^\W\d_]))"
_RESULT = "|".join(
    (
        rf"(?:[12]{_GAP}?{_JOIN}{_GAP}?0|0{_GAP}?{_JOIN}{_GAP}?[12]|1{_GAP}?{_JOIN}{_GAP}?1){_END}(?!{_JOIN}\w)",
        rf"{_HALF}(?:{_GAP}?{_JOIN}{_GAP}?{_HALF})?{_END}",
        # Walkovers. The shorter `+-` and `-+` are an annotator's verdicts.
        rf"(?<!\S)(?:\+[{_DASH}:][{_DASH}]|[{_DASH}][{_DASH}:]\+|1F[{_DASH}]0F|0F[{_DASH}]1F)(?!\S)",
        r"\*",
    )
)
_SPACED_MOVE = "|".join(
    rf"{square}(?:{_GAP}?{_JOIN}{_GAP}?{square}){{1,15}}+{_END}" for square in (_SQUARE, _NUMBERED_SQUARE)
)
_NEW_PIECE = "[QRBNDTCqrbndtc♕-♘♛-♞]"
_PROMOTION = (
    rf"(?<=[18])(?:{_GAP}?=?\({_NEW_PIECE}\)|{_GAP}?={_GAP}?{_NEW_PIECE}{_END}"
    rf"|{_GAP}[QD](?!{_GAP}?{_JOIN}?\w\d){_END})"
)
_LOOSE_CHESS_MOVE = "|".join(
    (
        rf"[♔-♟]\ufe0e?{_GAP}(?:{_JOIN}?{_SQUARE}){_END}",
        rf"[O0](?:{_GAP}?[{_DASH}]{_GAP}?[O0]){{1,2}}+{_END}",
        rf"P?(?:[a-hA-H][27]?(?:{_GAP}?{_JOIN}{_GAP}?)?)?[a-hA-H][18]{_PROMOTION}",
    )
)
# Enough like a move to tell a game from the prose around it.
_MOVE = (
    rf"(?:{_SPACED_MOVE}|[KQRBNPDTC♔-♟]?[a-h]?[1-8]?{_JOIN}?{_SQUARE}(?:=?[QRBNDTCqrbn])?{_END}"
    rf"|[O0o][{_DASH}][O0o]{_END})"
)
_TAG_START = rf"\[{_GAP}*+\w{{1,64}}+{_GAP}*+{_QUOTE}"
_COMMENT = r"\{[^{}]{0,500}+\}"

TOKEN = re.compile(
    rf"""
    (?P<space>(?:[\s,{_INVISIBLE}{_WRAPPING}]|\[/pgn\]|(?<=\S);(?=\s{{0,3}}\d{{1,3}}\.))*+)
    (?:
      (?P<forced>(?<=[\w!?])\*(?=\s*+(?:[{{(!?,]|(?!1\D){_NUMBER}|{_MOVE})))  # PDN's mark for an only move
    | (?P<result>{_RESULT}|\((?:{_RESULT})\)(?={_GAP}*+(?:\n|\Z)))
    | (?P<number>{_NUMBER}|\d{{1,5}}+(?=\s)(?!{_GAP}{_JOIN}{_GAP}?\d))
    | (?P<tag>\[(?!%))
    | (?P<comment>\{{)
    | (?P<semicolon>;)
    | (?P<remark>(?<![^\n])%[^\n]*+|\[%[^\]\[\n]*+\]?)
    | (?P<open>\()
    | (?P<close>\))
    | (?P<sign>\\?\$\d*+|[.…]++|(?:e\.?p|(?<=e\.)p|N(?!{_GAP}{_JOIN}?{_SQUARE})|TN|[Mm]ate|[Xx]eque){_END}
        |(?![{_DASH}]{{2}}(?![^\s)]))[!?‼⁇⁈⁉+\#=/±∓⩲⩱∞□⊙↑→⇆†‡~{_DASH}]++)
    | (?P<move>{_LOOSE_CHESS_MOVE}|{_SPACED_MOVE}
        |[^\s,;.…()\[\]{{}}$!?‼⁇⁈⁉+\#†‡±∓⩲⩱∞*{_INVISIBLE}{_WRAPPING}]++)
    | (?P<stray>.)
    | (?P<end>\Z)
    )""",
    re.VERBOSE | re.DOTALL,
)

_TAG_NAME = rf"\[{_GAP}*+(\w{{1,64}}+){_GAP}*+"
TAG = re.compile(rf'{_TAG_NAME}"((?:[^"\\\n]|\\.)*+)"{_GAP}*+\]')
# As typed by hand: a word processor's quotes, or a nickname in quotes of its own.
LOOSE_TAG = re.compile(rf"{_TAG_NAME}{_QUOTE}([^\n]{{0,255}}?){_QUOTE}{_GAP}{{0,8}}+\]")
ESCAPE = re.compile(r'\\(["\\])')
ANY_TAG = re.compile(_TAG_START)
COMMENT_END = re.compile(rf"\}}|\n{_GAP}*+(?=\[Event{_GAP}*+{_QUOTE})")

_GAME_START = (
    # A mistyped tag that would change the moves' meaning must be reported too.
    rf"{_TAG_START}|\[(?i:FEN|GameType|Variant)\b"
    rf"|(?:{_COMMENT}{_GAP}*+)?(?:{_NUMBER}|1\s)[\s.…]{{0,9}}+{_MOVE}"
    # With no number and no tag it takes two moves, or a text that is one move.
    rf"|{_MOVE}[!?+\#,]{{0,4}}+\s{{1,9}}+(?:{_MOVE}|[{{(])"
    # A mistyped first move must be reported, not passed over as prose.
    rf"|1\.[^\n]{{1,40}}?\s2\.\s?{_MOVE}"
)
GAME_HERE = re.compile(rf"[\s{_INVISIBLE}]*+(?P<start>{_GAME_START})")
GAME_ON_A_LINE = re.compile(rf"^{_GAP}*+(?P<start>{_GAME_START})", re.MULTILINE)
GAME_AFTER_WORDS = re.compile(
    rf"(?:^{_GAP}*+|(?<=[\s:*\]{_WRAPPING}])(?=1\.\s?{_MOVE}\s{_MOVE}))(?P<start>{_GAME_START})", re.MULTILINE
)
ONE_MOVE = re.compile(rf"\s*+(?P<start>{_MOVE})\s*+\Z")
MOVE_ON_THE_LINE = re.compile(rf"(?:{_GAP}|\*)*+(?:(?!1\D){_NUMBER}{_GAP}*+)?(?!{_RESULT}){_MOVE}")
ONLY_MOVES = re.compile(
    rf"{_GAP}*+(?:(?P<number>\d{{1,3}}+)[.)º°{_DASH}\s]{_GAP}?)?{_MOVE}"
    rf"(?:(?:{_GAP}|[,.!?+\#{_DASH}])*+(?:{_MOVE}|{_RESULT}|{_NUMBER}))*+(?:{_GAP}|[,.!?+\#])*+(?:[;{{(\n]|\Z)"
)
BARE_FEN = re.compile(
    rf"^{_GAP}*+(?:FEN:?{_GAP}*+)?((?:[1-8KQRBNPkqrbnp]{{1,8}}+/){{7}}[^\n]++|[WB]:[WB][^\n:]*+:[WB][^\n]*+)",
    re.M,
)
BLACK_DOTS = re.compile(r"\s{0,3}[.…]")
HEADING = re.compile(
    rf"(?=[^\n]{{0,20}}?[^\W\d_]{{4}})(?:(?!{_SQUARE}|\d{_JOIN}\d|[{{}}()\[])[^\n]){{1,200}}+$", re.M
)

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | {"×": "x"} | dict.fromkeys(_INVISIBLE + "\ufe0e\ufe0f()", "")
)


def plain(text: str, gap: str = "") -> str:
    """A move, a result or a position without what a word processor put in it."""
    return gap.join(text.translate(_PLAIN).split())
