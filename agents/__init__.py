"""The agents that can play any game, and the names that call them up."""
