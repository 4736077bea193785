from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.paging import CursorPagination
from accounts.api.parsing import read
from accounts.models import User
from accounts.players import caller
from accounts.refusals import Refusal
from accounts.signin import shared_devices

from . import devices, push, services, words
from .models import Kind, Notice


class NoticeSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="notice.pk")
    kind = serializers.CharField(source="notice.kind", help_text=", ".join(Kind.values))
    match = serializers.CharField(source="notice.match_id", allow_null=True)
    at = serializers.DateTimeField(source="notice.at")
    read = serializers.BooleanField(source="notice.read")
    title = serializers.CharField()
    body = serializers.CharField(allow_blank=True)


class NoticeSettingsSerializer(serializers.Serializer):
    mail = serializers.ChoiceField(User.MailNotices.choices)
    push_key = serializers.CharField(read_only=True, help_text="The `applicationServerKey`, in base64url.")


class PushKeysSerializer(serializers.Serializer):
    p256dh = serializers.CharField(max_length=100)
    auth = serializers.CharField(max_length=30)


class SubscriptionSerializer(serializers.Serializer):
    endpoint = serializers.CharField(max_length=2000)
    keys = PushKeysSerializer()


class DeviceSerializer(serializers.Serializer):
    id = serializers.IntegerField()


class LatestFirst(CursorPagination):
    ordering = "-at"


class NoticesView(GenericAPIView):
    permission_classes = [IsAuthenticated]
    pagination_class = LatestFirst

    def get_queryset(self) -> QuerySet[Notice]:
        return services.listed(caller(self.request).pk)

    @extend_schema(operation_id="notices_list", responses=NoticeSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The caller's notices, latest first."""
        page = words.messages(self.paginate_queryset(self.get_queryset()) or [])
        return self.get_paginated_response(NoticeSerializer(page, many=True).data)


class ReadView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="notices_read", request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Marks them all as read."""
        services.mark_read(caller(request).pk)
        return Response(status=204)


class SettingsView(APIView):
    permission_classes = [IsAuthenticated]
    serializer_class = NoticeSettingsSerializer

    @extend_schema(operation_id="notice_settings")
    def get(self, request: Request) -> Response:
        return Response({"mail": caller(request).mail_notices, "push_key": push.public_key()})

    @extend_schema(operation_id="notice_settings_update")
    def put(self, request: Request) -> Response:
        user = caller(request)
        user.mail_notices = read(NoticeSettingsSerializer, request.data)["mail"]
        user.save(update_fields=["mail_notices"])
        return self.get(request)


class DevicesView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="devices_add", request=SubscriptionSerializer, responses={201: DeviceSerializer}
    )
    def post(self, request: Request) -> Response:
        """Sends notices to a browser's `PushSubscription`."""
        if shared_devices.is_shared(request._request):
            raise Refusal("shared_device", _("A device that is not yours gets no notices."), 403)
        subscription = read(SubscriptionSerializer, request.data)
        device = devices.subscribe(caller(request), subscription["endpoint"], **subscription["keys"])
        if request.session.session_key:
            request.session[devices.SESSION_KEY] = device.pk
        return Response({"id": device.pk}, 201)


class DeviceView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="devices_remove", responses={204: None})
    def delete(self, request: Request, device_id: int) -> Response:
        deleted, _kinds = caller(request).devices.filter(pk=device_id).delete()
        if not deleted:
            raise Refusal("not_found", _("You have no such device."), 404)
        return Response(status=204)
