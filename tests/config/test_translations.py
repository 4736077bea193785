import gettext

import pytest
from django.conf import settings

from config.translations.audit import problems, uses
from config.translations.catalogues import compile_if_stale


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    return write


def entry(english, portuguese):
    return f'msgid "{english}"\nmsgstr "{portuguese}"\n\n'


@pytest.mark.slow
def test_the_whole_site_is_translated():
    assert list(problems(settings.BASE_DIR)) == []


def test_strings_are_found_in_every_kind_of_source(tmp_path, write):
    write("games/a.py", '_("one" " piece"); pgettext_lazy("truco", "Run"); gettext(variable)')
    write(
        "templates/a.txt",
        "{% blocktranslate count n=n %}{{ n }} day{% plural %}{{ n }} days{% endblocktranslate %}",
    )
    write("templates/b.html", """<p>(don't) {% translate "It's 50%" context "odds" %}""")
    write("static/a.js", r"""`${gettext("%(a)s", { a: gettext('it\'s \u00e9') })}`""")

    assert {use[:3] for use in uses(tmp_path)} == {
        (None, "one piece", None),
        ("truco", "Run", None),
        (None, "%(n)s day", "%(n)s days"),
        ("odds", "It's 50%%", None),
        (None, "%(a)s", None),
        (None, "it's é", None),
    }


def test_each_kind_of_fault_is_reported(tmp_path, write):
    write("games/a.py", '_("Absent"); _("Blank"); _("Draw"); _("%(name)s won"); _("Fine")')
    write("locale/pt_BR/a.po", entry("Draw", "Empate") + entry("%(name)s won", "%(nome)s venceu"))
    write("locale/pt_BR/b.po", entry("Draw", "Comprar") + entry("Old", "Velho") + entry("Blank", ""))
    write("locale/pt_BR/c.po", entry("Fine", "Certo") + "#, library\n" + entry("Password", "Senha"))

    found = sorted((problem.split(": ")[1], problem.split("'")[1]) for problem in problems(tmp_path))

    assert found == [
        ("conflict", "Draw"),
        ("missing in pt_BR", "Absent"),
        ("missing in pt_BR", "Blank"),
        ("placeholders differ", "%(name)s won"),
        ("unused", "Old"),
    ]


def test_catalogues_are_merged_and_scripts_get_only_their_own(tmp_path, write):
    write("locale/pt_BR/a.po", entry("Man", "Peão") + entry("King", "Dama"))
    write("locale/pt_BR/b.po", 'msgid "card"\nmsgid_plural "cards"\nmsgstr[0] "carta"\nmsgstr[1] "cartas"\n')
    out = tmp_path / "out"

    for text, expected in [("Man", '{"Man":"Peão"}'), ("King", '{"King":"Dama"}')]:
        write("static/a.js", f'gettext("{text}")')
        compile_if_stale(tmp_path / "locale", tmp_path / "static", out)
        assert (
            out / "scripts/pt-br.js"
        ).read_text() == f"export default globalThis.mesaCatalogue = {expected};\n"

    compiled = gettext.translation("django", out, ["pt_BR"])
    assert compiled.gettext("Man") == "Peão"
    assert [compiled.ngettext("card", "cards", n) for n in (0, 1, 2)] == ["cartas", "carta", "cartas"]


@pytest.mark.parametrize("name", ["pt_BR/LC_MESSAGES/django.mo", "scripts/pt-br.js", "sources.txt"])
@pytest.mark.parametrize("damage", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_a_compiled_file_that_was_emptied_or_lost_is_made_again(tmp_path, write, name, damage):
    write("locale/pt_BR/a.po", entry("Man", "Peão"))
    folders = (tmp_path / "locale", tmp_path / "static", tmp_path / "out")
    compile_if_stale(*folders)
    good = (tmp_path / "out" / name).read_bytes()
    damage(tmp_path / "out" / name)
    compile_if_stale(*folders)
    assert len((tmp_path / "out" / name).read_bytes()) == len(good)
