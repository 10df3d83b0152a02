"""Registering games with Gymnasium and PettingZoo, and the trainer with the studies."""

from pathlib import Path
from typing import Any

import gymnasium
import pettingzoo

from xenogym.envs.entries import Entry
from xenogym.evaluate.studies.trainer import TrainingPlan, set_trainer

MAKERS = "xenogym.environments"


def register_envs(name: str, entry: Entry) -> None:
    """Register an id for each version of the game's observation."""
    for version, env_id in enumerate(entry.env_ids()):
        keywords = {"game": name, **({"version": version} if version else {})}
        gymnasium.register(
            env_id, f"{MAKERS}:env", vector_entry_point=f"{MAKERS}:batched_env", kwargs=keywords
        )
        for form in ("aec", "parallel"):
            pettingzoo.register(form, env_id, entry_point=f"{MAKERS}:{form}", kwargs=keywords)


def _plan_fine_tuning(
    config: Any, folder: Path | None, seed: int, variants: list[Any]
) -> TrainingPlan:
    from xenogym.train.fine_tuning import FineTuning  # slow to import

    return FineTuning(config, folder, seed, variants)


set_trainer(_plan_fine_tuning)
