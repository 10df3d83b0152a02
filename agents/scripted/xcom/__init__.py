"""Hand-written players for XCOM. Each plays any of the four roles, or the invader."""

from xenogym.agents.scripted.xcom.players import Novice, Scripted

AGENTS = {"novice": Novice, "scripted": Scripted}
