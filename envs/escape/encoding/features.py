"""What a careful player would work out about each legal action."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.analysis.pod_race import PodRace
from xenogym.envs.escape.analysis.pursuit import steps_to_goals
from xenogym.envs.escape.encoding import layouts
from xenogym.envs.escape.inference.planes import UNOBSERVABLE, root_byte
from xenogym.envs.escape.inference.proximity import proximity
from xenogym.envs.escape.model.actions import DISCARD, REVEAL, SECTOR, TELEPORT, revealed_seat
from xenogym.envs.escape.rules.public import Prompt


def write_features(analysis: Analysis, actions: list[int], writer: ObservationWriter) -> None:
    rows = FeatureWriter(analysis, writer)
    for action in actions:
        rows.write_row(action)
        writer.start += rows.row_size


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class FeatureWriter:
    """Writes the rows of one decision, from maps that it works out once."""

    def __init__(self, analysis: Analysis, writer: ObservationWriter) -> None:
        self._writer = writer
        self.row_size = layouts.FEATURES.at_version(writer.version).size
        self._known = known = analysis.known
        self._beliefs = beliefs = analysis.beliefs()
        self._model = model = analysis.model
        me = known.me
        self._moving = moving = known.public.prompt is Prompt.MOVE
        self._exits = known.exits()
        self._reach = known.moves().targets
        self._steps = known.zone.near_steps(max(me.sector, 0))
        self._alien_spots = aliens = beliefs.aliens.listed().ranked_hotspots()
        self._pod_race = pod_race = (
            PodRace(known, beliefs.humans.listed().ranked_hotspots(), aliens) if me.human else None
        )
        self._cost_here = 0.0 if pod_race is None else pod_race.cost(me.sector)
        self._prey = beliefs.prey()
        self._prey_next = prey_next = beliefs.prey_next_turn()
        self._prey_spots = prey_next.hotspots()
        self._trail = beliefs.own().human
        suspected = beliefs.own_next_turn() if moving else beliefs.own().in_role(me.human)
        self._suspected = suspected
        # The chances that others give to each kind of sector, among which this seat can hide.
        self._if_safe = suspected.total_and_highest(model.safe)
        self._if_dangerous = suspected.total_and_highest(model.dangerous)
        pursuit = analysis.pursuit()
        self._straggler = pursuit.straggler
        self._straggler_spots = pursuit.straggler.ranked_hotspots()
        self._goals = pursuit.goals()
        self._last_sector: i64 = NOWHERE

    def write_row(self, action: i64) -> None:
        sector = self._write_action(action)
        self._write_sector(sector)
        if self._known.me.sector != NOWHERE and not DISCARD <= action < SECTOR:
            self._write_progress(sector, action >= SECTOR and self._moving)
        if sector == self._last_sector:
            self._repeat_last_row_from(layouts.PREY)
        else:
            self._write_players(sector)
            self._write_proximities(self._known.zone.near_steps(sector))
            self._write_cover(sector)
            self._write_straggler(sector)
            if self._writer.version >= 1:
                self._write_items(sector)
            self._last_sector = sector

    def _write_action(self, action: i64) -> i64:
        """Return the sector that the action concerns."""
        known, writer = self._known, self._writer
        if action >= SECTOR:
            placing = known.public.prompt is Prompt.START
            writer.flag(layouts.MOVES if self._moving or placing else layouts.NAMES)
            return action - SECTOR
        if action >= REVEAL:
            seat = revealed_seat(action, known.seat, known.variant.players)
            chance = self._beliefs.human_chances[seat]
            writer.flag(layouts.REVEALS)
            writer.fraction(layouts.DOUBT, 4.0 * chance * (1.0 - chance))
        else:
            writer.flag(layouts.BUTTON, index=action)
        return known.zone.human_starts[0] if action == TELEPORT else known.me.sector

    def _write_sector(self, sector: i64) -> None:
        known, writer, pod_steps = self._known, self._writer, self._exits.steps[sector]
        self._put(layouts.DANGEROUS, i64(known.zone.is_dangerous(sector)))
        writer.count(layouts.POD_STEPS, pod_steps)
        if pod_steps == 0:
            writer.flag(layouts.OPEN_POD)
        if known.me.human and pod_steps > known.rounds_left():
            writer.flag(layouts.TOO_LATE)

    def _write_progress(self, sector: i64, moves: bool) -> None:
        me, writer, exits = self._known.me, self._writer, self._exits
        steps = i64(self._steps[sector])
        writer.count(layouts.STEPS, steps)
        if moves and me.human and steps > 1:
            writer.flag(layouts.ADRENALINE)
        writer.count(layouts.POD_GAIN, 3 + exits.steps[me.sector] - exits.steps[sector])
        if self._pod_race is not None:
            gain = self._cost_here - self._pod_race.cost(sector)
            writer.fraction(layouts.ROUTE_GAIN, 0.5 + gain / 6.0)

    def _repeat_last_row_from(self, first: Piece) -> None:
        """The pieces from `prey` on depend only on the sector, which most buttons share."""
        data, start = self._writer.data, self._writer.start
        for at in range(start + first.offset, start + self.row_size):
            data[at] = data[at - self.row_size]

    def _write_players(self, sector: i64) -> None:
        in_reach, best_strike = self._prey_next.total_and_highest_within(self._reach, sector)
        self._root(layouts.PREY, self._prey[sector])
        self._root(layouts.ALIENS, self._beliefs.aliens[sector])
        self._root(layouts.PREY_AROUND, self._prey.total_within(self._exits.walk.targets, sector))
        self._root(layouts.THREAT, self._beliefs.threat(sector))
        self._root(layouts.PREY_IN_REACH, in_reach)
        self._root(layouts.NEXT_STRIKE, best_strike)

    def _write_proximities(self, steps: vec[u8]) -> None:
        self._root(layouts.PREY_PROXIMITY, proximity(self._prey_spots, steps))
        self._root(layouts.ALIEN_PROXIMITY, proximity(self._alien_spots, steps))
        self._root(layouts.STRAGGLER_PROXIMITY, proximity(self._straggler_spots, steps))

    def _write_cover(self, sector: i64) -> None:
        writer, zone, chance = self._writer, self._known.zone, self._suspected[sector]
        self._root(layouts.HUMAN_TRAIL, self._trail[sector])
        if chance > 0.0:
            total, highest = self._if_dangerous if zone.is_dangerous(sector) else self._if_safe
            self._root(layouts.SUSPECTED, chance)
            self._root(layouts.GIVEN_AWAY, chance / max(total, 1e-9))
            writer.fraction(layouts.OBVIOUS, min(chance / max(highest, 1e-9), 1.0))
        self._put(layouts.SAFE_WAYS_ON, self._exits.safe_ways_on[sector])
        self._put(layouts.DANGEROUS_WAYS_ON, self._exits.dangerous_ways_on[sector])

    def _write_straggler(self, sector: i64) -> None:
        known, straggler = self._known, self._straggler
        if straggler.total > 0.0:
            steps = steps_to_goals(known.variant.tables.pod_routes, self._goals, sector)
            self._root(layouts.STRAGGLER, straggler[sector])
            self._writer.fraction(layouts.TO_GOAL, steps / layouts.LONG_WAY)

    def _write_items(self, sector: i64) -> None:
        known, beliefs = self._known, self._beliefs
        humans, items = beliefs.humans[sector], 0.0
        if humans <= 0.0:
            return
        for seat in range(known.variant.players):
            status = known.public.statuses[seat]
            if status.items and status.aboard and seat != known.seat:
                chance = beliefs.human_chances[seat] * beliefs.by_seat[seat].human[sector]
                items += chance * float(status.items)
        self._writer.fraction(layouts.ITEMS_THERE, items / humans / layouts.FULL_HAND)

    def _root(self, piece: Piece, chance: float) -> None:
        if chance > UNOBSERVABLE:
            self._writer.data[self._writer.start + piece.offset] = root_byte(chance)

    def _put(self, piece: Piece, value: i64) -> None:
        """`writer.count` without its checks, for one value of version 0 that is in its range."""
        self._writer.data[self._writer.start + piece.offset] = value
