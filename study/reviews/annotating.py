"""A review as an annotated PGN or PDN file."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.notation import NOTATIONS, Record
from games.notation.writer import Remark, write_game
from matches.core.table import Table
from study.files.exports import File, as_record

from . import reasons
from .models import Review

_GLYPHS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def annotated(review: Review, table: Table | None) -> File:
    bare = Record(review.game, review.rules, {}, review.actions, review.position or None)
    record, notation = as_record(table) if table else bare, NOTATIONS[review.game]
    remarks = {
        ply: Remark(_GLYPHS[move["judgement"]], _comment(move), move["line"])
        for ply, move in enumerate(review.moves)
        if move["judgement"]
    }
    text = write_game(replace(record, tags={**record.tags, "Annotator": review.engine}), remarks)
    return File(
        f"mesa-aberta-{review.game}-{review.pk[:12]}-review.{notation.extension}", notation.media_type, text
    )


def _comment(move: dict) -> str:
    better = _("%(move)s was better.") % {"move": move["labels"][0]}
    return f"{reasons.sentence(move['reason'], move['amount'])} {better}"
