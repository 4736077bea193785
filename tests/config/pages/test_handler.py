import asyncio
import gzip
import re
from urllib.request import Request, urlopen

import pytest
from django.http import StreamingHttpResponse
from django.urls import path
from django.utils import translation

from config.pages.handler import Pages

made = []


def count_slowly(request):
    def pieces():
        for number in range(100):
            made.append(number)
            yield f"{number} {translation.get_language()}"

    return StreamingHttpResponse(pieces())


urlpatterns = [path("count/", count_slowly)]


@pytest.mark.django_db(transaction=True)
@pytest.mark.urls(__name__)
async def test_a_download_is_made_as_it_is_read_in_the_readers_language_and_stops_when_they_go():
    made.clear()
    inbox, pieces = asyncio.Queue(), []
    inbox.put_nowait({"type": "http.request"})

    async def send(message):
        if message.get("body"):
            pieces.append((message["body"], len(made)))
        if len(pieces) == 3:
            inbox.put_nowait({"type": "http.disconnect"})
            await asyncio.sleep(0.01)

    headers = [(b"host", b"127.0.0.1"), (b"accept-language", b"en")]
    await Pages()({"type": "http", "method": "GET", "path": "/count/", "headers": headers}, inbox.get, send)
    assert pieces == [(b"0 en", 1), (b"1 en", 2), (b"2 en", 3)]


def test_a_remembered_file_comes_in_the_form_that_was_asked_for(server):
    address = server.url + re.search(r'"(/static/[^"]+\.css)"', urlopen(server.url).read().decode())[1]

    def fetch(**headers):
        return urlopen(Request(address, headers=headers)).read()

    for _ in range(2):
        plain = fetch()
        assert gzip.decompress(fetch(**{"Accept-Encoding": "gzip"})) == plain
        assert fetch(Range="bytes=0-4") == plain[:5]
