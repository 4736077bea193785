"""Coming into a tournament, alone or with partners, and leaving it."""
