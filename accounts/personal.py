"""How a model says whose its rows are, and what of them goes into a player's archive.

    class Note(models.Model):
        personal_data = Personal(owners="user", exported="id match user text", withheld="share_key")

Every model has a `personal_data`, and one with owners names every field. A test holds both.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Personal:
    """Each list is of names with spaces between them."""

    owners: str
    """The lookups that lead to a row's users, such as `first second` for a pair, or `entry__user`."""
    exported: str
    withheld: str = ""
    """Secrets, and other people's words."""


NOBODYS = Personal(owners="", exported="")
"""For rows that are about no one person."""
