"""Changing a match: what people can do, how it is committed, and what they are told."""
