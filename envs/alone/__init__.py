"""Alone: one Hero in a dark station, against the Evil players."""
