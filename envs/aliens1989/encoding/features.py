"""A row of features for each legal action of a battle."""

from typing import Final

from librt.vecs import vec

from xenogym.envs.aliens1989.analysis import alien_analysis, goals, task_values
from xenogym.envs.aliens1989.analysis.marine_analysis import Assessment
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import NO_ONE, WEAPONS, Creature, Hold, Terrain
from xenogym.envs.aliens1989.rules.aiming import Targets, kill_chance, roll_needed
from xenogym.envs.aliens1989.rules.apply import grenade_square, grenade_target, melee_square
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.position import Decision
from xenogym.envs.core.engine.layout import Sheet

PACK_RANGE: Final = 3
LIGHTING: Final = 4
# The column of `task` for each of the others
TASK_COLUMNS: Final = {
    task: column
    for column, group in enumerate(
        [
            [actions.AIM],
            [actions.DRAW, actions.RELOAD, actions.BACKUP, actions.LOAD_CLIP],
            [actions.COCK, actions.CHECK_AMMO],
            [actions.READY_GRENADE, actions.LAST_GRENADE, actions.BLOW_UP_BURKE],
            [],
            [actions.WORK_DOOR, actions.WELD],
            [actions.FREE_CAPTIVE, actions.GIVE_WEAPON, actions.GIVE_CLIP],
            [actions.GO_UP, actions.CALL_ELEVATOR, actions.EJECT],
            [actions.RUN, actions.PULL_UP],
            [actions.INITIATIVE, actions.SEARCH_BODY, actions.TAKE_CLIP, actions.TAKE_POUCH],
        ]
    )
    for task in group
}


def write_features(known: Knowledge, legal: list[int], sheet: Sheet) -> None:
    assessment = Assessment(known) if known.decision is Decision.ACT else None
    targets = Targets(known) if known.decision is Decision.ACT else None
    ends = alien_analysis.ends(known) if known.decision is Decision.ALIEN_STEP else []
    homeward = known.site.is_lair and goals.is_homeward(known.battle)
    for action in legal:
        sheet.flag(layouts.ENDS, action == actions.END)
        sheet.flag(layouts.LAIR, known.site.is_lair, int(homeward))
        if assessment is not None and targets is not None:
            _marine_row(assessment, targets, action, sheet)
        elif known.decision is Decision.ALIEN_STEP:
            _alien_step_row(known, ends, action, sheet)
        elif action != actions.END:
            _choice_row(known, action, sheet)
        sheet.next_row(layouts.FEATURES)


def _marine_row(assessment: Assessment, targets: Targets, action: int, sheet: Sheet) -> None:
    known, square = assessment.known, assessment.marine.square
    spent = 1
    if action == actions.END:
        spent = known.battle.actions
    elif action < actions.MELEE:
        square = known.grid.steps[square][action - actions.STEP]
        spent = known.grid.entry[square]
        sheet.flag(layouts.STEPS)
    elif action < actions.FIRE:
        _melee(assessment, action, sheet)
    elif action < actions.LAUNCH:
        spent = actions.fire_aim(action)
        _shot(assessment, targets, action, sheet)
    elif action < actions.LIGHT or action == actions.HAND_GRENADE:
        _grenade(assessment, targets, action, sheet)
    elif task_values.is_task(action):
        spent = task_values.spends(known, action)
        sheet.flag(layouts.TASK, index=TASK_COLUMNS.get(action, LIGHTING))
        sheet.share(layouts.WORTH, task_values.worth(assessment, action))
    else:
        spent = 0
        sheet.flag(layouts.CHORE, index=int(action == actions.PASS_BODY))
    sheet.count(layouts.SPENDS, spent)
    _place(assessment, square, known.battle.actions - spent, sheet)


def _place(assessment: Assessment, square: int, actions_left: int, sheet: Sheet) -> None:
    marine, known = assessment.marine, assessment.known
    gain = assessment.to_goal(marine.square) - assessment.to_goal(square)
    sheet.share(layouts.PROGRESS, 0.5 + gain / 4)
    sheet.flag(layouts.ESCAPES, known.grid.terrain[square] is Terrain.EXIT)
    sheet.flag(
        layouts.CROWDED,
        square in assessment.taken and not elevator.has_room(known.battle, marine, square),
    )
    sheet.count(layouts.THREATS, assessment.fresh_threats(square))
    sheet.count(layouts.SPLASHES, assessment.aliens_beside(square))
    sheet.share(layouts.AMBUSH, 4 * assessment.ambush[square])
    sheet.count(layouts.LEAD, assessment.lead(square))
    sheet.count(layouts.LAG, int(assessment.lag(square) + 0.5))
    sheet.share(layouts.APART, assessment.apart(square) / 10)
    sheet.count(layouts.BESIDE, assessment.neighbours(square))
    sheet.count(layouts.BODY, layouts.BODY.top - assessment.to_body(square))
    sheet.share(layouts.NEXT_SHOT, assessment.best_shot(square, actions_left))
    _ambush_ahead(assessment, square, actions_left, sheet)
    if known.site.is_lair:
        sheet.flag(layouts.LAIR_SQUARE, is_unexplored(known.battle, square), 0)
        sheet.flag(layouts.LAIR_SQUARE, assessment.is_in_queens_reach(square), 1)
        sheet.flag(layouts.LAIR_SQUARE, known.grid.terrain[square] is Terrain.ELEVATOR, 2)


def _ambush_ahead(assessment: Assessment, square: int, actions_left: int, sheet: Sheet) -> None:
    """A step may cross a drop square, so long as the Marine need not stop there."""
    known = assessment.known
    start = assessment.goal[assessment.marine.square]
    least = vec[float]([1.0] * layouts.AMBUSH_AHEAD.size)
    for end in known.grid.within(square, actions_left):
        if end not in assessment.taken:
            for gain in range(min(start - assessment.goal[end] + 1, layouts.AMBUSH_AHEAD.size)):
                least[gain] = min(least[gain], 4 * assessment.ambush[end])
    for gain in range(layouts.AMBUSH_AHEAD.size):
        sheet.share(layouts.AMBUSH_AHEAD, least[gain], gain)


def _target(assessment: Assessment, alien: Alien, chance: float, sheet: Sheet) -> float:
    """Describe the target, and return its worth."""
    known, place = assessment.known, assessment.known.aliens.index(alien)
    hold = Hold.FREE if alien.victim == NO_ONE else known.marines[alien.victim].hold
    sheet.share(layouts.CHANCE, chance)
    sheet.flag(layouts.TARGET, hold is Hold.GRABBED, 0)
    sheet.flag(layouts.TARGET, hold is Hold.IN_COMBAT, 1)
    sheet.flag(layouts.TARGET, alien.stunned, 2)
    _creature(alien, sheet)
    sheet.count(layouts.GAP, assessment.gap(place, assessment.marine.square))
    return assessment.worth(place, assessment.marine.square)


def _creature(alien: Alien, sheet: Sheet) -> None:
    sheet.flag(layouts.CREATURE, alien.kind is Creature.FACEHUGGER, 0)
    sheet.flag(layouts.CREATURE, alien.is_queen(), 1)
    sheet.flag(layouts.CREATURE, alien.asleep, 2)


def _melee(assessment: Assessment, action: int, sheet: Sheet) -> None:
    known = assessment.known
    alien = known.alien_at(melee_square(known, action))
    assert alien is not None
    chance = kill_chance(known.rules.cards[assessment.marine.number].melee)
    sheet.flag(layouts.FIGHTS, index=0)
    sheet.share(layouts.WORTH, chance * _target(assessment, alien, chance, sheet))


def _shot(assessment: Assessment, targets: Targets, action: int, sheet: Sheet) -> None:
    aliens, needed = targets.shot(action)
    chance, worth, risk = kill_chance(needed), 0.0, 0.0
    for alien in aliens:
        worth += _target(assessment, alien, chance, sheet)
        risk += assessment.kill_risk(alien, assessment.marine.square, targets.weapon(action))
    stray = (
        assessment.miss_risk(targets.aimed(action)) if assessment.known.rules.optional.any else 0.0
    )
    sheet.flag(layouts.FIGHTS, index=1)
    sheet.count(layouts.KILLS, len(aliens))
    sheet.share(layouts.WORTH, chance * worth)
    sheet.share(layouts.RISK, chance * risk + stray)


def _grenade(assessment: Assessment, targets: Targets, action: int, sheet: Sheet) -> None:
    known, square = assessment.known, assessment.marine.square
    if action != actions.HAND_GRENADE:
        square = grenade_square(targets, action)
        _target(assessment, grenade_target(targets, action), 1.0, sheet)
    sheet.flag(layouts.FIGHTS, index=2 + int(action == actions.HAND_GRENADE))
    sheet.count(layouts.KILLS, sum(assessment.is_caught(one, square) for one in known.aliens))
    sheet.share(layouts.WORTH, assessment.blast_worth(square))
    sheet.share(layouts.RISK, assessment.blast_risk(square))


def _end(end: alien_analysis.End, sheet: Sheet) -> None:
    sheet.count(layouts.GAP, end.gap)
    sheet.share(layouts.EXPOSURE, end.exposure / 4)
    sheet.count(layouts.BESIDE, end.beside)
    sheet.share(layouts.WORTH, end.prize)


def _alien_step_row(
    known: Knowledge, ends: list[alien_analysis.End], action: int, sheet: Sheet
) -> None:
    square = known.mover().square
    if action != actions.END:
        square = known.alien_grid.steps[square][action - actions.STEP]
        sheet.flag(layouts.STEPS)
    _creature(known.mover(), sheet)
    here = alien_analysis.End(known, square, known.active_marines())
    _end(here, sheet)
    onward = [here]
    if action != actions.END:
        onward = [end for end in ends if alien_analysis.still_open(known, square, end)] or onward
    _onward(known, square, onward, sheet)


def _onward(known: Knowledge, square: int, onward: list[alien_analysis.End], sheet: Sheet) -> None:
    """The best that an Alien on `square` could still make of its move."""
    near = [end.exposure for end in onward if end.gap <= known.rules.alien_actions]
    sheet.share(layouts.WORTH, max([end.prize for end in onward]))
    sheet.count(layouts.LEAST_GAP, min([end.gap for end in onward]))
    sheet.share(layouts.COVER, min(near) / 4 if near else 1.0)
    hidden = [end.gap for end in onward if end.exposure == 0.0]
    sheet.count(layouts.HIDING, min(hidden) if hidden else layouts.HIDING.top)
    attacks = [end.exposure for end in onward if end.prize > 0.0]
    sheet.share(layouts.RESCUE, min(attacks) / 4 if attacks else 1.0)
    near_by = sum(known.grid.range(square, one.square) <= PACK_RANGE for one in known.aliens)
    sheet.count(layouts.PACK, near_by - int(known.decision is Decision.ALIEN_STEP))
    to_exit = known.site.to_exit
    first = min([int(to_exit[one.square]) for one in known.active_marines()] or [0])
    sheet.share(layouts.AHEAD, 0.5 + float(first - to_exit[square]) / 32.0)


def _choice_row(known: Knowledge, action: int, sheet: Sheet) -> None:
    battle, decision, marines = known.battle, known.decision, known.active_marines()
    sheet.flag(layouts.STEPS if decision is Decision.PUSH else layouts.PICKS)
    if decision is Decision.PUSH:
        _end(alien_analysis.End(known, push_targets(battle)[action - actions.STEP], marines), sheet)
    elif known.is_alien:
        square = alien_analysis.chosen_square(known, action - actions.ALIEN_PICK)
        _end(alien_analysis.End(known, square, marines), sheet)
        if decision is Decision.DROP:
            ends = [
                alien_analysis.End(known, one, marines)
                for one in known.alien_grid.within(square, 1)
            ]
            _onward(known, square, ends, sheet)
    elif decision is Decision.SQUARE:
        to_exit, starts = known.site.to_exit, known.site.starts
        farthest = max([int(to_exit[start]) for start in starts])
        sheet.count(layouts.LEAD, farthest - to_exit[starts[action - actions.PICK]])
    elif decision is Decision.PLAN:
        sheet.share(
            layouts.WORTH, task_values.plan_worth(battle, battle.choices[action - actions.PICK])
        )
    elif decision is Decision.WEAPON:
        marine = known.marines[battle.arming].clone()
        marine.weapon, marine.empty = WEAPONS[battle.choices[action - actions.PICK]], 0
        _firepower(known, marine, sheet)
    else:
        listed = battle.choices if decision is Decision.BEARER else battle.unordered
        marine = known.marines[listed[action - actions.PICK]]
        sheet.count(layouts.SPEED, known.rules.cards[marine.number].actions)
        _firepower(known, marine, sheet)
        if marine.is_active():
            sheet.count(layouts.GAP, known.site.to_ducts[marine.square])


def _firepower(known: Knowledge, marine: Marine, sheet: Sheet) -> None:
    aim = known.rules.cards[marine.number].actions
    sheet.share(layouts.FIREPOWER, kill_chance(roll_needed(known.rules, marine, aim, 3, False)))
