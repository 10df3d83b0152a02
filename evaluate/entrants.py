"""Turning the variants and the agents that a job names into cells."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from xenogym.agents.catalogue import agent, default_agent, named_agents
from xenogym.agents.control import against, can_automate, is_auto, wants_alien_seat, with_alien_seat
from xenogym.agents.grammar import parse_spec
from xenogym.envs.core import ALIENS, MARINES, Agent, Game, InputError
from xenogym.envs.core.engine.sides import other_side
from xenogym.envs.core.game import ALIEN_CONTROL, AUTO
from xenogym.envs.errors import plain_keys, plain_name, quoted
from xenogym.envs.files.settings import SettingError, at_key
from xenogym.envs.files.text import absolute_if_file
from xenogym.evaluate.jobs import Job, Origin
from xenogym.evaluate.matches import RIVALS, arrange
from xenogym.evaluate.shipping import Cargo, code_digest
from xenogym.evaluate.workshop import Cell

SCENARIO = "scenario"


class Entrant(NamedTuple):
    name: str
    agent: Agent | None
    """None for aliens that the rules play, or that the game does not have."""
    spec: Any = None
    state: str = ""
    """What tells it from others with the same details: how it was written, or its pickle."""


class Venue:
    """A job's game and its variants."""

    def __init__(
        self, job: Job, origin: Origin, side: str | None = None, seated: bool = False
    ) -> None:
        """`side` is the one to score. `seated` asks for an alien seat even if no agent is named."""
        self.job = job
        self.origin = origin
        kind = origin.game
        with at_key("side"):
            named = [wants_alien_seat(kind, one, side) for one in job.aliens or [None]]
        self._options = with_alien_seat(kind, plain_keys(job.options or {}), seated or any(named))

    def load(self, changes: Mapping[str, Any] | None = None, key: str = "options") -> Game:
        """The game with some options, or its scenario, changed by the job's `key`."""
        changes = dict(changes or {})
        if self.origin.folder and key in self.origin.overridden:
            changes = {name: absolute_if_file(value) for name, value in changes.items()}
        in_changes = SCENARIO in changes
        scenario = changes.pop(SCENARIO, self.job.scenario)
        try:
            return self.origin.game.load(scenario, self._options | changes, self.origin.folder)
        except SettingError as error:
            changed = error.place and error.place[0] in changes
            raise SettingError((key if changed else "options", *error.place), error.cause) from None
        except InputError as error:
            raise SettingError((key, SCENARIO) if in_changes else (SCENARIO,), str(error)) from None

    def scored_side(self, game: Game, side: str | None) -> str:
        with at_key("side"):
            return game.sides[0] if side is None else game.seated_side(side)

    def entrants(self, game: Game, role: str, default: list[Any]) -> list[Entrant]:
        """The agents that the job names for a side or as rivals, each under a name of its own."""
        found: dict[str, Entrant] = {}
        with at_key(role):
            for spec in getattr(self.job, role) or default:
                entrant = self.entrant(game, role, spec)
                if entrant.name in found and isinstance(spec, str):
                    raise InputError(f"{quoted(entrant.name)} is named twice")
                name = (
                    entrant.name
                    if entrant.name not in found
                    else f"{entrant.name} {len(found) + 1}"
                )
                found[name] = entrant._replace(name=name)
        return list(found.values())

    def opponents(self, game: Game, side: str, default: list[Any] | None = None) -> list[Entrant]:
        role = opposing_role(game, side)
        unused = other_side(side) if game.free_for_all else RIVALS
        if getattr(self.job, unused) is not None:
            cause = "these are for a free-for-all" if unused == RIVALS else game.no_seats(unused)
            raise SettingError((unused,), str(cause))
        return self.entrants(game, role, default or [None])

    def entrant(self, game: Game, role: str, spec: Any) -> Entrant:
        if role == ALIENS and is_auto(spec) and can_automate(game):
            if not game.automates_aliens and all(map(is_auto, self.job.aliens)):
                raise InputError(f"the agent {AUTO} needs {ALIEN_CONTROL}={AUTO}")
            return Entrant(AUTO, None, AUTO)
        if spec is None and role not in (*game.sides, RIVALS):
            return Entrant(AUTO, None, AUTO) if game.automates_aliens else Entrant("none", None)
        spec = default_agent(game) if spec is None else spec
        anchored = self.origin.anchored(spec, role)
        made = agent(anchored, game, game.sides[0] if role == RIVALS else role)
        if not isinstance(spec, str):
            return Entrant(made.name, made, spec, _state_of(made))
        built_in = plain_name(parse_spec(spec).name) in named_agents(game.name)
        return Entrant(made.name if built_in else spec.strip(), made, anchored, anchored)


def _state_of(made: Agent) -> str:
    """If it cannot be pickled, no cell kept from an earlier job can be trusted to be its own."""
    try:
        return Cargo(made).crate.digest
    except InputError:
        return secrets.token_hex()


def opposing_role(game: Game, side: str) -> str:
    return RIVALS if game.free_for_all else other_side(side)


def pairing(
    game: Game, side: str, player: Entrant, opponent: Entrant, seed: int, games: int
) -> Cell:
    played = against(game, opponent.spec) if side == MARINES else game
    players = {side: player.agent, opposing_role(game, side): opponent.agent}
    fixture = arrange(played, seed, **players)
    return Cell(fixture, games, player.state + opponent.state + code_digest(fixture))


@contextmanager
def blaming(origin: Origin) -> Iterator[None]:
    """Add the file and the line to an error in a job."""
    try:
        yield
    except SettingError as error:
        raise origin.with_location(error) from None
