"""Turning the variants and the agents that a job names into cells."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from xenogym.agents.adaptive import adapts
from xenogym.agents.calibration import LEVELS
from xenogym.agents.catalogue import agent, default_agent, named_agents
from xenogym.agents.control import against, can_automate, is_auto, wants_alien_seat, with_alien_seat
from xenogym.agents.pretrained import TRAINED
from xenogym.agents.spec import CLASS_PATH, parse_spec
from xenogym.envs.core import ALIENS, MARINES, Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.game import ALIEN_CONTROL, AUTO
from xenogym.envs.errors import plain_keys, plain_name, quoted
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.envs.files.text import absolute_if_file
from xenogym.evaluate.executors.user_code import code_digest
from xenogym.evaluate.matches import arrange
from xenogym.evaluate.participants import RIVALS, Participant, opposing_role
from xenogym.evaluate.studies.agent_digest import agent_digest
from xenogym.evaluate.studies.jobs import Job, Origin
from xenogym.evaluate.studies.match_runner import Cell
from xenogym.evaluate.studies.named_files import named_files_digest

SCENARIO = "scenario"
ALL_LEVELS = "levels"  # In a list of agents, it stands for each level of `trained`.


class VariantLoader:
    """A job's game and its variants."""

    def __init__(
        self, job: Job, origin: Origin, side: str | None = None, seated: bool = False
    ) -> None:
        """`side` is the one to score. `seated` asks for an alien seat even if no agent is named."""
        self.job = job
        self.origin = origin
        kind = origin.game
        with at_key("side"):
            named = [wants_alien_seat(kind, spec, side) for spec in job.aliens or [None]]
        self._options = with_alien_seat(kind, plain_keys(job.options or {}), seated or any(named))

    def load(self, changes: Mapping[str, Any] | None = None, key: str = "options") -> Game:
        """The game with some options, or its scenario, changed by the job's `key`."""
        changes = dict(changes or {})
        if self.origin.folder and key in self.origin.overridden:
            changes = {name: absolute_if_file(value) for name, value in changes.items()}
        in_changes = SCENARIO in changes
        scenario = changes.pop(SCENARIO, self.job.scenario)
        kept = self._options
        if key == "baseline":  # It names files as they were, so the edits to them are left out.
            kept = {name: one for name, one in kept.items() if name.split(".")[0] not in changes}
        try:
            return self.origin.game.load(scenario, kept | changes, self.origin.folder)
        except SettingError as error:
            changed = error.place and error.place[0] in changes
            raise SettingError((key if changed else "options", *error.place), error.cause) from None
        except InputError as error:
            raise SettingError((key, SCENARIO) if in_changes else (SCENARIO,), str(error)) from None

    def scored_side(self, game: Game, side: str | None) -> str:
        with at_key("side"):
            return game.sides[0] if side is None else game.seated_side(side)

    def participants(self, game: Game, role: str, default: list[Any]) -> list[Participant]:
        """The agents that the job names for a side or as rivals, each under a name of its own."""
        found: dict[str, Participant] = {}
        with at_key(role):
            for spec in _with_levels(getattr(self.job, role) or default):
                participant = self.participant(game, role, spec)
                if participant.name in found and isinstance(spec, str):
                    raise InputError(f"{quoted(participant.name)} is named twice")
                name = (
                    participant.name
                    if participant.name not in found
                    else f"{participant.name} {len(found) + 1}"
                )
                found[name] = participant._replace(name=name)
        return list(found.values())

    def opponents(
        self, game: Game, side: str, default: list[Any] | None = None
    ) -> list[Participant]:
        role = opposing_role(game, side)
        unused = other_side(side) if game.free_for_all else RIVALS
        if getattr(self.job, unused) is not None:
            cause = "these are for a free-for-all" if unused == RIVALS else game.no_seats(unused)
            raise SettingError((unused,), str(cause))
        return self.participants(game, role, default or [None])

    def one_for_each_side(
        self, game: Game, side: str, opponent: str | None = None
    ) -> tuple[Participant, Participant]:
        """The player and the opponent. `opponent` is the one to meet if the job names none."""
        found = {side: self.participants(game, side, [None])}
        found[opposing_role(game, side)] = self.opponents(game, side, [opponent])
        for role, named in found.items():
            if len(named) > 1:
                raise SettingError((role,), "name one agent for this kind of study")
        (player,), (rival,) = found.values()
        return player, rival

    def participant(self, game: Game, role: str, spec: Any) -> Participant:
        if role == ALIENS and is_auto(spec) and can_automate(game):
            if not game.automates_aliens and all(map(is_auto, self.job.aliens)):
                raise InputError(f"the agent {AUTO} needs {ALIEN_CONTROL}={AUTO}")
            return Participant(AUTO, None, AUTO)
        if spec is None and role not in (*game.sides, RIVALS):
            return (
                Participant(AUTO, None, AUTO)
                if game.automates_aliens
                else Participant("none", None)
            )
        spec = default_agent(game) if spec is None else spec
        anchored = self.origin.anchored(spec, role)
        made = agent(anchored, game, game.sides[0] if role == RIVALS else role)
        if adapts(made):
            raise InputError(f"{made.name} moves towards its target, so it can measure nothing")
        if not isinstance(spec, str):
            return Participant(made.name, made, spec, agent_digest(made))
        built_in = plain_name(parse_spec(spec).name) in named_agents(game.name)
        state = anchored + named_files_digest(anchored)
        return Participant(made.name if built_in else spec.strip(), made, anchored, state)


def level_names() -> list[str]:
    return [f"{TRAINED}(level={level})" for level in range(1, LEVELS + 1)]


def _with_levels(specs: list[Any]) -> Iterator[Any]:
    for spec in specs:
        if isinstance(spec, str) and plain_name(spec) == ALL_LEVELS:
            yield from level_names()
        else:
            yield spec


def pairing(
    game: Game, side: str, player: Participant, opponent: Participant, seed: int, games: int
) -> Cell:
    played = against(game, opponent.spec) if side == MARINES else game
    players = {side: player.agent, opposing_role(game, side): opponent.agent}
    setup = arrange(played, seed, **players)
    objects = player.state + opponent.state + code_digest(setup)
    return Cell(setup, games, objects, has_own_agent=_is_own(player.spec) or _is_own(opponent.spec))


def _is_own(spec: Any) -> bool:
    return bool(CLASS_PATH.search(spec)) if isinstance(spec, str) else spec is not None


@contextmanager
def locating_errors(origin: Origin) -> Iterator[None]:
    """Add the file and the line to an error in a job."""
    try:
        yield
    except SettingError as error:
        raise origin.with_location(error) from None
