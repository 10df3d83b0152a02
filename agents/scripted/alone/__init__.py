"""Hand-written players for Alone. Each plays either side, in every scenario."""

from xenogym.agents.scripted.alone.players import Novice, Scripted

AGENTS = {"novice": Novice, "scripted": Scripted}
