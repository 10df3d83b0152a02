"""The part of the context that only version 1 has, most of it on the action under way."""

from mypy_extensions import i64

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.encoding.shortcuts import add, put
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, SeatKnowledge
from xenogym.envs.alone.rules.sightings import Glimpse
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter


def write(known: SeatKnowledge, writer: ObservationWriter) -> None:
    public, notebook, data, start = known.public, known.notebook, writer.data, writer.start
    if public.turn.action != NONE:
        _write_action(known, public.turn.action, writer)
    if notebook.sightings:
        for glimpse in notebook.sector().creatures:
            _write_company(glimpse, data, start)
    if writer.derives:
        put(data, start, layouts.KNOWN_SABOTAGE, known.sabotage())
    for colour in public.chapter().required:
        put(data, start + colour, layouts.REQUIRED, 1)
    for item in public.hero.discards:
        add(data, start + item, layouts.DISCARDED)
    if isinstance(known, EvilKnowledge):
        before = (known.seat - public.progress.leader) % known.variant.evil_seats
        put(data, start, layouts.AFTER_LEADER, before)


def _write_action(known: SeatKnowledge, action: i64, writer: ObservationWriter) -> None:
    turn, timing = known.public.turn, actions.timing_of(action)
    data, start = writer.data, writer.start
    data[start + layouts.IS_PENDING.offset] = i64(turn.pending() != NONE)
    data[start + layouts.IS_CANCELLED.offset] = i64(turn.cancelled)
    data[start + layouts.IS_RESOLVING.offset] = i64(turn.resolving)
    if timing == printed.ON_MOVE or timing == printed.ON_EXPLORE:
        put(data, start + actions.direction_of(action), layouts.HEADING, 1)
        data[start + layouts.BLOCKING.offset] = i64(actions.blocks_door(action))
    elif timing == printed.ON_LOCATE:
        for colour in printed.LOCATE_PAIRS[action - actions.LOCATE]:
            put(data, start + colour, layouts.LOCATING, 1)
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


def _write_company(one: Glimpse, data: bytearray, start: i64) -> None:
    """Add the marks of a creature in his sector to those of the others."""
    marks, buffs = layouts.COMPANY_MARKS, start + 1
    add(data, start, marks, i64(one.stunned > 0))
    if one.buffs():
        add(data, buffs + printed.BUFF_DICE, marks, one.dice)
        add(data, buffs + printed.BUFF_FEAR, marks, one.fear)
        add(data, buffs + printed.BUFF_OPPORTUNITY, marks, one.opportunity)
        add(data, buffs + printed.BUFF_REROLL, marks, one.rerolls)
