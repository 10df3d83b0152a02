"""A row for each of the Hero's choices."""

from xenogym.envs.alone.analysis.hero_analysis import Outlook
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.components import NONE, TRACK
from xenogym.envs.alone.model.geometry import has
from xenogym.envs.alone.rules import fighting, hero_actions, hero_legal
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Ask, Play
from xenogym.envs.core.engine.writer import ObservationWriter


def write_row(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    timing, play = actions.timing_of(action), known.play
    if timing == NONE:
        _write_other(known, action, writer)
        return
    writer.flag(layouts.KIND, True, timing)
    outlook = known.outlook()
    if known.task.ask is Ask.REVEAL:
        target = known.notebook.in_sight[play.notebook.in_sight.index(play.turn.target_cell)]
        _write_place(outlook, known.notebook.beyond(target, action % 4), writer)
        return
    if hero_actions.provokes(action):
        writer.fraction(layouts.HARM_HERE, outlook.attacks(outlook.here, True) / layouts.MOST_HARM)
    if timing == printed.ON_MOVE or timing == printed.ON_EXPLORE:
        writer.flag(layouts.BLOCKS, actions.MOVE_AND_BLOCK <= action < actions.EXPLORE)
        _write_direction(outlook, action % 4, writer)
    elif timing == printed.ON_LOCATE:
        _write_locate(outlook, action - actions.LOCATE, writer)
    elif timing == printed.ON_FIGHT:
        _write_fight(outlook, action, writer)
    else:
        _write_place(outlook, known.notebook.here, writer)
        if timing == printed.ON_SEARCH:
            writer.count(layouts.DICE, hero_actions.cards_found(play))
        colour = play.progress.colour_of(outlook.here.room)
        if timing == printed.ON_INTERACT and colour != NONE:
            writer.flag(layouts.ADVANCES, True, 0 if colour in outlook.goals() else 1)


def _write_direction(outlook: Outlook, direction: int, writer: ObservationWriter) -> None:
    best = min([outlook.steps_to_goal(way) for way in range(4)])
    writer.fraction(layouts.DETOUR, (outlook.steps_to_goal(direction) - best) / 4.0)
    writer.flag(layouts.BEST_WAY, outlook.steps_to_goal(direction) == best)
    for colour in outlook.survey.colours:
        steps = outlook.steps(colour)
        writer.fraction(layouts.DETOURS, (steps[direction] - min(steps)) / 4.0, colour)
    writer.fraction(layouts.NOISE, outlook.noise(direction))
    here = outlook.here
    writer.flag(layouts.PLACE, has(here.doors, direction) and here.room == NONE, 5)
    writer.flag(layouts.PLACE, here.stair == direction, 8)
    _write_place(outlook, outlook.around[direction], writer)


def _write_place(outlook: Outlook, cell: int, writer: ObservationWriter) -> None:
    seen, progress = outlook.notebook.sightings.get(cell), outlook.play.progress
    if seen is None:
        return
    colour = progress.colour_of(seen.room)
    is_needed = colour in outlook.goals()
    is_optional = colour != NONE and progress.is_active(colour) and not is_needed
    flags = [True, outlook.notebook.is_revealed(cell), seen.lit, seen.danger]
    flags += [seen.box != NONE and not seen.lit, seen.room != NONE, is_needed, is_optional]
    for place, flag in enumerate(flags):
        writer.flag(layouts.PLACE, flag, place)
    writer.flag(layouts.PLACE, cell == outlook.notebook.here, 9)
    writer.fraction(layouts.HARM_THERE, outlook.harm_in(cell) / layouts.MOST_HARM)


def _write_locate(outlook: Outlook, pair: int, writer: ObservationWriter) -> None:
    goal = outlook.nearest_goal()
    for colour in printed.LOCATE_PAIRS[pair]:
        place = 0 if colour == goal else 1
        if colour == goal or colour in outlook.goals() or colour == printed.RED:
            writer.count(layouts.CLUE_DOUBT, int(outlook.survey.doubt[colour] + 0.5), place)
            writer.count(layouts.CLUE_AGE, outlook.cells_since_clue(colour), place)


def _write_fight(outlook: Outlook, action: int, writer: ObservationWriter) -> None:
    play, notebook, mode = outlook.play, outlook.notebook, actions.mode_of(action)
    place, glimpse = outlook.aim(action)
    _write_place(outlook, notebook.in_sight[place], writer)
    writer.flag(layouts.CREATURE, True, glimpse.kind)
    writer.flag(layouts.CREATURE, glimpse.is_boss, printed.BOSS)
    writer.count(layouts.WOUNDS_LEFT, play.toughness(glimpse.is_boss) - glimpse.wounds)
    writer.count(layouts.RANGE, notebook.ranges[place])
    writer.fraction(layouts.KILL_CHANCE, outlook.kill_chance(action))
    writer.count(layouts.DICE, fighting.dice(play, mode))
    writer.flag(layouts.ADVANCES, glimpse.is_boss and play.mission(printed.RED).needs_boss_dead)
    if mode != actions.UNARMED:
        _write_item(play, fighting.weapon(play.rules, mode), writer)
        writer.count(layouts.SPENT, fighting.charges_spent(mode))


def _write_other(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    play = known.play
    if action == actions.DECLINE:
        writer.flag(layouts.KIND, True, layouts.PASS_KIND)
    elif action < actions.ITEM:
        writer.flag(layouts.KIND, True, layouts.BULLET_TIME_KIND + action - actions.BULLET_TIME)
        writer.count(layouts.RECOVERED, recovered(known, action))
    else:
        writer.flag(layouts.KIND, True, layouts.ITEM_KIND)
        _write_item(play, action - actions.ITEM, writer)
        if known.task.ask is Ask.ACTION:
            writer.count(layouts.RECOVERED, recovered(known, action))


def _write_item(play: Play, item: int, writer: ObservationWriter) -> None:
    writer.flag(layouts.ITEM, True, item)
    writer.count(layouts.HELD, play.hero.charges(item))


def recovered(known: Knowledge, action: int) -> int:
    """The points that adrenaline, the reward or a free item would bring back."""
    play, life, self_control = known.play, 0, 0
    if action >= actions.ITEM:
        for effect in play.rules.items[action - actions.ITEM].effects:
            life += effect.number if effect.verb is Verb.LIFE else 0
            self_control += effect.number if effect.verb is Verb.SELF_CONTROL else 0
    else:
        points = known.task.number if known.task.ask is Ask.REWARD else hero_legal.recovery(play)
        life = points if action == actions.RECOVER_LIFE else 0
        self_control = points if action == actions.RECOVER_SELF_CONTROL else 0
    return min(life, TRACK - play.hero.life) + min(self_control, TRACK - play.hero.self_control)
