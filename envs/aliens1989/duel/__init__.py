"""Ripley against the Queen, a small game of its own with the same layers."""
