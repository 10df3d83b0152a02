"""A paragraph for each optional rule that is in force."""

from collections.abc import Mapping

from xenogym.envs.aliens1989.display.words import weapon_name
from xenogym.envs.aliens1989.model.components import SWITCHES, WEAPONS
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import aiming, close_combat, damage, grenades
from xenogym.envs.aliens1989.rules.long_tasks import SUCCEEDS_FROM
from xenogym.envs.aliens1989.rules.optional import (
    ammo_pouch,
    ammunition,
    backup_weapons,
    chain_of_command,
    door,
    extra_aim,
    hard_melee,
    line_of_fire,
    sentry_guns,
)

GOOD_ROLL = f"a roll of {SUCCEEDS_FROM} or more"
# By the name of each option, its heading and its rule
RULES = {
    "mg_double": ("Doubles", "One shot of a machine gun can kill two Aliens that stand together."),
    "hand_grenades": (
        "Hand grenades",
        "Each Marine but Newt can arm one grenade. It drops at his feet, and bursts next turn.",
    ),
    "frost_rule": (
        "Falling",
        f"A Marine who is hurt beside the Stairwell falls to his death on {damage.FALLS_FROM} or "
        "more.",
    ),
    "dietrich_rule": (
        "Stray flame",
        "When a Marine with a flame unit is grabbed, it kills a neighbour on "
        f"{close_combat.FLAME_GOES_OFF_FROM} or more.",
    ),
    "wheres_apone": (
        "Where's Apone?",
        f"If Apone is carried off, nobody steps for {close_combat.HALTED_TURNS} turns.",
    ),
    "ammo": (
        "Ammunition",
        "The shots in a load are: {loads}. A launcher has {launcher} grenades. A rifle, machine "
        f"gun or pistol can be reloaded, for {ammunition.RELOADING} Actions.",
    ),
    "backup_weapons": (
        "Backup weapons",
        f"A soldier can drop his weapon for a backup, for {backup_weapons.SWITCHING} Actions.",
    ),
    "fires": (
        "Fires",
        "For 1 Action, a flame unit lights an empty square within 2. No Alien can enter it on "
        "their next move, and one that drops there dies.",
    ),
    "fire_through_marines": (
        "Marines in the way",
        f"A shot needs {line_of_fire.SCREEN_PENALTY} less for each Marine in its way, unless he is "
        "next to the one who fires.",
    ),
    "extra_aim": (
        "Extra aim",
        f"Aim can be kept for the next turn. Up to {extra_aim.MOST_EXTRA} Actions beyond a turn's "
        f"each add {extra_aim.EXTRA_BONUS} to the roll that hits.",
    ),
    "thrown_grenades": (
        "Thrown grenades",
        f"Each Marine but Newt has a grenade, which takes {grenades.READYING} Actions to ready and "
        f"1 to throw, up to {aiming.THROWING_RANGE} squares.",
    ),
    "elevator_delay": (
        "Two cars",
        "The Elevator is two cars, which go up separately. One that is left empty goes away. It is "
        "called from beside it, and comes in 0 to 9 turns.",
    ),
    "eggs": ("Eggs", "Each turn, a Facehugger has 1 chance in 100 to hatch on each captive."),
    "blow_up_burke": ("Stopping Burke", "A grenade launched at Burke keeps the Door open."),
    "smoke": (
        "Smoke",
        "No shot crosses a fire, and one that passes next to it needs "
        f"{line_of_fire.SMOKE_PENALTY} less.",
    ),
    "cocking": ("Cocking", "A shotgun or a launcher takes 1 Action to cock after each shot."),
    "friendly_fire": (
        "Friendly fire",
        "A shot that misses only because a Marine is in its way hits him, 1 time in 10.",
    ),
    "simultaneous_fire": (
        "Simultaneous fire",
        "Shots are rolled once all have acted, so a second shot at one Alien may be wasted.",
    ),
    "weak_pistols": (
        "Weak pistols",
        "A pistol only stuns, unless its target is stunned and adjacent.",
    ),
    "exact_stuns": (
        "Glancing hits",
        "A rifle or a shotgun only stuns on exactly the roll it needs.",
    ),
    "wild_flame": (
        "Wild flame",
        "A kill by flame leaves a fire, and the exact roll only stuns. A miss burns a square next "
        "to the target, and kills any Marine there.",
    ),
    "smartguns": (
        "Smartguns",
        "A machine gun never hits a friend, but sprays acid 2 squares, and uses an extra shot on "
        "exactly the roll it needs.",
    ),
    "hidden_ammo": ("Hidden ammunition", "After a shot, it takes 1 Action to count what is left."),
    "hard_melee": (
        "Hard melee",
        f"It takes {hard_melee.BLOWS_TO_STUN} blows in one turn to drive an Alien off, and it "
        "strikes back. A Marine cannot melee his own attacker, which never loses.",
    ),
    "chain_of_command": (
        "Chain of command",
        f"If Apone is grabbed, nobody steps for {chain_of_command.HALTED_TURNS[0]} turns. If Hicks "
        f"is grabbed after him, nobody steps for {chain_of_command.HALTED_TURNS[1]}.",
    ),
    "running": (
        "Running",
        "After a whole turn of steps in one direction, a Marine may run. He gains a step each "
        "turn, but can only go on, veering once a turn, until he pulls up.",
    ),
    "door_sealing": (
        "Sealing the Door",
        f"Shutting the Door takes {door.WORKING} Actions. Aliens open it again unless it is "
        f"welded: each whole turn with a torch adds {door.WELD_PER_TURN} strength.",
    ),
    "door_pounding": (
        "Pounding",
        f"Up to {door.MOST_POUNDERS} Aliens that wait at the Door each take 1 strength off it a "
        "turn.",
    ),
    "door_firing": (
        "Firing through the Door",
        "Once it has lost a third of its strength, Aliens at the Door can be shot through it, "
        f"needing {door.FIRING_PENALTY} less.",
    ),
    "last_grenade": (
        "A last grenade",
        f"An incapacitated Marine sets off his grenade on {GOOD_ROLL}.",
    ),
    "ferro_eject": (
        "Ejecting",
        f"Ferro may spend a turn on {GOOD_ROLL}, and eject on the next. She lives, but the Drop "
        "Ship is lost.",
    ),
    "ammo_pouch": (
        "The pouch",
        "Crowe, Frost or Hudson has the rifle clips, but nobody knows which. Once someone is hurt "
        f"or grabbed, the bearer can hand them out after {GOOD_ROLL}. Loading a rifle takes "
        f"{ammo_pouch.LOADING} Actions. If he burns, the pouch explodes.",
    ),
    "ammo_bag": (
        "The ammo bag",
        "One Marine carries spare ammunition, which gives reloads for a later battle. If he burns, "
        "it explodes and kills all beside him. If it is dropped, step on it to pick it up.",
    ),
    "apc_delay": ("The APC is late", "The exit is shut until 1 to 10 turns after turn {apc_turn}."),
    "sentry_guns": (
        "Sentry guns",
        f"Each fires up to {sentry_guns.SHOTS_A_TURN} shots a turn at the nearest Alien that it "
        "sees, before the Marines act. It has {gun_shots} in all.",
    ),
}


def option_rules(variant: Variant) -> Mapping[str, str]:
    numbers = variant.expansion
    loads = [f"{weapon_name(weapon)} {shots}" for weapon, shots in zip(WEAPONS, numbers.loads)]
    values = {
        "loads": ", ".join(loads),
        "launcher": numbers.launcher_grenades,
        "apc_turn": numbers.apc_turn,
        "gun_shots": numbers.sentry_gun_shots,
    }
    chosen = [
        RULES[name] for name, is_on in zip(SWITCHES, variant.switches) if is_on and name in RULES
    ]
    rules = {heading: rule.format_map(values) for heading, rule in chosen}
    if variant.optional.ambush:
        rules["Ambush"] = "An Alien attacks one of the Marines before the first turn."
    if variant.optional.apone_takes_flamer:
        rules["Apone's flame unit"] = "As a battle begins, Apone takes another Marine's flame unit."
    if variant.bonus_bugs:
        rules["Bonus Bugs"] = (
            f"Each 0 on a roll to place an Alien brings {variant.bonus_bugs} more."
        )
    return rules
