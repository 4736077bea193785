"""Days on which all of a player's correspondence clocks stand still."""
