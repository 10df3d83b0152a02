"""Prompts, actions and events in words."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE
from xenogym.envs.glorious_day.display.card_words import tracker_text
from xenogym.envs.glorious_day.display.sentences import SENTENCES
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import AT_ENTRY, COMPASS, Prompt
from xenogym.envs.glorious_day.model.grid import beside, name_of
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.deployment import square_of
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, quarry_of
from xenogym.envs.glorious_day.rules.queries.progress import marines_won, score
from xenogym.envs.glorious_day.rules.queries.surroundings import (
    entry_beside,
    has_barricade,
    object_beside,
)

PASSING = {
    Prompt.ORDER_GRUNT: "order no grunt",
    Prompt.ACT: "end the activation",
    Prompt.MOVE_ON: "stop here",
    Prompt.BURST: "cease fire",
    Prompt.RECYCLE: "recycle the rest from exhaust",
    Prompt.DEFENSIVE_FIRE: "hold fire",
    Prompt.REACT: "play no card",
    Prompt.SIDE_MISSION: "go on with the campaign",
    Prompt.GUN_BOARD: "leave the gun as it is",
    Prompt.GUN_SQUARE: "leave the gun as it is",
    Prompt.START_SQUARE: "start here",
    Prompt.START_GEAR: "keep this gear",
}
PICKING = {
    Prompt.FIRST_HERO: "{} goes first",
    Prompt.ORDER_GRUNT: "activate {}",
    Prompt.LEFTOVER_GRUNT: "activate {}",
    Prompt.PROMOTE: "promote {}",
    Prompt.BEARER: "give it to {}",
    Prompt.VICTIM: "it attacks {}",
}
CARD_VERBS = {Prompt.RECYCLE: "recycle", Prompt.SAVE_CARD: "save"}
QUESTIONS = {
    Prompt.FIRST_HERO: "Who goes first this round?",
    Prompt.ORDER_GRUNT: "Order a grunt to activate",
    Prompt.LEFTOVER_GRUNT: "Which grunt is next?",
    Prompt.PROMOTE: "Promote a grunt to be your hero",
    Prompt.ACT: "{who} acts",
    Prompt.BEARER: "Who gets the gear?",
    Prompt.MOVE_ON: "{who} has spotted a blip. Move on?",
    Prompt.BURST: "{who} hit. Keep firing?",
    Prompt.RECYCLE: "Recycle a card from your hand?",
    Prompt.COMPUTER: "Look up a mission blip",
    Prompt.DEFENSIVE_FIRE: "An Alien attacks. Does {who} fire first?",
    Prompt.REACT: "Play a card against the attack?",
    Prompt.SIDE_MISSION: "Play a side mission first?",
    Prompt.HIVE_ALIEN: "Give the marked Alien an order",
    Prompt.HIVE_BOARD: "Give the marked blips an order",
    Prompt.HIVE_ENTRY: "Where do the new blips come in?",
    Prompt.VICTIM: "Whom does the marked Alien attack?",
    Prompt.SAVE_CARD: "Save a discarded card",
    Prompt.GUN_BOARD: "Move the sentry gun on {gun}?",
    Prompt.GUN_SQUARE: "Where does the sentry gun go?",
    Prompt.GUN_FACING: "Which way does the sentry gun on {gun} face?",
    Prompt.START_SQUARE: "Where does {who} start?",
    Prompt.START_GEAR: "What gear does {who} take?",
}


def prompt(known: Knowledge) -> str:
    turn = known.public.turn
    who = "" if turn.actor == NOBODY else known.variant.characters[turn.actor].name
    guns = known.public.mission.guns
    question = QUESTIONS[known.prompt].format(who=who, gun=name_of(guns[turn.gun]) if guns else "")
    if known.prompt is not Prompt.ACT:
        return question
    return f"{question}: {turn.actions} {'action' if turn.actions == 1 else 'actions'} left"


def events(known: Knowledge, log: list[Event]) -> list[str]:
    """`log` is the events as this seat saw them."""
    lines = [sentence(known.variant, event) for event in log]
    if known.public.over and known.variant.campaign:
        lines.append(_campaign_verdict(known))
    return lines


def _campaign_verdict(known: Knowledge) -> str:
    if not marines_won(known.public):
        return "The campaign is lost."
    return f"The campaign is won, with a score of {score(known.public, known.piles)}."


def sentence(variant: Variant, event: Event) -> str:
    kind, number = event.kind, event.number
    return SENTENCES[kind].format(
        who="" if event.who == NOBODY else variant.characters[event.who].name,
        square="" if event.square == NOWHERE else name_of(event.square),
        origin="" if event.origin == NOWHERE else name_of(event.origin),
        card="a card" if event.card == NO_CARD else variant.cards[event.card].title,
        mission=variant.maps[number].title if kind is EventKind.MISSION else "",
        tracker=tracker_text(variant.tracker[number]) if kind is EventKind.TRACKER else "",
        facing=COMPASS[number] if kind is EventKind.GUN_PLACED else "",
        seat=event.seat,
        number=number,
        roll=event.roll,
    )


def action_name(known: Knowledge, action: int) -> str:
    if known.is_hive:
        return _hive_action(known, action)
    if action == actions.PASS:
        return PASSING[known.prompt]
    if actions.is_card(action):
        card = known.variant.cards[actions.card_of(action)]
        return f"{CARD_VERBS.get(known.prompt, 'equip' if card.is_gear else 'play')} {card.title}"
    if known.is_setting_up and known.prompt is not Prompt.START_GEAR:
        return _placing(known, action)
    if known.prompt is Prompt.SIDE_MISSION:
        return "play Rescue" if action == actions.PLAY_RESCUE else "play Resupply"
    if action >= actions.PICK_OTHER:
        return f"look up {name_of(known.public.map.mission_blips[action - actions.PICK_OTHER])}"
    if action >= actions.PICK:
        return PICKING[known.prompt].format(known.variant.characters[action - actions.PICK].name)
    return _actors_action(known, action)


def _placing(known: Knowledge, action: int) -> str:
    if known.prompt is Prompt.GUN_BOARD:
        return f"put the gun on board {action - actions.GUN_BOARD + 1}"
    if known.prompt is Prompt.GUN_FACING:
        return f"face {COMPASS[action - actions.FACING]}"
    verb = "start" if known.prompt is Prompt.START_SQUARE else "put the gun"
    return f"{verb} on {name_of(square_of(known.public, known.prompt, action))}"


def _actors_action(known: Knowledge, action: int) -> str:
    actor, cards = known.public.actor(), known.variant.cards
    if actions.is_move(action):
        return f"move to {name_of(known.destination_of(action))}"
    if actions.is_shot(action):
        weapon = cards[actor.gear[actions.fired_slot(action)]]
        return f"fire {weapon.title} at {name_of(known.target_of(action).square)}"
    if action == actions.AIM:
        return "aim"
    if action < actions.BARRICADE:
        return "rest" if action == actions.REST else f"draw {action - actions.REST} and rest"
    if action < actions.INTERACT:
        return _barricading(known.public, actor.square, action - actions.BARRICADE)
    if action == actions.INTERACT:
        return f"interact with {name_of(object_beside(known.public, actor.square))}"
    if action == actions.GEAR_ACTION:
        return "use gear"
    return f"unequip {cards[actor.gear[action - actions.UNEQUIP]].title}"


def _barricading(public: Public, square: int, place: int) -> str:
    verb = "unbar" if has_barricade(public, square, place) else "barricade"
    if place == AT_ENTRY:
        return f"{verb} {name_of(entry_beside(public, square))}"
    return f"{verb} the door to {name_of(beside(square, place))}"


def _hive_action(known: Knowledge, action: int) -> str:
    if action < actions.HUNT:
        return "hold" if action == actions.HOLD else "follow instinct"
    if action < actions.ENTRY:
        return f"hunt {known.variant.characters[quarry_of(action)].name}"
    return f"come in on {name_of(entry_of(known.public, action))}"
