"""What a careful Marine makes of each task and plan, in lives. At 0 it is not worth doing."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import goals
from xenogym.envs.aliens1989.analysis.ambush_odds import rooms_due
from xenogym.envs.aliens1989.analysis.marine_analysis import (
    DISTANT_WORTH,
    THREAT_WORTH,
    MarineAnalysis,
)
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import NEVER, Hold, Mission, Terrain, Weapon
from xenogym.envs.aliens1989.model.lair_plan import ELEVATOR_SQUARES
from xenogym.envs.aliens1989.rules import campaign, grenades, roster
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import drop_ship, elevator, reactor
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.optional import (
    ammo_pouch,
    ammunition,
    backup_weapons,
    door,
    fires,
)
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.aliens1989.rules.tasks import TASKS
from xenogym.envs.core.engine.sentinels import NOWHERE

URGENT: Final = 1.0
USEFUL: Final = 0.25
HANDY: Final = 0.08
IDLE: Final = 0.004  # better than standing still, but no reason to

BLOCKED_SHARE: Final = 0.7  # of a kill, for an Alien that is only held off for a turn
NEARLY_OUT: Final = 8  # steps from the exit, where rearming is too late
CALM_BEYOND: Final = 7  # squares from the nearest Alien
CLEAR_RUN: Final = 6
ENOUGH_WELDS: Final = 9
LAST_CALL: Final = 5  # of the countdown
HUNTING_PARTY: Final = 12
RESCUE_PARTY: Final = 8
PER_CAPTIVE: Final = 0.03

FREE_TASKS: Final = [actions.RUN, actions.SEARCH_BODY]
LONG_TASKS: Final = {
    actions.DRAW: drop_ship.DRAWING,
    actions.READY_GRENADE: grenades.READYING,
    actions.TAKE_POUCH: ammo_pouch.TAKING_POUCH,
    actions.LOAD_CLIP: ammo_pouch.LOADING,
    actions.RELOAD: ammunition.RELOADING,
    actions.BACKUP: backup_weapons.SWITCHING,
}
WHOLE_TURNS: Final = [
    actions.WELD,
    actions.LAST_GRENADE,
    actions.AIM,
    actions.FREE_CAPTIVE,
    actions.GIVE_WEAPON,
    actions.INITIATIVE,
]


def is_task(action: i64) -> bool:
    """Lighting a fire counts as one here."""
    return actions.LIGHT <= action < actions.PICK or action in TASKS


def spends(known: Knowledge, task: i64) -> i64:
    left = known.actions
    if task == actions.WORK_DOOR:
        return min(left, door.work_left(known, known.acting_marine()))
    if task in LONG_TASKS:
        return min(left, LONG_TASKS[task] - known.acting_marine().spent_on(task))
    return left if task in WHOLE_TURNS else int(task not in FREE_TASKS)


def worth(analysis: MarineAnalysis, task: i64) -> float:
    known, marine = analysis.known, analysis.marine
    if task < actions.PICK:
        return _fire(analysis, fires.aimed_at(known.grid, marine.square, task))
    if task in (actions.DRAW, actions.EJECT, actions.FREE_CAPTIVE):
        return URGENT
    if task in (actions.RELOAD, actions.BACKUP, actions.LOAD_CLIP, actions.COCK):
        return _rearming(analysis, task)
    if task == actions.GO_UP or task == actions.CALL_ELEVATOR:
        return _leaving(known, marine, task)
    if task == actions.WORK_DOOR or task == actions.WELD:
        return _door(known, marine, task)
    if task == actions.LAST_GRENADE or task == actions.BLOW_UP_BURKE:
        return _blast(analysis, task)
    if task == actions.RUN or task == actions.PULL_UP:
        return HANDY if _should_run(analysis) == (task == actions.RUN) else 0.0
    if task in (actions.GIVE_WEAPON, actions.GIVE_CLIP, actions.SEARCH_BODY):
        return USEFUL
    if task == actions.TAKE_CLIP:
        return HANDY if not marine.clips and marine.weapon is Weapon.PISTOL else 0.0
    if task == actions.INITIATIVE:  # Ferro does better to fight
        return 0.0 if known.map.is_ship else IDLE
    return 0.0 if task == actions.TAKE_POUCH else IDLE


def _blast(analysis: MarineAnalysis, task: i64) -> float:
    known, at_burke = analysis.known, task == actions.BLOW_UP_BURKE
    square = known.marines[known.variant.burke].square if at_burke else analysis.marine.square
    worth, risk = analysis.burst(square)
    return worth + USEFUL * float(at_burke) - risk


def _is_calm(known: Knowledge, square: i64) -> bool:
    return all(
        alien.asleep or known.grid.range(square, alien.square) > CALM_BEYOND
        for alien in known.aliens
    )


def _rearming(analysis: MarineAnalysis, task: i64) -> float:
    known, marine = analysis.known, analysis.marine
    if task == actions.COCK:
        return IDLE if marine.weapon is Weapon.RIFLE else 2 * USEFUL
    making_for_exit = not known.map.is_lair and not known.variant.last_stand
    if making_for_exit and known.map.to_exit[marine.square] < NEARLY_OUT:
        return 0.0
    upgrades = task == actions.LOAD_CLIP and marine.weapon is Weapon.PISTOL
    needed = upgrades or marine.empty & ammunition.MAGAZINE > 0
    if not needed or (task == actions.BACKUP and ammunition.can_reload(known, marine)):
        return 0.0
    return 2 * USEFUL if marine.task == task else USEFUL


def _leaving(known: Knowledge, marine: Marine, task: i64) -> float:
    """Go up once all who can walk are aboard, or when the countdown will not wait."""
    terrain = known.grid.terrain
    if not goals.is_homeward(known):
        return 0.0
    if task == actions.CALL_ELEVATOR:
        return URGENT
    aboard = len(elevator.passengers(known, marine))
    coming = [
        comrade
        for comrade in known.marines
        if comrade.cut_loose or (comrade.is_active() and comrade.hold is not Hold.GRABBED)
    ]
    outside = sum(
        terrain[comrade.square] is not Terrain.ELEVATOR
        or not (comrade.cut_loose or comrade.is_fit())
        for comrade in coming
    )
    last_call = reactor.RISKY_UP_TO + 1 if aboard > outside else LAST_CALL
    is_late = known.public.lair.countdown != NEVER and known.public.lair.countdown <= last_call
    is_full = known.variant.optional.elevator_delay and aboard >= ELEVATOR_SQUARES
    return URGENT if not outside or is_late or is_full else 0.0


def _door(known: Knowledge, marine: Marine, task: i64) -> float:
    battle_map = known.map
    all_through = all(
        battle_map.is_past_door(comrade.square)
        for comrade in known.active_marines()
        if comrade.hold is not Hold.GRABBED
    )
    if task == actions.WORK_DOOR:
        return URGENT if all_through == (known.public.operations.door is Door.OPEN) else 0.0
    if not all_through:
        return 0.0
    return USEFUL if known.public.extras.door_welds < ENOUGH_WELDS else IDLE


def _should_run(analysis: MarineAnalysis) -> bool:
    """To catch up, while no Alien is near and the way ahead is clear and leads to the goal."""
    known, square = analysis.known, analysis.marine.square
    if not _is_calm(known, square) or analysis.footing.here.lead > 1:
        return False
    for _ in range(CLEAR_RUN):
        onward = known.grid.steps[square][analysis.marine.heading]
        if onward == NOWHERE or analysis.footing.goal[onward] >= analysis.footing.goal[square]:
            return False
        square = onward
    return True


def _fire(analysis: MarineAnalysis, square: i64) -> float:
    """The attacks that it would stop, and the Aliens that would drop into it."""
    known = analysis.known
    grid, reach, burning = known.alien_grid, known.variant.alien_actions, known.public.fires
    marines = {marine.square for marine in known.active_marines() if marine.hold is Hold.FREE}
    stopped = 0
    for alien in known.aliens:
        if alien.can_move() and not alien.stunned and grid.cost(alien.square, square) < reach:
            before = fires.within(grid, alien.square, reach, burning)
            after = fires.within(grid, alien.square, reach, (*burning, square))
            stopped += int(not marines.isdisjoint(before) and marines.isdisjoint(after))
    room = known.map.lair.room_at[square]
    drops = known.map.drops[str(room)] if room and not is_unexplored(known, square) else []
    dropping = rooms_due(known)[room] / float(len(drops)) if square in drops else 0.0
    return BLOCKED_SHARE * THREAT_WORTH * float(stopped) + DISTANT_WORTH * dropping


def help_worth(known: Knowledge, comrade: Marine) -> float:
    """Of doing the pending task for this Marine. The quick, and those with pistols, gain most."""
    card = known.variant.cards[comrade.number]
    if known.pending == actions.GIVE_CLIP:
        return USEFUL if comrade.weapon is Weapon.PISTOL else HANDY
    is_wasted = comrade.doomed and known.pending == actions.FREE_CAPTIVE
    return (IDLE if is_wasted else USEFUL) * float(card.actions) + IDLE * float(card.points)


def plan_worth(known: Knowledge, part: i64) -> float:
    """Of going back into the lair, as against going home, which is worth `HANDY`."""
    if part == campaign.GO_HOME:
        return HANDY
    mission = known.variant.missions[part]
    party = len(roster.squad_for(known, mission))
    if mission is Mission.HUNT:
        return USEFUL if party >= HUNTING_PARTY else 0.0
    if mission is Mission.ASSAULT:
        return PER_CAPTIVE * float(len(known.public.story.taken)) * float(party >= RESCUE_PARTY)
    return USEFUL
