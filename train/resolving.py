"""Checking all that a config names, and filling in what it leaves to the game."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from xenogym.agents.architecture import Architecture
from xenogym.agents.bot_file import describe_pieces
from xenogym.agents.catalogue import agent, anchor, default_agent, find_bot
from xenogym.agents.control import against, is_auto, wants_alien_seat, with_alien_seat
from xenogym.agents.libraries import TORCH, require
from xenogym.agents.networks import network_of
from xenogym.agents.pretrained import TRAINED, shipped_names
from xenogym.agents.seating import seat_learner
from xenogym.envs.adapters.stepping.decisions import Inputs
from xenogym.envs.core import ALIENS, Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.game import ALIEN_CONTROL, AUTO
from xenogym.envs.errors import pick_name, plain_keys, plain_name
from xenogym.envs.files.settings import SettingError, at_key, validate
from xenogym.envs.files.text import locate
from xenogym.envs.registry import game_type
from xenogym.evaluate.studies.jobs import split_agents
from xenogym.train.agent_objects import AgentObjects, with_pickle_renamed
from xenogym.train.config import Config, Pool, Stage, Variant
from xenogym.train.defaults import with_defaults
from xenogym.train.hooks import load_hook
from xenogym.train.lineups import learning_sides


def resolve(config: Config, folder: Path | None, objects: AgentObjects) -> Config:
    """Files are sought in `folder` first."""
    stages = [_with_opponents_listed(stage, folder) for stage in config.stages]
    listed = config if stages == config.stages else config.model_copy(update={"stages": stages})
    return Resolver(listed, folder, objects).resolved()


def _with_opponents_listed(stage: Stage, folder: Path | None) -> Stage:
    """`scripted, novice` is a list, as in a study."""
    names = split_agents(stage.opponents, folder) if isinstance(stage.opponents, str) else []
    return stage.model_copy(update={"opponents": Counter(names)}) if len(names) > 1 else stage


def generation_that_fits(game: Game, side: str, policy: dict[str, Any]) -> str | None:
    """The newest shipped bot that a config with these keys of `policy` can start from.

    A run's config has all its layers written out, and must outlast the generation that it named.
    """
    for name in reversed(shipped_names(game.name, side)):
        own = find_bot(name, game, side).header.architecture
        if validate(Architecture, own.model_dump() | policy).why_not_from(own) is None:
            return name
    return None


class Resolver:
    def __init__(self, config: Config, folder: Path | None, objects: AgentObjects) -> None:
        self._objects = objects
        self._config = config
        self._folder = folder
        with at_key("game"):
            self._kind = kind = game_type(config.game)
        with at_key("scenario"):
            scenario = config.scenario and pick_name("scenario", config.scenario, kind.scenarios)
        self._alien_seat = self._wants_alien_seat()
        with at_key("options"):
            options = with_alien_seat(kind, config.options or {}, self._alien_seat)
            self._game = kind.load(scenario, options, folder)
        with at_key("side"):
            self._side = self._game.seated_side(config.side)
        self._config = with_defaults(config, self._game)

    def _wants_alien_seat(self) -> bool:
        config, kind = self._config, self._kind
        with at_key("side"):
            wanted = wants_alien_seat(kind, config.evaluation.opponent, config.side)
        for number, stage in enumerate(config.stages):
            with at_key("stages", number, "learner"):
                named = [
                    wants_alien_seat(kind, name, stage.learner) for name in stage.weighted_opponents
                ]
            wanted = wanted or any(named) or stage.kind == "self_play"
        return wanted

    def resolved(self) -> Config:
        config, game = self._config, self._game
        values = config.model_dump()
        values |= {"game": game.name, "scenario": game.scenario}
        values |= {"options": game.option_values(), "side": self._side, **self._team()}
        with at_key("start_from"):
            values |= self._start()
        with at_key("policy", "kind"):
            self._inputs = self._inputs_of(validate(Architecture, values["policy"]))
        for number, name in enumerate(config.callbacks or []):
            with at_key("callbacks", number):
                load_hook("callback", name)
        for number, stage in enumerate(config.stages):
            with at_key("stages", number):
                values["stages"][number] |= self._stage(stage)
        stages = values["stages"]
        if not any(
            self._side in learning_sides(game, entry["kind"], entry["learner"]) for entry in stages
        ):
            raise SettingError(("side",), f"no stage has the {self._side} as its `learner`")
        with at_key("evaluation", "opponent"):
            judge = config.evaluation.opponent or self._last_opponent(values["stages"])
            values["evaluation"]["opponent"] = self._opponent(judge, [game], [self._side])
        return validate(Config, values)

    def _anchored(self, name: str | None) -> str:
        spec = self._objects.spec(name or default_agent(self._game), self._game)
        spec = with_pickle_renamed(spec, lambda path: str(locate(path, self._folder).resolve()))
        return anchor(spec, self._game.name, self._folder)

    def _team(self) -> dict[str, Any]:
        config, game = self._config, self._game
        with at_key("teammate"):
            alone = game.free_for_all and config.teammate is None
            teammate = None if alone else self._anchored(config.teammate)
            seat_learner(game, self._side, teammate=teammate)
        if game.free_for_all and config.seats == "all":
            raise SettingError(
                ("seats",), f"the seats of {game.scenario!r} compete, so train `one`"
            )
        return {
            "teammate": teammate,
            "seats": config.seats or ("one" if game.secret_roles else "all"),
        }

    def _start(self) -> dict[str, Any]:
        """A bot to start from brings its own layers."""
        config = self._config
        if config.start_from is None:
            return {}
        name = self._anchored(config.start_from)
        asked = config.policy.model_dump(exclude_unset=True)
        if plain_name(name) == TRAINED:
            name = generation_that_fits(self._game, self._side, asked) or name
        bot = find_bot(name, self._game, self._side)
        network_of(bot, self._game)
        own = bot.header.architecture
        policy = own.model_dump() | asked
        if cause := own.model_copy(update=policy).why_not_from(own):
            raise InputError(cause)
        return {"start_from": name, "policy": policy}

    def _inputs_of(self, policy: Architecture) -> Inputs:
        if not policy.is_own:
            return Inputs(self._game, policy.reads, self._game.observation_version)
        require("a torch module of your own", TORCH)
        from xenogym.agents.own_network import build_module  # torch takes seconds to import

        module, inputs = build_module(policy, self._game)
        if not list(module.parameters()):
            raise InputError(f"{policy.kind} has no parameters to learn")
        return inputs

    def _rewards(self, stage: Stage) -> dict[str, Any]:
        for key in ("potential", "bonus"):
            if name := getattr(stage, key):
                with at_key(key):
                    load_hook("function", name)
        if stage.shaping and not stage.potential and not self._game.has_potential:
            raise SettingError(("shaping",), f"{self._game.name} has no potential to shape with")
        is_implied = stage.potential and "shaping" not in stage.model_fields_set
        return {"shaping": 1.0 if is_implied else stage.shaping}

    def _stage(self, stage: Stage) -> dict[str, Any]:
        with at_key("learner"):
            learner = self._game.seated_side(stage.learner or self._side)
        values: dict[str, Any] = {"learner": learner}
        sides = learning_sides(self._game, stage.kind, learner)
        games = [self._game]
        if stage.mix is not None:
            values["mix"], games = self._mix(stage, sides)
        if stage.kind == "self_play":
            values["pool"] = stage.pool or Pool()
            self._check_self_play(games)
        if stage.rehearsal is not None:
            with at_key("rehearsal"):
                rehearsed, more = self._mix(stage.rehearsing(), sides)
            values["rehearsal"] = {"share": stage.rehearsal.share, "mix": rehearsed}
            games = games + more
        if stage.kind == "clone" or stage.rehearsal is not None:
            with at_key("teacher"):
                values["teacher"] = self._anchored(stage.teacher)
                agent(values["teacher"], self._game, learner)
        values |= self._rewards(stage)
        with at_key("opponents"):
            values["opponents"] = self._opponents(stage, games, sides)
        return values

    def _check_self_play(self, games: list[Game]) -> None:
        for game in games:
            if len(game.sides) == 1 and not game.free_for_all:
                raise SettingError(("kind",), str(game.no_seats(other_side(game.sides[0]))))
            if self._game.free_for_all and not game.free_for_all:
                cause = "to mix a free-for-all with two sides, give the config a scenario with two"
                raise SettingError(("mix",), cause)

    def _mix(self, stage: Stage, sides: list[str]) -> tuple[list[dict[str, Any]], list[Game]]:
        entries, games = [], []
        for number, variant in enumerate(stage.mix or []):
            with at_key("mix", number):
                entry, its_games = self._variant(variant)
                for game in its_games:
                    for side in [] if _plays_itself(game, sides) else sides:
                        game.seated_side(side)
            entries.append(entry)
            games += its_games
        with at_key("mix"):
            self._check_boards_fit(games)
        return entries, games

    def _check_boards_fit(self, games: list[Game]) -> None:
        for game in games:
            reader = self._inputs.reader(game)
            if reader and describe_pieces(reader.board) != describe_pieces(self._inputs.board):
                raise InputError(f"the board that this policy reads has another size in {game!r}")

    def _variant(self, variant: Variant) -> tuple[dict[str, Any], list[Game]]:
        with at_key("scenario"):
            scenario = variant.scenario or self._game.scenario
            scenario = pick_name("scenario", scenario, self._kind.scenarios)
        options, vary = plain_keys(variant.options or {}), plain_keys(variant.vary or {})
        tidy = variant.model_copy(update={"options": options, "vary": vary})
        games = [self._load(scenario, changes, set(vary)) for changes in tidy.combinations()]
        loaded = [game.option_values() for game in games]
        options = {key: loaded[0][key] for key in options if key not in vary}
        vary = {key: _distinct([values[key] for values in loaded]) for key in vary}
        entry = {"weight": variant.weight, "scenario": scenario}
        return entry | {"options": options or None, "vary": vary or None}, games

    def _load(self, scenario: str, options: dict[str, Any], varied: set[str]) -> Game:
        try:
            return self._kind.load(scenario, self._game.option_values() | options, self._folder)
        except SettingError as error:
            key = "vary" if error.place and error.place[0] in varied else "options"
            raise SettingError((key, *error.place), error.cause) from None

    def _opponents(self, stage: Stage, games: list[Game], sides: list[str]) -> Any:
        weights: dict[str | None, float] = {}
        for name, weight in stage.weighted_opponents.items():
            anchored = self._opponent(name, games, sides)
            weights[anchored] = weights.get(anchored, 0.0) + weight
        seated = any(ALIENS in game.sides and game is not self._game for game in games)
        if seated and list(weights) == [AUTO] and self._game.automates_aliens:
            raise InputError(
                f"the mix gives the aliens a seat, so set {ALIEN_CONTROL} and name them"
            )
        return weights if isinstance(stage.opponents, dict) else next(iter(weights))

    def _opponent(self, name: str | None, games: list[Game], sides: list[str]) -> str | None:
        """Check that the agent can face at least one of `sides` in each of these games."""
        game = self._game
        if name is None and len(game.sides) == 1 and not game.free_for_all:
            return AUTO if game.automates_aliens else None
        anchored = AUTO if is_auto(name) else self._anchored(name)
        for variant in [one for one in games if not _plays_itself(one, sides)]:
            # Beside an agent that needs a seat, `auto` still means the printed game.
            played = against(variant, anchored) if self._alien_seat else variant
            with suppress(InputError):
                if len(sides) > 1 and seat_learner(played, sides[1], opponent=anchored):
                    continue
            seat_learner(played, sides[0], opponent=anchored)
        return anchored

    def _last_opponent(self, stages: list[dict[str, Any]]) -> str | None:
        own = [
            stage
            for stage in stages
            if stage["learner"] == self._side and stage["kind"] != "self_play"
        ]
        opponents = own[-1]["opponents"] if own else None
        return (
            max(opponents, key=opponents.__getitem__) if isinstance(opponents, dict) else opponents
        )


def _plays_itself(game: Game, sides: list[str]) -> bool:
    """Where two sides learn, a free-for-all has only one of them, and no other opponent."""
    return game.free_for_all and len(sides) > 1


def _distinct(values: list[Any]) -> list[Any]:
    return [value for index, value in enumerate(values) if value not in values[:index]]
