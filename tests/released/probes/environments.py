"""The spaces, layouts and `info` keys behind each `-v0` id."""

import hashlib
import warnings

import gymnasium
import numpy as np
import pettingzoo
from released.probes.documents import SMALL

import xenogym

IDS = {
    "escape": "xenogym/Escape-v0",
    "aliens1989": "xenogym/Aliens1989-v0",
    "glorious_day": "xenogym/GloriousDay-v0",
    "alone": "xenogym/Alone-v0",
    "xcom": "xenogym/XCOM-v0",
}
FORMS = ("flat", "dict", "actions")


def describe():
    with warnings.catch_warnings(action="ignore"):  # Illegal actions are played on purpose.
        infos = {adapter.__name__[1:]: adapter() for adapter in (_single, _batch, _sb3, _aec)}
    found = {"info": {name: {"$includes": sorted(keys)} for name, keys in infos.items()}}
    return found | {env_id: _spaces(env_id) | _game(name) for name, env_id in IDS.items()}


def _spaces(env_id):
    envs = {"by default": gymnasium.make(env_id)}
    for side in ("marines", "aliens"):
        for form in FORMS:
            envs[f"{side}, {form}"] = gymnasium.make(env_id, side=side, observation=form)
    found = {name: _pair(env.observation_space, env.action_space) for name, env in envs.items()}
    batch = gymnasium.make_vec(env_id, 2)
    found["a batch of 2"] = _pair(batch.observation_space, batch.action_space)
    found["render modes"] = {"$includes": envs["by default"].metadata["render_modes"]}
    aec = pettingzoo.make("aec", env_id)
    seats = {
        one: _pair(aec.observation_space(one), aec.action_space(one)) for one in aec.possible_agents
    }
    state = _space(aec.unwrapped.state_space)
    return found | {"PettingZoo": {"agents": aec.possible_agents, "state": state, **seats}}


def _pair(observation, action):
    return {"observation": _space(observation), "action": _space(action)}


def _space(space):
    """In one string, since a Dict space that gains a key breaks a model that was trained on it."""
    if isinstance(space, gymnasium.spaces.Dict):
        return "; ".join(f"{key}: {_space(part)}" for key, part in space.items())
    if isinstance(space, gymnasium.spaces.Box):
        return f"Box({_bound(space.low)}, {_bound(space.high)}, {space.shape}, {space.dtype})"
    return repr(space)


def _bound(values):
    if values.min() == values.max():
        return values.min().item()
    return f"sha256:{hashlib.sha256(values.tobytes()).hexdigest()[:12]}"


def _game(name):
    game = xenogym.load(name)
    state = game.new_state(0)
    state.play_at_random(0)
    return {
        "figures": {"$includes": sorted(state.result().figures)},
        "context": _pieces(game.context),
        "features": _pieces(game.features),
        "layout": _pieces(game.layout),
        "scenarios": {one: _scenario(xenogym.load(name, one)) for one in xenogym.scenarios(name)},
    }


def _scenario(game):
    sizes = {"num_actions": game.num_actions, "max_choices": game.max_choices}
    seats = {"seats": " ".join(game.seats), "sides": " ".join(game.sides)}
    return sizes | seats | {"size": game.layout.size, "board": _pieces(game.board)}


def _pieces(layout):
    return {
        piece.name: f"offset {piece.offset}, shape {piece.shape}, top {piece.top}"
        for piece in layout.pieces
    }


# Each adapter plays one game of illegal actions, which brings out every key of `info`.

KEYWORDS = SMALL | {"side": "aliens", "opponent": "novice", "teammate": "novice", "seats": "one"}
KEYWORDS |= {"observation": "dict", "on_illegal": "replace", "render_mode": "ansi"}


def _illegal(masks):
    return np.argmin(masks, axis=-1)


def _single():
    env = xenogym.env("escape", **KEYWORDS)
    keys, over = {f"reset: {key}" for key in env.reset(seed=0)[1]}, False
    while not over:
        _, _, over, _, info = env.step(_illegal(env.action_masks()))
        keys |= set(info)
    return keys


def _batch():
    env = gymnasium.make_vec(IDS["escape"], 1, **KEYWORDS)
    keys, over = {f"reset: {key}" for key in env.reset(seed=0)[1]}, False
    while not over:
        _, _, [over], _, info = env.step(_illegal(env.action_masks()))
        keys |= set(info)
    return keys


def _sb3():
    env = xenogym.vec_env("escape", 1, seed=0, **KEYWORDS)
    env.reset()
    keys, over = set(), False
    while not over:
        _, _, [over], [info] = env.step(_illegal(env.action_masks()))
        keys |= set(info)
    return keys | {f"episode: {key}" for key in info["episode"]}


def _aec():
    env = xenogym.aec("escape", bots={"player_0": {"aliens": "novice"}}, **SMALL)
    env.reset(seed=0)
    keys = set()
    for _ in env.agent_iter():
        observation, _, over, _, info = env.last()
        keys |= set(info)
        env.step(None if over else _illegal(observation["action_mask"]))
    return keys
