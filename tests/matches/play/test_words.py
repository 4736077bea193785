from matches.play import words


def test_a_rating_that_did_not_change_is_neither_a_gain_nor_a_loss():
    assert [words.signed(change) for change in (0, 12, -7)] == ["±0", "+12", "−7"]
