"""Matches that bots play through people's accounts, to show a site in use."""
