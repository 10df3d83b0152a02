"""The part of the observation that bots read."""

from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.components import NONE, RED
from xenogym.envs.alone.rules import reactions
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.notebook import Notebook, as_target
from xenogym.envs.alone.rules.position import Ask, Play
from xenogym.envs.core.engine.layout import Sheet, place_of


def write_context(known: Knowledge, sheet: Sheet) -> None:
    play, ask = known.play, known.task.ask
    sheet.flag(layouts.IS_EVIL, not known.is_hero)
    if ask is not Ask.NOTHING:
        sheet.flag(layouts.ASKED, True, place_of(ask, layouts.ASKS))
    if ask is Ask.PICK or ask is Ask.DANGER or ask is Ask.DARKEN:
        sheet.count(layouts.LEFT, known.task.number)
    _write_hero(play, sheet)
    _write_missions(play, sheet)
    _write_time(play, sheet)
    for card in known.hand():
        sheet.add_one(layouts.HAND, card)
    if known.notebook.sightings:
        _write_surroundings(known.notebook, sheet)
        if known.is_hero:
            _write_guesses(known, sheet)
        else:
            _write_secrets(known, sheet)


def _write_hero(play: Play, sheet: Sheet) -> None:
    hero = play.hero
    sheet.count(layouts.LIFE, hero.life)
    sheet.count(layouts.SELF_CONTROL, hero.self_control)
    sheet.count(layouts.ADRENALINE, hero.adrenaline)
    for ability, experience in enumerate(hero.experience):
        sheet.count(layouts.EXPERIENCE, experience, ability)
    for modifier in range(len(printed.MODS)):
        sheet.count(layouts.MODIFIERS, hero.mod(modifier) + layouts.MOD_RANGE, modifier)
    charges = [0] * printed.ITEMS
    for item, held in hero.items:
        charges[item] += held
        sheet.count(layouts.CHARGES, charges[item], item)


def _write_missions(play: Play, sheet: Sheet) -> None:
    progress = play.progress
    sheet.flag(layouts.DIFFICULTY, True, play.chapter().difficulty)
    for colour, room in enumerate(progress.rooms):
        sheet.flag(layouts.MISSIONS, True, colour * len(printed.ROOMS) + room)
        if colour != RED:
            sheet.flag(layouts.DONE, progress.done[colour], colour)
    if progress.final_started:
        sheet.count(layouts.WORK_LEFT, play.mission(RED).work - progress.work)
    sheet.flag(layouts.BOSS_ALIVE, progress.boss_alive)
    sheet.count(layouts.CHAPTER, len(play.outcomes))
    own = [one.points for one in play.outcomes if one.character == play.hero.character]
    sheet.count(layouts.POINTS, sum(own))


def _write_time(play: Play, sheet: Sheet) -> None:
    progress, turn = play.progress, play.turn
    sheet.count(layouts.ROUND, progress.round)
    sheet.count(layouts.ROUNDS_LEFT, progress.rounds_left)
    sheet.flag(layouts.NIGHTMARE, progress.is_nightmare())
    sheet.count(layouts.TURN, turn.number)
    sheet.count(layouts.ACTIONS_LEFT, turn.actions_left)
    sheet.flag(layouts.MAY_STILL, turn.may_spend_adrenaline, 0)
    sheet.flag(layouts.MAY_STILL, turn.may_use_item, 1)
    if turn.action != NONE:
        sheet.flag(layouts.ANNOUNCED, True, actions.timing_of(turn.action))
    sheet.count(layouts.FREE_SLOTS, reactions.free_slots(play))
    sheet.count(layouts.CARDS_PLAYED, turn.cards)
    for _, card in progress.reactions:
        if card == printed.FACE_DOWN:
            sheet.add_one(layouts.FACE_DOWN)
    for deck in progress.decks:
        sheet.flag(layouts.DECKS, True, deck)


def _write_surroundings(notebook: Notebook, sheet: Sheet) -> None:
    here = notebook.sector()
    underfoot = [here.lit, here.danger, here.box != NONE, here.room != NONE, here.mine]
    for place, flag in enumerate(underfoot):
        sheet.flag(layouts.UNDERFOOT, flag, place)
    sheet.count(layouts.COMPANY, len(here.creatures))
    for cell in notebook.in_sight:
        for glimpse in notebook.sightings[cell].creatures:
            sheet.add_one(layouts.IN_SIGHT, as_target(glimpse))
    sheet.count(layouts.EXPLORED, len(notebook.sightings))


def _write_guesses(known: Knowledge, sheet: Sheet) -> None:
    outlook = known.outlook()
    for colour in outlook.survey.colours:
        sheet.count(layouts.DOUBT, int(outlook.survey.doubt[colour] + 0.5), colour)
        if outlook.here.room != known.play.progress.rooms[colour]:
            sheet.count(layouts.STEPS_TO, int(min(outlook.steps(colour)) + 0.5), colour)


def _write_secrets(known: Knowledge, sheet: Sheet) -> None:
    world, progress = known.play.world, known.play.progress
    for colour, room in enumerate(progress.rooms):
        if not progress.done[colour]:
            sheet.count(layouts.STEPS_TO, world.from_hero(world.rooms[room]), colour)
    goal = known.appraisal().prospects.goal
    sheet.count(layouts.LAST_LEG, world.station.distance(goal, world.rooms[progress.rooms[RED]]))
    for creature in world.creatures:
        if creature.sector != world.hero:
            sheet.add_one(layouts.LURKING, min(world.from_hero(creature.sector), 4) - 1)
