"""Agents that can play any game, and are quick enough to be worth compiling."""
