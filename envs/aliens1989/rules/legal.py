"""The actions open to the deciding seat, in ascending order."""

from typing import Final, assert_never

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.actions import (
    ALIEN_PICK,
    CUT,
    ELSEWHERE,
    END,
    HAND_GRENADE,
    INITIATIVE,
    LAST_GRENADE,
    LAUNCH,
    MELEE,
    MELEE_HERE,
    MOST_AIM,
    PASS_BODY,
    PICK,
    RELOAD,
    STEP,
    THROW,
    fire,
)
from xenogym.envs.aliens1989.model.components import Hold, Weapon
from xenogym.envs.aliens1989.model.grid import HERE
from xenogym.envs.aliens1989.model.paths import WAYS
from xenogym.envs.aliens1989.rules import alien_moves, grenades, marine_moves, setup, tasks
from xenogym.envs.aliens1989.rules.aiming import Targets, flame_gets_through
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.close_combat import can_melee, melee_squares, push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import drop_ship, operations
from xenogym.envs.aliens1989.rules.optional import ammunition, fires, running
from xenogym.envs.aliens1989.rules.pieces import Alien, Gait, Marine
from xenogym.envs.core.engine.sentinels import NOWHERE

# For each set of directions, as bits, the steps that they allow
STEPS: Final[list[list[int]]] = [
    [STEP + direction for direction in range(WAYS) if directions >> direction & 1]
    for directions in range(1 << WAYS)
]
END_OR_STEPS: Final[list[list[int]]] = [[END, *steps] for steps in STEPS]


def legal_actions(known: Knowledge) -> list[int]:
    """A seat that is waiting has none. The list may be shared, so it must not be changed."""
    prompt = known.prompt
    if prompt is Prompt.ACT:
        return _marine_actions(known, known.acting_marine())
    if prompt is Prompt.ALIEN_STEP:
        return _alien_steps(known)
    if prompt is Prompt.PUSH:
        targets = enumerate(push_targets(known))
        return [STEP + direction for direction, square in targets if square != NOWHERE] or [END]
    if prompt is Prompt.ORDER:
        return [PICK + index for index in range(len(known.public.unordered))]
    if prompt is Prompt.SQUARE:
        listed = [PICK + index for index in setup.free_starts(known)]
        return [*listed, ELSEWHERE] if setup.has_unlisted_start(known) else listed
    if prompt is Prompt.AREA:
        return [PICK + index for index in range(len(setup.areas(known)))]
    if prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET or prompt is Prompt.COMRADE:
        return [PICK + index for index in range(len(known.choices))]
    if prompt is Prompt.WHICH_ALIEN or prompt is Prompt.DROP:
        return [ALIEN_PICK + index for index in range(len(known.choices))]
    if prompt is Prompt.WEAPON or prompt is Prompt.BEARER or prompt is Prompt.PLAN:
        return [PICK + index for index in range(len(known.choices))]
    if prompt is Prompt.NONE:
        return []
    assert_never(prompt)


def _alien_steps(known: Knowledge) -> list[int]:
    directions = alien_moves.open_directions(known)
    may_end = not directions or alien_moves.may_end_move(known)
    return END_OR_STEPS[directions] if may_end else STEPS[directions]


def _marine_actions(known: Knowledge, marine: Marine) -> list[int]:
    if not marine.is_active():  # A89-85
        return [END, LAST_GRENADE] if known.actions else [END]
    aliens, comrades = marine_moves.neighbours(known, marine)
    directions = marine_moves.open_directions(known, marine, aliens, comrades)
    if marine.tucked:  # A89-48
        return END_OR_STEPS[directions]
    if comrades & HERE:  # A89-04
        passes = marine_moves.can_pass_body(known, marine)
        return [*STEPS[directions], PASS_BODY] if passes else STEPS[directions]
    if marine.task == RELOAD and not known.variant.old.reload_can_be_dropped:  # A89-67
        return [RELOAD] if known.actions else [END]
    if marine.hold is Hold.IN_COMBAT:
        return _struggles(known, marine)
    if marine.gait is not Gait.WALKING:
        return running.offered(known, marine)
    if marine.number == known.variant.ripley and known.public.operations.escorting:  # A89-31
        return _escorts_actions(known, marine)
    return _free_actions(known, marine, directions, aliens)


def _escorts_actions(known: Knowledge, marine: Marine) -> list[int]:
    actions: list[int] = [END]
    _add_shots(known, marine, actions)
    return [*actions, CUT] if operations.can_cut(known, marine) else actions


def _free_actions(known: Knowledge, marine: Marine, directions: i64, aliens: i64) -> list[int]:
    """`directions` has a bit for each way that he can step, and `aliens` for each Alien's way."""
    variant, is_ship = known.variant, known.map.is_ship
    moves = END_OR_STEPS[i64(0) if is_ship else directions]
    actions: list[int] = []
    if aliens and known.actions and not (is_ship and variant.old.no_free_melee_on_the_ship):
        _add_melees(known, marine, aliens, actions)
    _add_shots(known, marine, actions)
    if marine.has_grenade and variant.hand_grenades and not is_ship and known.actions:
        actions.append(HAND_GRENADE)
    if known.map.is_operations and operations.can_cut(known, marine):
        actions.append(CUT)
    if variant.expanded and (extras := _extras(known, marine)):
        return sorted(moves + actions + extras)
    return moves + actions if actions else moves


def _struggles(known: Knowledge, marine: Marine) -> list[int]:
    """A89-09: a Marine in combat may only melee."""
    alien = known.alien_at(marine.square)
    assert alien is not None
    actions = [END, MELEE_HERE] if known.actions and can_melee(known, marine, alien) else [END]
    return [*actions, INITIATIVE] if drop_ship.can_roll_to_eject(known, marine) else actions


def _extras(known: Knowledge, marine: Marine) -> list[int]:
    actions = tasks.offered(known, marine)
    if known.actions:
        actions += fires.offered(known, marine)
    if known.actions and grenades.is_ready(marine):
        targets = Targets(known)
        throws = range(THROW, THROW + len(targets.grenade_slots()))
        actions += [throw for throw in throws if targets.bursts(throw)]
    return actions


def _add_melees(known: Knowledge, marine: Marine, aliens: i64, actions: list[int]) -> None:
    squares = melee_squares(known, marine)
    for direction in range(i64(WAYS)):
        if aliens >> direction & 1 and squares[direction] != NOWHERE:
            alien = known.alien_at(squares[direction])
            if alien is not None and can_melee(known, marine, alien):
                actions.append(MELEE + direction)


def _add_shots(known: Knowledge, marine: Marine, actions: list[int]) -> None:
    weapon = marine.weapon
    if weapon is None or not known.aliens or not known.actions:
        return
    if marine.uncocked and weapon is Weapon.SHOTGUN:
        return
    targets = Targets(known)
    has_double = known.variant.mg_double and weapon is Weapon.MACHINE_GUN
    for slot in range(i64(len(targets.slots))):
        alien = targets.slots[slot]
        aims = _aims(known, targets, alien, weapon)
        _add_aims(fire(slot, False, 1), aims, actions)
        if has_double:
            _add_aims(fire(slot, True, 1), _aims_with_a_partner(targets, alien, aims), actions)
        elif marine.twin_weapon:
            _add_aims(fire(slot, True, 1), _aims(known, targets, alien, Weapon.FLAME), actions)
    if ammunition.can_launch(known, marine):
        for slot in range(i64(len(targets.grenade_slots()))):
            actions.append(LAUNCH + slot)


def _add_aims(quickest_shot: i64, aims: i64, actions: list[int]) -> None:
    while aims:
        if aims & 1:
            actions.append(quickest_shot)
        quickest_shot, aims = quickest_shot + 1, aims >> 1


def _aims(known: Knowledge, targets: Targets, alien: Alien, weapon: Weapon) -> i64:
    """A bit for each aim from 1 up. Hopeless shots are left out (A89-12)."""
    aims = targets.hopeful_aims(alien, weapon)
    if aims and weapon is Weapon.FLAME:
        marine = known.acting_marine()
        if not flame_gets_through(known, marine, marine.square, alien.square):
            return 0
    return aims


def _aims_with_a_partner(targets: Targets, alien: Alien, aims: i64) -> i64:
    for bit in range(i64(MOST_AIM)):
        if aims >> bit & 1 and not targets.partners(alien, bit + 1):
            aims -= 1 << bit
    return aims
