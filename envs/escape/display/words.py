"""Prompts, actions and events in words, for one seat."""

from collections.abc import Iterator

from xenogym.envs.core import NOWHERE
from xenogym.envs.escape.display.names import (
    CARD_NAMES,
    CHARACTER_NAMES,
    ITEM_NAMES,
    seat_name,
    sector_name,
)
from xenogym.envs.escape.model import actions
from xenogym.envs.escape.model.components import ITEMS, Character, Item, SectorCard
from xenogym.envs.escape.model.zone import Zone
from xenogym.envs.escape.rules.ending import outcome
from xenogym.envs.escape.rules.events import Event, EventKind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Ending, Prompt

# What everyone is told. Drawing a sector card is told through the announcement that follows.
SENTENCES = {
    EventKind.ROUND: "Round {round}",
    EventKind.MOVED: "{who} moves.",
    EventKind.NO_DRAW: "{who} draws no card.",
    EventKind.SILENCE: "{who} announces silence.",
    EventKind.NOISE: "{who} announces noise in {sector}.",
    EventKind.ATTACKED: "{who} attacks {sector}.",
    EventKind.DEFENDED: "{who} survives in {sector}.",
    EventKind.KILLED: "{who} is killed, and was {character}.",
    EventKind.FED: "{who} has fed, and now moves up to 3 steps.",
    EventKind.INFECTED: "{who} rises in {sector} as an alien.",
    EventKind.RESPAWNED: "{who} goes back to its start.",
    EventKind.ITEM_DRAWN: "{who} draws an item.",
    EventKind.USED: "{who} uses {item}.",
    EventKind.USED_FACE_DOWN: "{who} uses an item face down.",
    EventKind.DISCARDED: "{who} discards an item.",
    EventKind.DROPPED: "{who} loses its items.",
    EventKind.ITEMS_SHUFFLED: "The discarded items are shuffled into a new deck.",
    EventKind.TELEPORTED: "{who} teleports to the human start.",
    EventKind.SPOTLIGHT: "{who} lights up {sector} and the sectors around it.",
    EventKind.LIT: "{who} is seen in {sector}.",
    EventKind.TWO_POD_CARDS: "{who} draws two pod cards: {pod_cards}.",
    EventKind.ESCAPED: "{who} escapes in {sector}.",
    EventKind.POD_FAILED: "{who} reaches {sector}, but it is damaged.",
    EventKind.IDENTIFIED: "{who} is {character}.",
}
POD_CARD_PAIRS = ["both red", "one red and one green", "both green"]

# What the player concerned is told instead.
OWN_PLACES = {
    EventKind.PLACED: "You start on {secret}.",
    EventKind.MOVED: "You move to {secret}.",
    EventKind.TELEPORTED: "You teleport to {secret}.",
    EventKind.RESPAWNED: "You go back to {secret}.",
}
OWN_ITEMS = {
    EventKind.ITEM_DRAWN: "You draw an item: {secret}.",
    EventKind.USED_FACE_DOWN: "You use {secret} face down.",
    EventKind.DISCARDED: "You discard {secret}.",
}

ENDINGS = {
    Ending.FIRST_ESCAPE: "A human has escaped first.",
    Ending.LAST_HUMAN_ESCAPED: "The last human aboard has escaped.",
    Ending.LAST_HUMAN_KILLED: "The last human aboard is dead.",
    Ending.NO_POD_LEFT: "No pod is left, and the humans aboard are lost.",
    Ending.OUT_OF_TIME: "The last round is over.",
    Ending.ENOUGH_KILLS: "An alien has enough kills.",
}
PROMPTS = {
    Prompt.START: "Choose where to start",
    Prompt.MOVE: "Move in secret",
    Prompt.ACT: "You have moved. What now?",
    Prompt.NOISE: "Announce what the others hear",
    Prompt.END: "Use an item, or end your turn",
    Prompt.AIM: "Aim the Spotlight",
}
VERDICTS = {"win": "You win.", "draw": "You draw.", "loss": "You lose."}


def prompt(known: Knowledge) -> str:
    return PROMPTS[known.public.prompt]


def events(known: Knowledge, log: list[Event]) -> list[str]:
    """A sentence for each event, with the seat's own secrets filled in from its memory."""
    me, public = known.me, known.public
    memory = iter(me.path), iter(me.cards_drawn), iter(me.items_handled)
    told = (_tell(known, event, *memory) for event in log)
    lines = [
        f"You are {seat_name(known.seat)}, {CHARACTER_NAMES[me.character]}.",
        *filter(None, told),
    ]
    if public.ending is not None:
        verdict = VERDICTS[outcome(known.variant, public, known.seat, me.character)]
        lines.append(f"{ENDINGS[public.ending]} {verdict}")
    return lines


def _tell(
    known: Knowledge,
    event: Event,
    path: Iterator[int],
    cards: Iterator[SectorCard],
    items: Iterator[Item],
) -> str:
    own, kind = event.seat == known.seat, event.kind
    if own and kind in OWN_PLACES:
        return OWN_PLACES[kind].format(secret=sector_name(known.zone, next(path)))
    if own and kind in OWN_ITEMS:
        return OWN_ITEMS[kind].format(secret=ITEM_NAMES[next(items)])
    if own and kind is EventKind.DREW:
        return f"You draw a sector card: {CARD_NAMES[next(cards)]}."
    who = seat_name(event.seat) + (" (you)" if own else "")
    return SENTENCES.get(kind, "").format(who=who, **facts(known.zone, event))


def facts(zone: Zone, event: Event) -> dict[str, str]:
    """The public parts of an event, by the names that sentences have for them."""
    return {
        "sector": sector_name(zone, event.sector) if event.sector != NOWHERE else "",
        "round": str(event.round_number),
        "pod_cards": POD_CARD_PAIRS[event.greens],
        "item": ITEM_NAMES[event.item] if event.item else "",
        "character": CHARACTER_NAMES[event.character] if event.character else "",
    }


def action_name(known: Knowledge, action: int) -> str:
    if action >= actions.SECTOR:
        return _sector_action_name(known, action - actions.SECTOR)
    if action >= actions.REVEAL:
        seat = actions.revealed_seat(action, known.seat, known.variant.players)
        return f"reveal {seat_name(seat)}"
    if action >= actions.DISCARD:
        return f"discard {ITEM_NAMES[ITEMS[action - actions.DISCARD]]}"
    if action == actions.PASS:
        return _pass_name(known)
    if action == actions.ATTACK:
        return f"attack {known.zone.label(known.me.sector)}"
    if action == actions.TELEPORT:
        free = known.has_unspent_power(Character.CO_PILOT) and not known.me.holds(Item.TELEPORT)
        return "teleport without a card" if free else "use Teleport"
    return "use Sedatives" if action == actions.SEDATE else "use Spotlight"


def _sector_action_name(known: Knowledge, sector: int) -> str:
    asked, name = known.public.prompt, sector_name(known.zone, sector)
    if asked is Prompt.MOVE:
        long = known.me.human and sector not in known.zone.neighbours[known.me.sector]
        return f"move to {name} with Adrenaline" if long else f"move to {name}"
    verbs = {Prompt.NOISE: "announce noise in", Prompt.AIM: "light up", Prompt.START: "start on"}
    return f"{verbs[asked]} {name}"


def _pass_name(known: Knowledge) -> str:
    asked = known.public.prompt
    if asked is Prompt.MOVE:
        return "stay put"
    if asked is Prompt.ACT:
        return "draw a sector card" if known.me.card_due else "keep quiet"
    if asked is Prompt.NOISE:
        return "announce silence" if known.me.card else "say nothing"
    return "end the turn"
