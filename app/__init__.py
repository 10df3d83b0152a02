"""Board games of people against aliens, as reinforcement-learning environments."""

import importlib
from typing import TYPE_CHECKING, Any

from xenogym.envs.entries import ENTRIES
from xenogym.publishing import publish

if TYPE_CHECKING:
    from xenogym.agents.catalogue import agent
    from xenogym.environments import aec, env, register, vec_env
    from xenogym.envs.build import COMPILED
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
    from xenogym.envs.registry import games, load, scenarios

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

# The rest is imported when it is first used, so that the command line starts at once.
_PARTS = ("agents", "environments", "evaluate", "testing", "train")
_HOMES = dict.fromkeys(__all__, "envs.core") | {
    **dict.fromkeys(["aec", "env", "register", "vec_env"], "environments"),
    **dict.fromkeys(["games", "load", "scenarios"], "envs.registry"),
    **dict.fromkeys(["COMPILED", "__version__"], "envs.build"),
    "agent": "agents.catalogue",
    "to_svg": "envs.drawing.svg",
}


def __getattr__(name: str) -> Any:
    if name in _PARTS:
        return importlib.import_module(f"{__name__}.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = importlib.import_module(f"{__name__}.{_HOMES[name]}")
    globals()[name] = getattr(home, "VERSION" if name == "__version__" else name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES, *_PARTS})
