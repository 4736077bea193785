"""Finding people: the search for players, and the programs that are online."""
