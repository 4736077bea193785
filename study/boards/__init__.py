"""The analysis board: trees of variations, saved and shared, and the engine's lines."""
