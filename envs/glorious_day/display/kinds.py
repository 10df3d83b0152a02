"""The kinds of action, and the cards that they use, by name, for counting what gets played."""

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.queries.surroundings import (
    has_barricade,
    object_beside,
    usable_gear,
)

ANSWERS = {
    Prompt.FIRST_HERO: "go first",
    Prompt.ORDER_GRUNT: "activate a grunt",
    Prompt.LEFTOVER_GRUNT: "activate a grunt",
    Prompt.PROMOTE: "promote",
    Prompt.BEARER: "pick a bearer",
    Prompt.VICTIM: "pick a victim",
    Prompt.COMPUTER: "look up a mission blip",
    Prompt.RECYCLE: "recycle from hand",
    Prompt.SAVE_CARD: "save a card",
    Prompt.GUN_BOARD: "set up a gun",
    Prompt.GUN_SQUARE: "set up a gun",
    Prompt.GUN_FACING: "set up a gun",
    Prompt.START_SQUARE: "pick a starting square",
    Prompt.START_GEAR: "change starting gear",
}
FIRING = {Prompt.ACT: "fire", Prompt.BURST: "burst", Prompt.DEFENSIVE_FIRE: "defensive fire"}
OTHERS = [
    *("pass", "move", "aim", "rest", "draw", "barricade a door", "barricade an entry", "unbar"),
    *("search", "open a crate", "use the computer", "use gear", "equip", "unequip"),
    *("play an event", "play an event in an attack", "play Rescue", "play Resupply"),
    *("hive: hold", "hive: hunt", "hive: redirect"),
]


def all_kinds(variant: Variant) -> list[str]:
    cards = [_name(card) for card in variant.cards if not card.is_hazard]
    return list(dict.fromkeys([*OTHERS, *FIRING.values(), *ANSWERS.values(), *cards]))


def _name(card: Card) -> str:
    return f"{card.type.value}: {card.title}"


def kinds_of(known: Knowledge, action: int) -> list[str]:
    """A card counts when it is equipped, fired, used or played."""
    if action == actions.PASS:
        return ["pass"]
    if known.is_hive:
        order = "hold" if action == actions.HOLD else "hunt"
        return [f"hive: {order if action < actions.ENTRY else 'redirect'}"]
    if known.prompt is Prompt.SIDE_MISSION:
        return ["play Rescue" if action == actions.PLAY_RESCUE else "play Resupply"]
    if known.prompt in ANSWERS:
        return [ANSWERS[known.prompt]]
    if actions.is_card(action):
        card = known.variant.cards[actions.card_of(action)]
        playing = "play an event" if known.is_acting else "play an event in an attack"
        return ["equip" if card.is_gear else playing, _name(card)]
    return _actors_kinds(known, action)


def _actors_kinds(known: Knowledge, action: int) -> list[str]:
    public, actor, cards = known.public, known.public.actor(), known.variant.cards
    if actions.is_shot(action):
        return [FIRING[known.prompt], _name(cards[actor.gear[actions.fired_slot(action)]])]
    if action == actions.GEAR_ACTION:
        return ["use gear", _name(cards[actor.gear[usable_gear(public, actor)]])]
    if action <= actions.AIM:
        return ["aim" if action == actions.AIM else "move"]
    if action < actions.BARRICADE:
        return ["rest"] if action == actions.REST else ["rest", "draw"]
    if action < actions.INTERACT:
        if has_barricade(public, actor.square, action - actions.BARRICADE):
            return ["unbar"]
        return ["barricade an entry" if action == actions.BARRICADE_ENTRY else "barricade a door"]
    if action == actions.INTERACT:
        square = object_beside(public, actor.square)
        if square in public.mission.mission_blips:
            return ["search"]
        return ["open a crate" if square in public.mission.crates else "use the computer"]
    return ["unequip"]
