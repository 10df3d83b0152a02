"""Hand-written players for Aliens (1989). Each plays either side, in every scenario."""

from xenogym.agents.scripted.aliens1989.players import Novice, Scripted

AGENTS = {"novice": Novice, "scripted": Scripted}
