"""Reports, the queue in which moderators settle them, and what a ban or a rename does to tables."""
