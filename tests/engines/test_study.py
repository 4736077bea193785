def test_a_review_and_a_puzzle(visitor, tmp_path):
    file = tmp_path / "louco.pgn"
    file.write_text("1. f3 e5 2. g4 Dh4#")
    visitor.goto("/import/")
    visitor.upload("#import-file", file)
    visitor.tap("[data-ask-review]")
    visitor.tap("[data-moves] [data-judgement=blunder]", "g4")
    visitor.see("[data-verdict]", "mate forçado")
    visitor.picture("review")

    visitor.goto("/puzzles/draughts/")
    visitor.tap("#solution")
    visitor.see("#said", "A solução")
    visitor.see("#change", "−")
    visitor.picture("puzzle")
