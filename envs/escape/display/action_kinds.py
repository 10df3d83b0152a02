"""Names for the kinds of action and for the items, by which their use is counted."""

from xenogym.envs.escape.display.names import ITEM_NAMES
from xenogym.envs.escape.model import actions
from xenogym.envs.escape.model.components import ITEMS, Character, Item
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt

TURN_KINDS = ["move", "attack", "draw a sector card", "keep quiet", "end the turn"]
NOISE_KINDS = ["announce the truth", "lie"]
POWER_KINDS = {
    Character.FIRST_OFFICER: "power: stay put",
    Character.CO_PILOT: "power: teleport",
    Character.MEDIC: "power: reveal",
}
BUTTON_ITEMS = {
    actions.ATTACK: Item.ATTACK,
    actions.SEDATE: Item.SEDATIVES,
    actions.TELEPORT: Item.TELEPORT,
    actions.SPOTLIGHT: Item.SPOTLIGHT,
}


def every_kind(variant: Variant) -> list[str]:
    kinds = [*TURN_KINDS, *NOISE_KINDS]
    items = [item for item in ITEMS if item in variant.items]
    kinds += [_discard(item) for item in items]
    if variant.arena:
        return [*kinds, "choose a start"]
    kinds += [_use(item) for item in items if item is not Item.DEFENCE]  # It plays itself.
    if Item.SPOTLIGHT in items:
        kinds.append("aim a Spotlight")
    if variant.powers:
        kinds += [kind for character, kind in POWER_KINDS.items() if character in variant.crew]
    return kinds


def kinds_of(known: Knowledge, action: int) -> list[str]:
    if action >= actions.SECTOR:
        return _sector_kinds(known, action - actions.SECTOR)
    if action >= actions.REVEAL:
        return [POWER_KINDS[Character.MEDIC]]
    if action >= actions.DISCARD:
        return [_discard(ITEMS[action - actions.DISCARD])]
    if action == actions.PASS:
        return [_pass_kind(known)]
    if not known.me.human:
        return ["attack"]
    item = BUTTON_ITEMS[action]
    return [_use(item) if known.me.holds(item) else POWER_KINDS[Character.CO_PILOT]]


def _sector_kinds(known: Knowledge, sector: int) -> list[str]:
    prompt, me = known.public.prompt, known.me
    if prompt is Prompt.MOVE:
        runs = me.human and not known.zone.adjacent(me.sector, sector)
        return ["move", _use(Item.ADRENALINE)] if runs else ["move"]
    if prompt is Prompt.NOISE:
        return ["announce the truth" if sector == me.sector else "lie"]
    return ["aim a Spotlight" if prompt is Prompt.AIM else "choose a start"]


def _pass_kind(known: Knowledge) -> str:
    prompt, me = known.public.prompt, known.me
    if prompt is Prompt.MOVE:
        is_stuck = not known.moves().actions[me.sector]
        return "keep quiet" if is_stuck else POWER_KINDS[Character.FIRST_OFFICER]
    if prompt is Prompt.END:
        return "end the turn"
    return "draw a sector card" if me.card_due else "keep quiet"


def _use(item: Item) -> str:
    return f"use: {ITEM_NAMES[item]}"


def _discard(item: Item) -> str:
    return f"discard: {ITEM_NAMES[item]}"
