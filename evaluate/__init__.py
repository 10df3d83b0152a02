"""Measuring agents."""

from xenogym.evaluate.matches import match
from xenogym.evaluate.results import MatchResult, SideResult, difference
from xenogym.evaluate.statistics import Difference

__all__ = ["Difference", "MatchResult", "SideResult", "difference", "match"]
