"""Learns the Truco bot's betting by self-play, and measures how far it can be exploited."""
