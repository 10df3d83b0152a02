"""The actions open to the deciding seat, in ascending order."""

from xenogym.envs.aliens1989.model.actions import (
    ALIEN_PICK,
    CUT,
    END,
    FIRE,
    HAND_GRENADE,
    INITIATIVE,
    LAST_GRENADE,
    LAUNCH,
    MELEE,
    MELEE_HERE,
    MOST_CHOICES,
    PASS_BODY,
    PICK,
    STEP,
    THROW,
    fire,
)
from xenogym.envs.aliens1989.model.components import NOWHERE, Hold, Weapon
from xenogym.envs.aliens1989.rules import alien_moves, grenades, marine_moves, setup, tasks
from xenogym.envs.aliens1989.rules.aiming import Targets, has_shot
from xenogym.envs.aliens1989.rules.close_combat import can_melee, push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import drop_ship, operations
from xenogym.envs.aliens1989.rules.optional import ammunition, fires, running
from xenogym.envs.aliens1989.rules.pieces import Alien, Gait, Marine
from xenogym.envs.aliens1989.rules.position import Decision


def legal_actions(known: Knowledge) -> list[int]:
    battle, decision = known.battle, known.decision
    if decision is Decision.ACT:
        return _marine_actions(known, known.actor())
    if decision is Decision.ALIEN_STEP:
        return [action for action, legal in enumerate(alien_moves.legal_steps(battle)) if legal]
    if decision is Decision.PUSH:
        targets = enumerate(push_targets(battle))
        return [STEP + direction for direction, one in targets if one != NOWHERE] or [END]
    if decision is Decision.ORDER:
        return [PICK + place for place in range(len(battle.unordered))]
    if decision is Decision.SQUARE:
        return [PICK + place for place in setup.free_starts(battle)]
    first = ALIEN_PICK if battle.aliens_decide() else PICK
    return [first + place for place in range(len(battle.choices))]


def shortlist(legal: list[int]) -> list[int]:
    """If the options offer more than a network scores, leave out the farthest shots."""
    if len(legal) <= MOST_CHOICES:
        return legal
    farthest = [action for action in legal if FIRE <= action < LAUNCH][MOST_CHOICES - len(legal) :]
    return [action for action in legal if action not in farthest]


def _marine_actions(known: Knowledge, marine: Marine) -> list[int]:
    battle = known.battle
    if not marine.is_active():  # A89-85
        return [END, LAST_GRENADE] if battle.actions else [END]
    if marine.tucked:  # A89-48
        return [END, *_steps(known, marine)]
    if battle.marine_at(marine.square, other_than=marine.number) is not None:  # A89-04
        hands_over = marine_moves.helper_here(battle, marine) is not None
        return _steps(known, marine) + ([PASS_BODY] if hands_over else [])
    if marine.hold is Hold.IN_COMBAT:
        return _struggles(known, marine)
    if marine.gait is not Gait.WALKING:
        return running.offered(battle, marine)
    if marine.number == known.rules.ripley and battle.operations.escorting:  # A89-31
        return [END, *_shots(known, marine), *_cut(known, marine)]
    actions = [END]
    if battle.actions and not known.site.is_ship:
        actions += _steps(known, marine) + _melees(known, marine)
    actions += _shots(known, marine)
    can_arm = marine.has_grenade and known.rules.hand_grenades and not known.site.is_ship
    if can_arm and battle.actions:
        actions.append(HAND_GRENADE)
    actions += _cut(known, marine)
    return sorted(actions + _extras(known, marine)) if known.rules.expanded else actions


def _cut(known: Knowledge, marine: Marine) -> list[int]:
    return [CUT] if operations.can_cut(known.battle, marine) else []


def _struggles(known: Knowledge, marine: Marine) -> list[int]:
    """A89-09."""
    battle, alien = known.battle, known.battle.alien_at(marine.square)
    assert alien is not None
    actions = [END, MELEE_HERE] if battle.actions and can_melee(battle, marine, alien) else [END]
    return [*actions, INITIATIVE] if drop_ship.can_roll_to_eject(battle, marine) else actions


def _extras(known: Knowledge, marine: Marine) -> list[int]:
    actions = tasks.offered(known.battle, marine)
    if known.battle.actions:
        actions += fires.offered(known, marine)
    if known.battle.actions and grenades.is_ready(marine):
        for slot, alien in enumerate(Targets(known).slots):
            in_range = known.grid.range(marine.square, alien.square) <= grenades.THROWING_RANGE
            if in_range and known.grid.sees(marine.square, alien.square):
                actions.append(THROW + slot)
    return actions


def _steps(known: Knowledge, marine: Marine) -> list[int]:
    battle, here = known.battle, marine.square
    if battle.turn < battle.halted_until:
        return []
    return [
        STEP + direction
        for direction, target in enumerate(known.grid.steps[here])
        if marine_moves.can_step(battle, marine, here, target, battle.actions)
    ]


def _melees(known: Knowledge, marine: Marine) -> list[int]:
    melees: list[int] = []
    for direction, square in enumerate(known.grid.beside[marine.square]):
        alien = None if square == NOWHERE else known.alien_at(square)
        if alien is not None and can_melee(known.battle, marine, alien):
            melees.append(MELEE + direction)
    return melees


def _shots(known: Knowledge, marine: Marine) -> list[int]:
    if marine.weapon is None or not known.aliens or not known.battle.actions:
        return []
    if marine.uncocked and marine.weapon is Weapon.SHOTGUN:
        return []
    targets = Targets(known)
    shots: list[int] = []
    for slot, alien in enumerate(targets.slots):
        aims = _aims(known, targets, alien, marine.weapon)
        for aim in aims:
            shots.append(fire(slot, False, aim))
        partner = targets.partner(alien) if aims else None
        if partner is not None:
            shots += [
                fire(slot, True, aim)
                for aim in aims
                if targets.needed_for_both(alien, partner, aim) >= 0
            ]
        elif marine.twin_weapon:
            shots += [fire(slot, True, aim) for aim in _aims(known, targets, alien, Weapon.FLAME)]
    if ammunition.can_launch(known.battle, marine):
        shots += [LAUNCH + slot for slot in range(len(targets.slots))]
    return shots


def _aims(known: Knowledge, targets: Targets, alien: Alien, weapon: Weapon) -> list[int]:
    """Hopeless shots are left out (A89-12)."""
    marine, most_aim = known.actor(), known.battle.actions
    aims = [aim for aim in range(1, most_aim + 1) if targets.needed(alien, aim, weapon) >= 0]
    return aims if aims and has_shot(known, marine, marine.square, alien.square, weapon) else []
