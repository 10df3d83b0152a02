"""An agent's games, or a folder of replays, as a Minari dataset."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import gymnasium
from pydantic import Field

from xenogym.agents.catalogue import named_agents
from xenogym.agents.control import load_for
from xenogym.envs.adapters.observations import Form
from xenogym.envs.build import VERSION
from xenogym.envs.core import Game, InputError
from xenogym.envs.core.engine.rng import MAX_SEED
from xenogym.envs.entries import ENTRIES
from xenogym.envs.errors import pick_name, plain_name, quoted
from xenogym.envs.files.settings import Settings, validate
from xenogym.envs.files.text import locate
from xenogym.envs.registry import game_type
from xenogym.evaluate.matches import MatchSetup, arrange, chunks, finished_games
from xenogym.evaluate.participants import facing
from xenogym.evaluate.replays import Playback, Replay, read_replay
from xenogym.exports.episodes import Episode, Episodes
from xenogym.exports.extras import require

if TYPE_CHECKING:
    from minari import MinariDataset

GAMES = 100
MAX_GAMES = 1_000_000

Progress = Callable[[int], None] | None
FormOf = Callable[[Game], Form]


class _Size(Settings):
    games: int = Field(ge=1, le=MAX_GAMES)
    seed: int = Field(ge=0, le=MAX_SEED)


class _PlayedGame(NamedTuple):
    source: str
    form: Form
    episodes: list[Episode]


def dataset_from_agent(
    game: Game | str,
    side: str,
    agent: Any,
    out: Path | str,
    *,
    dataset_id: str | None = None,
    opponent: Any = None,
    games: int = GAMES,
    seed: int = 0,
    observation: str = "flat",
    version: int | None = None,
    progress: Progress = None,
    **options: Any,
) -> "MinariDataset":
    """Play games, and write each of the agent's seats as an episode of a Minari dataset.

    Args:
        game: A game's name, or a loaded game.
        side: The side that the agent plays.
        agent: Anything that `xenogym.agent` takes.
        out: The folder of datasets, which Minari knows as `MINARI_DATASETS_PATH`.
        dataset_id: The name that `minari.load_dataset` takes. By default, `GAME-SIDE-v0`.
        opponent: The agent on the other side, or in the other seats of a free-for-all.
        games: How many games to play.
        seed: Fixes the games, which are those of `xenogym.evaluate.match` with this seed.
        observation: "flat", "raw", "dict" or "actions", as in `xenogym.env`.
        version: The version of the observation. By default, the newest.
        progress: Called with the number of games that have just been written.
        **options: With a name, `scenario` and the game's own options.

    Returns:
        The `minari.MinariDataset`. Each episode has its masks in `infos["action_mask"]`.

    Raises:
        InputError: If a name, an option or an agent cannot be used, or the dataset exists.

    Example:
        dataset = xenogym.exports.dataset_from_agent("xcom", "marines", "scripted", "datasets")
        print(dataset[0].infos["action_mask"].shape)
    """
    size = validate(_Size, {"games": games, "seed": seed})
    loaded = load_for(game, opponent, side, **options)
    seated = loaded.seated_side(side)
    setup = arrange(loaded, size.seed, **facing(loaded, seated, agent, opponent))
    played = _agents_games(setup, seated, size.games, _form(loaded, observation, version))
    agents = {role: player.details() for role, player in setup.agents.items()}
    about = {"agents": agents, "seed": size.seed}
    is_built_in = isinstance(opponent, str) and plain_name(opponent) in named_agents(loaded.name)
    dataset = _Dataset(loaded.name, seated, opponent if is_built_in else None, about)
    return dataset.write(played, setup.agents[seated].name, out, dataset_id, progress)


def dataset_from_replays(
    game: str,
    side: str,
    replays: Path | str,
    out: Path | str,
    *,
    dataset_id: str | None = None,
    scenario: str | None = None,
    player: str | None = None,
    observation: str = "flat",
    version: int | None = None,
    progress: Progress = None,
) -> "MinariDataset":
    """Write each of one side's seats in some replays as an episode of a Minari dataset.

    Args:
        game: A game's name. Replays of other games are passed over.
        side: The side whose seats become episodes.
        replays: A folder of replays, or one replay.
        out: The folder of datasets, which Minari knows as `MINARI_DATASETS_PATH`.
        dataset_id: The name that `minari.load_dataset` takes. By default, `GAME-SIDE-v0`.
        scenario: Take only the replays of this scenario.
        player: Take only the seats of this player, such as "person" or "scripted".
        observation: "flat", "raw", "dict" or "actions", as in `xenogym.env`.
        version: The version of the observation. By default, the newest.
        progress: Called with the number of games that have just been written.

    Returns:
        The `minari.MinariDataset`. Each episode has its masks in `infos["action_mask"]`.

    Raises:
        InputError: If a replay cannot be played again, the replays differ in their spaces, none
            of them has such a seat, or the dataset exists.

    Example:
        xenogym.exports.dataset_from_replays("escape", "aliens", "games", "datasets")
    """
    kind = game_type(game)
    seated = kind.side_named(side)
    chosen = None if scenario is None else pick_name("scenario", scenario, kind.scenarios)
    found = ((path, read_replay(path)) for path in replay_files(replays))
    played = (
        _replayed(path, replay, seated, player, lambda one: _form(one, observation, version))
        for path, replay in found
        if replay.game == kind.name and chosen in (None, replay.scenario)
    )
    dataset = _Dataset(kind.name, seated, None, {"player": player})
    return dataset.write(played, player or "replays", out, dataset_id, progress)


def replay_files(replays: Path | str) -> list[Path]:
    source = locate(replays)
    return sorted(source.glob("[!.]*.json")) if source.is_dir() else [source]


def _form(game: Game, observation: str, version: int | None) -> Form:
    return Form(game, observation, game.observation_version if version is None else version)


def _agents_games(setup: MatchSetup, side: str, games: int, form: Form) -> Iterator[_PlayedGame]:
    for numbers in chunks(games):
        for number, runner in finished_games(setup, numbers, record=True):
            own = runner.learners or [seat for seat, its in enumerate(runner.sides) if its == side]
            state, episodes = setup.game.new_state(runner.seed), Episodes(form, own)
            for action in runner.journal or []:
                episodes.add(state, action)
                state.apply(action)
            yield _PlayedGame(f"game {number}", form, list(episodes.finish(state)))


def _replayed(
    path: Path, replay: Replay, side: str, player: str | None, form_of: FormOf
) -> _PlayedGame:
    try:
        playback = Playback(replay)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if playback.difference is not None:
        raise InputError(f"{path}: this replay no longer holds. {playback.difference}")
    start, form = playback.state(0), form_of(playback.game)
    seats = [
        seat
        for seat, name in enumerate(playback.replay.players.values())
        if start.starting_side(seat) == side and plain_name(player or name) == plain_name(name)
    ]
    episodes = Episodes(form, seats)
    for position, move in enumerate(replay.moves):
        if move.seat in seats and move.action is not None:
            episodes.add(playback.state(position), move.action)
    return _PlayedGame(str(path), form, list(episodes.finish(playback.state(playback.length))))


class _Dataset(NamedTuple):
    game: str
    side: str
    opponent: str | None
    about: dict[str, Any]

    def write(
        self,
        played: Iterable[_PlayedGame],
        name: str,
        out: Path | str,
        dataset_id: str | None,
        progress: Progress,
    ) -> "MinariDataset":
        require("minari", "minari", "h5py")
        from xenogym.exports import minari_files

        dataset_id = f"{self.game}-{self.side}-v0" if dataset_id is None else dataset_id
        place = minari_files.free_place(locate(out), dataset_id)
        games = (one for one in played if one.episodes)
        if (first := next(games, None)) is None:
            whose = f" played by {quoted(self.about['player'])}" if self.about.get("player") else ""
            raise InputError(f"no game has a decision of the {self.side} of {self.game}{whose}")
        with minari_files.drafting(place) as draft:
            writer, count, variants = minari_files.DatasetWriter(draft, first.form), 0, set()
            for one in chain([first], games):
                _check_same_spaces(first, one)
                for episode in one.episodes:
                    writer.add(episode)
                count += 1
                variants.add(repr(one.form.game))
                if progress is not None:
                    progress(1)
            metadata = self._metadata(first.form, count, is_one_variant=len(variants) == 1)
            writer.describe(dataset_id, algorithm_name=name, **metadata)
        return minari_files.opened(place)

    def _metadata(self, form: Form, games: int, is_one_variant: bool) -> dict[str, Any]:
        game = form.game
        how = {"side": self.side, "observation": form.name, "version": form.version}
        metadata: dict[str, Any] = {
            "description": f"The {self.side} of {self.game}. Each episode is one seat's game.",
            "requirements": [f"xenogym>={VERSION}"],
            "xenogym": {"game": self.game, "games": games, **how, **self.about},
        }
        # Another machine would lack a user's own files, and an env plays only by today's rules.
        is_portable = (
            not game.options.file_digests() and game.rules_version not in game.old_rules_versions
        )
        if is_one_variant and is_portable:
            spec = gymnasium.spec(ENTRIES[self.game].env_ids()[form.version])
            seating = {"scenario": game.scenario, "seats": "one", "opponent": self.opponent}
            keywords = {**spec.kwargs, **game.option_values(), **how, **seating}
            metadata["env_spec"] = dataclasses.replace(spec, kwargs=keywords).to_json()
        return metadata


def _check_same_spaces(first: _PlayedGame, other: _PlayedGame) -> None:
    one, two = first.form, other.form
    if one is not two and (one.space(), one.game.num_actions) != (
        two.space(),
        two.game.num_actions,
    ):
        raise InputError(
            f"{other.source}: its observations or actions have another size than those of "
            f"{first.source}, and a dataset has one size. Choose one scenario, or put them in "
            "separate folders"
        )
