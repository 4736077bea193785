"""A class at play, and a stranger at play beside it. Each must not exist for the other."""

from dataclasses import dataclass, field

from accounts.social import follows
from clubs import membership, tables
from community.chat import rooms
from matches.play import presence, services
from tests.support.classes import Classroom
from tests.support.tables import BLITZ, ONE_DAY, Seated


@dataclass
class Side:
    """What one side has. `values` fill the routes' parameters; `words` must never reach the other side."""

    values: dict[str, list] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)


def start(one, other, game="chess", **terms):
    table = services.open_table(one, game, seats=2, **terms)
    return Seated(services.join(table.id, other), [one, other])


def finish(one, other):
    match = start(one, other, clock=BLITZ, rated=True)
    match.play("f2f3", "e7e5", "g2g4", "d8h4")
    return match


class School:
    """The teacher plays with both sides, and so is the likeliest way from one to the other."""

    def __init__(self, make_user):
        self.teacher = make_user("rita", None)
        self.room = Classroom(
            self.teacher, "Zuleica Quintanilha", "Wenceslau Xavier", name="Turma Jabuticaba"
        )
        self.other_room = Classroom(make_user("lia", None), "Caio Prado")
        self.pupil, self.classmate = self.room.pupils
        self.stranger, friend = make_user("forasteiro", None), make_user("comparsa", None)
        bar = membership.start(self.stranger, "Boteco Escondido", joining="open")
        membership.join(bar, self.teacher)
        membership.join(bar, friend)
        self.common = Seated(services.open_table(self.teacher, "chess", bots=[1]), [self.teacher])
        self.inside = self._side(self.pupil, self.classmate, self.room.club)
        self.outside = self._side(self.stranger, friend, bar)
        self.inside.words += ["Zuleica", "Quintanilha", "Wenceslau", "Jabuticaba"]
        self.outside.words += ["Boteco", bar.join_code]
        self.outside.values["code"] = [bar.join_code]
        self.inside.values["code"] = [self.room.club.join_code]
        self.bar = bar

    def _side(self, one, other, club):
        matches = [
            finish(one, other),
            finish(one, self.teacher),
            start(one, other, "truco", clock=ONE_DAY),
            start(one, self.teacher, clock=BLITZ),
            services.open_table(one, "uno", seats=3),
            tables.open_table(club, one, "draughts"),
        ]
        follows.follow(self.teacher, one)
        follows.follow(one, self.teacher)
        rooms.say(self.common.table, one, phrase="hello")
        presence.mark([presence.Visit(user.pk) for user in (one, other, self.teacher)])
        names, ids = [one.username, other.username], [match.id for match in matches]
        return Side(
            {"name": names[:1], "other": names[1:], "match_id": ids, "club_id": [club.pk]}, names + ids
        )
