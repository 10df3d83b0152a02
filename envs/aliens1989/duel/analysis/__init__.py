"""Heuristics that features and bots share, worked out from what a seat knows."""
