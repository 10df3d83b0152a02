"""The libraries that an install without torch lacks, and the message for whatever needs one."""

from importlib.util import find_spec

from xenogym.envs.errors import InputError

TORCH = ("torch",)
TRAINER = (*TORCH, "tensorboard")
SB3 = (*TORCH, "stable_baselines3", "sb3_contrib")


def require(purpose: str, modules: tuple[str, ...]) -> None:
    """Refuse if any of the modules is not installed. None is imported, so this takes no time."""
    missing = [name.replace("_", "-") for name in modules if find_spec(name) is None]
    if missing:
        raise InputError(
            f"{purpose} needs what this install lacks: run `pip install {' '.join(missing)}`"
        )
