"""A row for each of Evil's choices."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import RED, kind_of
from xenogym.envs.alone.model.geometry import floor_of, has
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

LEAST_VALUE: Final = -2.0
MOST_REGRET: Final = 2.0
MOST_PROMISE: Final = 3.0


def write_rows(analysis: EvilAnalysis, choices: list[int], writer: ObservationWriter) -> None:
    values = timely = vec[float]([analysis.value(action) for action in choices])
    is_timely = writer.version >= 1 and analysis.known.public.turn.pending() != NONE
    if is_timely:
        timely = vec[float]([analysis.timely_value(action) for action in choices])
    best, timely_best = _highest(values), _highest(timely)
    for index in range(len(values)):
        action: i64 = choices[index]
        writer.fraction(layouts.VALUE, (values[index] - LEAST_VALUE) / layouts.MOST_HARM)
        writer.fraction(layouts.REGRET, (best - values[index]) / MOST_REGRET)
        if writer.version >= 1:
            writer.fraction(layouts.TIMELY_VALUE, (timely[index] - LEAST_VALUE) / layouts.MOST_HARM)
            writer.fraction(layouts.TIMELY_REGRET, (timely_best - timely[index]) / MOST_REGRET)
        _write_row(analysis, action, writer)
        if is_timely:
            _write_intent(analysis, action, writer)
        writer.next_row(layouts.FEATURES)


def _highest(values: vec[float]) -> float:
    highest = values[0]
    for value in values:
        highest = max(highest, value)
    return highest


def _write_row(analysis: EvilAnalysis, action: i64, writer: ObservationWriter) -> None:
    known = analysis.known
    if action >= actions.OPTION:
        writer.flag(layouts.IS_OPTION)
        _write_option(analysis, action - actions.OPTION, writer)
    elif action >= actions.FACE_DOWN:
        writer.flag(layouts.IS_FACE_DOWN)
        _write_card(analysis, action - actions.FACE_DOWN, writer)
    elif action >= actions.FACE_UP:
        writer.flag(layouts.IS_FACE_UP)
        _write_card(analysis, action - actions.FACE_UP, writer)
    elif action >= actions.TOKEN:
        writer.flag(layouts.IS_TOKEN)
        _write_token(known, action - actions.TOKEN, writer)
        creature = known.map.creature(action - actions.TOKEN)
        if creature is not None:
            _write_sector(analysis, creature.sector, writer)
    elif action >= actions.SECTOR:
        writer.flag(layouts.IS_SECTOR)
        _write_sector(analysis, action - actions.SECTOR, writer)
        prompt = known.question.prompt
        if prompt is Prompt.DESTINATION or prompt is Prompt.SPAWN_POINT or prompt is Prompt.LAIR:
            _write_token(known, known.map.it, writer)
    else:
        writer.flag(layouts.IS_PASS)


def _write_intent(analysis: EvilAnalysis, action: i64, writer: ObservationWriter) -> None:
    """Mark the sector that he is about to enter, and the creature that he is about to attack."""
    intent, secret_map = analysis.intent(), analysis.known.map
    if actions.SECTOR <= action < actions.TOKEN:
        token, sector = secret_map.it, action - actions.SECTOR
    elif actions.TOKEN <= action < actions.FACE_UP:
        token = action - actions.TOKEN
        creature = secret_map.creature(token)
        sector = i64(NOWHERE) if creature is None else creature.sector
    else:
        return
    writer.flag(layouts.IS_ENTERED, sector == intent.sector and sector != secret_map.hero)
    writer.flag(layouts.IS_AIMED_AT, token == intent.target and token != NONE)


def _write_option(analysis: EvilAnalysis, option: i64, writer: ObservationWriter) -> None:
    known, question = analysis.known, analysis.known.question
    if question.prompt is Prompt.BRANCH:
        _write_card(analysis, question.card, writer)
        writer.count(layouts.SPENT, option)
        return
    deck = option if question.prompt is Prompt.DECK else known.public.progress.decks[option]
    writer.flag(layouts.DECK, True, deck)
    writer.count(layouts.IN_HAND, known.cards_from(deck))


def _write_card(analysis: EvilAnalysis, card: i64, writer: ObservationWriter) -> None:
    writer.flag(layouts.CARD, True, card)
    writer.fraction(layouts.PROMISE, analysis.cards.promise(card) / MOST_PROMISE)
    writer.count(layouts.IN_HAND, analysis.known.copies_of(card))


def _write_token(known: EvilKnowledge, token: i64, writer: ObservationWriter) -> None:
    creature = known.map.creature(token)
    if creature is None:
        writer.flag(layouts.CREATURE, True, kind_of(token))
        return
    writer.flag(layouts.CREATURE, True, creature.kind)
    writer.flag(layouts.IS_BOSS, creature.is_boss())
    writer.count(layouts.WOUNDS_LEFT, known.public.toughness(creature.is_boss()) - creature.wounds)
    writer.flag(layouts.IS_PLACED)
    writer.flag(layouts.IS_UNMET, creature.unmet)
    if writer.version >= 1:
        writer.flag(layouts.IS_STUNNED, creature.stunned > 0)
        writer.count(layouts.BUFFED, creature.buffs())


def _write_sector(analysis: EvilAnalysis, sector: i64, writer: ObservationWriter) -> None:
    known, goal = analysis.known, analysis.forecast().goal
    secret_map, station = known.map, known.map.station
    colour = known.public.progress.colour_of(secret_map.room_in(sector))
    is_lit = has(secret_map.lit, sector)
    writer.flag(layouts.PLACE_REVEALED, not secret_map.is_hidden(sector))
    writer.flag(layouts.PLACE_LIT, is_lit)
    writer.flag(layouts.PLACE_DANGER, has(secret_map.danger, sector))
    writer.flag(layouts.PLACE_UNLIT_BOX, station.box[sector] != NONE and not is_lit)
    writer.flag(layouts.PLACE_ROOM, station.is_room(sector))
    writer.flag(layouts.PLACE_GOAL, colour == RED or sector == goal)
    writer.flag(layouts.PLACE_SIDE_MISSION, colour != NONE and colour != RED and sector != goal)
    crowd = secret_map.count_on_floor(floor_of(sector))
    limit = known.variant.numbers.creatures_a_floor
    writer.fraction(layouts.CROWDING, float(crowd) / float(limit))
    if secret_map.hero != NOWHERE:
        _write_sector_and_hero(analysis, sector, writer)


def _write_sector_and_hero(analysis: EvilAnalysis, sector: i64, writer: ObservationWriter) -> None:
    known, secret_map, forecast = analysis.known, analysis.known.map, analysis.forecast()
    writer.flag(layouts.PLACE_KNOWN, known.notebook.has_seen(secret_map.cell(sector)))
    writer.flag(layouts.PLACE_OTHER_FLOOR, floor_of(sector) != floor_of(secret_map.hero))
    writer.flag(layouts.PLACE_HERO, sector == secret_map.hero)
    writer.count(layouts.RANGE, secret_map.from_hero(sector))
    writer.count(layouts.AHEAD, forecast.ahead(sector))
    writer.count(layouts.TO_GOAL, secret_map.station.distance(sector, forecast.goal))
    writer.fraction(layouts.MEETING, forecast.meeting(sector))
    harm = 0.0
    for creature in secret_map.creatures:
        if creature.sector == sector:
            harm += forecast.harm(forecast.species_of(creature), sector, creature.unmet)
    writer.fraction(layouts.HARM_THERE, harm / layouts.MOST_HARM)
