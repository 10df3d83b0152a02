"""The Expansion's numbers and the optional rules in force, as attributes that are quick to read."""

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import Weapon


@final
@dataclass(frozen=True)
class ExpansionNumbers:
    """A table is a letter for each roll, and a list by weapon is in the order of `WEAPONS`."""

    burkes_weapon: Weapon
    facehugger_attack: str
    facehugger_penalty: i64
    queen_actions: i64
    safe_hits: i64
    guards: i64
    ram: str
    strikes: list[str]  # the tables of the Queen's tooth, tail and claw
    room_cards: str  # a letter for each card: Alien, Facehugger, or `.` for Empty
    sentry_cards: str
    wave_sizes: list[int]  # by roll
    waves: i64
    reactor_damage: list[int]  # by weapon
    critical_damage: i64
    loads: list[int]  # by weapon
    launcher_grenades: i64
    sentry_gun_shots: i64
    apc_turn: i64


@final
@dataclass(frozen=True)
class OptionalRules:
    """Which of the options of the rulebook's chapters 6 and 7 are on."""

    ammo: bool
    backup_weapons: bool
    fires: bool
    fire_through_marines: bool
    extra_aim: bool
    thrown_grenades: bool
    elevator_delay: bool
    eggs: bool
    blow_up_burke: bool
    smoke: bool
    cocking: bool
    friendly_fire: bool
    simultaneous_fire: bool
    weak_pistols: bool
    exact_stuns: bool
    wild_flame: bool
    smartguns: bool
    hidden_ammo: bool
    hard_melee: bool
    chain_of_command: bool
    running: bool
    door_sealing: bool
    door_pounding: bool
    door_firing: bool
    last_grenade: bool
    ferro_eject: bool
    ammo_pouch: bool
    ammo_bag: bool
    apc_delay: bool
    ambush: bool
    apone_takes_flamer: bool
    sentry_guns: bool

    any: bool  # at least one of those above
    door_strength: bool  # the Door's strength is counted
    obstructions: bool  # something besides the map can hinder a shot
