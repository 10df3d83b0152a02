"""The context: the part of a seat's observation that bots read. The rest is the board."""

from mypy_extensions import i64

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.analysis.hero_forecast import next_goal
from xenogym.envs.alone.encoding import layouts, particulars
from xenogym.envs.alone.encoding.sheet import Sheet
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import RED
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, SeatKnowledge
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of


def write_context(analysis: Analysis, sheet: Sheet, writer: ObservationWriter) -> None:
    known: SeatKnowledge = analysis.known
    question = known.question
    if question.prompt is not Prompt.NOTHING:
        _write_prompt(question.prompt, writer)
    writer.count(layouts.LEFT, question.left())
    _write_tracks(known.public.hero, writer)
    writer.paste(layouts.SHEET, sheet.data)
    _write_progress(known.public, writer)
    _write_time(known.public, writer)
    _write_reactions(known.public, writer)
    if isinstance(analysis, EvilAnalysis):
        _write_hand(analysis.known, writer)
    if writer.derives and known.notebook.sightings:
        _write_surroundings(known.notebook, writer)
        if isinstance(analysis, EvilAnalysis):
            _write_distances(analysis.known, writer)
        else:
            _write_guesses(analysis, writer)
    if writer.version >= 1:
        particulars.write(analysis.known, writer)


def _write_prompt(prompt: Prompt, writer: ObservationWriter) -> None:
    for index in range(len(layouts.LATER_PROMPTS)):
        if prompt is layouts.LATER_PROMPTS[index]:
            writer.flag(layouts.ASKED_EXACTLY, True, index)
            prompt = layouts.MOST_LIKE[index]
    writer.flag(layouts.ASKED, True, index_of(prompt, layouts.PROMPTS))


def _write_tracks(hero: Hero, writer: ObservationWriter) -> None:
    writer.count(layouts.LIFE, hero.life)
    writer.count(layouts.SELF_CONTROL, hero.self_control)
    writer.count(layouts.ADRENALINE, hero.adrenaline)


def _write_progress(public: Public, writer: ObservationWriter) -> None:
    progress = public.progress
    if progress.final_started:
        writer.count(layouts.WORK_LEFT, public.mission(RED).work - progress.work)
    writer.flag(layouts.BOSS_ALIVE, progress.boss_alive)
    if public.outcomes:
        writer.count(layouts.CHAPTER, len(public.outcomes))
        writer.count(layouts.POINTS, public.earlier_points())


def _write_time(public: Public, writer: ObservationWriter) -> None:
    progress, turn = public.progress, public.turn
    writer.count(layouts.ROUND, progress.round)
    writer.count(layouts.ROUNDS_LEFT, progress.rounds_left)
    writer.flag(layouts.NIGHTMARE, progress.is_nightmare())
    writer.count(layouts.TURN, turn.number)
    writer.count(layouts.ACTIONS_LEFT, turn.actions_left)
    writer.flag(layouts.MAY_SPEND_ADRENALINE, turn.may_spend_adrenaline)
    writer.flag(layouts.MAY_USE_ITEM, turn.may_use_item)
    if turn.action != NONE:
        writer.flag(layouts.ANNOUNCED, True, actions.timing_of(turn.action))


def _write_reactions(public: Public, writer: ObservationWriter) -> None:
    writer.count(layouts.FREE_SLOTS, public.free_slots())
    writer.count(layouts.CARDS_PLAYED, public.turn.cards)
    writer.count(layouts.FACE_DOWN, public.progress.face_down)
    for deck in public.progress.decks:
        writer.flag(layouts.DECKS, True, deck)


def _write_surroundings(notebook: Notebook, writer: ObservationWriter) -> None:
    here = notebook.sector()
    writer.flag(layouts.ON_LIT, here.lit)
    writer.flag(layouts.ON_DANGER, here.danger)
    writer.flag(layouts.ON_BOX, here.box != NONE)
    writer.flag(layouts.ON_ROOM, here.room != NONE)
    writer.flag(layouts.ON_MINE, here.mine)
    writer.count(layouts.COMPANY, len(here.creatures))
    for cell in notebook.in_sight:
        for glimpse in notebook.sighting(cell).creatures:
            writer.add_one(layouts.IN_SIGHT, glimpse.as_target())
    writer.count(layouts.EXPLORED, len(notebook.sightings))


def _write_guesses(analysis: HeroAnalysis, writer: ObservationWriter) -> None:
    known, beliefs = analysis.known, analysis.beliefs()
    here = known.notebook.sector()
    for colour in beliefs.colours:
        writer.count(layouts.DOUBT, int(beliefs.doubt(colour) + 0.5), colour)
        if here.room != known.public.progress.rooms[colour]:
            writer.count(layouts.STEPS_TO, int(analysis.bearings().fewest(colour) + 0.5), colour)


def _write_hand(known: EvilKnowledge, writer: ObservationWriter) -> None:
    writer.flag(layouts.IS_EVIL)
    for card in known.hand:
        writer.add_one(layouts.HAND, card)


def _write_distances(known: EvilKnowledge, writer: ObservationWriter) -> None:
    secret_map, progress = known.map, known.public.progress
    for colour, room in enumerate(progress.rooms):
        if not progress.is_done(colour):
            writer.count(layouts.STEPS_TO, secret_map.from_hero(secret_map.rooms[room]), colour)
    goal, final_room = next_goal(known.public, secret_map), secret_map.rooms[progress.rooms[RED]]
    writer.count(layouts.LAST_LEG, secret_map.station.distance(goal, final_room))
    for creature in secret_map.creatures:
        away: i64 = secret_map.from_hero(creature.sector)
        if away:
            writer.add_one(layouts.LURKING, min(away, layouts.LURKING.size) - 1)
