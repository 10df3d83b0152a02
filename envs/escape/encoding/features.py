"""What a careful player would work out about each legal action."""

import math
from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.analysis.pod_race import PodRace
from xenogym.envs.escape.analysis.pursuit import goals, steps_to_goals
from xenogym.envs.escape.encoding import layouts
from xenogym.envs.escape.inference.distribution import Distribution, highest_at, total_at
from xenogym.envs.escape.model.actions import DISCARD, REVEAL, SECTOR, TELEPORT, revealed_seat
from xenogym.envs.escape.rules.public import Prompt


def write_features(analysis: Analysis, actions: list[int], writer: ObservationWriter) -> None:
    rows = FeatureWriter(analysis)
    for action in actions:
        rows.write_row(action, writer)
        writer.next_row(layouts.FEATURES)


@final
@mypyc_attr(acyclic=True)
class FeatureWriter:
    """Writes the rows of one decision, from maps that it works out once."""

    def __init__(self, analysis: Analysis) -> None:
        self._known = known = analysis.known
        self._beliefs = beliefs = analysis.beliefs()
        self._model = analysis.model
        me = known.me
        self._moving = known.public.prompt is Prompt.MOVE
        self._exits = known.exits()
        self._prey = beliefs.prey().chances
        self._prey_next = beliefs.prey_next_turn()
        self._reach = known.moves().targets
        self._steps = known.zone.steps_from(me.sector if me.sector != NOWHERE else 0)
        self._pod_race = PodRace(known, beliefs) if me.human else None
        self._suspected = beliefs.own.human if me.human else beliefs.own.alien
        if self._moving:
            self._suspected = beliefs.own_next_turn(me.human)
        self._if_safe = Hiding(self._suspected.weighed(self._model.safe))
        self._if_dangerous = Hiding(self._suspected.weighed(self._model.dangerous))
        self._straggler = analysis.pursuit().straggler
        self._goals = goals(known, self._straggler)

    def write_row(self, action: int, writer: ObservationWriter) -> None:
        known = self._known
        sector: i64 = known.me.sector
        if action >= SECTOR:
            sector = action - SECTOR
            placing = known.public.prompt is Prompt.START
            writer.flag(layouts.MOVES if self._moving or placing else layouts.NAMES)
        elif action >= REVEAL:
            seat = revealed_seat(action, known.seat, known.variant.players)
            chance = self._beliefs.human_chances[seat]
            writer.flag(layouts.REVEALS)
            writer.fraction(layouts.DOUBT, 4.0 * chance * (1.0 - chance))
        else:
            writer.flag(layouts.BUTTON, index=action)
            if action == TELEPORT:
                sector = known.zone.human_starts[0]
        self._write_sector(sector, writer)
        self._write_players(sector, writer)
        self._write_cover(sector, writer)
        self._write_straggler(sector, writer)
        if writer.version >= 1:
            self._write_items(sector, writer)
        if known.me.sector != NOWHERE and not DISCARD <= action < SECTOR:
            self._write_progress(sector, action >= SECTOR and self._moving, writer)

    def _write_sector(self, sector: i64, writer: ObservationWriter) -> None:
        pod_steps = self._exits.steps[sector]
        writer.flag(layouts.DANGEROUS, self._known.zone.is_dangerous(sector))
        writer.flag(layouts.OPEN_POD, pod_steps == 0)
        writer.count(layouts.POD_STEPS, pod_steps)
        writer.flag(
            layouts.TOO_LATE, self._known.me.human and pod_steps > self._known.rounds_left()
        )

    def _write_progress(self, sector: i64, moves: bool, writer: ObservationWriter) -> None:
        me, pod_steps = self._known.me, self._exits.steps
        writer.count(layouts.STEPS, self._steps[sector])
        writer.flag(layouts.ADRENALINE, moves and me.human and self._steps[sector] > 1)
        writer.count(layouts.POD_GAIN, 3 + pod_steps[me.sector] - pod_steps[sector])
        if self._pod_race is not None:
            gain = self._pod_race.cost(me.sector) - self._pod_race.cost(sector)
            writer.fraction(layouts.ROUTE_GAIN, 0.5 + gain / 6.0)

    def _write_players(self, sector: i64, writer: ObservationWriter) -> None:
        beliefs, reach = self._beliefs, self._reach[sector]
        around = self._exits.walk.targets[sector]
        writer.fraction(layouts.PREY, _root(self._prey[sector]))
        writer.fraction(layouts.ALIENS, _root(beliefs.aliens[sector]))
        writer.fraction(layouts.PREY_AROUND, _root(total_at(self._prey, around)))
        writer.fraction(layouts.THREAT, _root(beliefs.threat(sector)))
        writer.fraction(layouts.PREY_IN_REACH, _root(total_at(self._prey_next.chances, reach)))
        writer.fraction(layouts.NEXT_STRIKE, _root(highest_at(self._prey_next.chances, reach)))
        writer.fraction(layouts.PREY_PROXIMITY, _root(beliefs.proximity(self._prey_next, sector)))
        writer.fraction(layouts.ALIEN_PROXIMITY, _root(beliefs.proximity(beliefs.aliens, sector)))
        writer.fraction(layouts.SUSPECTED, _root(self._suspected[sector]))
        writer.fraction(layouts.HUMAN_TRAIL, _root(beliefs.own.chance_at(sector, 1.0)))

    def _write_cover(self, sector: i64, writer: ObservationWriter) -> None:
        known, chance = self._known, self._suspected[sector]
        hiding = self._if_dangerous if known.zone.is_dangerous(sector) else self._if_safe
        writer.fraction(layouts.GIVEN_AWAY, _root(min(chance / hiding.total, 1.0)))
        writer.fraction(layouts.OBVIOUS, min(chance / hiding.highest, 1.0))
        around = self._exits.walk.targets[sector]
        writer.count(layouts.SAFE_WAYS_ON, int(total_at(self._model.safe, around) + 0.5))
        writer.count(layouts.DANGEROUS_WAYS_ON, int(total_at(self._model.dangerous, around) + 0.5))

    def _write_straggler(self, sector: i64, writer: ObservationWriter) -> None:
        writer.fraction(layouts.STRAGGLER, _root(self._straggler[sector]))
        writer.fraction(
            layouts.STRAGGLER_PROXIMITY, _root(self._beliefs.proximity(self._straggler, sector))
        )
        writer.fraction(
            layouts.TO_GOAL, steps_to_goals(self._known, self._goals, sector) / layouts.LONG_WAY
        )

    def _write_items(self, sector: i64, writer: ObservationWriter) -> None:
        known, beliefs = self._known, self._beliefs
        humans, items = beliefs.humans[sector], 0.0
        if humans <= 0.0:
            return
        for seat, status in enumerate(known.public.statuses):
            if status.items and status.aboard and seat != known.seat:
                chance = beliefs.human_chances[seat] * beliefs.by_seat[seat].human[sector]
                items += chance * float(status.items)
        writer.fraction(layouts.ITEMS_THERE, items / humans / layouts.FULL_HAND)


@final
@mypyc_attr(acyclic=True)
class Hiding:
    """The chances that others give to one kind of sector, among which a seat can hide."""

    def __init__(self, suspected: Distribution) -> None:
        self.total = max(suspected.total(), 1e-9)
        self.highest = max(suspected[suspected.peak()], 1e-9)


def _root(chance: float) -> float:
    return math.sqrt(max(chance, 0.0))
