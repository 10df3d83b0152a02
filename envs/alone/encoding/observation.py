"""The part of the observation that bots read."""

from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.components import NONE, RED
from xenogym.envs.alone.rules import reactions
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.notebook import Notebook, as_target
from xenogym.envs.alone.rules.position import Ask, Play
from xenogym.envs.core.engine.writer import ObservationWriter, index_of


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    play, ask = known.play, known.task.ask
    writer.flag(layouts.IS_EVIL, not known.is_hero)
    if ask is not Ask.NOTHING:
        writer.flag(layouts.ASKED, True, index_of(ask, layouts.ASKS))
    if ask is Ask.PICK or ask is Ask.DANGER or ask is Ask.DARKEN:
        writer.count(layouts.LEFT, known.task.number)
    _write_hero(play, writer)
    _write_missions(play, writer)
    _write_time(play, writer)
    for card in known.hand():
        writer.add_one(layouts.HAND, card)
    if known.notebook.sightings:
        _write_surroundings(known.notebook, writer)
        if known.is_hero:
            _write_guesses(known, writer)
        else:
            _write_secrets(known, writer)


def _write_hero(play: Play, writer: ObservationWriter) -> None:
    hero = play.hero
    writer.count(layouts.LIFE, hero.life)
    writer.count(layouts.SELF_CONTROL, hero.self_control)
    writer.count(layouts.ADRENALINE, hero.adrenaline)
    for ability, experience in enumerate(hero.experience):
        writer.count(layouts.EXPERIENCE, experience, ability)
    for modifier in range(len(printed.MODS)):
        writer.count(layouts.MODIFIERS, hero.mod(modifier) + layouts.MOD_RANGE, modifier)
    charges = [0] * printed.ITEMS
    for item, held in hero.items:
        charges[item] += held
        writer.count(layouts.CHARGES, charges[item], item)


def _write_missions(play: Play, writer: ObservationWriter) -> None:
    progress = play.progress
    writer.flag(layouts.DIFFICULTY, True, play.chapter().difficulty)
    for colour, room in enumerate(progress.rooms):
        writer.flag(layouts.MISSIONS, True, colour * len(printed.ROOMS) + room)
        if colour != RED:
            writer.flag(layouts.DONE, progress.done[colour], colour)
    if progress.final_started:
        writer.count(layouts.WORK_LEFT, play.mission(RED).work - progress.work)
    writer.flag(layouts.BOSS_ALIVE, progress.boss_alive)
    writer.count(layouts.CHAPTER, len(play.outcomes))
    own = [one.points for one in play.outcomes if one.character == play.hero.character]
    writer.count(layouts.POINTS, sum(own))


def _write_time(play: Play, writer: ObservationWriter) -> None:
    progress, turn = play.progress, play.turn
    writer.count(layouts.ROUND, progress.round)
    writer.count(layouts.ROUNDS_LEFT, progress.rounds_left)
    writer.flag(layouts.NIGHTMARE, progress.is_nightmare())
    writer.count(layouts.TURN, turn.number)
    writer.count(layouts.ACTIONS_LEFT, turn.actions_left)
    writer.flag(layouts.MAY_STILL, turn.may_spend_adrenaline, 0)
    writer.flag(layouts.MAY_STILL, turn.may_use_item, 1)
    if turn.action != NONE:
        writer.flag(layouts.ANNOUNCED, True, actions.timing_of(turn.action))
    writer.count(layouts.FREE_SLOTS, reactions.free_slots(play))
    writer.count(layouts.CARDS_PLAYED, turn.cards)
    for _, card in progress.reactions:
        if card == printed.FACE_DOWN:
            writer.add_one(layouts.FACE_DOWN)
    for deck in progress.decks:
        writer.flag(layouts.DECKS, True, deck)


def _write_surroundings(notebook: Notebook, writer: ObservationWriter) -> None:
    here = notebook.sector()
    underfoot = [here.lit, here.danger, here.box != NONE, here.room != NONE, here.mine]
    for place, flag in enumerate(underfoot):
        writer.flag(layouts.UNDERFOOT, flag, place)
    writer.count(layouts.COMPANY, len(here.creatures))
    for cell in notebook.in_sight:
        for glimpse in notebook.sightings[cell].creatures:
            writer.add_one(layouts.IN_SIGHT, as_target(glimpse))
    writer.count(layouts.EXPLORED, len(notebook.sightings))


def _write_guesses(known: Knowledge, writer: ObservationWriter) -> None:
    outlook = known.outlook()
    for colour in outlook.survey.colours:
        writer.count(layouts.DOUBT, int(outlook.survey.doubt[colour] + 0.5), colour)
        if outlook.here.room != known.play.progress.rooms[colour]:
            writer.count(layouts.STEPS_TO, int(min(outlook.steps(colour)) + 0.5), colour)


def _write_secrets(known: Knowledge, writer: ObservationWriter) -> None:
    world, progress = known.play.world, known.play.progress
    for colour, room in enumerate(progress.rooms):
        if not progress.done[colour]:
            writer.count(layouts.STEPS_TO, world.from_hero(world.rooms[room]), colour)
    goal = known.appraisal().prospects.goal
    writer.count(layouts.LAST_LEG, world.station.distance(goal, world.rooms[progress.rooms[RED]]))
    for creature in world.creatures:
        if creature.sector != world.hero:
            writer.add_one(layouts.LURKING, min(world.from_hero(creature.sector), 4) - 1)
