"""The scripted Hero. He scores each choice by the weights in `style`."""

from typing import Final

from xenogym.agents.scripted.alone import style
from xenogym.envs.alone.analysis.hero_analysis import Outlook
from xenogym.envs.alone.encoding.hero_features import recovered
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Item, Use, Verb
from xenogym.envs.alone.model.components import NONE, RED
from xenogym.envs.alone.rules import fighting, missions
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Ask

NEVER: Final = -99.0
FREE: Final = 20.0  # for what costs no action, and so comes first
LOW_HEALTH: Final = 6
MUCH_DOUBT: Final = 6.0  # cells


def score(known: Knowledge, action: int) -> float:
    ask = known.task.ask
    if ask is Ask.REWARD:
        return float(recovered(known, action))
    if ask is not Ask.ACTION:
        return _score_gear(known, action)
    outlook, timing = known.outlook(), actions.timing_of(action)
    if timing == NONE:
        is_item = action >= actions.ITEM
        return _score_item(known, action) if is_item else _score_adrenaline(known, action)
    if timing == printed.ON_MOVE:
        return _score_move(outlook, action)
    return _score_staying(outlook, action) - _price_of_staying(outlook)


def _price_of_staying(outlook: Outlook) -> float:
    caution = style.CAUTION if outlook.play.progress.is_nightmare() else 0.0
    return style.STAYING * outlook.attacks(outlook.here, False) - caution


def _must_clear_room(outlook: Outlook) -> bool:
    play = outlook.play
    is_there = outlook.here.room == play.progress.rooms[RED] and RED in outlook.goals()
    return is_there and not missions.can_work(play, outlook.here)


def _detour(outlook: Outlook, direction: int) -> float:
    return outlook.steps_to_goal(direction) - min([outlook.steps_to_goal(way) for way in range(4)])


def _score_move(outlook: Outlook, action: int) -> float:
    direction = action % 4
    blocks = 0.01 if action >= actions.MOVE_AND_BLOCK else 0.0
    leaving = 3.0 if _must_clear_room(outlook) else 0.0
    return blocks - _detour(outlook, direction) - style.NOISE * outlook.noise(direction) - leaving


def _score_staying(outlook: Outlook, action: int) -> float:
    timing, here = actions.timing_of(action), outlook.here
    if timing == printed.ON_FIGHT:
        return _score_fight(outlook, action)
    if timing == printed.ON_LOCATE:
        return _score_locate(outlook, action - actions.LOCATE)
    if timing == printed.ON_EXPLORE:
        return _score_explore(outlook, action % 4)
    if timing == printed.ON_SEARCH:
        return style.SEARCH_CORRIDOR if here.room == NONE else style.SEARCH_ROOM
    if timing == printed.ON_WAIT:
        return NEVER
    colour = outlook.play.progress.colour_of(here.room)
    if colour == NONE:
        return NEVER if here.lit else style.SWITCH
    return FREE / 2.0 if colour in outlook.goals() else style.SIDE_MISSION


def _score_explore(outlook: Outlook, direction: int) -> float:
    cell, notebook = outlook.around[direction], outlook.notebook
    seen = notebook.sightings.get(cell)
    danger = style.EXPLORE_DANGER if seen is not None and seen.danger else 0.0
    if notebook.is_revealed(cell):
        return style.EXPLORE + danger - _detour(outlook, direction) if danger else NEVER
    gain = style.EXPLORE + danger + style.EXPLORE_NOISE * outlook.noise(direction)
    gain += style.EXPLORE_AGAIN if seen is not None and not seen.creatures else 0.0
    for colour in outlook.goals():
        gain += style.EXPLORE_GOAL * outlook.survey.chances[colour][cell]
    return gain - _detour(outlook, direction)


def _score_locate(outlook: Outlook, pair: int) -> float:
    goal = outlook.nearest_goal()
    first, second = printed.LOCATE_PAIRS[pair]
    doubt, distance = outlook.survey.doubt[goal], outlook.cells_since_clue(goal)
    if (goal != first and goal != second) or doubt < 2.0 or distance < 2:
        return NEVER
    other = second if goal == first else first
    # The other starting mission matters only until he has chosen between them.
    is_new = other in outlook.goals() and outlook.cells_since_clue(other) > 20
    gain = style.LOCATE_DOUBT * doubt + style.LOCATE_DISTANCE * float(min(distance, 6))
    return style.LOCATE + gain + (0.02 if is_new else 0.01 if other == RED else 0.0)


def _score_fight(outlook: Outlook, action: int) -> float:
    play, notebook = outlook.play, outlook.notebook
    place, glimpse = outlook.aim(action)
    cell, mode = notebook.in_sight[place], actions.mode_of(action)
    chance, cost = outlook.kill_chance(action), style.CHARGE * float(fighting.charges_spent(mode))
    is_in_the_way = glimpse.is_boss and play.mission(RED).needs_boss_dead
    if is_in_the_way or (place == 0 and _must_clear_room(outlook)):
        return 5.0 + 3.0 * chance + 0.2 * float(fighting.dice(play, mode)) - cost
    harm = outlook.harm_in(cell) / float(len(notebook.sightings[cell].creatures))
    is_ahead = cell in outlook.around and _detour(outlook, outlook.around.index(cell)) < 1.5
    weight = style.KILL_HERE if place == 0 else style.KILL_AHEAD if is_ahead else style.KILL_ASIDE
    return style.FIGHT + chance * (style.KILL + weight * harm) - cost


def _score_adrenaline(known: Knowledge, action: int) -> float:
    play = known.play
    if action == actions.BULLET_TIME:
        gain = style.BULLET_TIME
    else:
        gain = float(recovered(known, action)) + float(play.hero.health() <= LOW_HEALTH)
    # What is not spent by the end of the round is lost.
    spare_turns = max(0, printed.TURNS - play.turn.number + 1 - play.hero.adrenaline)
    is_worth_it = gain > style.SAVING * float(spare_turns) / float(printed.TURNS)
    return FREE + gain if is_worth_it else NEVER


def _score_item(known: Knowledge, action: int) -> float:
    outlook, item = known.outlook(), known.play.rules.items[action - actions.ITEM]
    here, hero, wanted = outlook.here, known.play.hero, False
    is_hunted = max([outlook.noise(way) for way in range(4)]) > 0.5
    for effect in item.effects:
        verb = effect.verb
        if verb is Verb.LIFE or verb is Verb.SELF_CONTROL:
            wanted = wanted or recovered(known, action) >= effect.number
        elif verb is Verb.ADRENALINE:
            wanted = wanted or hero.adrenaline == 0
        elif verb is Verb.GUIDE:
            wanted = wanted or outlook.survey.doubt[outlook.nearest_goal()] >= MUCH_DOUBT
        elif verb is Verb.LIGHT_NEAR:
            wanted = wanted or (not here.lit and (bool(here.creatures) or is_hunted))
        else:
            wanted = wanted or is_hunted
    return 2.0 * FREE if wanted else NEVER


def _score_gear(known: Knowledge, action: int) -> float:
    """Picking, dismantling and improving."""
    if not actions.ITEM <= action < actions.FIGHT:
        return 0.0
    number = action - actions.ITEM
    item, hero = known.play.rules.items[number], known.play.hero
    if known.task.ask is Ask.DISMANTLE:
        return 1.0 - _worth_a_charge(item) * float(hero.charges(number))
    charges = item.charges if known.task.ask is Ask.PICK else 1
    return _worth_a_charge(item) * float(charges)


def _worth_a_charge(item: Item) -> float:
    if item.use is not Use.FREE:
        return 1.0 if item.use is Use.ARMOUR else 0.55
    worth = 0.0
    for effect in item.effects:
        is_recovery = effect.verb in (Verb.LIFE, Verb.SELF_CONTROL, Verb.ADRENALINE)
        worth += float(effect.number) if is_recovery else 1.2 if effect.verb is Verb.GUIDE else 0.3
    return worth
