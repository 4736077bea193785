"""A match as an immutable value, and the decisions that turn one into the next. Nothing here does I/O."""
