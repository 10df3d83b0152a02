"""Endurance cards, in full."""

from dataclasses import replace

from xenogym.envs.drawing.table import Card as Face
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.display.card_words import effects_text
from xenogym.envs.glorious_day.model.cards import ANY_RANGE, ROLLS, Abilities, Card, Effect, Verb
from xenogym.envs.glorious_day.model.components import (
    BURST_COST,
    DEATH_ROLL,
    DEFENCE_ROLL,
    EQUIP_RANGE,
    STATS,
    TECH_ROLL,
    CardType,
)
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.marines.gear import fire_cost, weapon_range
from xenogym.envs.glorious_day.rules.pieces import Character

EFFECTS = {
    Verb.EXHAUST: "exhaust {cards}",
    Verb.DISCARD: "discard {cards} from the deck",
    Verb.RECYCLE: "put {cards} from the exhaust pile back under the deck",
    Verb.SALVAGE: "put {cards} from the discards back under the deck",
    Verb.REVEAL: "reveal the top card, and if it is any {word}, {then}",
    Verb.SPEND: "this card is used up",
    Verb.DIAL: "turn {whose} dial {way} by {size}",
    Verb.MOD: "{whose} {stat} goes {way} by {size} for this round",
    Verb.GRANT: "gain a free {word} in this activation",
    Verb.STAND: "stand up a neighbour who is down",
    Verb.SEAL: "barricade a door or an entry next to {who}, with no test",
    Verb.HIT: "kill up to {number} of the attacking Aliens",
    Verb.PEEK: "learn the worth of the nearest unknown blips, up to {number}",
    Verb.SPAWN: "bring in {blips} by the entry nearest the squad",
    Verb.RUSH: "the new blips rush {squares}",
    Verb.SURGE: "every blip moves {squares}",
    Verb.GROW: "the new swarm grows by {number}",
    Verb.BREACH: "the barricade nearest the squad falls",
    Verb.HUGGER: "a facehugger comes in",
}
REROLLS = {
    TECH_ROLL: "failed Tech test",
    DEFENCE_ROLL: "failed defence roll",
    DEATH_ROLL: "defence roll that would kill",
}


def effects_in_full(effects: list[Effect], who: str = "the character") -> str:
    return ", and ".join(_effect(effect, who) for effect in effects)


def _effect(effect: Effect, who: str) -> str:
    number = effect.number
    return EFFECTS[effect.verb].format(
        number=number,
        size=abs(number),
        way="up" if number > 0 else "down",
        cards=counted(number, "card"),
        blips=counted(number, "blip"),
        squares=counted(number, "square"),
        word=effect.word,
        stat=_stat_name(effect.word),
        who=who,
        whose="everyone's" if effect.everyone else f"{who}'s",
        then=effects_in_full(effect.then, who),
    )


def _stat_name(stat: str) -> str:
    return "recycling at a rest" if stat == "rest" else capital(stat)


def ability_texts(abilities: Abilities, who: str = "the character") -> list[str]:
    triggers = {
        "As each activation begins": abilities.on_activation,
        "As each activation ends": abilities.end_of_activation,
        "For an action": abilities.action,
        "For no action": abilities.free,
        "Just before a defence roll": abilities.react,
        "When it is drawn, revealed or discarded from the deck": abilities.now,
    }
    texts = [f"{when}: {effects_in_full(does, who)}." for when, does in triggers.items() if does]
    bonuses = zip(STATS, abilities.bonuses)
    texts += [f"{capital(_stat_name(stat))} {bonus:+}." for stat, bonus in bonuses if bonus]
    texts += [
        f"Firing the {weapon.replace('_', ' ')} costs {abs(by)} {'more' if by > 0 else 'less'}."
        for weapon, by in abilities.fire_costs.items()
    ]
    rerolls = [roll for bit, roll in REROLLS.items() if abilities.rerolls & bit]
    return texts + [f"Once a round, the first {roll} is rolled again." for roll in rerolls]


def _keywords(weapon: Card) -> dict[str, str]:
    """What each of the weapon's keywords means."""
    way = "lower" if weapon.roll > 0 else "higher"
    held = {
        "full auto": weapon.full_auto
        and f"after a hit it may fire again at any Alien in sight, for {BURST_COST} card",
        "area": weapon.area
        and "it rolls for every Alien on or next to the target, so no friend may be next to it",
        f"{weapon.dice} dice": weapon.dice > 1 and "the lowest counts",
        f"{weapon.hits} kills": weapon.hits > 1 and "a hit kills that many of one swarm",
        f"aim {-weapon.roll:+}": weapon.roll != 0
        and f"it hits as if the dial were {abs(weapon.roll)} {way}",
        "one use": weapon.spent and "it goes to the exhaust pile after an attack",
        "cumbersome": weapon.cumbersome and "it cannot fire at an attacking Alien",
        "bulky": weapon.bulky and "its bearer carries no other weapon",
        "backup": weapon.backup and "it is carried as well as a main weapon",
        "launcher": weapon.grenade_range > 0
        and f"its bearer's grenades reach {weapon.grenade_range} squares",
    }
    return {keyword: meaning for keyword, meaning in held.items() if meaning}


def _reach(squares: int) -> str:
    return "any" if squares >= ANY_RANGE else str(squares)


def _gist(card: Card) -> str:
    """A few words for the face of a card that is no weapon."""
    abilities = card.abilities
    effects = card.played_effects() or abilities.now or abilities.on_activation
    parts = [effects_text(effects or abilities.end_of_activation)]
    parts += [f"{stat} {bonus:+}" for stat, bonus in zip(STATS, abilities.bonuses) if bonus]
    parts += [f"{roll} reroll" for roll, bit in ROLLS.items() if abilities.rerolls & bit]
    return ", ".join(filter(None, parts))


def face(key: str, card: Card, copies: int = 1) -> Face:
    title = capital(card.title) + (f" ({copies})" if copies > 1 else "")
    facts = {"Type": card.type.value}
    if not card.is_hazard:
        facts["To equip" if card.is_gear else "To play"] = counted(card.cost, "card")
    text = ability_texts(card.abilities)
    if card.abilities.free:
        text.append("Play it in an activation of yours, or in an attack if it can help there.")
    if card.is_gear:
        text.append(f"Before acting, a hero may equip anyone within {EQUIP_RANGE} steps with it.")
    if card.type is not CardType.WEAPON:
        return Face(key, title, _gist(card), facts, text)
    keywords = [f"{capital(word)}: {meaning}." for word, meaning in _keywords(card).items()]
    return _with_numbers(Face(key, title, "", facts, keywords + text), card, card.range, card.fire)


def _with_numbers(plain: Face, weapon: Card, reach: int, cost: int) -> Face:
    facts = {**plain.facts, "Range": _reach(reach), "To fire": counted(cost, "card")}
    status = ["any range" if reach >= ANY_RANGE else f"range {reach}", *list(_keywords(weapon))[:1]]
    return replace(plain, status=", ".join(status), facts=facts)


def borne_face(key: str, variant: Variant, bearer: Character, card: Card) -> Face:
    """With the range and the cost that it has in this character's hands."""
    if card.type is not CardType.WEAPON:
        return face(key, card)
    reach, cost = weapon_range(variant, bearer, card), fire_cost(variant, bearer, card)
    return _with_numbers(face(key, card), card, reach, cost)


def summary(card: Card) -> str:
    """All that it does in a line, with its keywords named but not explained."""
    parts = ability_texts(card.abilities)
    if card.type is CardType.WEAPON:
        numbers = [f"Range {_reach(card.range)}", f"{counted(card.fire, 'card')} to fire"]
        parts.insert(0, f"{', '.join([*numbers, *_keywords(card)])}.")
    return " ".join(parts)
