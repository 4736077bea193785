import struct

from config.static_files import sources


def test_the_manifest_names_icons_that_exist_at_their_sizes(client, db):
    assert '<link rel="manifest" href="/manifest.webmanifest">' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = sources()[icon["src"].split("/", 3)[3]].read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_worker_keeps_all_that_the_offline_page_needs_and_nothing_of_the_player(client, make_user):
    client.force_login(make_user("ana-maria"))
    page, worker = client.get("/offline/").text, client.get("/sw.js").text
    needed = [part for part in page.split('"') if part.startswith("/static/")]
    assert needed and all(address in worker for address in needed)
    assert "ana-maria" not in page
