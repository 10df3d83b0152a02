"""The paragraphs of rules that the briefing and the cards share, with this variant's numbers."""

from functools import lru_cache

from xenogym.envs.aliens1989.display.phrases import ATTACKS, HARMS, attack_table, odds, prose
from xenogym.envs.aliens1989.display.words import STRIKE_NAMES, weapon_name
from xenogym.envs.aliens1989.model.components import DIE, WEAPONS, Creature, Health, Mission
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import fog
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import NEWT_REMEMBERS
from xenogym.envs.aliens1989.rules.missions import guards, lair, operations, reactor
from xenogym.envs.drawing.wording import counted, listed

FLAME = "Flame leaves no acid, but cannot pass a piece, and kills a Marine in its target's square."
ASLEEP = (
    "The Queen's guards sleep until one of them is attacked, or a Marine begins a turn in her room "
    f"or leaves it by another way. The Queen sleeps until she is attacked, and strikes "
    f"{guards.FREEING_TURNS} turns later."
)
DUCTS = (
    f"Each turn that Newt begins in the Airlock she finds the ducts, "
    f"{kill_chance(operations.NEWT_FINDS_DUCTS):.0%} of the time; without her the others have "
    f"{kill_chance(operations.OTHERS_FIND_DUCTS):.0%}. The squad then picks a new order of play, "
    "and enters in that order. Nobody steps diagonally in a duct."
)
COMPASS = (
    f"At an unsolved compass square (+), Newt knows the way {kill_chance(NEWT_REMEMBERS):.0%} of "
    "the time, and otherwise loses her turn. Anyone else takes a branch at random, and must follow "
    "a wrong one to its end."
)
ELEVATOR = (
    "The Elevator is the only way out. Each of its squares holds two, of whom only the one in "
    "front can fight. A Marine inside can send it up, once: whoever is outside it, or under "
    "attack, is left behind."
)
FOG = (
    f"Marines know only the Aliens in sight or within {fog.EARSHOT} squares. One that has moved "
    f"within {fog.TRACKER_RANGE} squares shows as a blip (?) on the motion tracker."
)


def has_door(known: Knowledge) -> bool:
    return known.map.is_operations and not known.variant.last_stand


def harm(table: str) -> str:
    return odds(table, HARMS[Health.HEALTHY]) or "no harm"


@lru_cache(32)
def creature(variant: Variant, kind: Creature) -> str:
    numbers, attack = variant.expansion, odds(attack_table(variant, kind), ATTACKS)
    if kind is Creature.ALIEN:
        return (
            f"An Alien attacks by entering a Marine's square. Against Melee 0: {attack}. Its acid "
            f"sprays those on or beside its square: {harm(variant.acid)}."
        )
    if kind is Creature.FACEHUGGER:
        return (
            f"A Facehugger (small diamond) moves like an Alien, and shots at it need "
            f"{numbers.facehugger_penalty} less. Its attack, against Melee 0: "
            f"{attack}. The doomed fall, and never count as survivors. Its acid stays in its "
            "square."
        )
    strikes = [f"{name} ({harm(table)})" for name, table in zip(STRIKE_NAMES, numbers.strikes)]
    return (
        f"The Queen (Q) moves {numbers.queen_actions}, ramming all in her path "
        f"({harm(numbers.ram)}). She strikes those beside her with {listed(strikes)}, and may kill "
        f"one on whom she stops. She cannot be meleed. After {counted(numbers.safe_hits, 'hit')}, "
        "each hit kills her on a roll of 0."
    )


def grenades(variant: Variant) -> str:
    near = [f"at range {distance}, {harm(row)}" for distance, row in enumerate(variant.grenade[:3])]
    return (
        "A grenade kills every Alien on or beside its square. Its blast reaches each Marine within "
        f"{len(variant.grenade) - 1} squares who has no shelter: {'; '.join(near)}; and less "
        "beyond."
    )


def door(variant: Variant) -> str:
    shutting = "The Door shuts itself once all who are on their feet are through."
    return prose(
        f"Burke runs off and seals the Door on turn {variant.starred_turn}, when the corridor "
        "opens to the rest. A Marine with a torch can cut it from the square beside it, and it "
        f"opens {counted(variant.cutting_turns, 'turn')} later.",
        shutting * (not variant.optional.door_sealing),
        f"Aliens break it in up to {counted(variant.breaking_turns, 'turn')}.",
    )


def cocoons(mission: Mission) -> str:
    if mission is Mission.RESCUE:
        return "Newt is in a cocoon (hexagon). Step next to her, and she gets up next turn."
    return (
        "Captives lie in cocoons (hexagons). An unhurt Marine beside one can spend a whole turn on "
        "freeing him. He gets up next turn, wounded, and arming him takes another whole turn."
    )


def rooms(variant: Variant) -> str:
    court = counted(variant.expansion.guards, "guard")
    return (
        "The turn after a room is first entered, its card is turned: an Alien, a Facehugger, "
        f"nothing, or the Queen with {court}. For {lair.SENTRY_TURNS} turns after that, Sentry "
        "Aliens may appear there. A room marked ? has not been entered."
    )


def waves(variant: Variant) -> str:
    numbers = variant.expansion
    chance = sum(map(bool, numbers.wave_sizes)) / DIE
    return (
        f"Each turn there is a {chance:.0%} chance that {counted(numbers.waves, 'wave')} of up to "
        f"{counted(max(numbers.wave_sizes), 'Alien')} climb out of the numbered Stairwells."
    )


def reactor_rules(variant: Variant) -> str:
    numbers = variant.expansion
    shots = [
        f"{damage} for a {weapon_name(weapon)}"
        for weapon, damage in zip(WEAPONS, numbers.reactor_damage)
        if damage
    ]
    return (
        f"Gunfire damages the reactor: {', '.join([*shots, '0 to 9 for a grenade'])}. At "
        f"{numbers.critical_damage} a countdown of {numbers.critical_damage} turns begins, and at "
        f"0 all in the lair die. From {reactor.RISKY_UP_TO} down, the explosion catches the rising "
        "Elevator on a roll of the count or more."
    )
