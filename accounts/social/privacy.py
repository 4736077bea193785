"""The privacy page, and each player's choices of who challenges them and who sees them online."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.parsing import read
from accounts.models import User
from accounts.players import caller
from accounts.refusals import managed_by_teacher

CHOICES = ["challenges_from", "online_to"]


class ChoicesForm(forms.ModelForm):
    class Meta:
        model = User
        fields = CHOICES
        widgets = dict.fromkeys(CHOICES, forms.RadioSelect)


class PrivacySerializer(serializers.Serializer):
    challenges_from = serializers.ChoiceField(User.Audience.choices, required=False)
    online_to = serializers.ChoiceField(User.Audience.choices, required=False)


def choose(user: User, **choices: str) -> None:
    if user.is_pupil:
        raise managed_by_teacher()
    for name, audience in choices.items():
        setattr(user, name, audience)
    user.save(update_fields=list(choices))


@require_safe
def policy(request: HttpRequest) -> HttpResponse:
    return render(
        request, "accounts/privacy.html", {"contact": settings.CONTACT, "private": settings.PRIVATE_SITE}
    )


@login_required
def choices(request: HttpRequest) -> HttpResponse:
    form = ChoicesForm(request.POST if request.method == "POST" else None, instance=caller(request))
    if not form.is_valid():
        return render(request, "accounts/privacy_choices.html", {"form": form})
    choose(caller(request), **form.cleaned_data)
    messages.success(request, _("Preferences saved."))
    return redirect("privacy_choices")


class PrivacyView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=PrivacySerializer)
    def get(self, request: Request) -> Response:
        """Who may challenge you, and who sees when you are online."""
        return Response(PrivacySerializer(request.user).data)

    @extend_schema(request=PrivacySerializer, responses=PrivacySerializer)
    def patch(self, request: Request) -> Response:
        """Changes either choice. A pupil has none to make."""
        choose(caller(request), **read(PrivacySerializer, request.data))
        return self.get(request)
