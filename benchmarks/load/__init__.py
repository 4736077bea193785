"""The load generator: seeded games, played over real sockets."""
