"""Measuring agents and games."""

from xenogym.evaluate.balancing import BalanceResult, balance
from xenogym.evaluate.benchmarking import BenchmarkResult, benchmark
from xenogym.evaluate.grading import DifficultyResult, difficulty
from xenogym.evaluate.matches import match
from xenogym.evaluate.replays import Playback, Recorder, Replay, read_replay
from xenogym.evaluate.results import MatchResult, SideResult, difference
from xenogym.evaluate.statistics import Difference

__all__ = [
    "BalanceResult",
    "BenchmarkResult",
    "Difference",
    "DifficultyResult",
    "MatchResult",
    "Playback",
    "Recorder",
    "Replay",
    "SideResult",
    "balance",
    "benchmark",
    "difference",
    "difficulty",
    "match",
    "read_replay",
]
