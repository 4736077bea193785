"""The director: it starts rounds, opens their tables and counts results, with nobody asking."""
