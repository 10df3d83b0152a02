"""A row for each of the Hero's choices."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.analysis.card_values import charge_value
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.components import RED
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter

MOST_DETOUR: Final = 4.0
MOST_CHARGE_VALUE: Final = 4.0


def write_rows(analysis: HeroAnalysis, choices: list[int], writer: ObservationWriter) -> None:
    question = analysis.known.question
    for action in choices:
        if question.prompt is Prompt.AIM:
            writer.flag(layouts.KIND, True, printed.ON_FIGHT)
            _write_fight(analysis, question.fight, action - actions.AIM, writer)
        elif actions.timing_of(action) == NONE:
            _write_choice(analysis, action, writer)
        else:
            _write_action(analysis, action, writer)
        writer.next_row(layouts.FEATURES)


def _write_action(analysis: HeroAnalysis, action: i64, writer: ObservationWriter) -> None:
    timing, notebook = actions.timing_of(action), analysis.known.notebook
    writer.flag(layouts.KIND, True, timing)
    if analysis.known.question.prompt is Prompt.REVEAL:
        _write_beyond(analysis, notebook.target, actions.direction_of(action), writer)
        return
    if actions.provokes(action):
        writer.fraction(layouts.HARM_HERE, analysis.attacks(True) / layouts.MOST_HARM)
    if timing == printed.ON_MOVE or timing == printed.ON_EXPLORE:
        writer.flag(layouts.BLOCKS, actions.blocks_door(action))
        _write_direction(analysis, actions.direction_of(action), writer)
    elif timing == printed.ON_LOCATE:
        _write_locate(analysis, action - actions.LOCATE, writer)
    elif timing == printed.ON_FIGHT:
        _write_fight(analysis, action, 0, writer)
    else:
        _write_staying(analysis, timing, writer)


def _write_direction(analysis: HeroAnalysis, direction: i64, writer: ObservationWriter) -> None:
    notebook, detour = analysis.known.notebook, analysis.detour(direction)
    writer.fraction(layouts.DETOUR, detour / MOST_DETOUR)
    writer.flag(layouts.BEST_WAY, detour == 0.0)
    bearings = analysis.bearings()
    for colour in analysis.beliefs().colours:
        lost = bearings.steps(colour, direction) - bearings.fewest(colour)
        writer.fraction(layouts.DETOURS, lost / MOST_DETOUR, colour)
    writer.fraction(layouts.NOISE, analysis.noise(direction))
    here = notebook.sector()
    writer.flag(layouts.PLACE_ROOM, has(here.doors, direction) and here.room == NONE)
    writer.flag(layouts.PLACE_OTHER_FLOOR, here.stair == direction)
    _write_beyond(analysis, notebook.here, direction, writer)


def _write_beyond(
    analysis: HeroAnalysis, start: i64, direction: i64, writer: ObservationWriter
) -> None:
    cell = analysis.known.notebook.beyond(start, direction)
    _write_cell(analysis, cell, writer)
    if writer.version >= 1:
        writer.fraction(layouts.GOAL_CHANCE, analysis.goal_chance(cell))


def _write_staying(analysis: HeroAnalysis, timing: i64, writer: ObservationWriter) -> None:
    """Search, Interact and Wait concern his own sector."""
    public, notebook = analysis.known.public, analysis.known.notebook
    _write_cell(analysis, notebook.here, writer)
    if timing == printed.ON_SEARCH:
        writer.count(layouts.DICE, public.cards_found(notebook.sector()))
    colour = public.progress.colour_of(notebook.sector().room)
    if timing == printed.ON_INTERACT and colour != NONE:
        is_goal = colour in analysis.goals()
        writer.flag(layouts.ADVANCES_GOAL if is_goal else layouts.ADVANCES_SIDE_MISSION)


def _write_cell(analysis: HeroAnalysis, cell: i64, writer: ObservationWriter) -> None:
    notebook, progress = analysis.known.notebook, analysis.known.public.progress
    seen = notebook.find(cell)
    if seen is None:
        return
    writer.flag(layouts.PLACE_KNOWN)
    writer.flag(layouts.PLACE_REVEALED, notebook.is_revealed(cell))
    writer.flag(layouts.PLACE_LIT, seen.lit)
    writer.flag(layouts.PLACE_DANGER, seen.danger)
    writer.flag(layouts.PLACE_UNLIT_BOX, seen.box != NONE and not seen.lit)
    writer.flag(layouts.PLACE_ROOM, seen.room != NONE)
    writer.flag(layouts.PLACE_HERO, cell == notebook.here)
    colour = progress.colour_of(seen.room)
    if colour != NONE:
        is_goal = colour in analysis.goals()
        writer.flag(layouts.PLACE_GOAL, is_goal)
        writer.flag(layouts.PLACE_SIDE_MISSION, progress.is_active(colour) and not is_goal)
    writer.fraction(layouts.HARM_THERE, analysis.harm_in(seen) / layouts.MOST_HARM)


def _write_locate(analysis: HeroAnalysis, pair: i64, writer: ObservationWriter) -> None:
    goal = analysis.nearest_goal()
    for colour in printed.LOCATE_PAIRS[pair]:
        doubt, age = int(analysis.beliefs().doubt(colour) + 0.5), analysis.cells_since_clue(colour)
        if colour == goal:
            writer.count(layouts.GOAL_DOUBT, doubt)
            writer.count(layouts.GOAL_CLUE_AGE, age)
        elif colour == printed.RED or colour in analysis.goals():
            writer.count(layouts.OTHER_DOUBT, doubt)
            writer.count(layouts.OTHER_CLUE_AGE, age)


def _write_fight(
    analysis: HeroAnalysis, action: i64, choice: i64, writer: ObservationWriter
) -> None:
    public, mode = analysis.known.public, actions.mode_of(action)
    target = analysis.targets(action)[choice]
    cell, glimpse = target.cell, target.glimpse
    _write_cell(analysis, cell, writer)
    writer.flag(layouts.CREATURE, True, glimpse.kind)
    writer.flag(layouts.IS_BOSS, glimpse.is_boss)
    writer.count(layouts.WOUNDS_LEFT, public.toughness(glimpse.is_boss) - glimpse.wounds)
    writer.count(layouts.RANGE, target.steps)
    writer.fraction(layouts.KILL_CHANCE, analysis.kill_chance(action, choice))
    writer.count(layouts.DICE, aiming.dice(public, mode))
    writer.flag(layouts.ADVANCES_GOAL, glimpse.is_boss and public.mission(RED).needs_boss_dead)
    if mode != actions.UNARMED:
        _write_item(public, aiming.weapon(public.variant, mode), writer)
        writer.count(layouts.SPENT, aiming.charges_spent(mode))
    if writer.version >= 1:
        writer.flag(layouts.IS_STUNNED, glimpse.stunned > 0)
        writer.count(layouts.BUFFED, glimpse.buffs())
        writer.flag(layouts.IN_HIS_WAY, analysis.is_ahead(cell))
        writer.fraction(layouts.BEST_KILL_CHANCE, analysis.best_kill_chance(action))


def _write_choice(analysis: HeroAnalysis, action: i64, writer: ObservationWriter) -> None:
    """Write a choice that is not one of his seven actions."""
    if action == actions.DECLINE:
        writer.flag(layouts.IS_PASS)
    elif action < actions.ITEM:
        writer.flag(layouts.IS_BULLET_TIME, action == actions.BULLET_TIME)
        writer.flag(layouts.IS_LIFE, action == actions.RECOVER_LIFE)
        writer.flag(layouts.IS_SELF_CONTROL, action == actions.RECOVER_SELF_CONTROL)
        writer.count(layouts.RECOVERED, analysis.recovered(action))
    else:
        writer.flag(layouts.IS_ITEM)
        _write_item(analysis.known.public, action - actions.ITEM, writer)
        if analysis.known.question.prompt is Prompt.ACTION:
            writer.count(layouts.RECOVERED, analysis.recovered(action))


def _write_item(public: Public, item: i64, writer: ObservationWriter) -> None:
    writer.flag(layouts.ITEM, True, item)
    writer.count(layouts.HELD, public.hero.charges(item))
    if writer.version >= 1:
        worth = charge_value(public.variant.items[item])
        writer.fraction(layouts.CHARGE_VALUE, worth / MOST_CHARGE_VALUE)
