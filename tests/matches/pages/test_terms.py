import pytest
from django.utils import translation

from matches.pages.terms import rules_in_force


def told(match):
    with translation.override("en"):
        rules = rules_in_force(match.table)
    return " ".join(
        [rules["label"], rules["summary"], *(" ".join(each.values()) for each in rules["options"])]
    )


@pytest.mark.parametrize(
    ("game", "terms", "true", "untrue"),
    [
        ("uno", {"options": {"target": 200}}, "Up to 200 points", "One round"),
        ("uno", {"options": {"target": 150}}, "Up to 150 points", "One round"),
        ("uno", {"rules": "official", "options": {"target": 0}}, "Official, adapted", "500"),
        ("uno", {"rules": "table"}, "No stacking", "Answer a +2"),
        ("uno", {"rules": "digital"}, "Answer a +2", "A challenged bluffer"),
        ("truco", {}, "Full deck", "leaves out"),
        ("chess", {}, "Touch-move Off", "must be moved"),
        ("chess", {"rules": "house", "options": {"touch_move": False}}, "captured piece", "must"),
        ("draughts", {"rules": "house", "options": {"touch_move": False}}, "more pieces wins", "must"),
    ],
)
def test_a_tables_rules_never_contradict_what_was_chosen(seated, game, terms, true, untrue):
    words = told(seated(game, **terms))
    assert true in words
    assert untrue not in words
