"""Events and actions in words."""

from xenogym.envs.glorious_day.display.card_words import tracker_text
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import NO_ONE, NOWHERE, SQUARES, Prompt
from xenogym.envs.glorious_day.model.grid import beside, name
from xenogym.envs.glorious_day.rules import barricades, objects
from xenogym.envs.glorious_day.rules.ending import marines_won, score
from xenogym.envs.glorious_day.rules.events import SECRET, Event, Kind
from xenogym.envs.glorious_day.rules.knowledge import Knowledge

PASSING = {
    Prompt.ORDER_GRUNT: "order no grunt",
    Prompt.ACT: "end the activation",
    Prompt.MOVE_ON: "stop here",
    Prompt.BURST: "cease fire",
    Prompt.RECYCLE: "recycle the rest from exhaust",
    Prompt.DEFENSIVE_FIRE: "hold fire",
    Prompt.REACT: "play no card",
    Prompt.SIDE_MISSION: "go on with the campaign",
}
PICKING = {
    Prompt.FIRST_HERO: "{} goes first",
    Prompt.ORDER_GRUNT: "activate {}",
    Prompt.LEFTOVER_GRUNT: "activate {}",
    Prompt.PROMOTE: "promote {}",
    Prompt.BEARER: "give it to {}",
}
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
}


def question(known: Knowledge) -> str:
    turn = known.play.turn
    who = known.rules.characters[turn.actor].name if known.has_actor() else ""
    left = f": {turn.actions} action{'s' * (turn.actions != 1)} left"
    return QUESTIONS[known.prompt].format(who=who) + left * (known.prompt is Prompt.ACT)


def events(known: Knowledge) -> list[str]:
    play = known.play
    lines = [_tell(known, known.as_told(event)) for event in play.log.entries()]
    if play.over and known.rules.campaign:
        lines.append(
            f"The campaign is won, with a score of {score(play)}."
            if marines_won(play)
            else "The campaign is lost."
        )
    return lines


def _tell(known: Knowledge, event: Event) -> str:
    rules, kind, number = known.rules, event.kind, event.number
    sentence: str = kind.value
    return sentence.format(
        who="" if event.who == NO_ONE else rules.characters[event.who].name,
        square="" if event.square == NOWHERE else name(event.square),
        other=name(number) if 0 <= number < SQUARES else "",
        card="a card" if event.card == SECRET else rules.cards[event.card].title,
        value="" if number == SECRET else f" of {number}",
        mission=rules.sites[number].title if kind is Kind.MISSION else "",
        tracker=tracker_text(rules.tracker[number]) if kind is Kind.TRACKER else "",
        number=number,
        roll=event.roll,
    )


def action_name(known: Knowledge, action: int) -> str:
    if known.is_hive:
        return _order(known, action)
    if action == actions.PASS:
        return PASSING[known.prompt]
    if known.prompt is Prompt.SIDE_MISSION:
        return "play Rescue" if action == actions.PLAY_RESCUE else "play Resupply"
    if action >= actions.PICK_OTHER:
        return f"look up {name(known.site.mission_blips[action - actions.PICK_OTHER])}"
    if action >= actions.PICK:
        return PICKING[known.prompt].format(known.rules.characters[action - actions.PICK].name)
    if actions.CARD <= action < actions.UNEQUIP:
        card = known.rules.cards[action - actions.CARD]
        verb = "recycle" if known.prompt is Prompt.RECYCLE else "equip" if card.is_gear else "play"
        return f"{verb} {card.title}"
    return _actors_action(known, action)


def _actors_action(known: Knowledge, action: int) -> str:
    play, actor, cards = known.play, known.play.actor(), known.rules.cards
    if action < actions.FIRE:
        return f"move to {name(actions.destination(actor.square, action))}"
    if action < actions.AIM:
        target = known.targets()[actions.fired_at(action)]
        return (
            f"fire {cards[actor.gear[actions.fired_slot(action)]].title} at {name(target.square)}"
        )
    if action == actions.AIM:
        return "aim"
    if action < actions.BARRICADE_DOOR:
        return "rest" if action == actions.REST else f"draw {action - actions.REST} and rest"
    if action == actions.INTERACT:
        return f"interact with {name(objects.object_beside(play, actor.square))}"
    if action == actions.GEAR_ACTION:
        return "use gear"
    if action >= actions.UNEQUIP:
        return f"unequip {cards[actor.gear[action - actions.UNEQUIP]].title}"
    place = action - actions.BARRICADE_DOOR
    verb = "unbar" if barricades.is_up(play, actor.square, place) else "barricade"
    if action == actions.BARRICADE_ENTRY:
        return f"{verb} {name(barricades.entry_beside(play, actor.square))}"
    return f"{verb} the door to {name(beside(actor.square, place))}"


def _order(known: Knowledge, action: int) -> str:
    if action < actions.HUNT:
        return "hold" if action == actions.HOLD else "follow instinct"
    if action < actions.ENTRY:
        return f"hunt {known.rules.characters[action - actions.HUNT].name}"
    return f"come in on {name(known.play.board.entries[action - actions.ENTRY])}"
