"""The interface that every game implements: states, views, agents, observations and dice."""
