"""Board games of people against aliens, as reinforcement-learning environments."""

import lazy_loader

from xenogym.envs.entries import ENTRIES
from xenogym.registration import register_envs

# Each name in `__init__.pyi` is imported when it is first used, so that commands start at once.
__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)

# A star import leaves out the sub-packages, some of which are slow to load or need an extra.
_PACKAGES = {
    "agents",
    "environments",
    "evaluate",
    "exports",
    "hosting",
    "language",
    "testing",
    "train",
}
__all__ = [name for name in _names if name not in _PACKAGES and name != "__version__"]

for _name, _entry in ENTRIES.items():
    register_envs(_name, _entry)
