"""Chat on a table's socket, for the clients that ask for it."""

from collections.abc import Callable

from django.db import Error as DatabaseError
from django.utils import translation

from accounts.models import User
from accounts.refusals import Refusal, not_authenticated, of_a_lost_race
from accounts.social import meeting
from matches.core import refusals
from matches.core.table import Table
from matches.live.consumers import Extension, TableSocket
from matches.play import database
from matches.play.onlookers import table_for
from matches.play.snapshots import Json

from . import rooms, words

ChattingTableSocket = TableSocket
"""The name that 0.1.0 gave a table's socket with chat."""


class Chat(Extension):
    chat_on = False
    standing = meeting.Standing()
    early: list[Json] | None = None
    """What is heard while the history is being read, to follow it."""

    async def on_chat(self, message: Json) -> None:
        """Answers with what has been said, and from then on passes on what is. `on` switches it."""

        def read(table: Table, user: User) -> Json:
            if isinstance(message.get("on"), bool):
                rooms.switch(table, user, message["on"])
            self.standing = meeting.standing(user)
            return rooms.state(table, user)

        topic = rooms.topic(self.socket.match_id)
        if self.socket.identity.user_id is not None and topic not in self.socket.topics:
            self.socket.subscribe(topic)
        self.early = []
        state = await self._as_user(read)
        early, self.early = self.early, None
        if state:
            self.chat_on = state["on"]
            await self.socket.send_json({"type": "chat", **state})
            known = {said["id"] for said in state["messages"]}
            for news in early:
                if news["message"]["id"] not in known:
                    await self._pass_on(news)

    async def on_say(self, message: Json) -> None:
        text, phrase = message.get("text"), message.get("phrase")
        await self._as_user(
            lambda table, user: rooms.as_json(rooms.say(table, user, text=text, phrase=phrase))
        )

    async def hear(self, message: Json) -> bool:
        if message["type"] != "said":
            return False
        if self.early is not None:
            self.early.append(message)
        else:
            await self._pass_on(message)
        return True

    async def _pass_on(self, news: Json) -> None:
        said, table, user_id = news["message"], self.socket.table, self.socket.identity.user_id
        in_room = table is not None and said["room"] == rooms.room_of(table, user_id)
        may_meet = user_id not in news["not_for"] and self.standing.sees(meeting.Standing(*news["standing"]))
        if self.chat_on and in_room and may_meet:
            with translation.override(self.socket.identity.language):
                text = words.wording(said["phrase"], said["text"])
            await self.socket.send_json({"type": "said", **said, "text": text})

    async def _as_user(self, work: Callable[[Table, User], Json]) -> Json | None:
        """The work's result, or None once the client has been told why not."""

        def run() -> Json:
            with translation.override(self.socket.identity.language):
                user = User.objects.filter(pk=self.socket.identity.user_id or 0, is_active=True).first()
                if user is None:
                    raise not_authenticated()
                return work(table_for(self.socket.match_id, user), user)

        try:
            return await database.run(run)
        except Refusal as refusal:
            await self.socket.refuse(refusal, type="chat_error")
        except DatabaseError as error:
            await self.socket.refuse(of_a_lost_race(error) or refusals.unavailable(), type="chat_error")
        return None
