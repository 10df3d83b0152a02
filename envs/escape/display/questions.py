"""What the deciding seat is asked."""

from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.display.names import sector_name
from xenogym.envs.escape.model.actions import PASS, SECTOR
from xenogym.envs.escape.model.components import Item, is_any_noise, is_own_noise
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions
from xenogym.envs.escape.rules.public import Prompt


def question(known: Knowledge) -> str:
    asked = known.public.prompt
    if asked is Prompt.START:
        return "Choose in secret the pod where you start. You go back to it when you are killed."
    if asked is Prompt.AIM:
        return "Aim the Spotlight at any sector. The outlined ones are likely to hold someone."
    asks = {Prompt.MOVE: _move, Prompt.ACT: _act, Prompt.NOISE: _noise, Prompt.END: _end}
    return asks[asked](known)


def _move(known: Knowledge) -> str:
    if legal_actions(known)[-1] < SECTOR:
        return "You have nowhere to move, so you must stay put."
    if not known.me.human:
        return f"Move up to {3 if known.status.fed else 2} steps in secret. You may then attack."
    run = ", or 2 with your Adrenaline" if known.me.holds(Item.ADRENALINE) else ""
    return f"Move 1 step in secret{run}."


def _act(known: Knowledge) -> str:
    here = f"You are in {sector_name(known.zone, known.me.sector)}."
    usual = "draw a sector card" if known.me.card_due else "keep quiet"
    if legal_actions(known) == [PASS]:
        return f"{here} Now {usual}."
    return f"{here} {'Use an item' if known.me.human else 'Attack it'}, or {usual}?"


def _noise(known: Knowledge) -> str:
    card = known.me.card
    if is_any_noise(card):
        return (
            "You may lie: click any sector to announce a noise there. "
            "The outlined ones are the easiest to believe."
        )
    if is_own_noise(card):
        return "You drew Noise in your sector, so you must announce where you are."
    return "You drew Silence." if card else "You have no card to announce."


def _end(known: Knowledge) -> str:
    held, limit, legal = len(known.me.hand), known.item_limit(), legal_actions(known)
    if held <= limit:
        extras = "an item or your power" if known.variant.powers else "an item"
        return "End your turn." if legal == [PASS] else f"End your turn, or first use {extras}?"
    over = f"You hold {counted(held, 'item')} and may keep only {limit}."
    if not known.me.human:
        return f"{over} Discard one: an alien cannot use any."
    return f"{over} Discard one, or use one if you can."
