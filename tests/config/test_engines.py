from config import engines
from games.bots.draughts import compiled


def test_the_operator_is_told_how_to_add_stockfish_unless_it_is_there_or_turned_off(monkeypatch):
    monkeypatch.delenv("MESA_STOCKFISH", raising=False)
    monkeypatch.setattr("shutil.which", lambda *name, **where: None)
    assert "quick look without Stockfish. Install it" in engines.advice()[0]
    monkeypatch.setenv("MESA_STOCKFISH", "off")
    assert engines.advice() == []


def test_a_machine_without_numba_is_told_and_compiles_nothing(monkeypatch):
    monkeypatch.setenv("MESA_STOCKFISH", "off")
    monkeypatch.setenv("MESA_DAMAS_ENGINE", "on")
    monkeypatch.setattr(compiled, "_has_numba", lambda: False)
    assert "Numba is not installed" in engines.advice()[0]
    assert not compiled.is_compiled()
