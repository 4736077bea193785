"""One backup format for both databases, so restoring is also the way from SQLite to PostgreSQL."""
