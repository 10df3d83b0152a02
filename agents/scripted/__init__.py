"""Hand-written players. The package for each game lists its own in `AGENTS`."""
