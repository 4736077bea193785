import pytest

from accounts.refusals import Refusal
from tournaments.entering.name_lists import read


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lima;1500\nJoão\nBia",
        "\ufeffNome\tRating\r\nAna Lima\t1.500\r\n\r\nJoa\u0303o\t\r\n  Bia \t0\r\n",
        '"Ana Lima","1500"\r"João",""\r"Bia",',
        "1. Ana\xa0Lima (1500)\n2) João\n3 - Bia",
        "• Ana  Lima - 1500\n- João\u200e\n* Bia",
        "Rating;Turma;Nome\n---\n1500;5B;Ana Lima\n;5B;João\n;5A;Bia",
        "1500, Ana Lima\nJoão\nBia",
        "1\tAna Lima\t1500\n2\tJoão\n3\tBia",
        "5º ano B\n\nNº;Aluno;Rating\n1;Ana Lima;1500,0\n2;João;\n3;Bia;",
    ],
)
def test_a_list_reads_the_same_however_it_was_written(text):
    assert read(text) == [("Ana Lima", 1500), ("João", 0), ("Bia", 0)]


def test_commas_and_numbers_that_belong_to_names():
    assert [line.name for line in read("Lima, Ana\nDupla 101\n3 Mosqueteiros")] == [
        "Lima, Ana",
        "Dupla 101",
        "3 Mosqueteiros",
    ]
    assert [line.name for line in read("Ana, Bia, Caio")] == ["Ana", "Bia", "Caio"]


@pytest.mark.parametrize("line", ["Bia;12", "Bia;1500;1600", "Bia;15000", "B" * 61, "1500"])
def test_a_bad_line_is_named(line):
    with pytest.raises(Refusal) as refused:
        read(f"Ana\n\n{line}")
    assert " 3: " in str(refused.value)
