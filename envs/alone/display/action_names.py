"""What each action is called."""

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display.card_words import (
    bearing,
    card_text,
    creature_state,
    effects_text,
    item_text,
    room_name,
    sector_name,
    title,
    token_name,
)
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import DIRECTIONS, seen_from
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE

SECTOR_VERBS = {
    Prompt.SWAP: "swap",
    Prompt.SWAP_WITH: "swap it with",
    Prompt.START: "start the Hero in",
    Prompt.DESTINATION: "send it to",
    Prompt.DANGER: "put danger in",
    Prompt.FIRST_DANGER: "put danger in",
    Prompt.DARKEN: "darken",
    Prompt.DARKEN_BESIDE: "darken",
}
ITEM_VERBS = {
    Prompt.ACTION: "use",
    Prompt.PICK: "pick",
    Prompt.DISMANTLE: "dismantle",
    Prompt.IMPROVE: "improve",
    Prompt.SPARE_CHARGE: "charge",
}


def hero_name(analysis: HeroAnalysis, action: int) -> str:
    known, question = analysis.known, analysis.known.question
    variant, public = known.variant, known.public
    if question.prompt is Prompt.ACTION and actions.timing_of(action) != NONE:
        return turn_action_name(variant, public.progress.rooms, action) + _detail(analysis, action)
    if question.prompt is Prompt.AIM:
        return _target_name(analysis, question.fight, action - actions.AIM)
    points = question.points if question.prompt is Prompt.REWARD else public.recovery()
    plain = choice_name(variant, question.prompt, action, points)
    if actions.ITEM <= action < actions.FIGHT and question.prompt in (Prompt.ACTION, Prompt.PICK):
        return f"{plain}: {item_text(variant.items[action - actions.ITEM])}"
    return plain


def _target_name(analysis: HeroAnalysis, fight: int, choice: int) -> str:
    target = analysis.targets(fight)[choice]
    where = bearing(seen_from(analysis.known.notebook.here, target.cell))
    chance = analysis.kill_chance(fight, choice)
    return f"aim at the {creature_state(target.glimpse)}, {where} ({chance:.0%} to kill)"


def _detail(analysis: HeroAnalysis, action: int) -> str:
    if action == actions.INTERACT:
        has_box = analysis.known.notebook.sector().box != NONE
        return ": switch on the lights" if has_box else ": the mission"
    if actions.timing_of(action) == printed.ON_FIGHT:
        count = len(analysis.targets(action))
        best = max(analysis.kill_chance(action, choice) for choice in range(count))
        return f" ({f'{count} targets, at best ' * (count > 1)}{best:.0%} to kill)"
    return ""


def turn_action_name(variant: Variant, rooms: list[int], action: int) -> str:
    """One of the Hero's seven actions."""
    timing, direction = actions.timing_of(action), DIRECTIONS[actions.direction_of(action)]
    if timing == printed.ON_MOVE:
        return f"move {direction}" + " and block the door" * actions.blocks_door(action)
    if timing == printed.ON_EXPLORE:
        return f"explore {direction}"
    if timing == printed.ON_LOCATE:
        pair = printed.LOCATE_PAIRS[action - actions.LOCATE]
        return "locate " + " and ".join(room_name(rooms[colour]) for colour in pair)
    if timing != printed.ON_FIGHT:
        return printed.TIMINGS[timing]
    target, mode = title(printed.TARGET_NAMES[actions.target_of(action)]), actions.mode_of(action)
    if mode == actions.UNARMED:
        return f"fight the {target} unarmed"
    weapon = title(variant.items[aiming.weapon(variant, mode)].name)
    count = "the" if mode == actions.MELEE else aiming.charges_spent(mode)
    return f"fight the {target} with {count} {weapon}"


def choice_name(variant: Variant, prompt: Prompt, action: int, points: int | None = None) -> str:
    """Any other choice of the Hero's."""
    if prompt is Prompt.REVEAL:
        return f"reveal the sector {DIRECTIONS[actions.direction_of(action)]} of the target"
    if action == actions.DECLINE:
        return "dismantle nothing"
    if action == actions.BULLET_TIME:
        return "use bullet time, for two actions"
    if action < actions.ITEM:
        track = "life" if action == actions.RECOVER_LIFE else "self-control"
        return f"recover {track}" if points is None else f"recover {points} {track}"
    return f"{ITEM_VERBS[prompt]} the {title(variant.items[action - actions.ITEM].name)}"


def evil_name(known: EvilKnowledge, action: int) -> str:
    variant, secret_map, prompt = known.variant, known.map, known.question.prompt
    if action >= actions.OPTION:
        option = action - actions.OPTION
        if prompt is Prompt.BRANCH:
            text = effects_text(variant.cards[known.question.card].branches[option])
            return f"{['first', 'second'][option]}: {text}"
        if prompt is Prompt.DECK:
            return f"take the {title(variant.deck_names[option])} deck"
        return f"draw from {title(variant.deck_names[known.public.progress.decks[option]])}"
    if action >= actions.FACE_DOWN:
        return f"play {title(variant.cards[action - actions.FACE_DOWN].name)} face down"
    if action >= actions.FACE_UP:
        card = variant.cards[action - actions.FACE_UP]
        return f"play {title(card.name)}: {card_text(card)}"
    if action >= actions.TOKEN:
        token = action - actions.TOKEN
        creature = secret_map.creature(token)
        if creature is None:
            return f"spawn {token_name(token)}"
        verb = {Prompt.REMOVAL: "remove", Prompt.PULL: "pull"}.get(prompt, "move")
        return f"{verb} {token_name(token)} from {sector_name(creature.sector)}"
    if action >= actions.SECTOR:
        sector = action - actions.SECTOR
        room = secret_map.room_in(sector)
        named = "" if room == NONE else f" ({room_name(room)})"
        return f"{SECTOR_VERBS.get(prompt, 'put it in')} {sector_name(sector)}{named}"
    return "pass"
