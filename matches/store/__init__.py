"""Tables to and from the database."""

from .reading import load, load_many, read_through
from .writing import Change, create, outdate, save

__all__ = ["Change", "create", "load", "load_many", "outdate", "read_through", "save"]
