from allauth.account.models import EmailAddress
from django.forms import BaseForm
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from knox.models import AuthToken
from rest_framework import permissions, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import entry, limits, programs, tokens
from accounts.players import caller
from accounts.refusals import Refusal
from accounts.signin import credentials, shared_devices
from accounts.signin.forms import SignUpForm

from .parsing import read


class NewUserSerializer(serializers.Serializer):
    username = serializers.CharField(help_text="Up to 40 letters, digits and `._-`. Case is ignored.")
    password = serializers.CharField(
        write_only=True, trim_whitespace=False, help_text="8 characters or more."
    )
    email = serializers.CharField(required=False, allow_blank=True, allow_null=True)
    bot = serializers.BooleanField(
        write_only=True, default=False, allow_null=True, help_text="The account is a program's, for good."
    )
    invitation = serializers.CharField(
        required=False,
        write_only=True,
        help_text="Where sign-up is by invitation: the code of a club's link.",
    )


class CredentialsSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=320, help_text="A name or an e-mail address.")
    password = serializers.CharField(trim_whitespace=False)
    code = serializers.CharField(
        required=False, allow_blank=True, help_text="With two-step sign-in: an app's or a recovery code."
    )


class TokenSerializer(serializers.Serializer):
    token = serializers.CharField(help_text="Shown once. Send it as `Authorization: Token …`.")


class Users(APIView):
    authentication_classes = ()
    permission_classes = (permissions.AllowAny,)

    @extend_schema(summary="Register", request=NewUserSerializer, responses={201: NewUserSerializer})
    def post(self, request: Request) -> Response:
        limits.check("sign_ups", limits.client_address(request))
        fields = read(NewUserSerializer, request.data)
        if refusal := entry.sign_up_refusal(request._request, fields.get("invitation", "")):
            raise refusal
        form = SignUpForm({**fields, "password1": fields["password"]})
        user = form.register(request._request)
        if user is None:
            raise _refusal(form)
        if fields["bot"]:
            programs.declare(user)
        for address in EmailAddress.objects.filter(user=user):
            address.send_confirmation(request._request, signup=True)
        return Response(NewUserSerializer(user).data, 201)


class Program(APIView):
    @extend_schema(summary="Declare this account a program's, for good", request=None, responses={204: None})
    def put(self, request: Request) -> Response:
        programs.declare(caller(request))
        return Response(status=204)


class Tokens(APIView):
    def perform_authentication(self, request: Request) -> None:
        """Left until `request.user` is read, so a dead token in the header cannot stop a new one."""

    def get_permissions(self) -> list[permissions.BasePermission]:
        return [permissions.IsAuthenticated() if self.request.method == "DELETE" else permissions.AllowAny()]

    @extend_schema(
        summary="Get a token", auth=[], request=CredentialsSerializer, responses={201: TokenSerializer}
    )
    def post(self, request: Request) -> Response:
        user = credentials.authenticate(request._request, **read(CredentialsSerializer, request.data))
        return Response({"token": tokens.issue(user)}, 201, headers={"Cache-Control": "no-store"})

    @extend_schema(summary="Revoke the token that this request carries", responses={204: None})
    def delete(self, request: Request) -> Response:
        if not isinstance(request.auth, AuthToken):
            raise Refusal("no_token", _("Send the token to revoke in the Authorization header."))
        tokens.revoke(request.auth)
        return Response(status=204)


def _refusal(form: BaseForm) -> Exception:
    if form.has_error("username", "name_taken"):
        return Refusal("name_taken", form.errors["username"][0], field="username")
    return serializers.ValidationError(
        {name.removesuffix("1"): [str(fault) for fault in faults] for name, faults in form.errors.items()}
    )


class SessionSerializer(serializers.Serializer):
    seconds_left = serializers.IntegerField(
        allow_null=True, help_text="Until idleness ends a session on a shared device; null for any other."
    )


class Session(APIView):
    permission_classes = (permissions.IsAuthenticated,)

    @extend_schema(summary="How long this browser's session has left", responses=SessionSerializer)
    def get(self, request: Request) -> Response:
        return Response({"seconds_left": shared_devices.seconds_left(request._request)})

    @extend_schema(summary="Say that the player is still here", request=None, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        shared_devices.touch(request._request)
        return self.get(request)
