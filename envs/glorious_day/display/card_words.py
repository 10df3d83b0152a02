"""What cards do, in words."""

from xenogym.envs.glorious_day.model.cards import Card, Effect, TrackerCard, Verb
from xenogym.envs.glorious_day.model.components import STATS, CardType

EFFECTS = {
    Verb.EXHAUST: "exhaust {number}",
    Verb.DISCARD: "discard {number}",
    Verb.RECYCLE: "recycle {number}",
    Verb.SALVAGE: "return {number} from the discards",
    Verb.REVEAL: "reveal a card, and for any {word}, {then}",
    Verb.SPEND: "it is spent",
    Verb.DIAL: "dial {number:+}",
    Verb.MOD: "{word} {number:+} this round",
    Verb.GRANT: "a free {word}",
    Verb.REROLL: "reroll a {word} roll",
    Verb.STAND: "stand a neighbour up",
    Verb.SEAL: "barricade with no test",
    Verb.HIT: "hit the attacker for {number}",
    Verb.PEEK: "look at {number} of the nearest blips",
    Verb.SPAWN: "{number} more by the nearest entry",
    Verb.RUSH: "they rush {number} squares",
    Verb.SURGE: "every blip moves {number}",
    Verb.GROW: "the swarm grows by {number}",
    Verb.BREACH: "the nearest barricade falls",
    Verb.HUGGER: "a facehugger comes",
}
PLACES = {"T": "a new tunnel", "N": "the nearest entry"}
CONDITIONS = {"hidden": "if unseen, ", "active": "if seen, "}


def effects_text(effects: list[Effect]) -> str:
    return ", ".join(map(_effect_text, effects))


def _effect_text(effect: Effect) -> str:
    then = effects_text(effect.then)
    text = EFFECTS[effect.verb].format(word=effect.word, number=effect.number, then=then)
    return f"{text} for everyone" if effect.everyone else text


def tracker_text(card: TrackerCard) -> str:
    place = PLACES.get(card.at, f"entry {card.at}")
    blips = f"{card.blips or 'no'} blip{'s' * (card.blips != 1)} at {place}"
    text = f"level {card.level} card, {blips}"
    if not card.effects:
        return text
    return f"{text}; {CONDITIONS.get(card.type, '')}{effects_text(card.effects)}"


def card_text(card: Card) -> str:
    abilities = card.abilities
    triggers = {
        "on activating": abilities.on_activation,
        "after activating": abilities.end_of_activation,
        "for an action": abilities.action,
        "for free": abilities.free,
        "when attacked": abilities.react,
    }
    parts = [f"{when}, {effects_text(effects)}" for when, effects in triggers.items() if effects]
    parts += [f"{stat} {bonus:+}" for stat, bonus in zip(STATS, abilities.bonuses) if bonus]
    if abilities.rerolls:
        parts.append("allows a reroll")
    if card.type is CardType.WEAPON:
        parts.append(f"a weapon that exhausts {card.fire} to fire")
    return f"{card.title} (costs {card.cost}): {'; '.join(parts)}"
