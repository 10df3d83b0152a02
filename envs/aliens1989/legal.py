"""The actions open to the deciding seat, in ascending order."""

from xenogym.envs.aliens1989 import alien_moves, deployment, marine_moves, operations
from xenogym.envs.aliens1989.actions import (
    ALIEN_PICK,
    CUT,
    END,
    HAND_GRENADE,
    LAUNCH,
    MELEE,
    MELEE_HERE,
    PASS_BODY,
    PICK,
    STEP,
    fire,
)
from xenogym.envs.aliens1989.battle import Decision
from xenogym.envs.aliens1989.close_combat import push_targets
from xenogym.envs.aliens1989.components import NOWHERE, Hold, Weapon
from xenogym.envs.aliens1989.knowledge import Knowledge
from xenogym.envs.aliens1989.pieces import Marine
from xenogym.envs.aliens1989.shooting import Targets, has_shot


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
        return [PICK + place for place in deployment.free_starts(battle)]
    return [ALIEN_PICK + place for place in range(len(battle.choices))]


def _marine_actions(known: Knowledge, marine: Marine) -> list[int]:
    battle = known.battle
    if battle.marine_at(marine.square, other_than=marine.number) is not None:  # A89-04
        hands_over = marine_moves.helper_here(battle, marine) is not None
        return _steps(known, marine) + ([PASS_BODY] if hands_over else [])
    if marine.hold is Hold.IN_COMBAT:  # A89-09
        return [END, MELEE_HERE] if battle.actions else [END]
    actions = [END]
    if battle.actions:
        escorting = marine.number == known.rules.ripley and battle.operations.escorting
        if not escorting:
            actions += _steps(known, marine) + _melees(known, marine)
        actions += _shots(known, marine)
        if marine.has_grenade and not escorting:
            actions.append(HAND_GRENADE)
    if operations.can_cut(battle, marine):
        actions.append(CUT)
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
    return [
        MELEE + direction
        for direction, square in enumerate(known.grid.beside[marine.square])
        if square != NOWHERE and known.alien_at(square) is not None
    ]


def _shots(known: Knowledge, marine: Marine) -> list[int]:
    """Hopeless shots are left out (A89-12)."""
    if marine.weapon is None or not known.aliens:
        return []
    targets, most_aim = Targets(known), known.battle.actions
    shots: list[int] = []
    for slot, alien in enumerate(targets.slots):
        aims = [aim for aim in range(1, most_aim + 1) if targets.needed(alien, aim) >= 0]
        if aims and has_shot(known, marine, marine.square, alien.square):
            shots += [fire(slot, False, aim) for aim in aims]
            partner = targets.partner(alien)
            for aim in aims:
                if partner is not None and targets.needed_for_both(alien, partner, aim) >= 0:
                    shots.append(fire(slot, True, aim))
    if marine.weapon is Weapon.RIFLE and known.site.is_operations:  # A89-20
        shots += [LAUNCH + slot for slot in range(len(targets.slots))]
    return shots
