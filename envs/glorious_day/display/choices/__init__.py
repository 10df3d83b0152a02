"""The offers for each kind of move. `display.offers` gathers them."""
