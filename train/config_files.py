"""Reading a config, changing it from the command line, and checking all that it names."""

import copy
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from xenogym import configs
from xenogym.agents.catalogue import agent, anchor, default_agent
from xenogym.agents.control import wants_alien_seat, with_alien_seat
from xenogym.agents.seating import seat_learner
from xenogym.envs.core import Game, InputError
from xenogym.envs.core.errors import pick_name, plain_name, unknown
from xenogym.envs.core.files import exists, locate
from xenogym.envs.core.game import AUTO
from xenogym.envs.core.settings import Place, SettingError, Source, validate
from xenogym.envs.core.sides import other_side
from xenogym.envs.core.yaml_files import parse_assignment, read_yaml
from xenogym.envs.registry import game_type
from xenogym.train.config import Config, Stage

ConfigLike = Config | Mapping[str, Any] | str | os.PathLike[str]


def shipped_configs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(configs.__file__).parent.glob("*.yaml"))}


def load_config(config: ConfigLike, overrides: Iterable[str] = ()) -> Config:
    """Check a config and fill in every default. Each override is `dotted.key=value`.

    `config` is a shipped name, a path, a mapping or a `Config`.
    """
    values, source = _read(config)
    changed = [_override(values, *parse_assignment(text)) for text in overrides]
    folder = source.path.parent if source else None
    try:
        return _resolve(validate(Config, values), folder)
    except SettingError as error:
        if any(place[: len(error.place)] == error.place[: len(place)] for place in changed):
            raise InputError(f"override {error}") from None
        raise (source.blame(error) if source else error) from None


def load_game(config: Config) -> Game:
    return game_type(config.game).load(config.scenario, config.options)


def _read(config: ConfigLike) -> tuple[dict[str, Any], Source | None]:
    if isinstance(config, Config):
        return config.model_dump(), None
    if isinstance(config, Mapping):
        return copy.deepcopy(dict(config)), None
    shipped = shipped_configs()
    path = shipped.get(plain_name(config)) if isinstance(config, str) else None
    path = path or locate(config)
    if not exists(path):
        raise InputError(f"{path}: no such file, and an {unknown('config', str(path), shipped)}")
    values, source = read_yaml(path)
    if not isinstance(values, dict):
        raise InputError(f"{path}: a config holds keys with values, at least `game` and `side`")
    return values, source


def _override(values: dict[str, Any], key: str, value: Any) -> Place:
    """Set one value. A stage's own keys, such as `steps`, go to the last stage."""
    path = [plain_name(part) for part in key.split(".")]
    if path[0] in Stage.model_fields:
        path = ["stages", "-1", *path]
    holder: Any = values
    place: list[str | int] = []
    for depth, part in enumerate(path, start=1):
        slot: Any = _slot(holder, part, key)
        place.append(slot if isinstance(slot, int) else part)
        inner = holder[slot] if isinstance(holder, list) else holder.get(slot)
        if depth == len(path):
            inner = value
        elif inner is None:
            inner = [{}] if place == ["stages"] else {}
        holder[slot] = holder = copy.copy(inner)  # a YAML alias may share it with another key
    return tuple(place)


def _slot(holder: Any, part: str, key: str) -> str | int:
    if isinstance(holder, dict):
        slot: str = next((name for name in holder if plain_name(str(name)) == part), part)
        return slot
    if not isinstance(holder, list):
        raise InputError(f"override {key}: {part!r} is inside a value that has no keys")
    if not holder or part not in ["-1", *map(str, range(len(holder)))]:
        raise InputError(f"override {key}: expected a position from 0 to {len(holder) - 1}")
    return int(part) % len(holder)


@contextmanager
def _at(*place: str | int) -> Iterator[None]:
    """Pin any bad input on this key of the config."""
    try:
        yield
    except SettingError as error:
        raise SettingError((*place, *error.place), error.cause) from None
    except InputError as error:
        raise SettingError(place, str(error)) from None


def _resolve(config: Config, folder: Path | None) -> Config:
    with _at("game"):
        kind = game_type(config.game)
    with _at("scenario"):
        scenario = config.scenario and pick_name("scenario", config.scenario, kind.scenarios)
    with _at("side"):
        rivals = [config.evaluation.opponent, *(stage.opponents for stage in config.stages)]
        alien_seat = any(wants_alien_seat(kind, rival, config.side) for rival in rivals)
    with _at("options"):
        game = kind.load(scenario, with_alien_seat(kind, config.options or {}, alien_seat), folder)
    with _at("side"):
        side = game.seated_side(config.side)
    with _at("teammate"):
        teammate = config.teammate or (None if game.free_for_all else default_agent(game))
        teammate = teammate and anchor(teammate, game.name, folder)
        seat_learner(game, side, teammate=teammate)
    if game.free_for_all and config.seats == "all":
        raise SettingError(("seats",), f"the seats of {game.scenario!r} compete, so train `one`")

    def opponent(name: str | None, *place: str | int) -> str | None:
        if name is None and other_side(side) not in game.sides and not game.free_for_all:
            return AUTO if game.automates_aliens else None
        with _at(*place):
            anchored = anchor(name or default_agent(game), game.name, folder)
            seat_learner(game, side, opponent=anchored)
        return anchored

    values = config.model_dump()
    for number, stage in enumerate(values["stages"]):
        stage["opponents"] = opponent(stage["opponents"], "stages", number, "opponents")
        if stage["kind"] == "clone":
            with _at("stages", number, "teacher"):
                stage["teacher"] = anchor(
                    stage["teacher"] or default_agent(game), game.name, folder
                )
                agent(stage["teacher"], game, side)
    judge = config.evaluation.opponent or values["stages"][-1]["opponents"]
    values["evaluation"]["opponent"] = opponent(judge, "evaluation", "opponent")
    values |= {"game": game.name, "scenario": game.scenario, "options": game.option_values()}
    seats = config.seats or ("one" if game.secret_roles else "all")
    return validate(Config, values | {"side": side, "seats": seats, "teammate": teammate})
