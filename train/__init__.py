"""Training bots from configs. Torch is imported only once a run has been checked and begins."""

from xenogym.train.calibrating import calibrate
from xenogym.train.config import Config
from xenogym.train.config_files import load_config, shipped_configs
from xenogym.train.exploiting import ExploitResult, exploit
from xenogym.train.run_folder import Progress
from xenogym.train.runs import RunResult, resume, run
from xenogym.train.sweeps.results import SweepResult
from xenogym.train.sweeps.sweeping import sweep

__all__ = [
    "Config",
    "ExploitResult",
    "Progress",
    "RunResult",
    "SweepResult",
    "calibrate",
    "exploit",
    "load_config",
    "resume",
    "run",
    "shipped_configs",
    "sweep",
]
