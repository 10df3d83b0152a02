"""The standard benchmark: a fixed set of games, on a scale from `random` to `trained_v1`."""
