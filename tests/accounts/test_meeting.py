from itertools import combinations, product

import pytest
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from accounts.social import blocks, follows, meeting
from accounts.social.models import Teaching

SEES = {
    "ana": {"ana", "bia", "prof"},
    "bia": {"ana", "bia", "prof"},
    "caio": {"caio", "dora"},
    "prof": {"ana", "bia", "prof", "dora", "zeca"},
    "dora": {"caio", "prof", "dora", "zeca"},
    "zeca": {"prof", "dora", "zeca"},
}


@pytest.fixture
def people(make_user):
    """Prof teaches Ana and Bia, Dora teaches Caio, and Zeca is nobody's."""
    rooms = {"ana": 1, "bia": 1, "caio": 2}
    made = {name: make_user(name, None, classroom=rooms.get(name)) for name in SEES}
    Teaching.objects.create(teacher=made["prof"], classroom=1)
    Teaching.objects.create(teacher=made["dora"], classroom=2)
    return made


def names(users):
    return {user.username for user in users}


def test_every_form_gives_the_same_answer(people):
    for one, other in product(people.values(), repeat=2):
        expected = other.username in SEES[one.username]
        assert meeting.may_see(one, other) == meeting.may_see(one.pk, other) == expected
        assert meeting.may_meet(one, other) == expected
        assert meeting.standing(one).sees(meeting.standing(other)) == expected
        assert meeting.named(other.username, one).exists() == expected
    for name, viewer in people.items():
        assert names(meeting.visible(User.objects.all(), viewer)) == SEES[name]
        assert names(meeting.meetable(User.objects.all(), viewer.pk)) == SEES[name]
    assert meeting.apart([user.pk for user in people.values()]) == {
        frozenset((people[a].pk, people[b].pk)) for a, b in combinations(SEES, 2) if b not in SEES[a]
    }


@pytest.mark.parametrize("visitor", [None, AnonymousUser()])
def test_a_visitor_sees_no_pupil(people, visitor):
    assert names(meeting.visible(User.objects.all(), visitor)) == SEES["zeca"]
    assert names(user for user in people.values() if meeting.may_see(visitor, user)) == SEES["zeca"]


def test_a_ranking_shows_pupils_to_their_classmates_alone(people):
    assert names(meeting.ranked(User.objects.all(), people["prof"])) == SEES["zeca"]
    assert names(meeting.ranked(User.objects.all(), people["ana"])) == SEES["ana"]


def test_a_block_parts_two_people_who_still_see_each_other(people):
    blocks.block(people["zeca"], people["dora"])
    for one, other in [(people["zeca"], people["dora"]), (people["dora"], people["zeca"])]:
        assert meeting.may_see(one, other)
        assert not meeting.may_meet(one, other)
        assert names(meeting.meetable(User.objects.all(), one)) == SEES[one.username] - {other.username}
        assert meeting.apart([one.pk, other.pk]) == {frozenset((one.pk, other.pk))}


@pytest.mark.parametrize(
    ("choice", "welcome"), [("everyone", {"prof", "dora"}), ("followed", {"prof"}), ("nobody", set())]
)
def test_a_player_chooses_who_challenges_them_and_sees_them_online(people, choice, welcome):
    zeca, others = people["zeca"], [people["prof"], people["dora"]]
    zeca.challenges_from = zeca.online_to = choice
    follows.follow(zeca, people["prof"])
    follows.follow(people["dora"], zeca)
    assert names(user for user in others if meeting.may_challenge(user, zeca)) == welcome
    assert names(user for user in others if meeting.showing_presence(user, [zeca])) == welcome
    assert bool(meeting.showing_presence(None, [zeca])) == (choice == "everyone")
    assert meeting.showing_presence(zeca, [zeca]) == [zeca]
