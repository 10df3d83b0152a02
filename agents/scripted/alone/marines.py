"""The scripted Hero. He scores each choice by the weights in `style`."""

from typing import Final

from mypy_extensions import i64

from xenogym.agents.scripted.alone import style
from xenogym.envs.alone.analysis.card_values import charge_value
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.components import RED
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE

NEVER: Final = -99.0
FREE: Final = 20.0  # for what costs no action, and so comes first
LOW_HEALTH: Final = 6
MUCH_DOUBT: Final = 6.0  # cells


def score(analysis: HeroAnalysis, action: i64) -> float:
    prompt = analysis.known.question.prompt
    if prompt is Prompt.REWARD:
        return float(analysis.recovered(action))
    if prompt is Prompt.AIM:
        return _score_fight(analysis, analysis.known.question.fight, action - actions.AIM)
    if prompt is not Prompt.ACTION:
        return _score_gear(analysis, action)
    timing = actions.timing_of(action)
    if timing == NONE:
        is_item = action >= actions.ITEM
        return _score_item(analysis, action) if is_item else _score_adrenaline(analysis, action)
    if timing == printed.ON_MOVE:
        return _score_move(analysis, action)
    return _score_staying(analysis, action) - _price_of_staying(analysis)


def _price_of_staying(analysis: HeroAnalysis) -> float:
    caution = style.CAUTION if analysis.known.public.progress.is_nightmare() else 0.0
    return style.STAYING * analysis.attacks(False) - caution


def _must_clear_room(analysis: HeroAnalysis) -> bool:
    public, here = analysis.known.public, analysis.known.notebook.sector()
    is_there = here.room == public.progress.rooms[RED] and RED in analysis.goals()
    return is_there and not public.can_work(here)


def _score_move(analysis: HeroAnalysis, action: i64) -> float:
    direction = actions.direction_of(action)
    blocks = 0.01 if actions.blocks_door(action) else 0.0
    leaving = 3.0 if _must_clear_room(analysis) else 0.0
    return blocks - analysis.detour(direction) - style.NOISE * analysis.noise(direction) - leaving


def _score_staying(analysis: HeroAnalysis, action: i64) -> float:
    timing, here = actions.timing_of(action), analysis.known.notebook.sector()
    if timing == printed.ON_FIGHT:
        best = _score_fight(analysis, action, 0)
        for choice in range(1, len(analysis.targets(action))):
            best = max(best, _score_fight(analysis, action, choice))
        return best
    if timing == printed.ON_LOCATE:
        return _score_locate(analysis, action - actions.LOCATE)
    if timing == printed.ON_EXPLORE:
        return _score_explore(analysis, actions.direction_of(action))
    if timing == printed.ON_SEARCH:
        return style.SEARCH_CORRIDOR if here.room == NONE else style.SEARCH_ROOM
    if timing == printed.ON_WAIT:
        return NEVER
    colour = analysis.known.public.progress.colour_of(here.room)
    if colour == NONE:
        return NEVER if here.lit else style.SWITCH
    return FREE / 2.0 if colour in analysis.goals() else style.SIDE_MISSION


def _score_explore(analysis: HeroAnalysis, direction: i64) -> float:
    notebook = analysis.known.notebook
    cell = notebook.beyond(notebook.here, direction)
    seen = notebook.find(cell)
    danger = style.EXPLORE_DANGER if seen is not None and seen.danger else 0.0
    if notebook.is_revealed(cell):
        return style.EXPLORE + danger - analysis.detour(direction) if danger else NEVER
    gain = style.EXPLORE + danger + style.EXPLORE_NOISE * analysis.noise(direction)
    gain += style.EXPLORE_AGAIN if seen is not None and not seen.creatures else 0.0
    gain += style.EXPLORE_GOAL * analysis.goal_chance(cell)
    return gain - analysis.detour(direction)


def _score_locate(analysis: HeroAnalysis, pair: i64) -> float:
    goal = analysis.nearest_goal()
    first, second = printed.LOCATE_PAIRS[pair]
    doubt, distance = analysis.beliefs().doubt(goal), analysis.cells_since_clue(goal)
    if (goal != first and goal != second) or doubt < 2.0 or distance < 2:
        return NEVER
    partner = second if goal == first else first
    # The other starting mission matters only until he has chosen between them.
    is_new = partner in analysis.goals() and analysis.cells_since_clue(partner) > 20
    gain = style.LOCATE_DOUBT * doubt + style.LOCATE_DISTANCE * float(min(distance, 6))
    return style.LOCATE + gain + (0.02 if is_new else 0.01 if partner == RED else 0.0)


def _score_fight(analysis: HeroAnalysis, action: i64, choice: i64) -> float:
    public, notebook = analysis.known.public, analysis.known.notebook
    target = analysis.targets(action)[choice]
    cell, glimpse, seen = target.cell, target.glimpse, notebook.sighting(target.cell)
    mode = actions.mode_of(action)
    is_here = cell == notebook.here
    chance = analysis.kill_chance(action, choice)
    cost = style.CHARGE * float(aiming.charges_spent(mode))
    is_in_the_way = glimpse.is_boss and public.mission(RED).needs_boss_dead
    if is_in_the_way or (is_here and _must_clear_room(analysis)):
        return 5.0 + 3.0 * chance + 0.2 * float(aiming.dice(public, mode)) - cost
    harm = analysis.harm_in(seen) / float(len(seen.creatures))
    is_ahead = analysis.is_ahead(cell)
    weight = style.KILL_HERE if is_here else style.KILL_AHEAD if is_ahead else style.KILL_ASIDE
    return style.FIGHT + chance * (style.KILL + weight * harm) - cost


def _score_adrenaline(analysis: HeroAnalysis, action: i64) -> float:
    public = analysis.known.public
    if action == actions.BULLET_TIME:
        gain = style.BULLET_TIME
    else:
        gain = float(analysis.recovered(action)) + float(public.hero.health() <= LOW_HEALTH)
    # What is not spent by the end of the round is lost.
    spare_turns = max(0, printed.TURNS - public.turn.number + 1 - public.hero.adrenaline)
    is_worth_it = gain > style.SAVING * float(spare_turns) / float(printed.TURNS)
    return FREE + gain if is_worth_it else NEVER


def _score_item(analysis: HeroAnalysis, action: i64) -> float:
    item = analysis.known.variant.items[action - actions.ITEM]
    here, hero, wanted = analysis.known.notebook.sector(), analysis.known.public.hero, False
    is_hunted = any(analysis.noise(way) > 0.5 for way in range(4))
    for effect in item.effects:
        verb = effect.verb
        if verb is Verb.LIFE or verb is Verb.SELF_CONTROL:
            wanted = wanted or analysis.recovered(action) >= effect.number
        elif verb is Verb.ADRENALINE:
            wanted = wanted or hero.adrenaline == 0
        elif verb is Verb.GUIDE:
            wanted = wanted or analysis.beliefs().doubt(analysis.nearest_goal()) >= MUCH_DOUBT
        elif verb is Verb.LIGHT_NEAR:
            wanted = wanted or (not here.lit and (bool(here.creatures) or is_hunted))
        else:
            wanted = wanted or is_hunted
    return 2.0 * FREE if wanted else NEVER


def _score_gear(analysis: HeroAnalysis, action: i64) -> float:
    """Score an item to pick, to dismantle, to improve or to charge."""
    if not actions.ITEM <= action < actions.FIGHT:
        return 0.0
    number = action - actions.ITEM
    item, hero = analysis.known.variant.items[number], analysis.known.public.hero
    if analysis.known.question.prompt is Prompt.DISMANTLE:
        return 1.0 - charge_value(item) * float(hero.charges(number))
    charges = item.charges if analysis.known.question.prompt is Prompt.PICK else 1
    return charge_value(item) * float(charges)
