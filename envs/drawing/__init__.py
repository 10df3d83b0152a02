"""Renderers that turn any game's scene into SVG, pixels or a window."""
