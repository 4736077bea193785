"""The tour's way through clubs and classes."""

CLUB_ACTIONS = {
    *("club_join", "club_link", "club_report", "club_member", "club_house_rules", "club_now"),
    *("class_teachers", "class_cards", "class_sign_out", "class_pair", "class_enter", "class_room"),
    "class_pupil_download",
}
"""Buttons, files and parts of pages."""


def in_clubs(tour, me, friend):
    theirs = friend.api("clubs/", {"name": "Clube da Praça", "joining": "approval"})
    club = me.api("clubs/", {"name": "Bar da Esquina", "joining": "approval"})["id"]
    friend.api(f"clubs/{club}/members/", {})
    me.api(f"clubs/{club}/house-rules/", {"name": "Do bar", "game": "truco"})
    tour.visit("/clubs/", "/clubs/new/", "/clubs/guide/", f"/clubs/join/{theirs['code']}/")
    tour.visit(*(f"/clubs/{club}/{page}" for page in ("", "members/", "leaderboard/", "table/", "settings/")))

    tour.visit("/privacy/", "/accounts/privacy/", "/turma/", "/clubs/new-class/")
    tour.submit("made", name="5º ano B")
    room = tour.page.url.removesuffix("pupils/")
    tour.page.fill("#text", "Turma B\nAna Souza\nAna Souza")
    for step in ("preview", "cards"):
        with tour.page.expect_navigation():
            tour.page.click("main form .primary")
        tour.look(step)
    pupil = tour.page.locator(".sign-in-card .username").first.inner_text()
    tour.visit(*(room + page for page in ("members/", f"pupils/{pupil}/", "lesson/", "progress/", "delete/")))
