"""The cards of the Marines and of the creatures."""

from functools import lru_cache

from xenogym.envs.aliens1989.display import rule_text
from xenogym.envs.aliens1989.display.board_text import conditions, listed_marines
from xenogym.envs.aliens1989.display.phrases import ATTACKS, attack_table, odds
from xenogym.envs.aliens1989.display.pieces import creature_key, is_acting, is_moving, marine_key
from xenogym.envs.aliens1989.display.words import weapon_name
from xenogym.envs.aliens1989.model.components import Creature, Health, Hold, Weapon
from xenogym.envs.aliens1989.model.odds import LONG_RANGE, kill_chance
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.aiming import rolls_for
from xenogym.envs.aliens1989.rules.alien_moves import full_move
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import capital

RANGES = (1, 2, 3, 5, LONG_RANGE)  # the first of each band
HOLDS = {
    Hold.IN_COMBAT: "In combat: can only melee, and is attacked again each turn.",
    Hold.GRABBED: "Grabbed: cannot act, and is carried off as the next turn begins, unless a "
    "friend kills the Alien or drives it off.",
}


def squad(known: Knowledge) -> list[Card]:
    """In the order of play. An unarmed Marine is left out until he has a part in the battle."""
    public, listed = known.public, listed_marines(known)
    others = [
        marine
        for marine in known.marines
        if marine not in listed
        and (known.is_on_map(marine) or marine.number in public.unordered or known.map.is_ship)
    ]
    return [_marine(known, marine) for marine in listed + others]


def _marine(known: Knowledge, marine: Marine) -> Card:
    variant = known.variant
    card, key = variant.cards[marine.number], marine_key(variant, marine.number)
    facts = {"Actions": str(card.actions), "Melee": str(card.melee)}
    facts |= {"Points": str(card.points)} if variant.campaign else {}
    if fate := _fate(known, marine):
        return Card(key, card.name, fate, facts, side="marines", state="spent")
    if marine.square != NOWHERE:
        facts["Square"] = known.grid.name(marine.square)
    weapons = [marine.weapon] if marine.weapon else []
    weapons += [Weapon.FLAME] * marine.twin_weapon
    notes = [" and ".join(map(weapon_name, weapons)) or "unarmed", *conditions(known, marine)]
    notes += ["unseen"] * (marine.number in known.unseen) + ["carried"] * marine.carried
    is_hurt = marine.health is not Health.HEALTHY or marine.hold is not Hold.FREE
    return Card(
        key,
        card.name,
        ", ".join(notes),
        facts,
        [
            *_plight(known, marine),
            *(line for weapon in weapons for line in weapon_text(variant, marine, weapon)),
            *_fighting(variant, marine.number),
            *["Has a torch to cut the Door."] * (card.torch and rule_text.has_door(known)),
        ],
        "marines",
        "acting" if is_acting(known, marine) else "hurt" if is_hurt else "",
    )


def _fate(known: Knowledge, marine: Marine) -> str:
    if marine.health is Health.DEAD:
        is_captive = any(number == marine.number for number, _ in known.public.story.taken)
        return "carried off" if is_captive else "dead"
    if marine.escaped or marine.aside:
        return "doomed" if marine.doomed else "safe" if marine.escaped else "not in this battle"
    return ""


def _plight(known: Knowledge, marine: Marine) -> list[str]:
    lines = [HOLDS[marine.hold]] if marine.hold in HOLDS else []
    if marine.cocooned:
        lines.append(rule_text.cocoons(known.public.mission()))
    elif marine.health is Health.INCAPACITATED:
        lines.append("Incapacitated: cannot act. A friend who steps here picks the body up.")
    elif marine.health is Health.WOUNDED:
        lines.append("Wounded: shoots worse, as shown below. Another wound incapacitates.")
    return lines + ["Doomed: does not count as a survivor."] * marine.doomed


def weapon_text(variant: Variant, marine: Marine, weapon: Weapon) -> list[str]:
    return _weapon_text(variant, marine.number, weapon, marine.health is Health.WOUNDED)


@lru_cache(256)
def _weapon_text(variant: Variant, number: int, weapon: Weapon, is_wounded: bool) -> list[str]:
    """It is worked out for a loaded weapon, since a hive may not see the ammunition."""
    marine = Marine(number)
    marine.health = Health.WOUNDED if is_wounded else Health.HEALTHY
    rolls, lines = rolls_for(variant, marine, weapon), []
    for aim in range(1, variant.cards[number].actions + 1):
        chances = [kill_chance(rolls.needed(aim, distance, False)) for distance in RANGES]
        lines.append(f"Aim {aim}: {' / '.join(f'{chance:.0%}' for chance in chances)}.")
    title = f"{capital(weapon_name(weapon))}, to hit at range 1 / 2 / 3-4 / 5-6 / 7+:"
    return [title, *lines, *[rule_text.FLAME] * (weapon is Weapon.FLAME)]


@lru_cache(64)
def _fighting(variant: Variant, number: int) -> list[str]:
    melee = variant.cards[number].melee
    attacked = odds(attack_table(variant, Creature.ALIEN), ATTACKS, melee)
    return [f"A melee blow lands {kill_chance(melee):.0%} of the time. If attacked: {attacked}."]


def creature(known: Knowledge, alien: Alien) -> Card:
    variant = known.variant
    notes = ["stunned, so it misses its next move"] * alien.stunned + ["asleep"] * alien.asleep
    if alien.victim != NOBODY:
        is_grabbed = known.marines[alien.victim].hold is Hold.GRABBED
        verb = "has grabbed" if is_grabbed else "in combat with"
        notes.append(f"{verb} {variant.cards[alien.victim].name}")
    facts = {"Square": known.grid.name(alien.square), "Move": str(full_move(known, alien))}
    facts |= {"Hits taken": str(known.public.lair.queen_hits)} if alien.is_queen() else {}
    return Card(
        creature_key(known, alien),
        alien.kind.name.title(),
        ", ".join(notes),
        facts,
        [rule_text.creature(variant, alien.kind), *[rule_text.ASLEEP] * alien.asleep],
        "aliens",
        "acting" if is_moving(known, alien) else "",
    )
