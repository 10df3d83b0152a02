"""Hand-written players for Escape. Each plays either role, since infection changes sides."""

from xenogym.agents.scripted.escape.players import Novice, Scripted

AGENTS = {"novice": Novice, "scripted": Scripted}
