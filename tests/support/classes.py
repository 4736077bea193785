"""A class with its pupils, and clients for the people around it."""

from django.test import Client
from rest_framework.test import APIClient

from accounts.models import User
from clubs import membership
from clubs.classes import pupils


def api(user=None):
    client = APIClient(HTTP_ACCEPT_LANGUAGE="en")
    client.force_authenticate(user and User.objects.get(pk=user.pk))
    return client


def browser(user=None):
    client = Client(HTTP_ACCEPT_LANGUAGE="en", HTTP_ACCEPT="text/html")
    if user:
        client.force_login(User.objects.get(pk=user.pk))
    return client


class Classroom:
    def __init__(self, teacher, *names, name="5º B"):
        self.teacher, self.club = teacher, membership.start(teacher, name, "class")
        self.cards = pupils.add(self.club, teacher, names) if names else []
        self.pupils = [User.objects.get(username=card.username) for card in self.cards]
        self.page = f"/clubs/{self.club.pk}/"
        self.api = f"/api/v1{self.page}"
