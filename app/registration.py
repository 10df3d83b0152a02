"""Registering games with Gymnasium and PettingZoo, and the trainer with the studies."""

from pathlib import Path
from typing import Any

import gymnasium
import pettingzoo

from xenogym.evaluate.studies.trainer import TrainingPlan, set_trainer

MAKERS = "xenogym.environments"


def register_env(name: str, env_id: str) -> None:
    keywords = {"game": name}
    gymnasium.register(
        env_id, f"{MAKERS}:env", vector_entry_point=f"{MAKERS}:batched_env", kwargs=keywords
    )
    pettingzoo.register("aec", env_id, entry_point=f"{MAKERS}:aec", kwargs=keywords)


def _plan_fine_tuning(
    config: Any, folder: Path | None, seed: int, variants: list[Any]
) -> TrainingPlan:
    from xenogym.train.fine_tuning import FineTuning  # slow to import

    return FineTuning(config, folder, seed, variants)


set_trainer(_plan_fine_tuning)
