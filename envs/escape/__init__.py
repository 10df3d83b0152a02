"""Escape from the Aliens in Outer Space. The ESC rule numbers are defined in docs/escape.md."""
