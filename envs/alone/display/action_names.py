"""What each question asks, and what each answer is called."""

from xenogym.envs.alone.display.card_words import (
    card_text,
    effects_text,
    item_text,
    room_name,
    sector_name,
    title,
    token_name,
)
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import DIRECTIONS
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules import fighting, hero_legal
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Ask

QUESTIONS = {
    Ask.NOTHING: "Wait for the others",
    Ask.ACTION: "Choose an action",
    Ask.REWARD: "Choose your reward",
    Ask.REVEAL: "Reveal a sector beside the target",
    Ask.PICK: "Pick an item",
    Ask.DISMANTLE: "Dismantle an item to improve another?",
    Ask.IMPROVE: "Choose the item to improve",
    Ask.SWAP: "Swap two rooms?",
    Ask.SWAP_WITH: "Choose the room to swap it with",
    Ask.START: "Choose the Hero's start",
    Ask.DECK: "Choose a reaction deck",
    Ask.DRAW: "Draw a card",
    Ask.FIRST_CREATURE: "Choose a creature to begin with",
    Ask.LAIR: "Put it in or beside a mission room",
    Ask.FIRST_DANGER: "Place a danger token",
    Ask.REACTION: "Play a reaction?",
    Ask.BRANCH: "Choose the card's effect",
    Ask.STANDARD: "Choose a creature to move or to spawn",
    Ask.MOVER: "Choose the creature to move",
    Ask.DESTINATION: "Choose where it goes",
    Ask.NEWCOMER: "Choose the creature to spawn",
    Ask.SPAWN_POINT: "Choose where it spawns",
    Ask.REMOVAL: "Choose the creature to remove",
    Ask.DANGER: "Place a danger token?",
    Ask.DARKEN: "Put out a light?",
    Ask.DARKEN_BESIDE: "Put out a light beside it",
    Ask.BOSS_START: "Place the boss",
}
SECTOR_VERBS = {
    Ask.SWAP: "swap",
    Ask.SWAP_WITH: "swap it with",
    Ask.START: "start the Hero in",
    Ask.DESTINATION: "send it to",
    Ask.DANGER: "put danger in",
    Ask.FIRST_DANGER: "put danger in",
    Ask.DARKEN: "darken",
    Ask.DARKEN_BESIDE: "darken",
}
ITEM_VERBS = {
    Ask.ACTION: "use",
    Ask.PICK: "pick",
    Ask.DISMANTLE: "dismantle",
    Ask.IMPROVE: "improve",
}


def question(known: Knowledge) -> str:
    play, task = known.play, known.task
    if task.ask is Ask.REACTION and task.number < printed.ON_ROLL:
        action = action_name(play.rules, play.progress.rooms, play.turn.action)
        return f"He is about to {action}. React?"
    if task.ask is Ask.REACTION:
        return (
            f"{'He has rolled' if task.number == printed.ON_ROLL else 'His turn is ending'}. React?"
        )
    if task.ask is Ask.ACTION and play.turn.actions_left > 1:
        return "Choose the first of two actions"
    return QUESTIONS[task.ask]


def name(known: Knowledge, action: int) -> str:
    play, task = known.play, known.task
    if not known.is_hero:
        return _evil_name(known, action)
    if task.ask is Ask.ACTION and actions.timing_of(action) != NONE:
        return action_name(play.rules, play.progress.rooms, action) + _detail(known, action)
    points = task.number if task.ask is Ask.REWARD else hero_legal.recovery(play)
    plain = choice_name(play.rules, task.ask, action, points)
    if actions.ITEM <= action < actions.FIGHT and task.ask in (Ask.ACTION, Ask.PICK):
        return f"{plain}: {item_text(play.rules.items[action - actions.ITEM])}"
    return plain


def _detail(known: Knowledge, action: int) -> str:
    if action == actions.INTERACT:
        return ": switch on the lights" if known.notebook.sector().box != NONE else ": the mission"
    if actions.timing_of(action) == printed.ON_FIGHT:
        return f" ({known.outlook().kill_chance(action):.0%} to kill)"
    return ""


def action_name(rules: Rules, rooms: list[int], action: int) -> str:
    """One of the Hero's seven actions."""
    timing, direction = actions.timing_of(action), DIRECTIONS[action % 4]
    if timing == printed.ON_MOVE:
        return f"move {direction}" + " and block the door" * (action >= actions.MOVE_AND_BLOCK)
    if timing == printed.ON_EXPLORE:
        return f"explore {direction}"
    if timing == printed.ON_LOCATE:
        pair = printed.LOCATE_PAIRS[action - actions.LOCATE]
        return "locate " + " and ".join(room_name(rooms[colour]) for colour in pair)
    if timing != printed.ON_FIGHT:
        return printed.TIMINGS[timing]
    target, mode = (
        title([*printed.KINDS, "boss"][actions.target_of(action)]),
        actions.mode_of(action),
    )
    if mode == actions.UNARMED:
        return f"fight the {target} unarmed"
    weapon = title(rules.items[fighting.weapon(rules, mode)].name)
    count = "the" if mode == actions.MELEE else fighting.charges_spent(mode)
    return f"fight the {target} with {count} {weapon}"


def choice_name(rules: Rules, ask: Ask, action: int, points: int | None = None) -> str:
    """Any other choice of the Hero's."""
    if ask is Ask.REVEAL:
        return f"reveal the sector {DIRECTIONS[action % 4]} of the target"
    if action == actions.DECLINE:
        return "dismantle nothing"
    if action == actions.BULLET_TIME:
        return "use bullet time, for two actions"
    if action < actions.ITEM:
        track = "life" if action == actions.RECOVER_LIFE else "self-control"
        return f"recover {track}" if points is None else f"recover {points} {track}"
    return f"{ITEM_VERBS[ask]} the {title(rules.items[action - actions.ITEM].name)}"


def _evil_name(known: Knowledge, action: int) -> str:
    play, ask = known.play, known.task.ask
    rules, world = play.rules, play.world
    if action >= actions.OPTION:
        option = action - actions.OPTION
        if ask is Ask.BRANCH:
            text = effects_text(rules.cards[known.task.number].branches[option])
            return f"{['first', 'second'][option]}: {text}"
        if ask is Ask.DECK:
            return f"take the {title(rules.deck_names[option])} deck"
        return f"draw from {title(rules.deck_names[play.progress.decks[option]])}"
    if action >= actions.FACE_DOWN:
        return f"play {title(rules.cards[action - actions.FACE_DOWN].name)} face down"
    if action >= actions.FACE_UP:
        card = rules.cards[action - actions.FACE_UP]
        return f"play {title(card.name)}: {card_text(card)}"
    if action >= actions.TOKEN:
        token = action - actions.TOKEN
        creature = world.creature(token)
        if creature is None:
            return f"spawn {token_name(token)}"
        verb = "remove" if ask is Ask.REMOVAL else "move"
        return f"{verb} {token_name(token)} from {sector_name(creature.sector)}"
    if action >= actions.SECTOR:
        sector = action - actions.SECTOR
        room = f" ({room_name(world.room_in(sector))})" if world.station.is_room(sector) else ""
        return f"{SECTOR_VERBS.get(ask, 'put it in')} {sector_name(sector)}{room}"
    return "pass"
