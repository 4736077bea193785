"""A chess server as the Channels tutorial would have it, saving each move as durably as we do.

It has no accounts, clocks or ratings, and sends a position where we send a whole snapshot.
"""

# ruff: noqa: DJ008

import json
import os

import chess
import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.db import connection, models, transaction
from django.urls import path

settings.configure(
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["TUTORIAL_DATABASE"],
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
            "CONN_MAX_AGE": None,  # Kinder than the default, which would reconnect for every move.
        }
    },
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)
django.setup()


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=12)
    fen = models.CharField(max_length=100, default=chess.STARTING_FEN)
    seq = models.IntegerField(default=0)

    class Meta:
        app_label = "tutorial"


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE)
    action = models.CharField(max_length=5)

    class Meta:
        app_label = "tutorial"


@database_sync_to_async
def save_move(game_id: str, action: str) -> dict[str, object]:
    with transaction.atomic():
        game = Game.objects.get(id=game_id)
        board = chess.Board(game.fen)
        board.push_uci(action)
        game.fen, game.seq = board.fen(), game.seq + 1
        game.save()
        Move.objects.create(game=game, action=action)
    return {"seq": game.seq, "fen": game.fen, "over": board.is_game_over()}


class GameConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        game, _ = await Game.objects.aget_or_create(id=self.game_id)
        await self.channel_layer.group_add(self.game_id, self.channel_name)
        await self.accept()
        await self.send(json.dumps({"seq": game.seq, "fen": game.fen}))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.game_id, self.channel_name)

    async def receive(self, text_data: str) -> None:
        position = await save_move(self.game_id, json.loads(text_data)["action"])
        await self.channel_layer.group_send(self.game_id, {"type": "game.move", "position": position})

    async def game_move(self, event: dict[str, object]) -> None:
        await self.send(json.dumps(event["position"]))


with connection.schema_editor() as editor:
    editor.create_model(Game)
    editor.create_model(Move)

application = ProtocolTypeRouter({"websocket": URLRouter([path("ws/<game_id>/", GameConsumer.as_asgi())])})
