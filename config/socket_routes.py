from channels.routing import URLRouter
from django.urls import path, re_path

from matches.live.consumers import LobbySocket, TableSocket
from matches.live.socket import Socket

websocket_application = URLRouter(
    [
        path("ws/matches/<str:match_id>/", TableSocket.as_asgi()),
        path("ws/lobby/", LobbySocket.as_asgi()),
        re_path("", Socket.as_asgi()),  # it subscribes to nothing, and closes with 4404
    ]
)
