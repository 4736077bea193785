"""A class at play, and a stranger at play beside it. Each must not exist for the other."""

from dataclasses import dataclass, field

from accounts.social import follows
from clubs import membership, tables
from community.chat import rooms
from matches.play import presence, services
from tests.support.classes import Classroom, api
from tests.support.tables import BLITZ, ONE_DAY, Seated
from tournaments.entering import entries
from tournaments.organising import terms


@dataclass
class Side:
    """What one side has. `values` fill the routes' parameters; `words` must never reach the other side."""

    values: dict[str, list] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)


def start(one, other, game="chess", **wishes):
    table = services.open_table(one, game, seats=2, **wishes)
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
        self._hold_a_tournament(self.inside, "Copa Pitomba", self.room.club.pk, self.room.pupils)
        self._hold_a_tournament(self.outside, "Aberto Secreto", None, [self.stranger, friend])

    def _hold_a_tournament(self, side, name, club, players):
        tournament = terms.create(self.teacher, name=name, game="chess", format="swiss", club=club)
        for player in players:
            entries.enter(tournament.pk, player)
        assert api(self.teacher).post(f"/api/v1/tournaments/{tournament.pk}/rounds/").status_code == 201
        side.values["tournament_id"] = [tournament.pk]
        side.values["code"].append(tournament.code)
        side.words += [name, tournament.pk]

    def _side(self, one, other, club):
        matches = [
            finish(one, other),
            finish(one, self.teacher),
            start(one, other, "truco", clock=ONE_DAY),
            services.open_table(one, "uno", seats=3),
            start(one, self.teacher, clock=BLITZ),
            tables.open_table(club, one, "draughts"),
        ]
        follows.follow(self.teacher, one)
        follows.follow(one, self.teacher)
        rooms.say(self.common.table, one, phrase="hello")
        presence.mark([presence.Visit(user.pk) for user in (one, other, self.teacher)])
        names, ids = [one.username, other.username], [match.id for match in matches]
        values = {"name": names[:1], "username": names[:1], "other": names[1:], "match_id": ids[1:4]}
        board = api(one).post("/api/v1/boards/", {"game": "chess", "nodes": [{}]}).json()["id"]
        api(one).post(f"/api/v1/matches/{ids[0]}/review/")
        values |= {"club_id": [club.pk], "code": [club.join_code], "board_id": [board], "review_id": ids[:1]}
        return Side(values, [*names, *ids, board])
