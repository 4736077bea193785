from channels.routing import URLRouter
from django.urls import path, re_path

from matches.live.boards import BoardsSocket
from matches.live.consumers import LobbySocket, TableSocket
from matches.live.socket import Socket
from matches.live.turns import TurnsSocket
from tournaments.pages.live import TournamentSocket

websocket_application = URLRouter(
    [
        path("ws/boards/", BoardsSocket.as_asgi()),
        path("ws/tournaments/<str:tournament_id>/", TournamentSocket.as_asgi()),
        path("ws/matches/<str:match_id>/", TableSocket.as_asgi()),
        path("ws/lobby/", LobbySocket.as_asgi()),
        path("ws/me/", TurnsSocket.as_asgi()),
        re_path("", Socket.as_asgi()),  # it subscribes to nothing, and closes with 4404
    ]
)
