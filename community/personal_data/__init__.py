"""A player's own data: taking all of it, and deleting the account."""
