"""Rules pages and lessons. A lesson is data in lessons/, played against the real engine by replay.py."""
