"""Talk at a table. The players have one room and the spectators another, and neither hears the other."""
