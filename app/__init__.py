"""Board games of people against aliens, as reinforcement-learning environments."""

import importlib
from types import ModuleType

from xenogym.agents.catalogue import agent
from xenogym.environments import aec, env, publish, register, vec_env
from xenogym.envs.build import COMPILED, VERSION
from xenogym.envs.core import (
    ALIENS,
    DRAW,
    LOSS,
    MARINES,
    NOBODY,
    WIN,
    Agent,
    Board,
    Death,
    Game,
    IllegalAction,
    InputError,
    Layout,
    Options,
    Place,
    Primer,
    Result,
    Rng,
    Scene,
    Sheet,
    StaleView,
    State,
    View,
)
from xenogym.envs.drawing.svg import to_svg
from xenogym.envs.registry import ENTRIES, games, load, scenarios

__version__ = VERSION
__all__ = [
    "ALIENS",
    "COMPILED",
    "DRAW",
    "LOSS",
    "MARINES",
    "NOBODY",
    "WIN",
    "Agent",
    "Board",
    "Death",
    "Game",
    "IllegalAction",
    "InputError",
    "Layout",
    "Options",
    "Place",
    "Primer",
    "Result",
    "Rng",
    "Scene",
    "Sheet",
    "StaleView",
    "State",
    "View",
    "aec",
    "agent",
    "env",
    "games",
    "load",
    "register",
    "scenarios",
    "to_svg",
    "vec_env",
]

for _name, _entry in ENTRIES.items():
    publish(_name, _entry.env_id)


def __getattr__(name: str) -> ModuleType:
    """Import the heavier parts when they are first used: `train` brings in torch."""
    if name in ("evaluate", "testing", "train"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
