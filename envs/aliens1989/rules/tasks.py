"""What a Marine can do besides stepping and fighting, under the Expansion and its options."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.expansion_variant import OptionalRules
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import grenades
from xenogym.envs.aliens1989.rules.battle import Battle, Prompt
from xenogym.envs.aliens1989.rules.missions import captives, drop_ship, elevator
from xenogym.envs.aliens1989.rules.optional import (
    ammo_pouch,
    ammunition,
    backup_weapons,
    door,
    extra_aim,
    running,
)
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Position

Test = Callable[[Battle, Marine], bool]
Deed = Callable[[Position, Marine], None]


def _can_roll(battle: Battle, marine: Marine) -> bool:
    return drop_ship.can_roll_to_eject(battle, marine) or ammo_pouch.can_roll(battle, marine)


def _roll(position: Position, marine: Marine) -> None:
    if position.public.map().is_ship:
        drop_ship.roll_to_eject(position, marine)
    else:
        ammo_pouch.roll(position, marine)


def _ask_whom(position: Position, task: i64, comrades: list[Marine]) -> None:
    offered = comrades[:1] if position.variant.old.rules_pick_whom_to_help else comrades
    position.follow_up(task, Prompt.COMRADE, [comrade.number for comrade in offered])


def _give_clip(position: Position, marine: Marine) -> None:
    _ask_whom(position, actions.GIVE_CLIP, ammo_pouch.receivers(position, marine))


def _free_captive(position: Position, marine: Marine) -> None:
    _ask_whom(position, actions.FREE_CAPTIVE, captives.bound_beside(position, marine))


def _give_weapon(position: Position, marine: Marine) -> None:
    _ask_whom(position, actions.GIVE_WEAPON, captives.unarmed_beside(position, marine))


# What each of those three does for the comrade who is picked
HELPS: Final[dict[int, Deed]] = {
    actions.GIVE_CLIP: ammo_pouch.take_clip,
    actions.FREE_CAPTIVE: captives.free,
    actions.GIVE_WEAPON: captives.arm,
}

# When each is open to the acting Marine, and how it is done
TASKS: Final[dict[int, tuple[Test, Deed]]] = {
    actions.DRAW: (drop_ship.can_draw, drop_ship.draw),
    actions.EJECT: (drop_ship.can_eject, drop_ship.eject),
    actions.CALL_ELEVATOR: (elevator.can_call, elevator.call),
    actions.WELD: (door.can_weld, door.weld),
    actions.READY_GRENADE: (grenades.can_ready, grenades.ready),
    actions.LAST_GRENADE: (grenades.can_use_last, grenades.use_last),
    actions.BLOW_UP_BURKE: (grenades.can_blow_up_burke, grenades.blow_up_burke),
    actions.SEARCH_BODY: (ammo_pouch.can_search, ammo_pouch.search),
    actions.TAKE_CLIP: (ammo_pouch.can_take_clip, ammo_pouch.take_from_body),
    actions.TAKE_POUCH: (ammo_pouch.can_take_pouch, ammo_pouch.take_pouch),
    actions.GIVE_CLIP: (ammo_pouch.can_give, _give_clip),
    actions.LOAD_CLIP: (ammo_pouch.can_load, ammo_pouch.load),
    actions.PULL_UP: (running.can_pull_up, running.pull_up),
    actions.AIM: (extra_aim.can_aim, extra_aim.aim),
    actions.RELOAD: (ammunition.can_reload, ammunition.reload),
    actions.BACKUP: (backup_weapons.can_switch, backup_weapons.switch),
    actions.WORK_DOOR: (door.can_work, door.work),
    actions.FREE_CAPTIVE: (captives.can_free, _free_captive),
    actions.GIVE_WEAPON: (captives.can_arm, _give_weapon),
    actions.GO_UP: (elevator.can_go_up, elevator.go_up),
    actions.CHECK_AMMO: (ammunition.can_check, ammunition.check),
    actions.COCK: (ammunition.can_cock, ammunition.cock),
    actions.RUN: (running.can_run, running.run),
    actions.INITIATIVE: (_can_roll, _roll),
}
ON_THE_SHIP: Final = [actions.DRAW, actions.EJECT, actions.INITIATIVE]


def offered(battle: Battle, marine: Marine) -> list[int]:
    """To a Marine who is on his feet and free."""
    if not battle.actions:
        return [actions.RUN] if running.can_run(battle, marine) else []
    possible = ON_THE_SHIP if battle.public.map().is_ship else _in_force(battle.variant)
    return [task for task in possible if TASKS[task][0](battle, marine)]


def _in_force(variant: Variant) -> list[int]:
    """The tasks that are worth testing for, off the ship. Most belong to one optional rule."""
    if variant.memos.tasks is None:
        ruled_out = _ruled_out(variant.optional)
        variant.memos.tasks = [task for task in TASKS if task not in ruled_out]
    return variant.memos.tasks


def _ruled_out(optional: OptionalRules) -> list[int]:
    pouch = [actions.SEARCH_BODY, actions.TAKE_CLIP, actions.TAKE_POUCH, actions.GIVE_CLIP]
    rules: list[tuple[bool, list[int]]] = [
        (False, [actions.DRAW, actions.EJECT]),
        (optional.elevator_delay, [actions.CALL_ELEVATOR]),
        (optional.door_sealing, [actions.WELD, actions.WORK_DOOR]),
        (optional.thrown_grenades, [actions.READY_GRENADE]),
        (optional.last_grenade, [actions.LAST_GRENADE]),
        (optional.blow_up_burke, [actions.BLOW_UP_BURKE]),
        (optional.ammo_pouch, [*pouch, actions.LOAD_CLIP, actions.INITIATIVE]),
        (optional.running, [actions.RUN, actions.PULL_UP]),
        (optional.extra_aim, [actions.AIM]),
        (optional.ammo, [actions.RELOAD]),
        (optional.backup_weapons, [actions.BACKUP]),
        (optional.hidden_ammo, [actions.CHECK_AMMO]),
        (optional.cocking, [actions.COCK]),
    ]
    return [task for is_on, its_tasks in rules if not is_on for task in its_tasks]


def perform(position: Position, marine: Marine, task: i64) -> None:
    if task != marine.task:
        marine.drop_task()
    TASKS[task][1](position, marine)
