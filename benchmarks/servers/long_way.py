"""`manage.py`, without config/wire/shortcuts.py."""

import os

import django

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()

    from config import cli, server
    from config.wire.http import Channel
    from config.wire.sockets import Socket

    server.SiteServer.channel_class, server.SiteServer.socket_class = Channel, Socket
    cli.main()
