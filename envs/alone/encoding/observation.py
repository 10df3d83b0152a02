"""The context: the part of a seat's observation that bots read. The rest is the board."""

from mypy_extensions import i64

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.analysis.hero_forecast import next_goal
from xenogym.envs.alone.encoding import layouts, particulars
from xenogym.envs.alone.encoding.sheet import Sheet
from xenogym.envs.alone.encoding.shortcuts import put
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import FACE_DOWN, RED
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, SeatKnowledge
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of


def write_context(known: SeatKnowledge, sheet: Sheet, writer: ObservationWriter) -> None:
    """The plain facts, which need no analysis."""
    public, question, data, start = known.public, known.question, writer.data, writer.start
    if question.prompt is not Prompt.NOTHING:
        _write_prompt(question.prompt, writer)
    if question.times:
        put(data, start, layouts.LEFT, question.left())
    _write_tracks(public.hero, data, start)
    writer.paste(layouts.SHEET, sheet.data)
    _write_progress(public, data, start)
    _write_time(public, data, start)
    _write_reactions(public, data, start)
    if isinstance(known, EvilKnowledge):
        _write_hand(known, data, start)
    if writer.version >= 1:
        particulars.write(known, writer)


def write_derived(analysis: Analysis, writer: ObservationWriter) -> None:
    """The rest of the context, which `raw` leaves out."""
    if analysis.known.notebook.sightings:
        _write_surroundings(analysis.known.notebook, writer)
        if isinstance(analysis, EvilAnalysis):
            _write_distances(analysis.known, writer)
        else:
            _write_guesses(analysis, writer)


def _write_prompt(prompt: Prompt, writer: ObservationWriter) -> None:
    for index in range(len(layouts.LATER_PROMPTS)):
        if prompt is layouts.LATER_PROMPTS[index]:
            writer.flag(layouts.ASKED_EXACTLY, True, index)
            prompt = layouts.MOST_LIKE[index]
    writer.flag(layouts.ASKED, True, index_of(prompt, layouts.PROMPTS))


def _write_tracks(hero: Hero, data: bytearray, start: i64) -> None:
    put(data, start, layouts.LIFE, hero.life)
    put(data, start, layouts.SELF_CONTROL, hero.self_control)
    put(data, start, layouts.ADRENALINE, hero.adrenaline)


def _write_progress(public: Public, data: bytearray, start: i64) -> None:
    progress = public.progress
    if progress.final_started:
        put(data, start, layouts.WORK_LEFT, public.mission(RED).work - progress.work)
    data[start + layouts.BOSS_ALIVE.offset] = i64(progress.boss_alive)
    if public.outcomes:
        put(data, start, layouts.CHAPTER, len(public.outcomes))
        put(data, start, layouts.POINTS, public.earlier_points())


def _write_time(public: Public, data: bytearray, start: i64) -> None:
    progress, turn = public.progress, public.turn
    put(data, start, layouts.ROUND, progress.round)
    put(data, start, layouts.ROUNDS_LEFT, progress.rounds_left)
    data[start + layouts.NIGHTMARE.offset] = i64(progress.is_nightmare())
    put(data, start, layouts.TURN, turn.number)
    put(data, start, layouts.ACTIONS_LEFT, turn.actions_left)
    data[start + layouts.MAY_SPEND_ADRENALINE.offset] = i64(turn.may_spend_adrenaline)
    data[start + layouts.MAY_USE_ITEM.offset] = i64(turn.may_use_item)
    if turn.action != NONE:
        put(data, start + actions.timing_of(turn.action), layouts.ANNOUNCED, 1)


def _write_reactions(public: Public, data: bytearray, start: i64) -> None:
    face_down: i64 = 0
    for _, card in public.progress.reactions:
        face_down += i64(card == FACE_DOWN)
    put(data, start, layouts.FACE_DOWN, face_down)
    put(data, start, layouts.FREE_SLOTS, public.free_slots())
    put(data, start, layouts.CARDS_PLAYED, public.turn.cards)
    for deck in public.progress.decks:
        data[start + layouts.DECKS.offset + deck] = 1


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


def _write_hand(known: EvilKnowledge, data: bytearray, start: i64) -> None:
    data[start + layouts.IS_EVIL.offset] = 1
    first, most = start + layouts.HAND.offset, layouts.HAND.high
    for card in known.hand:
        at = first + i64(card)
        data[at] = min(i64(data[at]) + 1, most)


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
