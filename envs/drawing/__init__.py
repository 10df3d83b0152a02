"""A kit for drawing scenes, and renderers that turn them into SVG, pixels or a window."""
