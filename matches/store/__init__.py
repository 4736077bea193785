"""Tables to and from the database."""

from .reading import catch_up, load, load_many, read_records, read_through
from .writing import Change, create, outdate, save

__all__ = [
    "Change",
    "catch_up",
    "create",
    "load",
    "load_many",
    "outdate",
    "read_records",
    "read_through",
    "save",
]
