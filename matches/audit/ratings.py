"""Each rating is what its player's rated matches led to, every one counted once."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from games.ratings.models import Rating
from games.ratings.skill import START_RATING
from matches.models import Seat

from .walk import Fault

Ladder = tuple[int, str, str]
"""A user, a game and a pace."""
Step = tuple[float | None, float | None]
"""A rating before a match, and after it."""


def check(user_ids: list[int]) -> Iterator[Fault]:
    steps: dict[Ladder, list[Step]] = defaultdict(list)
    seats = Seat.objects.filter(user_id__in=user_ids, rating_after__isnull=False).order_by()
    for user, game, pace, before, after in seats.values_list(
        "user_id", "game", "pace", "rating_before", "rating_after"
    ):
        steps[user, game, pace].append((before, after))
    stored = {(row.user_id, row.game, row.pace): row for row in Rating.objects.filter(user_id__in=user_ids)}
    for ladder in sorted({*steps, *stored}):
        row = stored.get(ladder) or Rating()
        for problem in _problems(row, steps[ladder]):
            yield Fault("user {}, {} {}".format(*ladder), problem)


def _problems(row: Rating, steps: list[Step]) -> Iterator[str]:
    if row.games != len(steps):
        yield f"the rating counts {row.games} matches, but {len(steps)} were rated"
    # Matches that end together are rated in the order of their commits, which nothing records. In any order,
    # each rating that the player reached was then left for another, but for the one that they have now.
    reached = Counter([START_RATING, *(after for _before, after in steps)])
    if reached != Counter([row.rating, *(before for before, _after in steps)]):
        yield f"the changes of its matches do not lead from {START_RATING:.0f} to the stored {row.rating:.2f}"
