"""The Expansion's numbers and the optional rules in force, as attributes that are quick to read."""

from typing import final

from xenogym.envs.aliens1989.content.expansion_schema import Expansion
from xenogym.envs.aliens1989.content.options import OPTIONAL_RULES, AliensOptions
from xenogym.envs.aliens1989.model.components import WEAPONS, Weapon


@final
class ExpansionNumbers:
    def __init__(self, file: Expansion) -> None:
        self.burkes_weapon = Weapon(file.burkes_weapon)
        self.facehugger_attack: str = file.facehugger.attack
        self.facehugger_penalty: int = file.facehugger.penalty
        self.queen_actions: int = file.queen.actions
        self.safe_hits: int = file.queen.safe_hits
        self.guards: int = file.queen.guards
        self.ram: str = file.queen.ram
        self.strikes: list[str] = [file.queen.tooth, file.queen.tail, file.queen.claw]
        rooms, sentries = file.room_cards, file.sentry_cards
        # A letter for each card: Alien, Facehugger, or `.` for Empty
        self.room_cards: str = "A" * rooms.alien + "F" * rooms.facehugger + "." * rooms.empty
        self.sentry_cards: str = "A" * sentries.alien + "." * sentries.empty
        self.wave_sizes: list[int] = file.wave_sizes
        self.waves: int = file.waves
        self.reactor_damage: list[int] = [
            getattr(file.reactor_damage, one.value) for one in WEAPONS
        ]
        self.critical_damage: int = file.critical_damage
        self.loads: list[int] = [getattr(file.shots_per_load, one.value) for one in WEAPONS]
        self.launcher_grenades: int = file.launcher_grenades
        self.sentry_gun_shots: int = file.sentry_gun_shots
        self.apc_turn: int = file.apc_turn


@final
class OptionalRules:
    """Those of the rulebook's chapters 6 and 7."""

    def __init__(self, options: AliensOptions) -> None:
        self.any: bool = any(getattr(options, name) for name in OPTIONAL_RULES)
        self.ammo: bool = options.ammo
        self.backup_weapons: bool = options.backup_weapons
        self.fires: bool = options.fires
        self.fire_through_marines: bool = options.fire_through_marines
        self.extra_aim: bool = options.extra_aim
        self.thrown_grenades: bool = options.thrown_grenades
        self.elevator_delay: bool = options.elevator_delay
        self.eggs: bool = options.eggs
        self.blow_up_burke: bool = options.blow_up_burke
        self.smoke: bool = options.smoke
        self.cocking: bool = options.cocking
        self.friendly_fire: bool = options.friendly_fire
        self.simultaneous_fire: bool = options.simultaneous_fire
        self.weak_pistols: bool = options.weak_pistols
        self.exact_stuns: bool = options.exact_stuns
        self.wild_flame: bool = options.wild_flame
        self.smartguns: bool = options.smartguns
        self.hidden_ammo: bool = options.hidden_ammo
        self.hard_melee: bool = options.hard_melee
        self.chain_of_command: bool = options.chain_of_command
        self.running: bool = options.running
        self.door_sealing: bool = options.door_sealing
        self.door_pounding: bool = options.door_pounding
        self.door_firing: bool = options.door_firing
        self.last_grenade: bool = options.last_grenade
        self.ferro_eject: bool = options.ferro_eject
        self.ammo_pouch: bool = options.ammo_pouch
        self.ammo_bag: bool = options.ammo_bag
        self.apc_delay: bool = options.apc_delay
        self.ambush: bool = options.ambush
        self.apone_takes_flamer: bool = options.apone_takes_flamer
        self.sentry_guns: bool = options.sentry_guns
        self.door_strength = self.door_sealing or self.door_pounding or self.door_firing
        self.obstructions = self.fire_through_marines or self.smoke or self.door_firing
