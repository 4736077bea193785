from django.urls import path

from . import api

urlpatterns = [
    path("me/notices/", api.NoticesView.as_view()),
    path("me/notices/read/", api.ReadView.as_view()),
    path("me/notices/settings/", api.SettingsView.as_view()),
    path("me/devices/", api.DevicesView.as_view(), name="api_devices"),
    path("me/devices/<int:device_id>/", api.DeviceView.as_view()),
]
