"""The pages of tournaments. What everyone sees alike is drawn once for each change, and pushed."""
