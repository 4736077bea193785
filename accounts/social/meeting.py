"""Who may meet whom. Every door that shows a person, or reaches one, asks here.

There are two answers:

- A block keeps two people from meeting. They still see each other, so that nobody learns of the block.
- A class hides its pupils. A pupil and anyone who is neither a classmate nor one of their teachers do not
  exist for each other, so a door answers as it does for a name that nobody has.

|                          | Two people | A queryset, in SQL |
|--------------------------|------------|--------------------|
| show: list, find, watch  | `may_see`  | `visible`          |
| reach: join, pair, chat  | `may_meet` | `meetable`         |

A viewer is a user, a visitor (`request.user`, or None) or a user's id, which costs one more query.
"""

from collections.abc import Collection, Iterable
from itertools import combinations
from typing import NamedTuple, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.db.models import Model, Q, QuerySet

from accounts.models import User

from .models import Block, Follow, Teaching

Viewer = User | AnonymousUser | int | None
Row = TypeVar("Row", bound=Model)


class Standing(NamedTuple):
    """Someone's place among the classes, for deciding with no query."""

    classroom: int | None = None
    teaches: Collection[int] = ()

    def sees(self, other: "Standing") -> bool:
        return (
            self.classroom == other.classroom
            or other.classroom in self.teaches
            or self.classroom in other.teaches
        )


def may_see(viewer: Viewer, other: User) -> bool:
    """Whether `other` exists for the viewer. There is no query when neither is a pupil."""
    viewer_id, classroom = identify(viewer)
    if classroom == other.classroom:
        return True
    if classroom is None:
        return Teaching.objects.filter(teacher=viewer_id or 0, classroom=other.classroom or 0).exists()
    return not other.is_pupil and Teaching.objects.filter(teacher=other, classroom=classroom).exists()


def may_meet(one: User, other: User) -> bool:
    """Whether these two may sit at one table, follow each other or talk."""
    blocks = Block.objects.filter(Q(blocker=one, blocked=other) | Q(blocker=other, blocked=one))
    return may_see(one, other) and not blocks.exists()


def may_challenge(challenger: User, other: User) -> bool:
    """`may_meet`, and `other` has chosen to take challenges from them."""
    return may_meet(challenger, other) and bool(_welcoming(challenger.pk, [other], "challenges_from"))


def showing_presence(viewer: Viewer, users: Iterable[User]) -> list[User]:
    """Those of these visible users who let the viewer know when they are online. At most one query."""
    return _welcoming(id_of(viewer), list(users), "online_to")


def apart(user_ids: Collection[int]) -> set[frozenset[int]]:
    """The pairs of these users who must not meet, in at most three queries."""
    blocks = Block.objects.filter(blocker__in=user_ids, blocked__in=user_ids)
    pairs = set(map(frozenset, blocks.values_list("blocker", "blocked")))
    if pupils := dict(_pupils().filter(pk__in=user_ids).values_list("pk", "classroom")):
        taught = list(Teaching.objects.filter(teacher__in=user_ids).values_list("teacher", "classroom"))
        standings = {
            pk: Standing(pupils.get(pk), [room for teacher, room in taught if teacher == pk])
            for pk in user_ids
        }
        pairs |= {
            frozenset((a, b)) for a, b in combinations(standings, 2) if not standings[a].sees(standings[b])
        }
    return pairs


def standing(user: User) -> Standing:
    if user.is_pupil:
        return Standing(user.classroom)
    return Standing(None, list(Teaching.objects.filter(teacher=user).values_list("classroom", flat=True)))


def named(name: str, viewer: Viewer) -> QuerySet[User]:
    """The user with this name, if they exist for the viewer."""
    return visible(User.objects.named(name), viewer)


def visible(rows: QuerySet[Row], viewer: Viewer, user: str = "") -> QuerySet[Row]:
    """The rows whose user exists for the viewer. `user` is the path to them, if the rows are not users."""
    return rows.filter(exists_for(viewer, user))


def meetable(rows: QuerySet[Row], viewer: Viewer, user: str = "") -> QuerySet[Row]:
    """`visible`, without those whom a block keeps from the viewer."""
    rows, viewer_id = visible(rows, viewer, user), id_of(viewer)
    if viewer_id is None:
        return rows
    among = f"{user or 'pk'}__in"
    blocked = Block.objects.filter(blocker=viewer_id).values("blocked")
    blockers = Block.objects.filter(blocked=viewer_id).values("blocker")
    return rows.exclude(**{among: blocked}).exclude(**{among: blockers})


def ranked(rows: QuerySet[Row], viewer: Viewer, user: str = "") -> QuerySet[Row]:
    """`visible` for a site-wide ranking, which is the same for a teacher as for the public."""
    return visible(rows, viewer if identify(viewer)[1] is not None else None, user)


def exists_for(viewer: Viewer, user: str = "") -> Q:
    """The condition behind `visible`."""
    viewer_id, classroom = identify(viewer)
    path = f"{user}__" if user else ""
    if classroom is not None:
        teachers = Teaching.objects.filter(classroom=classroom).values("teacher")
        classmates = _pupils().filter(classroom=classroom).values("pk")
        # One short list of ids, so that the database starts from it and not from every player.
        return Q(**{f"{path}pk__in": classmates.union(teachers, all=True)})
    public = Q(**{f"{path}classroom__isnull": True})
    if viewer_id is None:
        return public
    taught = Teaching.objects.filter(teacher=viewer_id).values("classroom")
    return public | Q(**{f"{path}classroom__in": taught})


def _welcoming(viewer_id: int | None, users: list[User], choice: str) -> list[User]:
    """Those whose privacy choice of this name lets the viewer in."""
    choosy = [user.pk for user in users if getattr(user, choice) == User.Audience.FOLLOWED]
    follows = Follow.objects.filter(follower__in=choosy, followed=viewer_id or 0)
    welcoming = {viewer_id, *follows.values_list("follower", flat=True)}
    return [user for user in users if getattr(user, choice) == User.Audience.EVERYONE or user.pk in welcoming]


def _pupils() -> QuerySet[User]:
    return User.objects.filter(classroom__isnull=False)


def id_of(viewer: Viewer) -> int | None:
    return viewer if viewer is None or isinstance(viewer, int) else viewer.pk


def identify(viewer: Viewer) -> tuple[int | None, int | None]:
    """The viewer's id, and their class if they are a pupil."""
    if isinstance(viewer, User):
        return viewer.pk, viewer.classroom
    if isinstance(viewer, int):
        return viewer, User.objects.filter(pk=viewer).values_list("classroom", flat=True).first()
    return None, None
