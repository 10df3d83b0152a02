# The public names. Type checkers read this file, and so does `__init__.py`, to import each lazily.

from . import replays as replays
from .matches import match as match
from .replays import (
    Playback as Playback,
    Recorder as Recorder,
    Replay as Replay,
    read_replay as read_replay,
)
from .results import MatchResult as MatchResult, SideResult as SideResult, difference as difference
from .scoring.results import ScoreResult as ScoreResult
from .scoring.scale import Score as Score
from .scoring.scoring import score as score
from .statistics import Difference as Difference
from .studies.balance import BalanceResult as BalanceResult, balance as balance
from .studies.benchmark import BenchmarkResult as BenchmarkResult, benchmark as benchmark
from .studies.copying import copy_files as copy_files
from .studies.difficulty import DifficultyResult as DifficultyResult, difficulty as difficulty
from .studies.generating import GenerateResult as GenerateResult, generate as generate
from .studies.sensitivity import SensitivityResult as SensitivityResult, sensitivity as sensitivity
