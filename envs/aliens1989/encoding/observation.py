"""The context of a battle, as a seat knows it. The board is written by `board.py`."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.standoff import Squad
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.encoding.expansion_context import write_expansion_context, write_raid
from xenogym.envs.aliens1989.model.components import (
    LAST_TURN,
    Control,
    Health,
    Hold,
    weapon_index,
)
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.core.parts.graph import FAR

# In the order of the columns of `layouts.PROMPT`.
PROMPTS: Final = [
    Prompt.ORDER,
    Prompt.SQUARE,
    Prompt.ACT,
    Prompt.PUSH,
    Prompt.WHICH_ALIEN,
    Prompt.ALIEN_STEP,
    Prompt.DROP,
]
# In the order of the columns of `layouts.QUESTION`
QUESTIONS: Final = [
    Prompt.WEAPON,
    Prompt.BEARER,
    Prompt.PLAN,
    Prompt.AREA,
    Prompt.BURST,
    Prompt.SECOND_TARGET,
    Prompt.COMRADE,
]
DOORS: Final[list[Door]] = list(Door)

MAP_REACTOR_ROOM: Final = layouts.MAP.column("reactor_room")
MAP_OPERATIONS: Final = layouts.MAP.column("operations")
MAP_LAST_STAND: Final = layouts.MAP.column("last_stand")
TIMERS_STEPS_RESUME: Final = layouts.TIMERS.column("steps_resume")
TIMERS_DOOR_OPENS: Final = layouts.TIMERS.column("door_opens")
TIMERS_DOOR_BREAKS: Final = layouts.TIMERS.column("door_breaks")
TIMERS_GOLD_ENTERS: Final = layouts.TIMERS.column("gold_enters")
OPTIONS_TOURNAMENT: Final = layouts.OPTIONS.column("tournament")
OPTIONS_HIVE: Final = layouts.OPTIONS.column("hive")
OPTIONS_FOG: Final = layouts.OPTIONS.column("fog")
OPTIONS_CAMPAIGN: Final = layouts.OPTIONS.column("campaign")
ROLE_WOUNDED: Final = layouts.ROLE.column("wounded")
ROLE_IN_COMBAT: Final = layouts.ROLE.column("in_combat")
ROLE_CARRYING: Final = layouts.ROLE.column("carrying")
ROLE_NEWT: Final = layouts.ROLE.column("newt")
ROLE_HAS_TORCH: Final = layouts.ROLE.column("has_torch")
TO_EXIT_NEAREST: Final = layouts.TO_EXIT.column("nearest")
TO_EXIT_FARTHEST: Final = layouts.TO_EXIT.column("farthest")
ALIENS_KNOWN: Final = layouts.ALIENS.column("known")
ALIENS_IN_REACH: Final = layouts.ALIENS.column("in_reach")
ALIENS_BLIPS: Final = layouts.ALIENS.column("blips")
SQUAD_OUT: Final = layouts.SQUAD.column("out")
SQUAD_DEAD: Final = layouts.SQUAD.column("dead")
SQUAD_GRABBED: Final = layouts.SQUAD.column("grabbed")
SQUAD_IN_COMBAT: Final = layouts.SQUAD.column("in_combat")
SQUAD_HEALTHY: Final = layouts.SQUAD.column("healthy")
SQUAD_WOUNDED: Final = layouts.SQUAD.column("wounded")
SQUAD_INCAPACITATED: Final = layouts.SQUAD.column("incapacitated")
FORMATION_MEAN_STEPS: Final = layouts.FORMATION.column("mean_steps")
FORMATION_WIDEST_GAP: Final = layouts.FORMATION.column("widest_gap")
DUCTS_FOUND: Final = layouts.DUCTS.column("found")
DUCTS_NEWT_ACTIVE: Final = layouts.DUCTS.column("newt_active")
DUCTS_WAY_LOST: Final = layouts.DUCTS.column("way_lost")
PROMPT_ACT: Final = layouts.PROMPT.column("act")
PROMPT_START: Final = layouts.PROMPT.column("start")
OWN_KIT_HAND_GRENADE: Final = layouts.OWN_KIT.column("hand_grenade")
WAITING_ARMED_GRENADES: Final = layouts.WAITING.column("armed_grenades")


def write_context(analysis: Analysis, writer: ObservationWriter) -> None:
    known = analysis.known
    _write_variant(known, writer)
    _write_decision(known, writer)
    writer.count(layouts.TURN, known.public.turn)
    writer.count(layouts.NEXT_DROP, len(analysis.colours_due()))
    writer.count(TIMERS_STEPS_RESUME, known.public.halted_until - known.public.turn)
    if known.map.is_operations:
        _write_operations(known, writer)
    if writer.version >= 1:
        _write_later_context(known, writer)
    if writer.derives:
        _write_squad(known, writer)
        _write_formation(known, analysis.squad(), analysis.ambush(), writer)
        _write_aliens(known, analysis.squad(), writer)
    if writer.derives and writer.version >= 1:
        writer.count(layouts.TURNS_LEFT, LAST_TURN - known.public.turn)
        if known.map.is_lair:
            write_raid(known, analysis.squad(), writer)


def _write_variant(known: Knowledge, writer: ObservationWriter) -> None:
    variant = known.variant
    if known.map.is_reactor:
        writer.flag(MAP_REACTOR_ROOM)
    elif known.map.is_operations:
        writer.flag(MAP_LAST_STAND if variant.last_stand else MAP_OPERATIONS)
    if variant.control is not Control.AUTO:
        writer.flag(OPTIONS_HIVE if variant.control is Control.HIVE else OPTIONS_TOURNAMENT)
        writer.flag(layouts.IS_ALIEN, known.is_alien)
    writer.flag(OPTIONS_FOG, variant.fog)
    writer.flag(OPTIONS_CAMPAIGN, variant.campaign)
    writer.count(layouts.BONUS_BUGS, variant.bonus_bugs)


def _write_decision(known: Knowledge, writer: ObservationWriter) -> None:
    prompt = known.prompt
    if prompt is Prompt.ACT:
        writer.flag(PROMPT_ACT)
    elif prompt in PROMPTS:
        writer.flag(layouts.PROMPT, index=index_of(prompt, PROMPTS))
    elif prompt is not Prompt.NONE:
        writer.flag(layouts.QUESTION, index=index_of(prompt, QUESTIONS))
        writer.flag(PROMPT_START, prompt is Prompt.AREA)
    writer.count(layouts.ACTIONS_LEFT, known.actions)
    if known.is_activation():
        _write_actor(known, known.acting_marine(), writer)


def _write_later_context(known: Knowledge, writer: ObservationWriter) -> None:
    writer.paste(layouts.RULES, known.variant.switches)
    writer.count(WAITING_ARMED_GRENADES, len(known.public.grenades))
    if known.variant.expanded:
        write_expansion_context(known, writer)


def _write_actor(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    card = known.variant.cards[marine.number]
    if marine.weapon is not None:
        writer.flag(layouts.WEAPON, index=weapon_index(marine.weapon))
    writer.flag(ROLE_WOUNDED, marine.health is Health.WOUNDED)
    writer.flag(ROLE_IN_COMBAT, marine.hold is Hold.IN_COMBAT)
    writer.flag(ROLE_CARRYING, marine.carrying != NOBODY)
    writer.flag(ROLE_NEWT, marine.number == known.variant.newt)
    writer.flag(ROLE_HAS_TORCH, card.torch)
    writer.flag(OWN_KIT_HAND_GRENADE, marine.has_grenade)
    writer.count(layouts.MELEE, card.melee)
    if writer.derives:
        writer.count(layouts.TO_ACT, _still_to_act(known))


def _still_to_act(known: Knowledge) -> i64:
    count, order = i64(0), known.public.order
    for place in range(known.next_in_order, len(order)):
        count += i64(known.marines[order[place]].is_active())
    return count


def _write_squad(known: Knowledge, writer: ObservationWriter) -> None:
    healthy = dead = i64(0)  # Most are one or the other, so these are written at one go.
    for marine in known.marines:
        if marine.escaped:
            writer.add_one(SQUAD_OUT)
        elif marine.health is Health.DEAD:
            dead += 1
        elif not known.is_on_map(marine):
            continue
        elif marine.hold is not Hold.FREE:
            writer.add_one(SQUAD_GRABBED if marine.hold is Hold.GRABBED else SQUAD_IN_COMBAT)
        elif marine.health is Health.HEALTHY:
            healthy += 1
        else:
            writer.add_one(
                SQUAD_WOUNDED if marine.health is Health.WOUNDED else SQUAD_INCAPACITATED
            )
    writer.count(SQUAD_HEALTHY, healthy)
    writer.count(SQUAD_DEAD, dead)


def _write_aliens(known: Knowledge, squad: Squad, writer: ObservationWriter) -> None:
    in_reach = ready = i64(0)
    reach = known.variant.alien_actions
    for alien in known.aliens:
        if known.alien_grid.least_cost(alien.square, squad.posts) <= reach:
            in_reach += 1
            ready += i64(alien.can_move() and not alien.stunned)
    writer.count(ALIENS_KNOWN, len(known.aliens))
    writer.count(ALIENS_IN_REACH, in_reach)
    writer.count(layouts.READY, ready)
    writer.count(ALIENS_BLIPS, len(known.blips))


def _write_formation(
    known: Knowledge, squad: Squad, odds: vec[float], writer: ObservationWriter
) -> None:
    """The widest gap between two Marines is the longer side of the box around them all."""
    grid, to_exit, ambushed = known.grid, known.map.to_exit, 0.0
    count = total = farthest = right = bottom = i64(0)
    nearest = left = top = i64(FAR)
    for square in squad.posts:
        steps, column, row = to_exit[square], grid.columns[square], grid.rows[square]
        count, total, ambushed = count + 1, total + steps, ambushed + odds[square]
        nearest, farthest = min(nearest, steps), max(farthest, steps)
        left, right = min(left, column), max(right, column)
        top, bottom = min(top, row), max(bottom, row)
    writer.count(layouts.LYING, squad.lying)
    if count:
        writer.count(TO_EXIT_NEAREST, nearest)
        writer.count(TO_EXIT_FARTHEST, farthest)
        writer.fraction(FORMATION_MEAN_STEPS, float(total) / float(48 * count))
        writer.fraction(FORMATION_WIDEST_GAP, float(max(right - left, bottom - top)) / 24.0)
        writer.fraction(layouts.AMBUSHED, ambushed)


def _write_operations(known: Knowledge, writer: ObservationWriter) -> None:
    operations, turn = known.public.operations, known.public.turn
    writer.flag(layouts.DOOR, index=index_of(operations.door, DOORS))
    writer.count(TIMERS_DOOR_OPENS, operations.opens_on - turn)
    writer.count(TIMERS_DOOR_BREAKS, operations.breaks_on - turn)
    waits = [due - turn for due in operations.gold_on if due > turn]
    writer.count(TIMERS_GOLD_ENTERS, min(waits or [0]))
    writer.flag(DUCTS_FOUND, operations.ducts_found)
    writer.flag(DUCTS_NEWT_ACTIVE, known.is_on_his_feet(known.marines[known.variant.newt]))
    writer.flag(DUCTS_WAY_LOST, bool(operations.wrong_turns))
