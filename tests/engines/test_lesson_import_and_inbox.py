from tests.support.tables import ONE_DAY

TWO_GAMES = '[White "João"]\n1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-1\n\n[White "Ana"]\n1. e4 e5 2. Cf3 *\n'


def move(person, *squares):
    for name in squares:
        person.tap(f"[data-square={name}]")


def test_a_lesson_and_the_rules(visitor):
    visitor.goto("/learn/chess/lesson/")
    for squares, goal in [(("b2", "b6"), "b6"), (("b6", "f6"), "f6")]:
        visitor.see("[data-phase=asking] #goal", goal)
        visitor.picture("lesson")
        move(visitor, *squares)
    visitor.tap("#continue")
    visitor.see("#step-title", "O bispo")

    visitor.goto("/learn/truco/")
    visitor.see("[data-picture] svg")
    visitor.picture("rules")


def test_an_import(visitor, tmp_path):
    file = tmp_path / "caderno.txt"
    file.write_text(TWO_GAMES, "cp1252")
    visitor.goto("/import/")
    visitor.upload("#import-file", file)
    visitor.see("#import-list li", "João")
    visitor.tap("#import-list li button", "Ana")
    visitor.tap("[data-moves] button", "e5")
    visitor.see("[data-square=e5] [data-piece=black-pawn]")
    move(visitor, "f2", "f4")
    visitor.see("[data-trial] [aria-current]", "2. f4")
    visitor.picture("import")


def test_the_inbox_hears_of_an_invitation_and_of_a_turn(pair):
    host, guest = (person.register() for person in pair)
    guest.goto("/")
    guest.picture("front-page")
    match = host.api("matches/", {"game": "chess", "clock": ONE_DAY, "opponent": guest.name, "seat": 1})
    guest.see("#inbox .match-row", host.name)
    host.goto("/")
    guest.tap("#inbox button", "Aceitar")
    guest.see("#status[data-kind=turn]")
    move(guest, "e2", "e4")

    host.see("#inbox .your-turn", guest.name)
    host.see("#waiting-count", "1")
    host.picture("inbox")
    host.tap(".your-turn .match-link")
    host.see("[data-square=e4] [data-piece=white-pawn]")
    assert host.path == f"/m/{match['id']}/"
