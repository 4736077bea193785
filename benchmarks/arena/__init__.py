"""Seeded matches between bots and plain baselines: `python -m benchmarks.arena --help`."""
