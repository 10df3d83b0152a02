"""What a careful player would work out about each legal action."""

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.escape.analysis.pod_race import Prospects
from xenogym.envs.escape.analysis.pursuit import Pursuit, goals, steps_to_goals
from xenogym.envs.escape.inference.distribution import Spread, highest_at, total_at
from xenogym.envs.escape.inference.seat_beliefs import scent
from xenogym.envs.escape.model.actions import DISCARD, REVEAL, SECTOR, TELEPORT, revealed_seat
from xenogym.envs.escape.model.zone import NOWHERE
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Phase

MAX_CHOICES: Final = 36  # the moves of a fed alien in the open
SHORTLIST: Final = 16

FEATURES: Final = Layout()
BUTTON: Final = FEATURES.add(
    "button", "Pass, attack, sedate, teleport, Spotlight, or discard (by item).", shape=(11,)
)
REVEALS: Final = FEATURES.add("reveals", "It makes a seat show its character.")
DOUBT: Final = FEATURES.add_fraction("doubt", "How unsure that seat's role is.")
MOVES: Final = FEATURES.add("moves", "It moves you.")
NAMES: Final = FEATURES.add("names", "It names a sector for a noise or a Spotlight.")
STEPS: Final = FEATURES.add("steps", "Steps from you to the sector that it concerns.", high=8)
ADRENALINE: Final = FEATURES.add("adrenaline", "The move spends Adrenaline.")
DANGEROUS: Final = FEATURES.add("dangerous", "The sector is dangerous.")
OPEN_POD: Final = FEATURES.add("open_pod", "It is an open pod.")
POD_STEPS: Final = FEATURES.add("pod_steps", "Steps from it to an open pod.", high=16)
POD_GAIN: Final = FEATURES.add("pod_gain", "3 plus the steps gained towards a pod.", high=6)
ROUTE_GAIN: Final = FEATURES.add_fraction(
    "route_gain", "0.5 plus the gain on the quietest route to the most promising pod, over 6."
)
TOO_LATE: Final = FEATURES.add("too_late", "No pod can be reached from it in time.")
PREY: Final = FEATURES.add_fraction("prey", "Humans (in the arena, rivals) expected on it (root).")
ALIENS: Final = FEATURES.add_fraction("aliens", "Other aliens expected on it (root).")
PREY_AROUND: Final = FEATURES.add_fraction("prey_around", "Prey expected next to it (root).")
THREAT: Final = FEATURES.add_fraction("threat", "Aliens expected within one move of it (root).")
PREY_IN_REACH: Final = FEATURES.add_fraction(
    "prey_in_reach", "Prey expected within your reach from it next turn (root)."
)
NEXT_STRIKE: Final = FEATURES.add_fraction("next_strike", "The best single sector of those (root).")
PREY_SCENT: Final = FEATURES.add_fraction("prey_scent", "How close it is to the prey (root).")
ALIEN_SCENT: Final = FEATURES.add_fraction("alien_scent", "How close it is to other aliens (root).")
SUSPECTED: Final = FEATURES.add_fraction(
    "suspected", "The public chance that you are on it (root)."
)
HUMAN_TRAIL: Final = FEATURES.add_fraction("human_trail", "That chance, were you human (root).")
GIVEN_AWAY: Final = FEATURES.add_fraction(
    "given_away", "`suspected`, once others know whether you drew a card (root)."
)
OBVIOUS: Final = FEATURES.add_fraction("obvious", "That chance, as a share of the highest one.")
WAYS_ON: Final = FEATURES.add("ways_on", "Safe and dangerous sectors next to it.", 6, (2,))
STRAGGLER: Final = FEATURES.add_fraction(
    "straggler", "The chance that the human farthest from a pod is on it (root)."
)
STRAGGLER_SCENT: Final = FEATURES.add_fraction("straggler_scent", "How close it is to him (root).")
TO_GOAL: Final = FEATURES.add_fraction("to_goal", "Steps from it to the pod nearest him, over 20.")


def write_features(known: Knowledge, actions: list[int], writer: ObservationWriter) -> None:
    survey = Survey(known)
    for action in actions:
        survey.write_row(action, writer)
        writer.next_row(FEATURES)


@final
@mypyc_attr(acyclic=True)
class Survey:
    """The maps that all rows of one decision are read from."""

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._outlook = outlook = known.outlook()
        me = known.me
        self._moving = known.public.phase is Phase.MOVE
        self._exits = known.exits()
        self._prey = outlook.prey().chances
        self._prey_next = outlook.prey_next_turn()
        self._reach = known.moves().targets
        self._steps = known.zone.steps_from(me.sector if me.sector != NOWHERE else 0)
        self._prospects = Prospects(known) if me.human else None
        self._suspected = outlook.own.human if me.human else outlook.own.alien
        if self._moving:
            self._suspected = outlook.own_next_turn(me.human)
        self._if_safe = Hiding(self._suspected.weighed(known.rules.atlas.safe))
        self._if_dangerous = Hiding(self._suspected.weighed(known.rules.atlas.dangerous))
        self._straggler = Pursuit(known).straggler
        self._goals = goals(known, self._straggler)

    def write_row(self, action: int, writer: ObservationWriter) -> None:
        known = self._known
        sector: i64 = known.me.sector
        if action >= SECTOR:
            sector = action - SECTOR
            placing = known.public.phase is Phase.START
            writer.flag(MOVES if self._moving or placing else NAMES)
        elif action >= REVEAL:
            seat = revealed_seat(action, known.seat, known.rules.players)
            chance = self._outlook.human_chances[seat]
            writer.flag(REVEALS)
            writer.fraction(DOUBT, 4.0 * chance * (1.0 - chance))
        else:
            writer.flag(BUTTON, index=action)
            if action == TELEPORT:
                sector = known.zone.human_starts[0]
        self._write_place(sector, writer)
        self._write_players(sector, writer)
        self._write_cover(sector, writer)
        self._write_straggler(sector, writer)
        if known.me.sector != NOWHERE and not DISCARD <= action < SECTOR:
            self._write_progress(sector, action >= SECTOR and self._moving, writer)

    def _write_place(self, sector: i64, writer: ObservationWriter) -> None:
        pod_steps = self._exits.steps[sector]
        writer.flag(DANGEROUS, self._known.zone.is_dangerous(sector))
        writer.flag(OPEN_POD, pod_steps == 0)
        writer.count(POD_STEPS, pod_steps)
        writer.flag(TOO_LATE, self._known.me.human and pod_steps > self._known.rounds_left())

    def _write_progress(self, sector: i64, moves: bool, writer: ObservationWriter) -> None:
        me, pod_steps = self._known.me, self._exits.steps
        writer.count(STEPS, self._steps[sector])
        writer.flag(ADRENALINE, moves and me.human and self._steps[sector] > 1)
        writer.count(POD_GAIN, 3 + pod_steps[me.sector] - pod_steps[sector])
        if self._prospects is not None:
            gain = self._prospects.cost(me.sector) - self._prospects.cost(sector)
            writer.fraction(ROUTE_GAIN, 0.5 + gain / 6.0)

    def _write_players(self, sector: i64, writer: ObservationWriter) -> None:
        zone, outlook, reach = self._known.zone, self._outlook, self._reach[sector]
        around = self._exits.walk.moves.targets[sector]
        writer.fraction(PREY, _root(self._prey[sector]))
        writer.fraction(ALIENS, _root(outlook.aliens[sector]))
        writer.fraction(PREY_AROUND, _root(total_at(self._prey, around)))
        writer.fraction(THREAT, _root(outlook.threat(sector)))
        writer.fraction(PREY_IN_REACH, _root(total_at(self._prey_next.chances, reach)))
        writer.fraction(NEXT_STRIKE, _root(highest_at(self._prey_next.chances, reach)))
        writer.fraction(PREY_SCENT, _root(scent(zone, self._prey_next, sector)))
        writer.fraction(ALIEN_SCENT, _root(scent(zone, outlook.aliens, sector)))
        writer.fraction(SUSPECTED, _root(self._suspected[sector]))
        writer.fraction(HUMAN_TRAIL, _root(outlook.own.chance_at(sector, 1.0)))

    def _write_cover(self, sector: i64, writer: ObservationWriter) -> None:
        known, chance = self._known, self._suspected[sector]
        hiding = self._if_dangerous if known.zone.is_dangerous(sector) else self._if_safe
        writer.fraction(GIVEN_AWAY, _root(min(chance / hiding.total, 1.0)))
        writer.fraction(OBVIOUS, min(chance / hiding.highest, 1.0))
        around = self._exits.walk.moves.targets[sector]
        writer.count(WAYS_ON, int(total_at(known.rules.atlas.safe, around) + 0.5), 0)
        writer.count(WAYS_ON, int(total_at(known.rules.atlas.dangerous, around) + 0.5), 1)

    def _write_straggler(self, sector: i64, writer: ObservationWriter) -> None:
        writer.fraction(STRAGGLER, _root(self._straggler[sector]))
        writer.fraction(STRAGGLER_SCENT, _root(scent(self._known.zone, self._straggler, sector)))
        writer.fraction(TO_GOAL, steps_to_goals(self._known, self._goals, sector) / 20.0)


@final
@mypyc_attr(acyclic=True)
class Hiding:
    """The chances that others give to one kind of sector, among which a seat can hide."""

    def __init__(self, suspected: Spread) -> None:
        self.total = max(suspected.total(), 1e-9)
        self.highest = max(suspected[suspected.peak()], 1e-9)


def _root(chance: float) -> float:
    return math.sqrt(max(chance, 0.0))


def shortlist(known: Knowledge, legal: list[int]) -> list[int]:
    """Cut a choice of any sector down to the most plausible ones."""
    phase = known.public.phase
    if len(legal) <= SHORTLIST or (phase is not Phase.NOISE and phase is not Phase.AIM):
        return legal
    outlook = known.outlook()
    if phase is Phase.AIM:
        sectors = [*outlook.aliens.likeliest(11), *outlook.humans.likeliest(4)]
    else:
        dangerous, own = known.rules.atlas.dangerous, outlook.own
        from_each_role = 15 if own.human.ruled_out or own.alien.ruled_out else 7
        sectors = list(own.human.weighed(dangerous).likeliest(from_each_role))
        sectors += own.alien.weighed(dangerous).likeliest(from_each_role)
    return sorted({SECTOR + sector for sector in [known.me.sector, *sectors]})
