"""The engine's verdict on a finished game: chances, accuracy and mistakes."""
