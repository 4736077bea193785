"""The review of a Truco match: the luck of each deal, apart from the bets made on it."""
