"""Listing a game with Gymnasium and PettingZoo."""

import gymnasium
import pettingzoo

MAKERS = "xenogym.environments"


def publish(name: str, env_id: str) -> None:
    keywords = {"game": name}
    gymnasium.register(
        env_id, f"{MAKERS}:env", vector_entry_point=f"{MAKERS}:batched_env", kwargs=keywords
    )
    pettingzoo.register("aec", env_id, entry_point=f"{MAKERS}:aec", kwargs=keywords)
