"""The games, the core that they stand on, and their adapters to RL libraries."""
