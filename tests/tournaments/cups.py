"""A tournament driven through its routes, with the director's duties done on request."""

from rest_framework.test import APIClient

from matches import store
from matches.play import deadlines, events, services
from tests.support.tables import BLITZ, TURN
from tournaments import audit
from tournaments.director import absences, duties
from tournaments.models import Tournament


def client_of(user):
    client = APIClient(HTTP_ACCEPT_LANGUAGE="en")
    client.force_authenticate(user)
    return client


def refusal(response):
    return response.status_code, response.json()["code"]


def direct():
    """What `serve` does unasked."""
    deadlines.sweep()
    absences.forfeit_untimed()
    events.consume(duties.CONSUMER)
    duties.act_on_due()


class Cup:
    def __init__(self, make_user, format_, players, terms):
        self.make_user, self.organiser, self.users = make_user, make_user(password=None), {}
        clock = BLITZ if terms.get("game", "chess") in ("chess", "draughts") else TURN
        body = {"name": "Copa", "game": "chess", "format": format_, "clock": clock, **terms}
        made = client_of(self.organiser).post("/api/v1/tournaments/", body)
        assert made.status_code == 201, made.json()
        self.id = made.json()["id"]
        self.entries = [
            self.ok("post", "entries/", {"name": f"Aluno {n}"})["id"]
            if terms.get("in_person")
            else self.enter()
            for n in range(players)
        ]

    def ask(self, method, path="", body=None, user=None):
        return getattr(client_of(user or self.organiser), method)(
            f"/api/v1/tournaments/{self.id}/{path}", body
        )

    def ok(self, method, path="", body=None, user=None):
        response = self.ask(method, path, body, user)
        assert response.status_code < 300, response.json()
        return response.json() if response.content else None

    def enter(self, user=None, **body):
        user = user or self.make_user(password=None)
        entry = self.ok("post", "entries/", body, user)["id"]
        self.users[entry] = [*(each for each in self.users.get(entry, ()) if each != user), user]
        return entry

    def leave(self, entry):
        self.ok("delete", f"entries/{entry}/", user=self.users[entry][0])

    @property
    def state(self):
        return self.ok("get")

    @property
    def row(self):
        return Tournament.objects.get(pk=self.id)

    def start(self):
        return self.ok("post", "rounds/")["pairings"]

    def pairings(self, number=None):
        return self.ok("get", f"rounds/{number or self.state['round']}/")["pairings"]

    def pending(self):
        return [pairing for pairing in self.pairings() if pairing["result"] is None]

    def standings(self):
        return self.ok("get", "standings/")["results"]

    def points(self):
        return {row["entry"]: row["points"] for row in self.standings()}

    def rule(self, pairing, result="1-0", **more):
        return self.ask("put", f"pairings/{pairing['id']}/", {"result": result, **more})

    def win(self, pairing, entry=None):
        """Everyone else resigns the pairing's latest match."""
        entry = entry or pairing["entries"][0]
        for other in pairing["entries"]:
            for user in self.users[other] if other != entry else ():
                if not (table := store.load(pairing["matches"][-1])).over:
                    services.act(table.id, user, table.seq, "resign")

    def play(self, pairing, *actions):
        for action in actions:
            table = store.load(pairing["matches"][-1])
            mover = table.players[table.to_act[0]].user_id
            user = next(user for team in self.users.values() for user in team if user.pk == mover)
            services.act(table.id, user, table.seq, action)

    def play_round(self):
        """The first entry wins each pairing."""
        number = self.state["round"]
        while waiting := [pairing for pairing in self.pairings(number) if pairing["result"] is None]:
            for pairing in waiting:
                self.win(pairing)
            direct()

    def faults(self):
        return list(map(str, audit.check([self.id])))
