"""What an organiser does."""
