"""The cards of the players, and of a seat's own role and hand."""

from dataclasses import replace

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import glossary, things
from xenogym.envs.escape.display.board_text import ONCE_A_GAME, fate
from xenogym.envs.escape.display.briefing import INFECTION
from xenogym.envs.escape.display.names import (
    CHARACTER_NAMES,
    ITEM_NAMES,
    SEAT_TITLES,
    character_title,
    sector_name,
)
from xenogym.envs.escape.display.odds import ROUNDING, percent
from xenogym.envs.escape.model.components import Character, Item
from xenogym.envs.escape.rules.events import EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Status

LAST_TURNS = {
    EventKind.NO_DRAW: "drew no card",
    EventKind.SILENCE: "silence",
    EventKind.NOISE: "noise",
    EventKind.ATTACKED: "attacked",
}


def roster(analysis: Analysis) -> list[Card]:
    """It never shows whose turn it is, since a wait there would betray a person's seat."""
    known = analysis.known
    own = replace(open_card(known), title=f"{SEAT_TITLES[known.seat]} (you)")
    return [
        replace(own, state=own.state or "acting") if seat == known.seat else _other(analysis, seat)
        for seat in range(known.variant.players)
    ]


def open_card(known: Knowledge) -> Card:
    """A player with its secrets, for itself or for a spectator."""
    me, status = known.me, known.status
    card = _public_card(known, known.seat, me.human, _role(status, me.character, me.human))
    if not status.aboard or me.sector == NOWHERE:
        return card
    facts = {"Sector": sector_name(known.zone, me.sector), **card.facts}
    if me.hand:
        facts["Items"] = ", ".join(ITEM_NAMES[item] for item in me.hand)
    return replace(card, facts=facts, text=_abilities(known))


def _other(analysis: Analysis, seat: int) -> Card:
    known = analysis.known
    status, chance = known.public.statuses[seat], analysis.beliefs().human_chances[seat]
    if status.shown_human or status.shown_alien:
        role = _role(status, status.character, status.shown_human)
        card = _public_card(known, seat, status.shown_human, role)
        if known.variant.powers and status.character in glossary.POWERS:
            return replace(card, text=[glossary.POWERS[status.character]])
        return card
    if not ROUNDING < chance < 1 - ROUNDING:
        card = _public_card(known, seat, chance > 0.5, f"Surely {_kind(chance > 0.5).lower()}")
        return replace(card, text=["This follows from your own role and all that you have heard."])
    card = _public_card(known, seat, None, f"{percent(chance)} human".capitalize())
    return replace(card, text=["The role is secret. The chance is estimated from what you heard."])


def _kind(human: bool) -> str:
    return "Human" if human else "Alien"


def _role(status: Status, character: Character | None, human: bool) -> str:
    if status.infected:
        return "Infected alien"
    if human and character:
        return character_title(character)
    return "Fed alien" if status.fed else _kind(human)


def _public_card(known: Knowledge, seat: int, human: bool | None, role: str) -> Card:
    """`human` is None while the role is in doubt."""
    status, variant = known.public.statuses[seat], known.variant
    facts = {"Turn order": f"{seat + 1} of {variant.players}", "Kills": str(status.kills)}
    card = Card(things.player(seat), SEAT_TITLES[seat], facts=facts)
    if human is not None:
        card = replace(card, side="marines" if human else "aliens")
    if not status.aboard:
        return replace(card, status=f"{role}, {fate(status)}", state="spent")
    if variant.items:
        facts["Items"] = str(status.items)
    if status.last_turn is not None:
        facts["Last turn"] = LAST_TURNS[status.last_turn.kind]
    notes = [counted(status.kills, "kill") if variant.arena else role]
    if status.last_heard != NOWHERE:
        heard = known.zone.label(status.last_heard)
        facts["Last heard"] = f"{heard} in round {status.last_heard_round}"
        notes.append(f"heard in {heard}")
    return replace(card, status=", ".join(notes))


def role_card(known: Knowledge) -> Card:
    me = known.me
    role = f"{CHARACTER_NAMES[me.character]}, a human" if me.human else "an alien"
    return Card(
        "role",
        f"You are {role}",
        _power_status(known) if known.status.aboard else fate(known.status).capitalize(),
        text=_abilities(known),
        side="marines" if me.human else "aliens",
    )


def _abilities(known: Knowledge) -> list[str]:
    variant, me = known.variant, known.me
    if me.human:
        power = [f"Power: {glossary.POWERS[me.character]}"] if variant.powers else []
        return ["A human moves 1 step a turn.", *power]
    moves = "Having fed, it moves up to 3 steps." if known.status.fed else ""
    text = [f"{moves or glossary.alien_move_rule(variant)} It may then attack its own sector."]
    return [*text, INFECTION] if known.status.infected else text


def _power_status(known: Knowledge) -> str:
    me = known.me
    if known.variant.powers and me.character in ONCE_A_GAME:
        return "Power used" if me.power_spent else "Power unused"
    return ""


def hand(known: Knowledge) -> list[Card]:
    return [_held_item(known, item) for item in known.me.hand]


def _held_item(known: Knowledge, item: Item) -> Card:
    text = [glossary.ITEM_RULES[item], glossary.item_use_rule(known.variant)]
    card = Card(things.item(item), ITEM_NAMES[item], glossary.ITEM_GISTS[item], text=text)
    if not known.me.human:
        return replace(card, status="No use to an alien", state="spent")
    if item is Item.TELEPORT:
        return replace(card, facts={"Teleports left": str(known.teleports_left())})
    return card
