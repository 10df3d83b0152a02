"""The part of the context that only version 1 has, most of it on the action under way."""

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge, SeatKnowledge
from xenogym.envs.alone.rules.sightings import Glimpse
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter


def write(known: Knowledge, writer: ObservationWriter) -> None:
    public, notebook = known.public, known.notebook
    if public.turn.action != NONE:
        _write_action(known, public.turn.action, writer)
    if notebook.sightings and notebook.sector().creatures:
        _write_company(notebook.sector().creatures, writer)
    writer.count(layouts.KNOWN_SABOTAGE, known.sabotage())
    for colour in public.chapter().required:
        writer.flag(layouts.REQUIRED, True, colour)
    for item in public.hero.discards:
        writer.add_one(layouts.DISCARDED, item)
    if isinstance(known, EvilKnowledge):
        before = (known.seat - public.progress.leader) % known.variant.evil_seats
        writer.count(layouts.AFTER_LEADER, before)


def _write_action(known: SeatKnowledge, action: i64, writer: ObservationWriter) -> None:
    turn, timing = known.public.turn, actions.timing_of(action)
    writer.flag(layouts.IS_PENDING, turn.pending() != NONE)
    writer.flag(layouts.IS_CANCELLED, turn.cancelled)
    writer.flag(layouts.IS_RESOLVING, turn.resolving)
    if timing == printed.ON_MOVE or timing == printed.ON_EXPLORE:
        writer.flag(layouts.HEADING, True, actions.direction_of(action))
        writer.flag(layouts.BLOCKING, actions.blocks_door(action))
    elif timing == printed.ON_LOCATE:
        for colour in printed.LOCATE_PAIRS[action - actions.LOCATE]:
            writer.flag(layouts.LOCATING, True, colour)
    elif timing == printed.ON_FIGHT:
        _write_fight(known, action, writer)


def _write_fight(known: SeatKnowledge, fight: i64, writer: ObservationWriter) -> None:
    turn, mode = known.public.turn, actions.mode_of(fight)
    writer.flag(layouts.FIGHTING, True, actions.target_of(fight))
    if mode != actions.UNARMED:
        writer.flag(layouts.WEAPON, True, aiming.weapon(known.variant, mode))
    writer.count(layouts.FIGHT_DICE, aiming.dice(known.public, mode))
    writer.count(layouts.HITS, turn.hits)
    target = None if turn.resolving else aiming.followed(known.notebook, fight)
    if target is not None:
        writer.count(layouts.FIGHT_RANGE, target.steps)
        writer.fraction(layouts.FIGHT_CHANCE, odds.kill_chance(known, target, mode))


def _write_company(company: tuple[Glimpse, ...], writer: ObservationWriter) -> None:
    marks = vec[i64]([0] * layouts.COMPANY_MARKS.size)
    for one in company:
        marks[0] += i64(one.stunned > 0)
        marks[1 + printed.BUFF_DICE] += one.dice
        marks[1 + printed.BUFF_FEAR] += one.fear
        marks[1 + printed.BUFF_OPPORTUNITY] += one.opportunity
        marks[1 + printed.BUFF_REROLL] += one.rerolls
    for column in range(len(marks)):
        writer.count(layouts.COMPANY_MARKS, marks[column], column)
