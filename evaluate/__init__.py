"""Measuring agents."""

from xenogym.evaluate.matches import match
from xenogym.evaluate.results import MatchResult, SideResult

__all__ = ["MatchResult", "SideResult", "match"]
