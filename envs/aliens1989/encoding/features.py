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
from xenogym.envs.core.engine.writer import ObservationWriter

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


def write_features(known: Knowledge, legal: list[int], writer: ObservationWriter) -> None:
    assessment = Assessment(known) if known.decision is Decision.ACT else None
    targets = Targets(known) if known.decision is Decision.ACT else None
    ends = alien_analysis.ends(known) if known.decision is Decision.ALIEN_STEP else []
    homeward = known.site.is_lair and goals.is_homeward(known.battle)
    for action in legal:
        writer.flag(layouts.ENDS, action == actions.END)
        writer.flag(layouts.LAIR, known.site.is_lair, int(homeward))
        if assessment is not None and targets is not None:
            _marine_row(assessment, targets, action, writer)
        elif known.decision is Decision.ALIEN_STEP:
            _alien_step_row(known, ends, action, writer)
        elif action != actions.END:
            _choice_row(known, action, writer)
        writer.next_row(layouts.FEATURES)


def _marine_row(
    assessment: Assessment, targets: Targets, action: int, writer: ObservationWriter
) -> None:
    known, square = assessment.known, assessment.marine.square
    spent = 1
    if action == actions.END:
        spent = known.battle.actions
    elif action < actions.MELEE:
        square = known.grid.steps[square][action - actions.STEP]
        spent = known.grid.entry[square]
        writer.flag(layouts.STEPS)
    elif action < actions.FIRE:
        _melee(assessment, action, writer)
    elif action < actions.LAUNCH:
        spent = actions.fire_aim(action)
        _shot(assessment, targets, action, writer)
    elif action < actions.LIGHT or action == actions.HAND_GRENADE:
        _grenade(assessment, targets, action, writer)
    elif task_values.is_task(action):
        spent = task_values.spends(known, action)
        writer.flag(layouts.TASK, index=TASK_COLUMNS.get(action, LIGHTING))
        writer.fraction(layouts.WORTH, task_values.worth(assessment, action))
    else:
        spent = 0
        writer.flag(layouts.CHORE, index=int(action == actions.PASS_BODY))
    writer.count(layouts.SPENDS, spent)
    _place(assessment, square, known.battle.actions - spent, writer)


def _place(
    assessment: Assessment, square: int, actions_left: int, writer: ObservationWriter
) -> None:
    marine, known = assessment.marine, assessment.known
    gain = assessment.to_goal(marine.square) - assessment.to_goal(square)
    writer.fraction(layouts.PROGRESS, 0.5 + gain / 4)
    writer.flag(layouts.ESCAPES, known.grid.terrain[square] is Terrain.EXIT)
    writer.flag(
        layouts.CROWDED,
        square in assessment.taken and not elevator.has_room(known.battle, marine, square),
    )
    writer.count(layouts.THREATS, assessment.fresh_threats(square))
    writer.count(layouts.SPLASHES, assessment.aliens_beside(square))
    writer.fraction(layouts.AMBUSH, 4 * assessment.ambush[square])
    writer.count(layouts.LEAD, assessment.lead(square))
    writer.count(layouts.LAG, int(assessment.lag(square) + 0.5))
    writer.fraction(layouts.APART, assessment.apart(square) / 10)
    writer.count(layouts.BESIDE, assessment.neighbours(square))
    writer.count(layouts.BODY, layouts.BODY.top - assessment.to_body(square))
    writer.fraction(layouts.NEXT_SHOT, assessment.best_shot(square, actions_left))
    _ambush_ahead(assessment, square, actions_left, writer)
    if known.site.is_lair:
        writer.flag(layouts.LAIR_SQUARE, is_unexplored(known.battle, square), 0)
        writer.flag(layouts.LAIR_SQUARE, assessment.is_in_queens_reach(square), 1)
        writer.flag(layouts.LAIR_SQUARE, known.grid.terrain[square] is Terrain.ELEVATOR, 2)


def _ambush_ahead(
    assessment: Assessment, square: int, actions_left: int, writer: ObservationWriter
) -> None:
    """A step may cross a drop square, so long as the Marine need not stop there."""
    known = assessment.known
    start = assessment.goal[assessment.marine.square]
    least = vec[float]([1.0] * layouts.AMBUSH_AHEAD.size)
    for end in known.grid.within(square, actions_left):
        if end not in assessment.taken:
            for gain in range(min(start - assessment.goal[end] + 1, layouts.AMBUSH_AHEAD.size)):
                least[gain] = min(least[gain], 4 * assessment.ambush[end])
    for gain in range(layouts.AMBUSH_AHEAD.size):
        writer.fraction(layouts.AMBUSH_AHEAD, least[gain], gain)


def _target(
    assessment: Assessment, alien: Alien, chance: float, writer: ObservationWriter
) -> float:
    """Describe the target, and return its worth."""
    known, place = assessment.known, assessment.known.aliens.index(alien)
    hold = Hold.FREE if alien.victim == NO_ONE else known.marines[alien.victim].hold
    writer.fraction(layouts.CHANCE, chance)
    writer.flag(layouts.TARGET, hold is Hold.GRABBED, 0)
    writer.flag(layouts.TARGET, hold is Hold.IN_COMBAT, 1)
    writer.flag(layouts.TARGET, alien.stunned, 2)
    _creature(alien, writer)
    writer.count(layouts.GAP, assessment.gap(place, assessment.marine.square))
    return assessment.worth(place, assessment.marine.square)


def _creature(alien: Alien, writer: ObservationWriter) -> None:
    writer.flag(layouts.CREATURE, alien.kind is Creature.FACEHUGGER, 0)
    writer.flag(layouts.CREATURE, alien.is_queen(), 1)
    writer.flag(layouts.CREATURE, alien.asleep, 2)


def _melee(assessment: Assessment, action: int, writer: ObservationWriter) -> None:
    known = assessment.known
    alien = known.alien_at(melee_square(known, action))
    assert alien is not None
    chance = kill_chance(known.rules.cards[assessment.marine.number].melee)
    writer.flag(layouts.FIGHTS, index=0)
    writer.fraction(layouts.WORTH, chance * _target(assessment, alien, chance, writer))


def _shot(assessment: Assessment, targets: Targets, action: int, writer: ObservationWriter) -> None:
    aliens, needed = targets.shot(action)
    chance, worth, risk = kill_chance(needed), 0.0, 0.0
    for alien in aliens:
        worth += _target(assessment, alien, chance, writer)
        risk += assessment.kill_risk(alien, assessment.marine.square, targets.weapon(action))
    stray = (
        assessment.miss_risk(targets.aimed(action)) if assessment.known.rules.optional.any else 0.0
    )
    writer.flag(layouts.FIGHTS, index=1)
    writer.count(layouts.KILLS, len(aliens))
    writer.fraction(layouts.WORTH, chance * worth)
    writer.fraction(layouts.RISK, chance * risk + stray)


def _grenade(
    assessment: Assessment, targets: Targets, action: int, writer: ObservationWriter
) -> None:
    known, square = assessment.known, assessment.marine.square
    if action != actions.HAND_GRENADE:
        square = grenade_square(targets, action)
        _target(assessment, grenade_target(targets, action), 1.0, writer)
    writer.flag(layouts.FIGHTS, index=2 + int(action == actions.HAND_GRENADE))
    writer.count(layouts.KILLS, sum(assessment.is_caught(one, square) for one in known.aliens))
    writer.fraction(layouts.WORTH, assessment.blast_worth(square))
    writer.fraction(layouts.RISK, assessment.blast_risk(square))


def _end(end: alien_analysis.End, writer: ObservationWriter) -> None:
    writer.count(layouts.GAP, end.gap)
    writer.fraction(layouts.EXPOSURE, end.exposure / 4)
    writer.count(layouts.BESIDE, end.beside)
    writer.fraction(layouts.WORTH, end.prize)


def _alien_step_row(
    known: Knowledge, ends: list[alien_analysis.End], action: int, writer: ObservationWriter
) -> None:
    square = known.mover().square
    if action != actions.END:
        square = known.alien_grid.steps[square][action - actions.STEP]
        writer.flag(layouts.STEPS)
    _creature(known.mover(), writer)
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
    near = [end.exposure for end in onward if end.gap <= known.rules.alien_actions]
    writer.fraction(layouts.WORTH, max([end.prize for end in onward]))
    writer.count(layouts.LEAST_GAP, min([end.gap for end in onward]))
    writer.fraction(layouts.COVER, min(near) / 4 if near else 1.0)
    hidden = [end.gap for end in onward if end.exposure == 0.0]
    writer.count(layouts.HIDING, min(hidden) if hidden else layouts.HIDING.top)
    attacks = [end.exposure for end in onward if end.prize > 0.0]
    writer.fraction(layouts.RESCUE, min(attacks) / 4 if attacks else 1.0)
    near_by = sum(known.grid.range(square, one.square) <= PACK_RANGE for one in known.aliens)
    writer.count(layouts.PACK, near_by - int(known.decision is Decision.ALIEN_STEP))
    to_exit = known.site.to_exit
    first = min([int(to_exit[one.square]) for one in known.active_marines()] or [0])
    writer.fraction(layouts.AHEAD, 0.5 + float(first - to_exit[square]) / 32.0)


def _choice_row(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    battle, decision, marines = known.battle, known.decision, known.active_marines()
    writer.flag(layouts.STEPS if decision is Decision.PUSH else layouts.PICKS)
    if decision is Decision.PUSH:
        _end(
            alien_analysis.End(known, push_targets(battle)[action - actions.STEP], marines), writer
        )
    elif known.is_alien:
        square = alien_analysis.chosen_square(known, action - actions.ALIEN_PICK)
        _end(alien_analysis.End(known, square, marines), writer)
        if decision is Decision.DROP:
            ends = [
                alien_analysis.End(known, one, marines)
                for one in known.alien_grid.within(square, 1)
            ]
            _onward(known, square, ends, writer)
    elif decision is Decision.SQUARE:
        to_exit, starts = known.site.to_exit, known.site.starts
        farthest = max([int(to_exit[start]) for start in starts])
        writer.count(layouts.LEAD, farthest - to_exit[starts[action - actions.PICK]])
    elif decision is Decision.PLAN:
        writer.fraction(
            layouts.WORTH, task_values.plan_worth(battle, battle.choices[action - actions.PICK])
        )
    elif decision is Decision.WEAPON:
        marine = known.marines[battle.arming].clone()
        marine.weapon, marine.empty = WEAPONS[battle.choices[action - actions.PICK]], 0
        _firepower(known, marine, writer)
    else:
        listed = battle.choices if decision is Decision.BEARER else battle.unordered
        marine = known.marines[listed[action - actions.PICK]]
        writer.count(layouts.SPEED, known.rules.cards[marine.number].actions)
        _firepower(known, marine, writer)
        if marine.is_active():
            writer.count(layouts.GAP, known.site.to_ducts[marine.square])


def _firepower(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    aim = known.rules.cards[marine.number].actions
    writer.fraction(layouts.FIREPOWER, kill_chance(roll_needed(known.rules, marine, aim, 3, False)))
