"""The lines for each kind of event. `display.story` gathers them."""
