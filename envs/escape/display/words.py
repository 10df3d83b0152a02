"""Actions and events in words, for one seat."""

from collections.abc import Iterator

from xenogym.envs.escape.model import actions
from xenogym.envs.escape.model.components import ITEMS, Character, Item, SectorCard
from xenogym.envs.escape.rules.ending import outcome
from xenogym.envs.escape.rules.events import Event, Kind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Ending, Phase

# What everyone is told. Drawing a sector card is told through the announcement that follows.
PUBLIC = {
    Kind.ROUND: "Round {count}",
    Kind.MOVED: "{who} moves.",
    Kind.NO_DRAW: "{who} draws no card.",
    Kind.SILENCE: "{who} announces silence.",
    Kind.NOISE: "{who} announces noise in {sector}.",
    Kind.ATTACKED: "{who} attacks {sector}.",
    Kind.DEFENDED: "{who} survives in {sector}.",
    Kind.KILLED: "{who} is killed, and was {shown}.",
    Kind.FED: "{who} has fed, and now moves up to 3 steps.",
    Kind.INFECTED: "{who} rises in {sector} as an alien.",
    Kind.RESPAWNED: "{who} goes back to its start.",
    Kind.ITEM_DRAWN: "{who} draws an item.",
    Kind.USED: "{who} uses {shown}.",
    Kind.USED_FACE_DOWN: "{who} uses an item face down.",
    Kind.DISCARDED: "{who} discards an item.",
    Kind.DROPPED: "{who} loses its items.",
    Kind.ITEMS_SHUFFLED: "The discarded items are shuffled into a new deck.",
    Kind.TELEPORTED: "{who} teleports to the human start.",
    Kind.SPOTLIGHT: "{who} lights up {sector} and the sectors around it.",
    Kind.LIT: "{who} is seen in {sector}.",
    Kind.ESCAPED: "{who} escapes in {sector}.",
    Kind.POD_FAILED: "{who} reaches {sector}, but it is damaged.",
    Kind.IDENTIFIED: "{who} is {shown}.",
}

# What the player concerned is told instead.
OWN_PLACES = {
    Kind.PLACED: "You start on {secret}.",
    Kind.MOVED: "You move to {secret}.",
    Kind.TELEPORTED: "You teleport to {secret}.",
    Kind.RESPAWNED: "You go back to {secret}.",
}
OWN_ITEMS = {
    Kind.ITEM_DRAWN: "You draw an item: {secret}.",
    Kind.USED_FACE_DOWN: "You use {secret} face down.",
    Kind.DISCARDED: "You discard {secret}.",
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
    Phase.START: "Choose where to start",
    Phase.MOVE: "Move in secret",
    Phase.ACT: "You have moved. What now?",
    Phase.NOISE: "Announce what the others hear",
    Phase.END: "Use an item, or end your turn",
    Phase.AIM: "Aim the Spotlight",
}
VERDICTS = {"win": "You win.", "draw": "You draw.", "loss": "You lose."}


def seat_name(seat: int) -> str:
    return f"player_{seat}"


def events(known: Knowledge) -> list[str]:
    me, public = known.me, known.public
    memory = iter(me.path), iter(me.cards_drawn), iter(me.items_handled)
    told = (_tell(known, event, *memory) for event in public.log.entries())
    lines = [f"You are {seat_name(known.seat)}, {me.character.value}.", *filter(None, told)]
    if public.ending is not None:
        verdict = VERDICTS[outcome(known.rules, public, known.seat, me.character)]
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
        return OWN_PLACES[kind].format(secret=known.zone.name(next(path)))
    if own and kind in OWN_ITEMS:
        return OWN_ITEMS[kind].format(secret=next(items).value)
    if own and kind is Kind.DREW:
        return f"You draw a sector card: {next(cards).value}."
    return PUBLIC.get(kind, "").format(
        who=seat_name(event.seat) + (" (you)" if own else ""),
        sector=known.zone.name(event.sector) if event.sector >= 0 else "",
        count=event.count,
        shown=event.shown.value if event.shown else "",
    )


def action_name(known: Knowledge, action: int) -> str:
    if action >= actions.SECTOR:
        return _sector_action_name(known, action - actions.SECTOR)
    if action >= actions.REVEAL:
        return f"reveal {seat_name(actions.revealed_seat(action, known.seat, known.rules.players))}"
    if action >= actions.DISCARD:
        return f"discard {ITEMS[action - actions.DISCARD].value}"
    if action == actions.PASS:
        return _pass_name(known)
    if action == actions.ATTACK:
        return f"attack {known.zone.label(known.me.sector)}"
    if action == actions.TELEPORT:
        free = known.has_unspent_power(Character.CO_PILOT) and not known.me.holds(Item.TELEPORT)
        return "teleport without a card" if free else "use Teleport"
    return "use Sedatives" if action == actions.SEDATE else "use Spotlight"


def _sector_action_name(known: Knowledge, sector: int) -> str:
    phase, name = known.public.phase, known.zone.name(sector)
    if phase is Phase.MOVE:
        long = known.me.human and sector not in known.zone.neighbours[known.me.sector]
        return f"move to {name} with Adrenaline" if long else f"move to {name}"
    verbs = {Phase.NOISE: "announce noise in", Phase.AIM: "light up", Phase.START: "start on"}
    return f"{verbs[phase]} {name}"


def _pass_name(known: Knowledge) -> str:
    phase = known.public.phase
    if phase is Phase.MOVE:
        return "stay put"
    if phase is Phase.ACT:
        return "draw a sector card" if known.me.card_due else "keep quiet"
    if phase is Phase.NOISE:
        return "announce silence" if known.me.card else "say nothing"
    return "end the turn"
