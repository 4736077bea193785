"""Who may say and read what. The socket and the API both come through here."""

from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.refusals import Refusal
from accounts.social import blocks, meeting
from accounts.social.models import Block
from matches.core.table import Table
from matches.live import hub
from matches.play.snapshots import Json

from . import words
from .models import Message, Room, Switch

HISTORY = 100


def topic(match_id: str) -> str:
    return f"chat:{match_id}"


def room_of(table: Table, user_id: int | None) -> Room:
    return Room.PLAYERS if table.player(user_id) else Room.SPECTATORS


def is_on(table: Table, user: User) -> bool:
    switch = Switch.objects.filter(match=table.id, user=user).first()
    return switch.on if switch else user.chat


def switch(table: Table, user: User, on: bool) -> None:
    Switch.objects.update_or_create(match_id=table.id, user=user, defaults={"on": on})


def said_in(table: Table, user_id: int) -> QuerySet[Message]:
    """Everything in this user's room, newest first."""
    room = room_of(table, user_id)
    return Message.objects.filter(match=table.id, room=room).select_related("author").order_by("-id")


def state(table: Table, user: User) -> Json:
    """The chat as this user may read it, in the active language."""
    on = is_on(table, user)
    messages = []
    if on:
        heard = meeting.meetable(said_in(table, user.pk), user, "author")
        messages = [as_json(message) for message in heard.filter(author__is_active=True)[:HISTORY]]
    chat = {"on": on, "room": room_of(table, user.pk).value, "messages": messages[::-1]}
    # Their flags went with their lines, so the page needs another way to report them.
    hidden = said_in(table, user.pk).filter(author__in=Block.objects.filter(blocker=user).values("blocked"))
    blocked = sorted(hidden.order_by().values_list("author__username", flat=True).distinct())
    return chat | ({"blocked": blocked} if blocked else {})


def say(table: Table, user: User, *, text: object = None, phrase: object = None) -> Message:
    if not is_on(table, user):
        raise Refusal("chat_off", _("Your chat is switched off at this table."), 403)
    message = Message(author=user, match_id=table.id, room=room_of(table, user.pk).value)
    if phrase is not None:
        message.phrase = words.read_phrase(phrase)
    elif user.is_guest:
        raise Refusal(
            "account_required", _("Guests can send quick phrases. Create an account to write."), 403
        )
    elif user.is_pupil:
        raise Refusal("phrases_only", _("In a class, chat is quick phrases only."), 403)
    else:
        message.text = words.read_text(text)
    limits.check("chat", user.pk)
    message.save()
    # Someone who is blocked sees their message go out as ever. It is just not delivered.
    switched_off = Switch.objects.filter(match=table.id, on=False).values_list("user", flat=True)
    news = {
        "type": "said",
        "message": as_json(message),
        "not_for": [*blocks.kept_from(user.pk), *switched_off],
        "standing": list(meeting.standing(user)),
    }
    transaction.on_commit(partial(hub.publish, topic(table.id), news))
    return message


def as_json(message: Message) -> Json:
    return {
        "id": message.pk,
        "room": message.room,
        "username": message.author.username,
        **({"nickname": message.author.marked_nickname} if message.author.marked_nickname else {}),
        **({"real_name": message.author.real_name} if message.author.real_name else {}),
        "phrase": message.phrase or None,
        "text": words.wording(message.phrase, message.text),
        "at": message.at.isoformat(timespec="seconds").replace("+00:00", "Z"),
    }
