import unicodedata

import pytest

from accounts.refusals import Refusal
from clubs.classes import register

NAMES = ["Ana Beatriz Souza", "João d'Ávila", "Maria da Conceição"]
A, J, M = NAMES
PASTES = {
    "a column": f"{A}\r\n{J}\r\n\r\n{M}\r\n",
    "old Mac lines and odd spaces": f"\ufeff Ana\xa0 Beatriz  Souza\r{J}\u200b\r\t\r{M}",
    "decomposed accents": unicodedata.normalize("NFD", "\n".join(NAMES)),
    "a numbered register": f"1. {A}\n02 - {J}\nNº 3) {M}",
    "bullets": f"• {A}\n- {J}\n* {M}",
    "titles": f"Escola Municipal Sol\nTurma: 5º B\n5º ano\nNome do aluno\n{A}\n{J}\n{M}\nTotal: 3",
    "titles and no heading": f"Lista de chamada\nProfessora Rita\n{A}\n{J}\n{M}",
    "rows of a spreadsheet": f"1\t{A}\tF\t12/03/2016\n2\t{J}\tM\t01/02/2016\n3\t{M}\tF\t",
    "a class before the name": f"Manhã\t{A}\nManhã\t{J}\nManhã\t{M}",
    "a mother after the name": f"{A}\tRosa Souza\n{J}\tLia Ávila\n{M}\tEva Reis",
    "headings": f"Nº;Nome da mãe;Aluno(a);E-mail\n1;Rosa;{A};a@x.br\n2;Lia;{J};\n3;Eva;{M};m@x.br",
    "surnames apart": "Nome\tSobrenome\nAna Beatriz\tSouza\nJoão\td'Ávila\nMaria\tda Conceição",
    "quoted CSV": f'"id","name"\n"1","{A}"\n"2","{J}"\n"3","{M}"',
    "details after the name": f"1 {A} 12/03/2016 F\n2 {J} - (11) 98888-7777\n3 {M} maria@x.br",
    "a stray tab": f"id,nome\n1,Ana\tBeatriz Souza\n2,{J}\n3,{M}",
    "one line": f"{A}, {J}, {M}",
    "trailing commas": f"{A},\n{J},\n{M}",
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_names_are_read_as_teachers_have_them(text):
    assert register.read(text).names == NAMES


def test_capitals_are_mended_and_namesakes_kept():
    reading = register.read("MARIA DAS DORES E SILVA\nana lima\nana lima\nDeShawn McDonald\nAluno 12")
    assert reading.names == [
        "Maria das Dores e Silva",
        "Ana Lima",
        "Ana Lima",
        "DeShawn McDonald",
        "Aluno 12",
    ]


def test_a_surname_before_a_comma_stays_with_its_name():
    assert register.read("Souza, Ana\nLima, Bia").names == ["Souza, Ana", "Lima, Bia"]


@pytest.mark.parametrize("text", ["Nº,Nome,Nascimento", "1,2016-03-12,5B\n2,2016-01-02,5B"])
def test_a_table_with_no_names_gives_none(text):
    assert register.read(text).names == []


def test_every_line_that_is_left_out_is_shown():
    assert register.read("Turma B\nAna\n12345\nbia@example.org") == (
        ["Ana"],
        ["Turma B", "12345", "bia@example.org"],
    )


@pytest.mark.parametrize(
    ("names", "code", "index"),
    [
        (["Ana", "", "???"], "invalid_name", 2),
        (["x" * 101], "invalid_name", 0),
        (["", " "], "no_names", None),
    ],
)
def test_a_bad_name_is_pointed_at(names, code, index):
    with pytest.raises(Refusal) as refused:
        register.checked(names)
    assert (refused.value.code, refused.value.extra.get("index")) == (code, index)


def test_a_class_before_a_name_keeps_its_digit():
    assert register.read("3B Davi\n2Ana Lima").names == ["3B Davi", "Ana Lima"]
