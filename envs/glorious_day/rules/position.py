"""The whole truth of a game: the table, the secrets, the dice, and what is still to happen."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeVarTuple, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.agenda import Agenda
from xenogym.envs.core.parts.log import Log
from xenogym.envs.glorious_day.model.components import ALIEN_DIE, MARINE_DIE, Prompt
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.event_log import EventLog
from xenogym.envs.glorious_day.rules.events import Event
from xenogym.envs.glorious_day.rules.knowledge import Knowledge, sees_blips, sees_hand
from xenogym.envs.glorious_day.rules.mission_state import WON
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import goal_is_met
from xenogym.envs.glorious_day.rules.secrets import Secrets

Arguments = TypeVarTuple("Arguments")

# Knowledge is never changed, so all that is empty in it can be shared.
NO_CARDS: Final[list[int]] = []
NO_VALUES: Final[dict[int, int]] = {}


@final
@mypyc_attr(serializable=True, acyclic=True)
class Step:
    """A rule that is waiting on the agenda, with the numbers to call it with."""

    def __init__(self, rule: Callable[..., None], arguments: tuple[object, ...]) -> None:
        self.rule = rule
        self.arguments = arguments

    def perform(self, position: Position) -> None:
        """The usual calls are spelt out, because unpacking the arguments is slow."""
        arguments = self.arguments
        if len(arguments) == 0:
            self.rule(position)
        elif len(arguments) == 1:
            self.rule(position, arguments[0])
        elif len(arguments) == 2:
            self.rule(position, arguments[0], arguments[1])
        else:
            self.rule(position, *arguments)


def step(rule: Callable[[Position, *Arguments], None], *arguments: *Arguments) -> Step:
    """Make a step, as in `position.agenda.push(step(offer_promotion, seat))`."""
    # Python skips the `__init__` of a compiled, serializable class if it takes `*arguments`.
    return Step(rule, arguments)


@final
@mypyc_attr(serializable=True, acyclic=True)
class Position:
    """Only the rules and the resampler are handed this. All else gets a seat's `knowledge`."""

    def __init__(self, variant: Variant, rng: Rng) -> None:
        self.variant = variant
        self.rng = rng
        self.log = EventLog(Log(), b"")
        self.public = Public(variant)
        self.secrets = Secrets(variant.players)
        self.agenda: Agenda[Step] = Agenda()

    def clone(self) -> Position:
        twin = Position.__new__(Position)  # All that `__init__` makes would be thrown away.
        twin.variant = self.variant
        twin.rng = self.rng.clone()
        twin.log = self.log.clone()
        twin.public = self.public.clone()
        twin.secrets = self.secrets.clone()
        twin.agenda = self.agenda.clone()
        return twin

    def knowledge(self, seat: i64) -> Knowledge:
        variant, secrets = self.variant, self.secrets
        hands = secrets.sorted_hands
        if variant.closed_hands or seat == variant.hive_seat:
            hands = [
                hand if sees_hand(variant, seat, holder) else NO_CARDS
                for holder, hand in enumerate(hands)
            ]
        blip_values = secrets.blip_values.copy() if sees_blips(variant, seat) else NO_VALUES
        return Knowledge(self.public, seat, secrets.pile_sizes(), hands, blip_values)

    def ask(self, seat: i64, prompt: Prompt) -> None:
        """Stop for a decision, unless the mission has just ended."""
        if not self.public.mission.ending:
            self.public.turn.seat, self.public.turn.prompt = seat, prompt

    def end_mission(self, cause: str) -> None:
        """The first cause stands. GD-47: once the goal is met, any end is a win."""
        if not self.variant.old.met_goal_can_be_lost and goal_is_met(self.public):
            cause = WON
        self.public.mission.ending = self.public.mission.ending or cause
        self.public.turn.prompt = Prompt.NONE

    def record(self, event: Event) -> None:
        self.log.add(event)

    def marine_die(self, topic: str, about: object) -> i64:
        return self.rng.roll(MARINE_DIE, topic, about) + 1

    def alien_die(self, topic: str, about: object) -> i64:
        return self.rng.roll(ALIEN_DIE, topic, about) + 1
