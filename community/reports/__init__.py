"""Reports, the moderators' pages, and what a ban or a rename does to tables."""
