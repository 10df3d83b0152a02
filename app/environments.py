"""Making environments from names."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from xenogym.agents import catalogue
from xenogym.agents.control import load_for, without_auto
from xenogym.agents.seating import Seats, seat_learner
from xenogym.envs import registry
from xenogym.envs.adapters.gymnasium_env import METADATA, BatchedEnv, Env
from xenogym.envs.adapters.pettingzoo_env import TurnBasedEnv
from xenogym.envs.adapters.stepping.game_runner import Seating
from xenogym.envs.core import Agent, Game
from xenogym.envs.entries import ENTRIES
from xenogym.envs.errors import pick_name
from xenogym.registration import register_env

if TYPE_CHECKING:
    from xenogym.envs.adapters.sb3_env import SB3Env

SEATING_KEYWORDS = ("side", "opponent", "teammate", "seats")
ADAPTER_KEYWORDS = ("observation", "on_illegal", "render_mode")


def _prepare(
    game: Game | str,
    side: str | None = None,
    opponent: Any = None,
    teammate: Any = None,
    seats: Seats = None,
    **keywords: Any,
) -> tuple[Game, Seating, dict[str, Any]]:
    for_adapter = {key: keywords.pop(key) for key in ADAPTER_KEYWORDS if key in keywords}
    if not isinstance(game, Game):
        options = registry.game_type(game).options_type.model_fields
        for keyword in keywords:
            pick_name(
                "option", keyword, [*options, "scenario", *SEATING_KEYWORDS, *ADAPTER_KEYWORDS]
            )
    loaded = load_for(game, opponent, side, **keywords)
    return loaded, seat_learner(loaded, side, opponent, teammate, seats), for_adapter


def env(game: Game | str, **keywords: Any) -> Env:
    """A Gymnasium environment with no wrappers.

    Keywords: `scenario`, the game's options, `side`, `opponent`, `teammate`, `seats`,
    `observation`, `on_illegal` and `render_mode`.
    """
    loaded, seating, for_adapter = _prepare(game, **keywords)
    return Env(loaded, seating, **for_adapter)


env.metadata = METADATA  # type: ignore[attr-defined]  # gymnasium.make reads the render modes


def batched_env(game: Game | str, num_envs: int = 1, **keywords: Any) -> BatchedEnv:
    """What `gymnasium.make_vec` returns. It takes the keywords of `env`."""
    loaded, seating, for_adapter = _prepare(game, **keywords)
    return BatchedEnv(loaded, seating, num_envs, **for_adapter)


def vec_env(game: Game | str, num_envs: int, seed: int | None = None, **keywords: Any) -> "SB3Env":
    """A stable-baselines3 VecEnv of `num_envs` games. It takes the keywords of `env`."""
    loaded, seating, for_adapter = _prepare(game, **keywords)
    from xenogym.envs.adapters.sb3_env import SB3Env

    made = SB3Env(loaded, seating, num_envs, **for_adapter)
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
    """A PettingZoo environment. `bots` maps seats, by name or index, to agents that fill them.

    Where roles are secret, a seat may be given an agent for each side: `{"aliens": my_bot}`.
    """
    alien_bots = [spec for seat, spec in (bots or {}).items() if str(seat).startswith("alien")]
    loaded = load_for(game, next(iter(alien_bots), None), **options)
    seated = {
        name: spec for name, spec in (bots or {}).items() if without_auto(loaded, spec) is spec
    }
    seats = {loaded.seat_index(name): spec for name, spec in seated.items()}
    agents = {seat: _agents_for_seat(loaded, seat, spec) for seat, spec in seats.items()}
    return TurnBasedEnv(loaded, agents, on_illegal, render_mode)


def _agents_for_seat(game: Game, seat: int, spec: Any) -> dict[str, Agent]:
    """An agent for each side that the seat can be dealt."""
    sides = game.sides if game.secret_roles else [game.new_state(0).starting_side(seat)]
    if not isinstance(spec, Mapping):
        return {side: catalogue.agent(spec, game, side) for side in sides}
    by_side = {game.seated_side(word): named for word, named in spec.items()}
    return {side: catalogue.agent(by_side.get(side), game, side) for side in sides}


def register(game: type[Game], agents: Mapping[str, catalogue.Maker] | None = None) -> None:
    """Make a game of your own known by name. `agents` maps names to classes with `act(view)`."""
    known = isinstance(game, type) and getattr(game, "name", None) in ENTRIES
    entry = registry.add(game)
    catalogue.REGISTERED[game.name] = dict(agents or {})
    if not known:
        register_env(game.name, entry.env_id)
