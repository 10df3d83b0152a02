"""The features of the actions in a Marine's activation.

The columns that every row has are most of all that a learner's step writes. So they are stored
straight into the writer's bytes, at a third of the cost of a call for each.
"""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import task_values
from xenogym.envs.aliens1989.analysis.footing import Footing, Spot
from xenogym.envs.aliens1989.analysis.marine_analysis import BLAST_CAUTION, MarineAnalysis
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import Creature, Hold, Terrain, weapon_index
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules.aiming import (
    Targets,
)
from xenogym.envs.aliens1989.rules.close_combat import melee_square
from xenogym.envs.aliens1989.rules.marine_moves import unknown_junction
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.core.engine.layout import FULL
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.parts.graph import FAR

TASKS_BY_KIND: Final = {
    "aim": [actions.AIM],
    "rearm": [actions.DRAW, actions.RELOAD, actions.BACKUP, actions.LOAD_CLIP],
    "cock_or_check": [actions.COCK, actions.CHECK_AMMO],
    "grenade": [actions.READY_GRENADE, actions.LAST_GRENADE, actions.BLOW_UP_BURKE],
    "light_fire": list(range(actions.LIGHT, actions.PICK)),
    "door": [actions.WORK_DOOR, actions.WELD],
    "help": [actions.FREE_CAPTIVE, actions.GIVE_WEAPON, actions.GIVE_CLIP],
    "leave": [actions.GO_UP, actions.CALL_ELEVATOR, actions.EJECT],
    "run": [actions.RUN, actions.PULL_UP],
    "seek_ammo": [actions.INITIATIVE, actions.SEARCH_BODY, actions.TAKE_CLIP, actions.TAKE_POUCH],
}
TASK_COLUMNS: Final = {
    task: layouts.TASK.column(kind) for kind, tasks in TASKS_BY_KIND.items() for task in tasks
}
DEEDS: Final = {
    "reload": actions.RELOAD,
    "backup": actions.BACKUP,
    "check_ammo": actions.CHECK_AMMO,
    "ready_grenade": actions.READY_GRENADE,
    "blow_up_burke": actions.BLOW_UP_BURKE,
    "weld": actions.WELD,
    "give_weapon": actions.GIVE_WEAPON,
    "go_up": actions.GO_UP,
    "pull_up": actions.PULL_UP,
    "search_body": actions.SEARCH_BODY,
    "take_pouch": actions.TAKE_POUCH,
}
DEED_COLUMNS: Final = {task: layouts.DEED.column(name) for name, task in DEEDS.items()}

CHORE_HAND_OVER_BODY: Final = layouts.CHORE.column("hand_over_body")
CHORE_CUT_DOOR: Final = layouts.CHORE.column("cut_door")
LAIR_SQUARE_UNENTERED_ROOM: Final = layouts.LAIR_SQUARE.column("unentered_room")
LAIR_SQUARE_QUEENS_REACH: Final = layouts.LAIR_SQUARE.column("queens_reach")
LAIR_SQUARE_ELEVATOR: Final = layouts.LAIR_SQUARE.column("elevator")
TARGET_GRABBING: Final = layouts.TARGET.column("grabbing")
TARGET_IN_COMBAT: Final = layouts.TARGET.column("in_combat")
TARGET_STUNNED: Final = layouts.TARGET.column("stunned")
CREATURE_FACEHUGGER: Final = layouts.CREATURE.column("facehugger")
CREATURE_QUEEN: Final = layouts.CREATURE.column("queen")
CREATURE_ASLEEP: Final = layouts.CREATURE.column("asleep")
FIGHTS_MELEE: Final = layouts.FIGHTS.column("melee")
FIGHTS_SHOT: Final = layouts.FIGHTS.column("shot")
FIGHTS_HAND_GRENADE: Final = layouts.FIGHTS.column("hand_grenade")
FIGHTS_LAUNCHER: Final = layouts.FIGHTS.column("launcher")
DEED_THROW: Final = layouts.DEED.column("throw")
DEED_TAKE_BODY: Final = layouts.DEED.column("take_body")


def write_activation(
    analysis: MarineAnalysis, targets: Targets, action: i64, writer: ObservationWriter
) -> None:
    known, footing = analysis.known, analysis.footing
    if actions.STEP <= action < actions.MELEE:
        spot = footing.spot(known.grid.step(analysis.marine.square, action - actions.STEP))
        spent = i64(known.grid.entry[spot.square])
        writer.data[writer.start + layouts.STEPS.offset] = 1
    else:
        spot = footing.here
        spent = _write_deed(analysis, targets, action, writer)
    writer.data[writer.start + layouts.SPENDS.offset] = min(spent, layouts.SPENDS.high)
    _write_spot(footing, spot, writer.data, writer.start)
    _write_rare_facts(footing, spot, writer)
    _write_prospects(analysis, spot.square, known.actions - spent, writer.data, writer.start)


def _write_deed(
    analysis: MarineAnalysis, targets: Targets, action: i64, writer: ObservationWriter
) -> i64:
    """Describe anything but a step, and return the Actions that it takes."""
    if action == actions.END:
        return analysis.known.actions
    if action < actions.FIRE:
        _melee(analysis, action, writer)
        return 1
    if action < actions.LAUNCH:
        write_shot(analysis, targets, action, analysis.best_second(targets, action), writer)
        return actions.fire_aim(action)
    if action < actions.LIGHT or action == actions.HAND_GRENADE:
        _grenade(analysis, targets, action, writer)
        return 1
    if task_values.is_task(action):
        writer.flag(TASK_COLUMNS[action])
        if action in DEED_COLUMNS:
            writer.flag(DEED_COLUMNS[action])
        writer.fraction(layouts.WORTH, task_values.worth(analysis, action))
        return task_values.spends(analysis.known, action)
    writer.flag(CHORE_HAND_OVER_BODY if action == actions.PASS_BODY else CHORE_CUT_DOOR)
    writer.flag(DEED_TAKE_BODY, action == actions.PASS_BODY and analysis.marine.carrying == NOBODY)
    return 0


def _byte(fraction: float) -> int:
    """What `ObservationWriter.fraction` would store."""
    if fraction <= 0.0:
        return 0
    return FULL if fraction >= 1.0 else int(fraction * 255.0 + 0.5)


def _write_spot(footing: Footing, spot: Spot, data: bytearray, row: i64) -> None:
    """Where the action leaves him."""
    gain = footing.here.to_goal - spot.to_goal
    data[row + layouts.PROGRESS.offset] = _byte(0.5 + gain / 4.0)
    data[row + layouts.AMBUSH.offset] = _byte(4.0 * footing.ambush[spot.square])
    data[row + layouts.APART.offset] = _byte(spot.apart / 10.0)
    if spot.lead:
        data[row + layouts.LEAD.offset] = min(spot.lead, layouts.LEAD.high)
    if spot.lag > 0.0:
        data[row + layouts.LAG.offset] = min(i64(spot.lag + 0.5), layouts.LAG.high)
    if spot.neighbours:
        data[row + layouts.BESIDE.offset] = min(spot.neighbours, layouts.BESIDE.high)


def _write_rare_facts(footing: Footing, spot: Spot, writer: ObservationWriter) -> None:
    known, square = footing.known, spot.square
    if known.grid.terrain[square] is Terrain.EXIT:
        writer.flag(layouts.ESCAPES)
    if spot.is_taken and not elevator.has_room(known, footing.marine, square):
        writer.flag(layouts.CROWDED)
    if spot.threats:
        writer.count(layouts.THREATS, spot.threats)
    if spot.splashes:
        writer.count(layouts.SPLASHES, spot.splashes)
    if spot.to_body != FAR:
        writer.count(layouts.BODY, layouts.BODY.high - spot.to_body)
    if known.map.is_lair:
        _lair_square(footing, square, writer)
    if writer.version >= 1:
        _counters_near(footing, square, writer)
        _aliens_near(footing, square, writer)


def _lair_square(footing: Footing, square: i64, writer: ObservationWriter) -> None:
    known = footing.known
    writer.flag(LAIR_SQUARE_UNENTERED_ROOM, is_unexplored(known, square))
    writer.flag(LAIR_SQUARE_QUEENS_REACH, footing.is_in_queens_reach(square))
    writer.flag(LAIR_SQUARE_ELEVATOR, known.grid.terrain[square] is Terrain.ELEVATOR)


def _counters_near(footing: Footing, square: i64, writer: ObservationWriter) -> None:
    known, dropped = footing.known, footing.known.public.extras.ammo_square
    if (harm := footing.blast_due(square)) > 0.0:
        writer.fraction(layouts.BLAST_DUE, harm)
    if known.map.is_operations:
        writer.flag(layouts.JUNCTION, unknown_junction(known, square) is not None)
    if dropped != NOWHERE:
        writer.count(layouts.TO_AMMO, layouts.TO_AMMO.high - known.grid.cost(square, dropped))


def _aliens_near(footing: Footing, square: i64, writer: ObservationWriter) -> None:
    known = footing.known
    writer.count(layouts.ALIEN_NEAR, layouts.ALIEN_NEAR.high - footing.from_free_alien(square))
    if known.queens_square != NOWHERE:
        steps = known.alien_grid.cost(known.queens_square, square)
        writer.count(layouts.TO_QUEEN, layouts.TO_QUEEN.high - steps)


def _write_prospects(
    analysis: MarineAnalysis, square: i64, left: i64, data: bytearray, row: i64
) -> None:
    """What he could still do. A step may cross a drop square, if he need not stop there."""
    if left > 0:
        data[row + layouts.NEXT_SHOT.offset] = _byte(analysis.best_shot(square, left))
    first = row + layouts.AMBUSH_AHEAD.offset
    for ahead in range(layouts.AMBUSH_AHEAD.size):
        data[first + ahead] = _byte(4.0 * analysis.footing.least_ambush(square, left, ahead))


def _target(
    analysis: MarineAnalysis, alien: Alien, chance: float, writer: ObservationWriter
) -> i64:
    """Describe the target, and return its index."""
    known, index = analysis.known, analysis.index_of(alien)
    writer.fraction(layouts.CHANCE, chance)
    if alien.victim != NOBODY:
        is_grabbed = known.marines[alien.victim].hold is Hold.GRABBED
        writer.flag(TARGET_GRABBING if is_grabbed else TARGET_IN_COMBAT)
    if alien.stunned:
        writer.flag(TARGET_STUNNED)
    if known.variant.expanded:
        write_creature(alien, writer)
        writer.count(layouts.BLOWS, alien.blows)
        writer.fraction(layouts.DECLARED, 1.0 - analysis.outlives_declared(alien))
    writer.count(layouts.GAP, analysis.gap(index, analysis.marine.square))
    return index


def write_creature(alien: Alien, writer: ObservationWriter) -> None:
    writer.flag(CREATURE_FACEHUGGER, alien.kind is Creature.FACEHUGGER)
    writer.flag(CREATURE_QUEEN, alien.is_queen())
    writer.flag(CREATURE_ASLEEP, alien.asleep)


def _melee(analysis: MarineAnalysis, action: i64, writer: ObservationWriter) -> None:
    known = analysis.known
    alien = known.alien_at(melee_square(known, action))
    assert alien is not None
    chance = kill_chance(known.variant.cards[analysis.marine.number].melee)
    writer.flag(FIGHTS_MELEE)
    index = _target(analysis, alien, chance, writer)
    writer.fraction(layouts.WORTH, chance * analysis.worth(index, analysis.marine.square))


def write_shot(
    analysis: MarineAnalysis,
    targets: Targets,
    action: i64,
    second: Alien | None,
    writer: ObservationWriter,
) -> None:
    first, other, needed = targets.shot(action, second)
    chance, here, weapon = kill_chance(needed), analysis.marine.square, targets.weapon(action)
    index = _target(analysis, first, chance, writer)
    worth, risk = analysis.worth(index, here), analysis.kill_risk(index, here, weapon)
    if other is not None:
        index = _target(analysis, other, chance, writer)
        worth += analysis.worth(index, here)
        risk += analysis.kill_risk(index, here, weapon)
    may_stray = analysis.known.variant.optional.any
    stray = analysis.miss_risk(targets.aimed(action, second)) if may_stray else 0.0
    writer.flag(FIGHTS_SHOT)
    writer.flag(layouts.USES, index=weapon_index(weapon))
    writer.count(layouts.KILLS, 1 if other is None else 2)
    writer.fraction(layouts.WORTH, chance * worth)
    writer.fraction(layouts.RISK, chance * risk + stray)


def _grenade(
    analysis: MarineAnalysis, targets: Targets, action: i64, writer: ObservationWriter
) -> None:
    if action == actions.HAND_GRENADE:
        writer.flag(FIGHTS_HAND_GRENADE)
        _blast(analysis, analysis.marine.square, writer)
    else:
        _target(analysis, targets.grenade_target(action), 1.0, writer)
        write_burst(analysis, action, analysis.best_burst(targets, action, BLAST_CAUTION), writer)


def write_burst(
    analysis: MarineAnalysis, action: i64, square: i64, writer: ObservationWriter
) -> None:
    writer.flag(FIGHTS_LAUNCHER)
    writer.flag(DEED_THROW, action >= actions.THROW)
    _blast(analysis, square, writer)


def _blast(analysis: MarineAnalysis, square: i64, writer: ObservationWriter) -> None:
    known = analysis.known
    writer.count(layouts.KILLS, sum(analysis.is_caught(alien, square) for alien in known.aliens))
    worth, risk = analysis.burst(square)
    writer.fraction(layouts.WORTH, worth)
    writer.fraction(layouts.RISK, risk)
