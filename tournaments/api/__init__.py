"""The tournament routes. Each reads its input, calls a service and describes what came of it."""
