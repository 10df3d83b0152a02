"""A row for each of Evil's choices."""

from xenogym.envs.alone.analysis.evil_values import promise
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import BOSS, CARDS_A_DECK, NONE, RED, TOKENS_A_KIND
from xenogym.envs.alone.model.geometry import floor_of, has
from xenogym.envs.alone.rules.knowledge import Knowledge
from xenogym.envs.alone.rules.position import Ask
from xenogym.envs.core.engine.writer import ObservationWriter


def write_rows(known: Knowledge, choices: list[int], writer: ObservationWriter) -> None:
    values = [known.appraisal().value(known.task, action) for action in choices]
    best = max(values)
    for place, action in enumerate(choices):
        writer.fraction(layouts.VALUE, (values[place] + 2.0) / layouts.MOST_HARM)
        writer.fraction(layouts.REGRET, (best - values[place]) / 2.0)
        _write_row(known, action, writer)
        writer.next_row(layouts.FEATURES)


def _write_row(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    if action >= actions.OPTION:
        writer.flag(layouts.KIND, True, layouts.OPTION_KIND)
        _write_option(known, action - actions.OPTION, writer)
    elif action >= actions.FACE_DOWN:
        writer.flag(layouts.KIND, True, layouts.FACE_DOWN_KIND)
        _write_card(known, action - actions.FACE_DOWN, writer)
    elif action >= actions.FACE_UP:
        writer.flag(layouts.KIND, True, layouts.FACE_UP_KIND)
        _write_card(known, action - actions.FACE_UP, writer)
    elif action >= actions.TOKEN:
        writer.flag(layouts.KIND, True, layouts.TOKEN_KIND)
        _write_token(known, action - actions.TOKEN, writer)
        creature = known.play.world.creature(action - actions.TOKEN)
        if creature is not None:
            _write_sector(known, creature.sector, writer)
    elif action >= actions.SECTOR:
        writer.flag(layouts.KIND, True, layouts.SECTOR_KIND)
        _write_sector(known, action - actions.SECTOR, writer)
        ask = known.task.ask
        if ask is Ask.DESTINATION or ask is Ask.SPAWN_POINT or ask is Ask.LAIR:
            _write_token(known, known.play.world.it, writer)
    else:
        writer.flag(layouts.KIND, True, layouts.PASS_KIND)


def _write_option(known: Knowledge, option: int, writer: ObservationWriter) -> None:
    if known.task.ask is Ask.BRANCH:
        _write_card(known, known.task.number, writer)
        writer.count(layouts.SPENT, option)
        return
    deck = option if known.task.ask is Ask.DECK else known.play.progress.decks[option]
    writer.flag(layouts.DECK, True, deck)
    writer.count(layouts.IN_HAND, sum(card // CARDS_A_DECK == deck for card in known.hand()))


def _write_card(known: Knowledge, card: int, writer: ObservationWriter) -> None:
    writer.flag(layouts.CARD, True, card)
    writer.fraction(layouts.PROMISE, promise(known.play.rules.cards[card]) / 3.0)
    writer.count(layouts.IN_HAND, known.hand().count(card))


def _write_token(known: Knowledge, token: int, writer: ObservationWriter) -> None:
    creature = known.play.world.creature(token)
    if creature is None:
        writer.flag(layouts.CREATURE, True, token // TOKENS_A_KIND)
        return
    writer.flag(layouts.CREATURE, True, creature.kind)
    writer.flag(layouts.CREATURE, creature.is_boss(), BOSS)
    writer.count(layouts.WOUNDS_LEFT, known.play.toughness(creature.is_boss()) - creature.wounds)
    writer.flag(layouts.ON_THE_MAP, True, 0)
    writer.flag(layouts.ON_THE_MAP, creature.unmet, 1)


def _write_sector(known: Knowledge, sector: int, writer: ObservationWriter) -> None:
    world, appraisal = known.play.world, known.appraisal()
    prospects, colour = appraisal.prospects, known.play.progress.colour_of(world.room_in(sector))
    is_placed = world.hero != NONE
    flags = [is_placed and world.cell(sector) in known.notebook.sightings]
    flags += [not world.is_hidden(sector), has(world.lit, sector), has(world.danger, sector)]
    flags += [world.station.box[sector] != NONE and not has(world.lit, sector)]
    flags += [world.station.is_room(sector), colour == RED or sector == prospects.goal]
    flags += [colour != NONE and colour != RED and sector != prospects.goal]
    flags += [is_placed and floor_of(sector) != floor_of(world.hero), sector == world.hero]
    for place, flag in enumerate(flags):
        writer.flag(layouts.PLACE, flag, place)
    writer.fraction(layouts.CROWDING, appraisal.crowding(sector))
    if is_placed:
        writer.count(layouts.RANGE, world.from_hero(sector))
        writer.count(layouts.AHEAD, prospects.ahead[sector])
        writer.count(layouts.TO_GOAL, world.station.distance(sector, prospects.goal))
        writer.fraction(layouts.MEETING, prospects.meeting[sector])
        harm = 0.0
        for one in world.creatures_in(sector):
            harm += prospects.harm(one.kind, one.is_boss(), sector, one.unmet)
        writer.fraction(layouts.HARM_THERE, harm / layouts.MOST_HARM)
