"""Names for the kinds of action, the cards and the items, by which their use is counted."""

from xenogym.envs.alone.display.card_words import title
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Use
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE

# The prompts at which every answer but a refusal is of one kind
PLAIN_KINDS = {
    Prompt.AIM: "choose a target",
    Prompt.REVEAL: "reveal a sector",
    Prompt.PICK: "pick an item",
    Prompt.DISMANTLE: "dismantle",
    Prompt.IMPROVE: "improve",
    Prompt.SPARE_CHARGE: "place a spare charge",
    Prompt.SWAP: "swap rooms",
    Prompt.SWAP_WITH: "swap rooms",
    Prompt.START: "place the Hero",
    Prompt.DRAW: "draw",
    Prompt.LAIR: "place a creature",
    Prompt.SPAWN_POINT: "place a creature",
    Prompt.BOSS_START: "place the boss",
    Prompt.MOVER: "move a creature",
    Prompt.DESTINATION: "choose a destination",
    Prompt.PULL: "pull a creature",
    Prompt.REMOVAL: "remove a creature",
    Prompt.FIRST_DANGER: "place danger",
    Prompt.DANGER: "place danger",
    Prompt.DARKEN: "darken",
    Prompt.DARKEN_BESIDE: "darken",
}
SIMPLE_KINDS = {
    actions.BULLET_TIME: "bullet time",
    actions.RECOVER_LIFE: "recover life",
    actions.RECOVER_SELF_CONTROL: "recover self-control",
    actions.DECLINE: "decline to upgrade",
    actions.PASS: "pass",
}
BLOCK, UNARMED = "block a door", "weapon: unarmed"
EARLY_FACE_DOWN, LATE_FACE_DOWN = "face down at an action", "face down as a turn ends"


def every_kind(variant: Variant) -> list[str]:
    kinds = [*printed.TIMINGS[: printed.ON_ROLL], BLOCK, UNARMED, EARLY_FACE_DOWN, LATE_FACE_DOWN]
    kinds += [*SIMPLE_KINDS.values(), *PLAIN_KINDS.values()]
    kinds += [f"spawn: {title(kind)}" for kind in printed.KINDS]
    kinds += [f"deck: {title(name)}" for name in variant.deck_names]
    for number, item in enumerate(variant.items):
        if item.use is not Use.ARMOUR:  # Armour works by itself.
            kinds.append(_item(variant, number))
    for number, card in enumerate(variant.cards):
        if card.copies:
            kinds.append(f"card: {title(card.name)}")
        if card.copies and len(card.branches) > 1:
            kinds += [_branch(variant, number, branch) for branch in range(2)]
    return list(dict.fromkeys(kinds))


def kinds_of(known: Knowledge, action: int) -> list[str]:
    if action in SIMPLE_KINDS:
        return [SIMPLE_KINDS[action]]
    if known.question.prompt in PLAIN_KINDS:
        return [PLAIN_KINDS[known.question.prompt]]
    if isinstance(known, EvilKnowledge):
        return [_evil_kind(known, action)]
    return _hero_kinds(known.variant, action)


def _hero_kinds(variant: Variant, action: int) -> list[str]:
    timing = actions.timing_of(action)
    if timing == NONE:
        return [_item(variant, action - actions.ITEM)]
    if timing == printed.ON_FIGHT:
        weapon = aiming.weapon(variant, actions.mode_of(action))
        return ["fight", UNARMED if weapon == NONE else _item(variant, weapon)]
    return [printed.TIMINGS[timing]] + [BLOCK] * actions.blocks_door(action)


def _evil_kind(known: EvilKnowledge, action: int) -> str:
    variant, question = known.variant, known.question
    if question.prompt is Prompt.DECK:
        return f"deck: {title(variant.deck_names[action - actions.OPTION])}"
    if question.prompt is Prompt.BRANCH:
        return _branch(variant, question.card, action - actions.OPTION)
    if action >= actions.FACE_DOWN:
        return LATE_FACE_DOWN if question.timing == printed.ON_TURN_END else EARLY_FACE_DOWN
    if action >= actions.FACE_UP:
        return f"card: {title(variant.cards[action - actions.FACE_UP].name)}"
    token = action - actions.TOKEN
    if known.map.creature(token) is None:
        return f"spawn: {title(printed.KINDS[printed.kind_of(token)])}"
    return PLAIN_KINDS[Prompt.MOVER]


def _item(variant: Variant, number: int) -> str:
    item = variant.items[number]
    return f"{'item' if item.use is Use.FREE else 'weapon'}: {title(item.name)}"


def _branch(variant: Variant, card: int, branch: int) -> str:
    return f"{['first', 'second'][branch]} choice: {title(variant.cards[card].name)}"
