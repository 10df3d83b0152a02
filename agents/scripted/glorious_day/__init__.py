"""Hand-written players for Another Glorious Day. Each plays either side, in every scenario."""

from xenogym.agents.scripted.glorious_day.players import Novice, Scripted

AGENTS = {"novice": Novice, "scripted": Scripted}
