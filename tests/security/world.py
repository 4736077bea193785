"""Ana's matches, and the people who would like to meddle in them or see her cards."""

import json
import re
from contextlib import contextmanager
from unittest.mock import patch

from django.apps import apps
from knox.models import AuthToken

from accounts import tokens
from accounts.models import User
from accounts.shared import Shared
from accounts.social import blocks
from games.engines import dealing
from matches import store
from matches.core.table import shuffle_key
from matches.models import Entry
from matches.play import services
from matches.store import cache
from study.puzzles import choosing
from tests.support.tables import ONE_DAY, Seated

CARD = re.compile(r'"(?:play:|cover:)?([^"]+)"')


class World:
    """It is Ana's turn, or she has just covered a card; Bia sits opposite."""

    def __init__(self, make_user):
        self.ana, self.bia = make_user("ana", email="ana@example.org"), make_user("bia")
        self.visitors = {
            "stranger": None,
            "spectator": make_user("caio"),
            "blocked user": make_user("davi"),
            "wrong seat": self.bia,
            "moderator": make_user("eva", is_staff=True, is_superuser=True),
        }
        blocks.block(self.ana, self.visitors["blocked user"])
        self.token = tokens.issue(self.ana)
        self.token_start = AuthToken.objects.get().token_key
        self.truco, self.uno = self._start("truco"), self._start("uno")
        self.chess = self._start("chess")
        self.private = [self._start("uno", private=True), self._start("chess", private=True)]
        self.private[1].act(0, "resign")
        self.waiting = services.open_table(self.ana, "truco", seats=4)
        self.invitation = services.open_table(self.ana, "uno", private=True, opponent="bia")
        self.unlisted = [each.id for each in [*self.private, self.invitation]]
        self._cover_a_card()
        choosing.prepare_days()  # as `serve` does when it starts
        if self.chess.users[0] == self.bia:
            self.chess.play("e2e4")

    def _start(self, game, **terms):
        with patch("secrets.token_bytes", lambda size: game.encode().ljust(size, b"!")):
            table = services.open_table(self.ana, game, seats=2, clock=ONE_DAY, **terms)
        return Seated(services.join(table.id, self.bia), [self.ana, self.bia])

    def _cover_a_card(self):
        while True:
            table = self.truco.table
            seat = table.to_act[0]
            legal = table.play.state.legal(seat)
            covers = [action for action in legal if action.startswith("cover:")]
            if covers and self.truco.users[seat] == self.ana:
                self.truco.act(seat, covers[0])
                return
            self.truco.act(seat, next(action for action in legal if action.startswith("play:")))

    def secrets(self):
        for match in (self.truco, self.uno):
            table = match.table
            seed = table.terms.seed
            yield from (seed.hex(), seed.decode()[:16], shuffle_key(table.terms, table.players).hex())
        yield from (self.ana.password, self.token)

    def rows_of_ana(self):
        """Her matches, and every row that is hers."""
        found = set()
        for model in apps.get_models():
            keys = [field.name for field in model._meta.concrete_fields if field.related_model is User]
            mine = {"pk": self.ana.pk} if model is User else {keys[0]: self.ana} if keys else None
            if model._meta.label == "matches.Match":
                mine = {"seats__user": self.ana}
            if mine:
                found |= {repr((model, row)) for row in model._base_manager.filter(**mine).values_list()}
        return found

    @contextmanager
    def with_other_hidden_cards(self, viewer):
        """The same matches, except that every card which this viewer may not see is somewhere else."""
        real, others = dealing.shuffled, {}
        before = [match.table.play.state.open_view() for match in (self.truco, self.uno)]
        for match in (self.truco, self.uno):
            table = match.table
            seat = table.seat_of(viewer and viewer.pk)
            shown = [line.action for line in table.play.log if not line.action.startswith("cover:")]
            seen = set(CARD.findall(json.dumps([table.play.state.view(seat), shown])))
            shuffle = table.play.first.open_view()["shuffles"][0]
            deck = shuffle["result"]
            hidden = [card for card in deck if card not in seen]
            moved = iter(hidden[7:] + hidden[:7])
            other = others[tuple(deck)] = [card if card in seen else next(moved) for card in deck]
            for entry in Entry.objects.filter(match=table.id, action__startswith="cover:"):
                card = other[deck.index(entry.action.removeprefix("cover:"))]
                Entry.objects.filter(match=table.id, seq=entry.seq).update(action=f"cover:{card}")

        def shuffled(key, label, cards):
            result = real(key, label, cards)
            return others.get(tuple(result), result)

        # The versions have not changed, so what was built for the first walk would hide a leak in the second.
        unshared = patch.object(Shared, "get", lambda _self, _key, build: build())
        with patch.object(dealing, "shuffled", shuffled), unshared:
            cache.clear()
            for match, view in zip((self.truco, self.uno), before, strict=True):
                assert store.load(match.id).play.state.open_view() != view
            yield
        cache.clear()
