"""Beliefs about what a seat cannot see, and resampling (determinisation)."""
