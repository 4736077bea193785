"""Tournaments: the formats, the director that acts on them, and their routes and pages."""
