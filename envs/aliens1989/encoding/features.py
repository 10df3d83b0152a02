"""A row of features for each legal action of a battle."""

from typing import Final, assert_never

from xenogym.envs.aliens1989.analysis import alien_analysis, goals, picks, task_values
from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.marine_analysis import BLAST_CAUTION, MarineAnalysis
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import WEAPONS, Creature, Hold, Terrain, Weapon
from xenogym.envs.aliens1989.rules.aiming import (
    Targets,
    kill_chance,
    roll_needed,
)
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.campaign import GO_HOME
from xenogym.envs.aliens1989.rules.close_combat import melee_square, push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import unknown_junction
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of

PACK_RANGE: Final = 3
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

LAIR_HOMEWARD: Final = layouts.LAIR.column("homeward")
LAIR_INWARD: Final = layouts.LAIR.column("inward")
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
AMBUSH_AHEAD_GAIN_0: Final = layouts.AMBUSH_AHEAD.column("gain_0")
AMBUSH_AHEAD_GAIN_1: Final = layouts.AMBUSH_AHEAD.column("gain_1")
AMBUSH_AHEAD_GAIN_2: Final = layouts.AMBUSH_AHEAD.column("gain_2")
DEED_THROW: Final = layouts.DEED.column("throw")
DEED_TAKE_BODY: Final = layouts.DEED.column("take_body")
START_STEPS: Final = layouts.START.column("steps")
START_AMBUSH: Final = layouts.START.column("ambush")
START_APART: Final = layouts.START.column("apart")
START_COST: Final = layouts.START.column("cost")
START_SEVERAL: Final = layouts.START.column("several")


def write_features(analysis: Analysis, legal: list[int], writer: ObservationWriter) -> None:
    known = analysis.known
    ends = alien_analysis.ends(known) if known.prompt is Prompt.ALIEN_STEP else []
    homeward = known.map.is_lair and goals.is_homeward(known)
    for action in legal:
        writer.flag(layouts.ENDS, action == actions.END)
        writer.flag(LAIR_HOMEWARD if homeward else LAIR_INWARD, known.map.is_lair)
        _write_row(analysis, ends, action, writer)
        writer.next_row(layouts.FEATURES)


def _write_row(
    analysis: Analysis, ends: list[alien_analysis.End], action: int, writer: ObservationWriter
) -> None:
    known = analysis.known
    prompt = known.prompt
    assert prompt is not Prompt.NONE
    if prompt is Prompt.ACT:
        _marine_row(analysis.marine(), analysis.targets(), action, writer)
    elif prompt is Prompt.ALIEN_STEP:
        _alien_step_row(known, ends, action, writer)
    elif prompt is Prompt.PUSH:
        _push_row(known, action, writer)
    elif prompt is Prompt.WHICH_ALIEN or prompt is Prompt.DROP:
        _alien_pick_row(known, action - actions.ALIEN_PICK, writer)
    elif prompt is Prompt.SQUARE or prompt is Prompt.AREA:
        _start_row(analysis, action, writer)
    elif prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET or prompt is Prompt.COMRADE:
        _follow_up_row(analysis, known.choices[action - actions.PICK], writer)
    elif prompt is Prompt.PLAN:
        _plan_row(known, known.choices[action - actions.PICK], writer)
    elif prompt is Prompt.WEAPON:
        _weapon_row(known, WEAPONS[known.choices[action - actions.PICK]], writer)
    elif prompt is Prompt.ORDER:
        _marine_pick_row(known, known.public.unordered[action - actions.PICK], writer)
    elif prompt is Prompt.BEARER:
        _marine_pick_row(known, known.choices[action - actions.PICK], writer)
    else:
        assert_never(prompt)


def _marine_row(
    analysis: MarineAnalysis, targets: Targets, action: int, writer: ObservationWriter
) -> None:
    known, square = analysis.known, analysis.marine.square
    spent = 1
    if action == actions.END:
        spent = known.actions
    elif action < actions.MELEE:
        square = known.grid.steps[square][action - actions.STEP]
        spent = known.grid.entry[square]
        writer.flag(layouts.STEPS)
    elif action < actions.FIRE:
        _melee(analysis, action, writer)
    elif action < actions.LAUNCH:
        spent = actions.fire_aim(action)
        _shot(analysis, targets, action, analysis.best_second(targets, action), writer)
    elif action < actions.LIGHT or action == actions.HAND_GRENADE:
        _grenade(analysis, targets, action, writer)
    elif task_values.is_task(action):
        spent = task_values.spends(known, action)
        writer.flag(TASK_COLUMNS[action])
        if action in DEED_COLUMNS:
            writer.flag(DEED_COLUMNS[action])
        writer.fraction(layouts.WORTH, task_values.worth(analysis, action))
    else:
        spent = 0
        writer.flag(CHORE_HAND_OVER_BODY if action == actions.PASS_BODY else CHORE_CUT_DOOR)
        takes = action == actions.PASS_BODY and analysis.marine.carrying == NOBODY
        writer.flag(DEED_TAKE_BODY, takes)
    writer.count(layouts.SPENDS, spent)
    _square(analysis, square, known.actions - spent, writer)


def _square(
    analysis: MarineAnalysis, square: int, actions_left: int, writer: ObservationWriter
) -> None:
    marine, known = analysis.marine, analysis.known
    gain = analysis.to_goal(marine.square) - analysis.to_goal(square)
    writer.fraction(layouts.PROGRESS, 0.5 + gain / 4.0)
    writer.flag(layouts.ESCAPES, known.grid.terrain[square] is Terrain.EXIT)
    writer.flag(
        layouts.CROWDED, square in analysis.taken and not elevator.has_room(known, marine, square)
    )
    writer.count(layouts.THREATS, analysis.fresh_threats(square))
    writer.count(layouts.SPLASHES, analysis.aliens_beside(square))
    writer.fraction(layouts.AMBUSH, 4 * analysis.ambush[square])
    writer.count(layouts.LEAD, analysis.lead(square))
    writer.count(layouts.LAG, int(analysis.lag(square) + 0.5))
    writer.fraction(layouts.APART, analysis.apart(square) / 10.0)
    writer.count(layouts.BESIDE, analysis.neighbours(square))
    writer.count(layouts.BODY, layouts.BODY.high - analysis.to_body(square))
    writer.fraction(layouts.NEXT_SHOT, analysis.best_shot(square, actions_left))
    _ambush_ahead(analysis, square, actions_left, writer)
    if known.map.is_lair:
        writer.flag(LAIR_SQUARE_UNENTERED_ROOM, is_unexplored(known, square))
        writer.flag(LAIR_SQUARE_QUEENS_REACH, analysis.is_in_queens_reach(square))
        writer.flag(LAIR_SQUARE_ELEVATOR, known.grid.terrain[square] is Terrain.ELEVATOR)
    if writer.version >= 1:
        _counters_near(analysis, square, writer)


def _counters_near(analysis: MarineAnalysis, square: int, writer: ObservationWriter) -> None:
    known, dropped = analysis.known, analysis.known.public.extras.ammo_square
    writer.fraction(layouts.BLAST_DUE, analysis.blast_due(square))
    writer.flag(layouts.JUNCTION, unknown_junction(known, square) is not None)
    if dropped != NOWHERE:
        writer.count(layouts.TO_AMMO, layouts.TO_AMMO.high - known.grid.cost(square, dropped))


def _ambush_ahead(
    analysis: MarineAnalysis, square: int, actions_left: int, writer: ObservationWriter
) -> None:
    """A step may cross a drop square, so long as the Marine need not stop there."""
    start = analysis.goal[analysis.marine.square]
    level = one_ahead = two_ahead = 1.0
    for end in analysis.known.grid.within(square, actions_left):
        gain = start - analysis.goal[end]
        if gain >= 0 and end not in analysis.taken:
            ambush = 4 * analysis.ambush[end]
            level = min(level, ambush)
            one_ahead = min(one_ahead, ambush) if gain >= 1 else one_ahead
            two_ahead = min(two_ahead, ambush) if gain >= 2 else two_ahead
    writer.fraction(AMBUSH_AHEAD_GAIN_0, level)
    writer.fraction(AMBUSH_AHEAD_GAIN_1, one_ahead)
    writer.fraction(AMBUSH_AHEAD_GAIN_2, two_ahead)


def _target(
    analysis: MarineAnalysis, alien: Alien, chance: float, writer: ObservationWriter
) -> float:
    """Describe the target, and return its worth."""
    known, index = analysis.known, analysis.known.aliens.index(alien)
    hold = Hold.FREE if alien.victim == NOBODY else known.marines[alien.victim].hold
    writer.fraction(layouts.CHANCE, chance)
    writer.flag(TARGET_GRABBING, hold is Hold.GRABBED)
    writer.flag(TARGET_IN_COMBAT, hold is Hold.IN_COMBAT)
    writer.flag(TARGET_STUNNED, alien.stunned)
    _creature(alien, writer)
    writer.count(layouts.BLOWS, alien.blows)
    writer.fraction(layouts.DECLARED, 1.0 - analysis.outlives_declared(alien))
    writer.count(layouts.GAP, analysis.gap(index, analysis.marine.square))
    return analysis.worth(index, analysis.marine.square)


def _creature(alien: Alien, writer: ObservationWriter) -> None:
    writer.flag(CREATURE_FACEHUGGER, alien.kind is Creature.FACEHUGGER)
    writer.flag(CREATURE_QUEEN, alien.is_queen())
    writer.flag(CREATURE_ASLEEP, alien.asleep)


def _melee(analysis: MarineAnalysis, action: int, writer: ObservationWriter) -> None:
    known = analysis.known
    alien = known.alien_at(melee_square(known, action))
    assert alien is not None
    chance = kill_chance(known.variant.cards[analysis.marine.number].melee)
    writer.flag(FIGHTS_MELEE)
    writer.fraction(layouts.WORTH, chance * _target(analysis, alien, chance, writer))


def _shot(
    analysis: MarineAnalysis,
    targets: Targets,
    action: int,
    second: Alien | None,
    writer: ObservationWriter,
) -> None:
    aliens, needed = targets.shot(action, second)
    chance, worth, risk = kill_chance(needed), 0.0, 0.0
    for alien in aliens:
        worth += _target(analysis, alien, chance, writer)
        risk += analysis.kill_risk(alien, analysis.marine.square, targets.weapon(action))
    may_stray = analysis.known.variant.optional.any
    stray = analysis.miss_risk(targets.aimed(action, second)) if may_stray else 0.0
    writer.flag(FIGHTS_SHOT)
    writer.flag(layouts.USES, index=index_of(targets.weapon(action), WEAPONS))
    writer.count(layouts.KILLS, len(aliens))
    writer.fraction(layouts.WORTH, chance * worth)
    writer.fraction(layouts.RISK, chance * risk + stray)


def _grenade(
    analysis: MarineAnalysis, targets: Targets, action: int, writer: ObservationWriter
) -> None:
    if action == actions.HAND_GRENADE:
        writer.flag(FIGHTS_HAND_GRENADE)
        _blast(analysis, analysis.marine.square, writer)
    else:
        _target(analysis, targets.grenade_target(action), 1.0, writer)
        _burst(analysis, action, analysis.best_burst(targets, action, BLAST_CAUTION), writer)


def _burst(analysis: MarineAnalysis, action: int, square: int, writer: ObservationWriter) -> None:
    writer.flag(FIGHTS_LAUNCHER)
    writer.flag(DEED_THROW, action >= actions.THROW)
    _blast(analysis, square, writer)


def _blast(analysis: MarineAnalysis, square: int, writer: ObservationWriter) -> None:
    known = analysis.known
    writer.count(layouts.KILLS, sum(analysis.is_caught(alien, square) for alien in known.aliens))
    writer.fraction(layouts.WORTH, analysis.blast_worth(square))
    writer.fraction(layouts.RISK, analysis.blast_risk(square))


def _end(end: alien_analysis.End, writer: ObservationWriter) -> None:
    writer.count(layouts.GAP, end.gap)
    writer.fraction(layouts.EXPOSURE, end.exposure / 4.0)
    writer.count(layouts.BESIDE, end.beside)
    writer.fraction(layouts.WORTH, end.prize)


def _alien_step_row(
    known: Knowledge, ends: list[alien_analysis.End], action: int, writer: ObservationWriter
) -> None:
    square = known.moving_alien().square
    if action != actions.END:
        square = known.alien_grid.steps[square][action - actions.STEP]
        writer.flag(layouts.STEPS)
    _creature(known.moving_alien(), writer)
    here = alien_analysis.End(known, square, known.active_marines())
    _end(here, writer)
    onward = [here]
    if action != actions.END:
        onward = [end for end in ends if alien_analysis.still_open(known, square, end)] or onward
    _onward(known, square, onward, writer)


def _onward(
    known: Knowledge, square: int, onward: list[alien_analysis.End], writer: ObservationWriter
) -> None:
    """The best that an Alien on `square` could still make of its move."""
    near = [end.exposure for end in onward if end.gap <= known.variant.alien_actions]
    writer.fraction(layouts.WORTH, max([end.prize for end in onward]))
    writer.count(layouts.LEAST_GAP, min([end.gap for end in onward]))
    writer.fraction(layouts.COVER, min(near) / 4.0 if near else 1.0)
    hidden = [end.gap for end in onward if end.exposure == 0.0]
    writer.count(layouts.HIDING, min(hidden) if hidden else layouts.HIDING.high)
    attacks = [end.exposure for end in onward if end.prize > 0.0]
    writer.fraction(layouts.RESCUE, min(attacks) / 4.0 if attacks else 1.0)
    near_by = sum(known.grid.range(square, alien.square) <= PACK_RANGE for alien in known.aliens)
    writer.count(layouts.PACK, near_by - int(known.prompt is Prompt.ALIEN_STEP))
    to_exit = known.map.to_exit
    first = min([int(to_exit[marine.square]) for marine in known.active_marines()] or [0])
    writer.fraction(layouts.AHEAD, 0.5 + float(first - to_exit[square]) / 32.0)


def _push_row(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    if action != actions.END:
        square = push_targets(known)[action - actions.STEP]
        writer.flag(layouts.STEPS)
        _end(alien_analysis.End(known, square, known.active_marines()), writer)


def _alien_pick_row(known: Knowledge, index: int, writer: ObservationWriter) -> None:
    square, marines = alien_analysis.chosen_square(known, index), known.active_marines()
    writer.flag(layouts.PICKS)
    _end(alien_analysis.End(known, square, marines), writer)
    if known.prompt is Prompt.DROP:
        in_reach = known.alien_grid.within(square, 1)
        _onward(
            known, square, [alien_analysis.End(known, end, marines) for end in in_reach], writer
        )


def _follow_up_row(analysis: Analysis, choice: int, writer: ObservationWriter) -> None:
    known = analysis.known
    writer.flag(layouts.PICKS)
    if known.prompt is Prompt.BURST:
        _burst(analysis.marine(), known.pending, choice, writer)
    elif known.prompt is Prompt.SECOND_TARGET:
        _shot(analysis.marine(), analysis.targets(), known.pending, known.alien_at(choice), writer)
    else:
        _marine_pick_row(known, choice, writer)
        writer.flag(TASK_COLUMNS[known.pending])
        writer.fraction(layouts.WORTH, task_values.help_worth(known, known.marines[choice]))


def _start_row(analysis: Analysis, action: int, writer: ObservationWriter) -> None:
    known, square = analysis.known, picks.best_start(analysis, action)
    to_exit = known.map.to_exit
    last = max([int(to_exit[start]) for start in known.map.starts])
    writer.flag(layouts.PICKS)
    writer.count(layouts.LEAD, last - to_exit[square])
    writer.fraction(START_STEPS, float(to_exit[square]) / 64.0)
    writer.fraction(START_AMBUSH, 4 * analysis.ambush()[square])
    writer.fraction(START_APART, picks.apart(known, square) / 10)
    writer.fraction(START_COST, picks.start_cost(analysis, square) / 2)
    writer.flag(START_SEVERAL, len(picks.starts_of(known, action)) > 1)


def _plan_row(known: Knowledge, part: int, writer: ObservationWriter) -> None:
    writer.flag(layouts.PICKS)
    writer.fraction(layouts.WORTH, task_values.plan_worth(known, part))
    plan = "go_home" if part == GO_HOME else known.variant.missions[part].value
    writer.flag(layouts.PLAN.column(plan))


def _weapon_row(known: Knowledge, weapon: Weapon, writer: ObservationWriter) -> None:
    marine = known.marines[known.arming].clone()
    marine.weapon, marine.empty = weapon, 0
    writer.flag(layouts.PICKS)
    writer.flag(layouts.USES, index=index_of(weapon, WEAPONS))
    _firepower(known, marine, writer)


def _marine_pick_row(known: Knowledge, number: int, writer: ObservationWriter) -> None:
    marine = known.marines[number]
    writer.flag(layouts.PICKS)
    writer.count(layouts.SPEED, known.variant.cards[number].actions)
    _firepower(known, marine, writer)
    if marine.is_active():
        writer.count(layouts.GAP, known.map.to_ducts[marine.square])


def _firepower(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    aim = known.variant.cards[marine.number].actions
    writer.fraction(
        layouts.FIREPOWER, kill_chance(roll_needed(known.variant, marine, aim, 3, False))
    )
