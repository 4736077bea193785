"""The pages and routes for following and blocking, and what a block does to open tables."""
