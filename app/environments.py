"""Making environments from names."""

from collections.abc import Mapping
from itertools import filterfalse
from typing import TYPE_CHECKING, Any

from xenogym.agents import catalogue
from xenogym.agents.control import load_for, without_auto
from xenogym.agents.libraries import SB3, require
from xenogym.agents.seating import Seats, seat_learner
from xenogym.envs import registry
from xenogym.envs.adapters.gymnasium_env import METADATA, BatchedEnv, Env
from xenogym.envs.adapters.pettingzoo_env import TurnBasedEnv
from xenogym.envs.adapters.pettingzoo_parallel import LockstepEnv
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.core import Agent, Game
from xenogym.envs.core.options import is_path
from xenogym.envs.entries import ENTRIES
from xenogym.envs.errors import pick_name
from xenogym.registration import register_envs

if TYPE_CHECKING:
    from xenogym.envs.adapters.sb3_env import SB3Env

SEATING_KEYWORDS = ("side", "opponent", "teammate", "seats")
ADAPTER_KEYWORDS = ("observation", "on_illegal", "render_mode")
BATCH_DEFAULTS = {"workers": 1, "max_episode_steps": None}


def _prepare(
    game: Game | str,
    side: str | None = None,
    opponent: Any = None,
    teammate: Any = None,
    seats: Seats = None,
    **keywords: Any,
) -> tuple[Game, Seating, dict[str, Any]]:
    for_adapter = {key: keywords.pop(key) for key in ADAPTER_KEYWORDS if key in keywords}
    for_adapter["version"] = _take(game, keywords, "version", 0)
    if not isinstance(game, Game):
        options = registry.game_type(game).options_type.model_fields
        for keyword in filterfalse(is_path, keywords):
            pick_name(
                "option",
                keyword,
                [*options, "scenario", "version", *SEATING_KEYWORDS, *ADAPTER_KEYWORDS],
            )
    loaded = load_for(game, opponent, side, **keywords)
    return loaded, seat_learner(loaded, side, opponent, teammate, seats), for_adapter


def _take(game: Game | str, keywords: dict[str, Any], name: str, default: Any) -> Any:
    """The keyword is the environment's, unless a user's game has an option of that name."""
    is_option = (
        not isinstance(game, Game) and name in registry.game_type(game).options_type.model_fields
    )
    return default if is_option else keywords.pop(name, default)


def env(game: Game | str, **keywords: Any) -> Env:
    """Make a Gymnasium environment, with no wrappers, in which a learner plays one side.

    Args:
        game: A game's name, or a loaded game.
        **keywords: With a name, `scenario` and the game's own options. Also any of these:
            side: The learner's side. By default, the marines.
            opponent: The agent on the other side, or in the other seats of a free-for-all.
            seats: The learner's seats: "all", "one" at random, or a list of their names.
            teammate: The agent in the other seats of the learner's side.
            observation: "flat" (the default), "raw", "dict" or "actions".
            version: Of the observation. 1 is that of the `-v1` ids, and the default is 0.
            on_illegal: "replace" (the default) plays a legal action instead; or "raise".
            render_mode: None, "ansi", "rgb_array" or "human".

    Returns:
        An environment that makes the other agents' moves, and forced ones, inside `step`.

    Raises:
        InputError: If a name, an option, an agent or a file cannot be used.

    Example:
        env = xenogym.env("escape", side="aliens", opponent="novice", version=1)
        observation, info = env.reset(seed=0)
        env.step(info["action_mask"].argmax())
    """
    loaded, seating, for_adapter = _prepare(game, **keywords)
    return Env(loaded, seating, **for_adapter)


env.metadata = METADATA  # type: ignore[attr-defined]  # gymnasium.make reads the render modes


def batched_env(game: Game | str, num_envs: int = 1, **keywords: Any) -> BatchedEnv:
    """Make a Gymnasium vector environment. `gymnasium.make_vec` calls this.

    Args:
        game: A game's name, or a loaded game.
        num_envs: How many games are played at once.
        **keywords: Those of `env`, and these:
            workers: How many processes share the games. The default is 1, which is this one.
                The results are the same for any number.
            max_episode_steps: A game is truncated after this many steps. By default, never.

    Returns:
        A vector environment that deals a new game on the step after one ends.

    Example:
        batch = gymnasium.make_vec("xenogym/Escape-v1", 64, side="aliens")
    """
    for_batch = {key: _take(game, keywords, key, value) for key, value in BATCH_DEFAULTS.items()}
    loaded, seating, for_adapter = _prepare(game, **keywords)
    return BatchedEnv(loaded, seating, num_envs, **for_batch, **for_adapter)


def vec_env(game: Game | str, num_envs: int, seed: int | None = None, **keywords: Any) -> "SB3Env":
    """Make a stable-baselines3 `VecEnv`. This imports torch.

    Args:
        game: A game's name, or a loaded game.
        num_envs: How many games are played at once.
        seed: At the first reset, game i is dealt from `seed + i`. None leaves it to chance.
        **keywords: Those of `env`, and these:
            workers: How many processes share the games. The default is 1, which is this one.
                The results are the same for any number.
            max_episode_steps: A game is truncated after this many steps. By default, never.

    Returns:
        A `VecEnv` with `action_masks()`, which deals a new game in the step that ends one.

    Raises:
        InputError: If a name, an option, an agent or a file cannot be used.

    Example:
        venv = xenogym.vec_env("escape", 16, seed=0, side="aliens", version=1)
        observations = venv.reset()
    """
    for_batch = {key: _take(game, keywords, key, value) for key, value in BATCH_DEFAULTS.items()}
    loaded, seating, for_adapter = _prepare(game, **keywords)
    require("vec_env", SB3)
    from xenogym.envs.adapters.sb3_env import SB3Env

    made = SB3Env(loaded, seating, num_envs, **for_batch, **for_adapter)
    if seed is not None:
        made.seed(seed)
    return made


def aec(
    game: Game | str,
    *,
    bots: Mapping[int | str, Any] | None = None,
    on_illegal: str = "replace",
    render_mode: str | None = None,
    **options: Any,
) -> TurnBasedEnv:
    """Make a PettingZoo environment, with an agent for each seat that no bot fills.

    Args:
        game: A game's name, or a loaded game.
        bots: The agents that fill seats, by the seat's name or index. Where roles are secret, a
            seat may be given an agent for each side, as in `{"aliens": my_bot}`.
        on_illegal: "replace" plays a legal action instead of an illegal one; or "raise".
        render_mode: None, "ansi", "rgb_array" or "human".
        **options: With a name, `scenario` and the game's own options. Also any of these:
            version: Of the observation, as in `env`.
            observation: "flat" (the default) or "raw". It comes beside the action mask.
            max_cycles: A game is truncated after this many moves for each agent, counted over
                them all. By default, never.

    Returns:
        An AEC environment, which asks its agents even for forced moves.

    Raises:
        InputError: If a name, an option, a seat or an agent cannot be used.

    Example:
        aec = xenogym.aec("escape", bots={"player_0": "scripted"}, version=1)
        aec.reset(seed=0)
        observation, reward, terminated, truncated, info = aec.last()
    """
    version = _take(game, options, "version", 0)
    observation = _take(game, options, "observation", "flat")
    max_cycles = _take(game, options, "max_cycles", None)
    alien_bots = [spec for seat, spec in (bots or {}).items() if str(seat).startswith("alien")]
    loaded = load_for(game, next(iter(alien_bots), None), **options)
    seated = {
        name: spec for name, spec in (bots or {}).items() if without_auto(loaded, spec) is spec
    }
    seats = {loaded.seat_index(name): spec for name, spec in seated.items()}
    agents = {seat: _agents_for_seat(loaded, seat, spec) for seat, spec in seats.items()}
    return TurnBasedEnv(loaded, agents, on_illegal, render_mode, version, observation, max_cycles)


def parallel(
    game: Game | str,
    *,
    bots: Mapping[int | str, Any] | None = None,
    on_illegal: str = "replace",
    render_mode: str | None = None,
    **options: Any,
) -> LockstepEnv:
    """Make a PettingZoo parallel environment, with an agent for each seat that no bot fills.

    Args:
        game: A game's name, or a loaded game.
        bots: The agents that fill seats, as in `aec`.
        on_illegal: "replace" plays a legal action instead of an illegal one; or "raise".
        render_mode: None, "ansi", "rgb_array" or "human".
        **options: Those of `aec`. Here `max_cycles` is a number of steps.

    Returns:
        An environment in which each step is one agent's decision. The masks of the others offer
        only action 0, and their actions are ignored.

    Raises:
        InputError: If a name, an option, a seat or an agent cannot be used.

    Example:
        env = xenogym.parallel("xcom", version=1)
        observations, infos = env.reset(seed=0)
        env.step({name: seen["action_mask"].argmax() for name, seen in observations.items()})
    """
    max_cycles = _take(game, options, "max_cycles", None)
    turns = aec(game, bots=bots, on_illegal=on_illegal, render_mode=render_mode, **options)
    return LockstepEnv(turns, max_cycles)


def _agents_for_seat(game: Game, seat: int, spec: Any) -> dict[str, Agent]:
    """An agent for each side that the seat can be dealt."""
    sides = game.sides if game.secret_roles else [game.new_state(0).starting_side(seat)]
    if not isinstance(spec, Mapping):
        return {side: catalogue.agent(spec, game, side) for side in sides}
    by_side = {game.seated_side(word): named for word, named in spec.items()}
    return {side: catalogue.agent(by_side.get(side), game, side) for side in sides}


def register(game: type[Game], agents: Mapping[str, catalogue.Maker] | None = None) -> None:
    """Make a game of your own known by name, here and to Gymnasium and PettingZoo.

    Args:
        game: A subclass of `xenogym.Game`. Registering the same class again replaces it.
        agents: Classes with `act(view)`, by name. One named "scripted" is the game's default.

    Returns:
        None. From then on, the game's name works wherever that of a shipped game does.

    Raises:
        InputError: If the class lacks something that a game needs, or its name is taken.

    Example:
        xenogym.register(MyGame, agents={"scripted": MyAgent})
    """
    known = isinstance(game, type) and getattr(game, "name", None) in ENTRIES
    entry = registry.add(game)
    catalogue.REGISTERED[game.name] = dict(agents or {})
    if not known:
        register_envs(game.name, entry)
