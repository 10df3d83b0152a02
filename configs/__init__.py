"""Training configs that ship with xenogym."""
