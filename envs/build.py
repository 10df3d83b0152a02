"""Facts about this install."""

from importlib.metadata import version

from xenogym.envs.core.engine import state

VERSION = __version__ = version("xenogym")
COMPILED = not state.__file__.endswith(".py")
"""Whether the rules are compiled. An interpreted install plays the same games, more slowly."""
