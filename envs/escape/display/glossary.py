"""What each item, power and kind of sector does in a variant, for cards and for the rules."""

from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.display.names import CARD_NAMES
from xenogym.envs.escape.model.components import (
    ITEMS,
    PILOT_TELEPORTS,
    Character,
    Item,
    SectorCard,
    is_any_noise,
    is_own_noise,
)
from xenogym.envs.escape.model.variant import ARENA_PODS, Variant
from xenogym.envs.escape.model.zone_map import Terrain

ITEM_GISTS = {
    Item.ADRENALINE: "Move 2 steps",
    Item.ATTACK: "Kill in your sector",
    Item.SEDATIVES: "Skip a sector card",
    Item.TELEPORT: "Jump to the start",
    Item.SPOTLIGHT: "See who is near a sector",
    Item.DEFENCE: "Survive one attack",
}
ITEM_RULES = {
    Item.ADRENALINE: "Move 2 steps in place of 1. It is spent when you pick a sector 2 steps away.",
    Item.ATTACK: "After your move, kill everyone else in your sector, as an alien does. "
    "Everyone is told which sector.",
    Item.SEDATIVES: "After moving to a dangerous sector, draw no sector card.",
    Item.TELEPORT: "Jump to the human start, before or after your move and as well as it. "
    "You cannot in a turn that began there.",
    Item.SPOTLIGHT: "Name any sector. Everyone in it or next to it, you included, is seen, "
    "though their roles stay secret.",
    Item.DEFENCE: "It plays itself when you are attacked. You survive, but everyone learns where "
    "you are.",
}
POWERS = {
    Character.CAPTAIN: "Draws no card on first entering a dangerous sector, which looks like a "
    "safe move.",
    Character.PILOT: f"Uses each Teleport card {PILOT_TELEPORTS} times. Keeping the card shows "
    "who the Pilot is.",
    Character.PSYCHOLOGIST: "Begins on the alien start, and so may pass for an alien.",
    Character.SOLDIER: "Keeps one more item than the limit. Doing so shows who the Soldier is.",
    Character.FIRST_OFFICER: "May stay put once and draw no card, which looks like a safe move.",
    Character.CO_PILOT: "May teleport once without a card, which shows who the Co-pilot is.",
    Character.ENGINEER: "Draws two pod cards at a pod, and escapes if either is green.",
    Character.MEDIC: "May once make a player show their character, which also shows who the "
    "Medic is.",
}
TERRAIN_TITLES = {
    Terrain.SAFE: "Safe sector",
    Terrain.DANGEROUS: "Dangerous sector",
    Terrain.POD: "Escape pod",
    Terrain.HUMAN_START: "Human start",
    Terrain.ALIEN_START: "Alien start",
}
CLOSED_POD_RULE = "This pod has been tried. It can be crossed, but nobody may stop on it."


def items_in_play(variant: Variant) -> list[Item]:
    return [item for item in ITEMS if item in variant.items]


def card_name(card: SectorCard) -> str:
    """A sector card without its icon, which the item that follows speaks for."""
    return CARD_NAMES[card].split(",")[0]


def terrain_rule(variant: Variant, terrain: Terrain) -> str:
    if terrain is Terrain.DANGEROUS:
        return "Whoever stops here draws a sector card, unless they attack."
    if terrain is Terrain.SAFE:
        closed = "In the arena, nobody may enter or cross it."
        return closed if variant.arena else "Whoever stops here draws no card, and makes no noise."
    if terrain is Terrain.POD:
        return pod_rule(variant)
    return "No move may enter or cross a start, and nobody can be attacked on one."


def pod_rule(variant: Variant) -> str:
    if variant.arena:
        starts = min(ARENA_PODS, len(variant.zone.pods))
        return f"Players start on pods 1 to {starts}. A pod can be crossed, but not stopped on."
    if variant.race:
        return "Every pod works. The first human to stop on one ends the game."
    if not variant.reds:
        return "A human who stops on an open pod escapes, and the pod closes."
    return (
        "A human who stops on an open pod draws a pod card: green is an escape, and red a damaged "
        "pod. Either way the pod closes."
    )


def sector_deck_rule(variant: Variant) -> str:
    deck = variant.sector_cards
    return (
        f"Of the {counted(len(deck), 'sector card')}, {sum(map(is_own_noise, deck))} make you "
        f"announce your true sector, {sum(map(is_any_noise, deck))} let you lie by naming any "
        f"sector, and {deck.count(SectorCard.SILENCE)} are Silence. Nobody else sees your card."
    )


def item_source(variant: Variant) -> str:
    if variant.silence_gives_items:
        return "Each Silence gives you an item."
    icons = sum(map(variant.gives_item, variant.sector_cards))
    return f"{icons} of the noise cards also give you an item."


def item_limit_rule(limit: int) -> str:
    return f"You may keep {counted(limit, 'item')}. With more, you must give one up that turn."


def item_use_rule(variant: Variant) -> str:
    if variant.arena:
        return "Aliens cannot use items, so here they do nothing."
    how = "Using one shows it, and proves that you are human."
    if variant.face_down_items:
        how = "Adrenaline, Attack and Sedatives are used face down, but any use proves you human."
    return f"Only humans can use items, each once. {how}"


def alien_move_rule(variant: Variant) -> str:
    fed = ", or up to 3 once it has fed by killing a human"
    return f"An alien moves 1 or 2 steps{fed if variant.feeding and not variant.arena else ''}."
