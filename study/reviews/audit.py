"""Each review is of its match's moves, and its accuracy follows from its verdicts."""

from collections.abc import Iterator

from matches import store
from matches.audit.walk import Fault

from .judging import accuracy
from .models import Review


def check(review_ids: list[str]) -> Iterator[Fault]:
    for review in Review.objects.filter(pk__in=review_ids):
        yield from (Fault(f"review {review.pk}", problem) for problem in _problems(review))


def _problems(review: Review) -> Iterator[str]:
    for table in store.read_through([review.match_id] if review.match_id else []):
        if [move.action for move in table.play.moves] != review.actions:
            yield "its moves are not its match's"
    judged = {move.get("ply", ply): move["action"] for ply, move in enumerate(review.moves)}
    if not judged.items() <= set(enumerate(review.actions)):
        yield "its verdicts are not on its moves"
    elif review.accuracy != [accuracy(review.moves, seat) for seat in range(len(review.accuracy))]:
        yield "its accuracy does not follow from its verdicts"
    if not review.done and review.due_at is None:
        yield "it is not done, and not in the queue"
