"""Quick pairing: a rated table for people who want the same game and clock, and are close in rating."""
