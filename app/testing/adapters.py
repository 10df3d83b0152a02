"""Checks of seeds, rewards and copies in the environments."""

import copy
import pickle
from collections import defaultdict
from typing import Any

import numpy as np

from xenogym import environments
from xenogym.envs.adapters.gymnasium_env import Env
from xenogym.envs.core import Game, Rng
from xenogym.envs.core.engine.sides import other_side

BATCH = 3
BATCH_STEPS = 60


def _env(game: Game, side: str, **keywords: Any) -> Env:
    return environments.env(game, side=side, on_illegal="raise", **keywords)


def _any_legal(mask: Any, rng: Rng) -> int:
    """Forced moves take no luck, so that envs which skip them stay in step with the rest."""
    legal: list[int] = np.flatnonzero(mask).tolist()
    return legal[0] if len(legal) == 1 else rng.choice(legal)


def _finish(env: Env, seed: int) -> list[Any]:
    rng, record, over = Rng(seed), [], False
    while not over:
        observation, reward, over, truncated, info = env.step(_any_legal(env.action_masks(), rng))
        assert not truncated and info["action_mask"].any()
        record.append((observation.tobytes(), reward))
    return record


def seeds_fix_the_games(game: Game, seed: int) -> None:
    """A seed fixes its game, and the different ones that later unseeded resets deal."""
    for side in game.sides:
        runs = []
        for env in (_env(game, side), _env(game, side)):
            run = []
            for reset_seed in (seed, None, seed):
                env.reset(seed=reset_seed)
                run.append((env.runner.seed, _finish(env, seed)))
            runs.append(run)
        assert runs[0] == runs[1] and runs[0][0] == runs[0][2], "a seed did not fix the game"
        assert runs[0][0] != runs[0][1], "a later reset dealt the same game again"


def envs_copy_in_mid_game(game: Game, seed: int) -> None:
    for side in game.sides:
        env = _env(game, side)
        env.reset(seed=seed)
        if env.step(_any_legal(env.action_masks(), Rng(seed)))[2]:
            env.reset()
        twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
        records = [(_finish(twin, seed), twin.reset()[0].tobytes()) for twin in twins]
        assert records[0] == records[1] == records[2], "a copied env played on differently"


def rewards_agree(game: Game, seed: int) -> None:
    """PettingZoo's two ways to count rewards agree with each other, and with Gymnasium's."""
    for side in game.sides:
        opponent = "random" if other_side(side) in game.sides else None
        env = _env(game, side, seats="all", opponent=opponent)
        env.reset(seed=seed)
        paid = sum(reward for _, reward in _finish(env, seed))
        rivals = [seat for seat, its_side in enumerate(env.runner.sides) if its_side != side]

        aec = environments.aec(game, bots=dict.fromkeys(rivals, "random"), on_illegal="raise")
        aec.reset(seed=seed)
        rng = Rng(seed)
        from_last: dict[str, float] = defaultdict(float)
        from_rewards = defaultdict(float, aec.rewards)
        for name in aec.agent_iter():
            _, reward, over, _, _ = aec.last(observe=False)
            from_last[name] += reward
            aec.step(None if over else _any_legal(aec.view(name).action_mask(), rng))
            for payee, amount in aec.rewards.items():
                from_rewards[payee] += amount
        returns = dict(zip(game.seats, env.runner.state.returns()))
        assert from_last == from_rewards == {name: returns[name] for name in aec.possible_agents}
        assert np.isclose(paid, np.mean(list(from_last.values()))), "Gymnasium paid otherwise"


def batches_match_single_envs(game: Game, seed: int) -> None:
    """Game i of a batch is the single env seeded with seed + i, through its later deals too."""
    for side in game.sides:
        batch = environments.batched_env(game, BATCH, side=side, on_illegal="raise")
        singles = [_env(game, side) for _ in range(BATCH)]
        observations, _ = batch.reset(seed=seed)
        expected = [(env.reset(seed=seed + i)[0], 0.0, False) for i, env in enumerate(singles)]
        rng = Rng(seed)
        for _ in range(BATCH_STEPS):
            assert np.array_equal(observations, [step[0] for step in expected])
            actions = [_any_legal(mask, rng) for mask in batch.action_masks()]
            expected = [
                (env.reset()[0], 0.0, False) if last[2] else env.step(action)[:3]
                for env, action, last in zip(singles, actions, expected)
            ]
            observations, rewards, ended, _, _ = batch.step(np.array(actions))
            assert list(zip(rewards, ended)) == [step[1:] for step in expected]
