"""Clubs, and classes: clubs whose pupils are accounts that a teacher manages."""
