"""What a seat knows of a battle, as numbers."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.encoding import board_layouts, layouts
from xenogym.envs.aliens1989.encoding.expansion_context import write_expansion_context
from xenogym.envs.aliens1989.encoding.expansion_observation import write_expansion_board
from xenogym.envs.aliens1989.encoding.window import Window, window_on
from xenogym.envs.aliens1989.model.components import HEALTHS, WEAPONS, Control, Health, Hold
from xenogym.envs.aliens1989.rules.aiming import Targets, kill_chance
from xenogym.envs.aliens1989.rules.alien_moves import full_move
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import unsolved_junctions
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.layout import FULL, Piece
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of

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
NO_OFFSET: Final = 32  # what an offset of 0 is written as
HEALTH_COLUMNS: Final = [board_layouts.STATES.column(health.name.lower()) for health in HEALTHS]
WEAPON_COLUMNS: Final = [board_layouts.ARMS.column(weapon.value) for weapon in WEAPONS]
AIM_COLUMNS: Final = [
    board_layouts.SLOT_ODDS.column(name) for name in board_layouts.SLOT_ODDS.columns
]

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
ALIEN_MAP_BLIP: Final = board_layouts.ALIEN_MAP.plane("blip")
ALIEN_MAP_STUNNED: Final = board_layouts.ALIEN_MAP.plane("stunned")
ALIEN_MAP_UP: Final = board_layouts.ALIEN_MAP.plane("up")
OFFSETS_COLUMN: Final = board_layouts.OFFSETS.column("column")
OFFSETS_ROW: Final = board_layouts.OFFSETS.column("row")
STATES_IN_COMBAT: Final = board_layouts.STATES.column("in_combat")
STATES_GRABBED: Final = board_layouts.STATES.column("grabbed")
STATES_CARRYING: Final = board_layouts.STATES.column("carrying")
STATES_OUT: Final = board_layouts.STATES.column("out")
ARMS_HAND_GRENADE: Final = board_layouts.ARMS.column("hand_grenade")
MARINES_UNDER_ATTACK: Final = board_layouts.MARINES.plane("under_attack")
MARINES_FREE: Final = board_layouts.MARINES.plane("free")
MARINES_LYING: Final = board_layouts.MARINES.plane("lying")
SLOT_OFFSETS_COLUMN: Final = board_layouts.SLOT_OFFSETS.column("column")
SLOT_OFFSETS_ROW: Final = board_layouts.SLOT_OFFSETS.column("row")
PROMPT_START: Final = layouts.PROMPT.column("start")
OWN_KIT_HAND_GRENADE: Final = layouts.OWN_KIT.column("hand_grenade")
WAITING_ARMED_GRENADES: Final = layouts.WAITING.column("armed_grenades")


def write_context(analysis: Analysis, writer: ObservationWriter) -> None:
    known = analysis.known
    variant, public = known.variant, known.public
    writer.flag(layouts.IS_ALIEN, known.is_alien)
    writer.flag(MAP_REACTOR_ROOM, known.map.is_reactor)
    writer.flag(MAP_OPERATIONS, known.map.is_operations and not variant.last_stand)
    writer.flag(MAP_LAST_STAND, variant.last_stand)
    writer.count(layouts.TURN, public.turn)
    writer.count(layouts.NEXT_DROP, len(analysis.colours_due()))
    writer.count(TIMERS_STEPS_RESUME, public.halted_until - public.turn)
    writer.flag(OPTIONS_TOURNAMENT, variant.control is Control.TOURNAMENT)
    writer.flag(OPTIONS_HIVE, variant.control is Control.HIVE)
    writer.flag(OPTIONS_FOG, variant.fog)
    writer.flag(OPTIONS_CAMPAIGN, variant.campaign)
    writer.count(layouts.BONUS_BUGS, variant.bonus_bugs)
    for index, prompt in enumerate(PROMPTS):
        if known.prompt is prompt:
            writer.flag(layouts.PROMPT, index=index)
    writer.flag(PROMPT_START, known.prompt is Prompt.AREA)
    writer.count(layouts.ACTIONS_LEFT, known.actions)
    if known.is_activation():
        _write_actor(known, known.acting_marine(), writer)
    active = known.active_marines()
    _write_forces(known, active, writer)
    _write_formation(analysis, active, writer)
    if known.map.is_operations:
        _write_operations(known, writer)
    if writer.version >= 1:
        _write_later_context(known, writer)


def _write_later_context(known: Knowledge, writer: ObservationWriter) -> None:
    for index, prompt in enumerate(QUESTIONS):
        writer.flag(layouts.QUESTION, known.prompt is prompt, index)
    writer.paste(layouts.RULES, known.variant.switches)
    writer.count(WAITING_ARMED_GRENADES, len(known.public.grenades))
    if known.variant.expanded:
        write_expansion_context(known, writer)


def _write_actor(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    card = known.variant.cards[marine.number]
    if marine.weapon is not None:
        writer.flag(layouts.WEAPON, index=index_of(marine.weapon, WEAPONS))
    writer.flag(ROLE_WOUNDED, marine.health is Health.WOUNDED)
    writer.flag(ROLE_IN_COMBAT, marine.hold is Hold.IN_COMBAT)
    writer.flag(ROLE_CARRYING, marine.carrying != NOBODY)
    writer.flag(ROLE_NEWT, marine.number == known.variant.newt)
    writer.flag(ROLE_HAS_TORCH, card.torch)
    writer.flag(OWN_KIT_HAND_GRENADE, marine.has_grenade)
    writer.count(layouts.MELEE, card.melee)
    later = known.public.order[known.next_in_order :]
    writer.count(layouts.TO_ACT, sum(known.marines[number].is_active() for number in later))


def _write_forces(known: Knowledge, active: list[Marine], writer: ObservationWriter) -> None:
    for marine in known.marines:
        if known.is_on_map(marine) or marine.escaped or marine.health is Health.DEAD:
            writer.add_one(_squad_column(marine))
    steps = [int(known.map.to_exit[marine.square]) for marine in active] or [0]
    writer.count(TO_EXIT_NEAREST, min(steps))
    writer.count(TO_EXIT_FARTHEST, max(steps))
    grid, reach = known.alien_grid, known.variant.alien_actions
    writer.count(ALIENS_KNOWN, len(known.aliens))
    for alien in known.aliens:
        if any(grid.cost(alien.square, marine.square) <= reach for marine in active):
            writer.add_one(ALIENS_IN_REACH)
            if alien.can_move() and not alien.stunned:
                writer.add_one(layouts.READY)
    writer.count(ALIENS_BLIPS, len(known.blips))


def _squad_column(marine: Marine) -> Piece:
    if marine.escaped or marine.health is Health.DEAD:
        return SQUAD_OUT if marine.escaped else SQUAD_DEAD
    if marine.hold is not Hold.FREE:
        return SQUAD_GRABBED if marine.hold is Hold.GRABBED else SQUAD_IN_COMBAT
    if marine.health is Health.HEALTHY:
        return SQUAD_HEALTHY
    return SQUAD_WOUNDED if marine.health is Health.WOUNDED else SQUAD_INCAPACITATED


def _write_formation(analysis: Analysis, active: list[Marine], writer: ObservationWriter) -> None:
    known, odds = analysis.known, analysis.ambush()
    steps = widest = i64(0)
    ambushed = 0.0
    for index, marine in enumerate(active):
        steps += known.map.to_exit[marine.square]
        ambushed += odds[marine.square]
        for earlier in range(index):
            widest = max(widest, known.grid.range(marine.square, active[earlier].square))
    writer.fraction(FORMATION_MEAN_STEPS, float(steps) / float(48 * max(len(active), 1)))
    writer.fraction(FORMATION_WIDEST_GAP, float(widest) / 24.0)
    writer.fraction(layouts.AMBUSHED, ambushed)
    writer.count(layouts.LYING, sum(marine.is_lying() for marine in known.marines))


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


def write_board(analysis: Analysis, writer: ObservationWriter) -> None:
    known = analysis.known
    window = window_on(known.map, known.grid, known.focus())
    writer.paste(board_layouts.GROUND, window.ground)
    writer.paste(board_layouts.PATH, window.path)
    writer.paste(board_layouts.AMBUSH_MAP, _ambush_plane(analysis, window))
    for square in known.public.grenades:
        window.mark(writer, board_layouts.BLASTS, square)
    _write_aliens(known, window, writer)
    for marine in known.marines:
        _write_marine(marine, window, writer)
    for index, number in enumerate(known.public.order):
        writer.count(board_layouts.ORDER, index + 1, number)
    if known.is_activation():
        _write_slots(known, analysis.targets(), window, writer)
    if writer.version >= 1:
        for square in unsolved_junctions(known):
            window.mark(writer, board_layouts.UNSOLVED, square)
    if known.variant.expanded:
        writer.next_row(board_layouts.BOARD)
        write_expansion_board(known, window, writer)


def _ambush_plane(analysis: Analysis, window: Window) -> bytearray:
    """In the lair no chart tells what is due, so there the plane is made afresh."""
    due = analysis.colours_due()
    plane = None if analysis.known.map.is_lair else window.ambushes.get(due)
    if plane is None:
        odds = analysis.ambush()
        chances = [
            0.0 if square == NOWHERE else min(2 * odds[square], 1.0) for square in window.squares
        ]
        plane = window.ambushes[due] = bytearray([int(chance * FULL + 0.5) for chance in chances])
    return plane


def _write_aliens(known: Knowledge, window: Window, writer: ObservationWriter) -> None:
    for square in known.blips:
        window.mark(writer, ALIEN_MAP_BLIP, square)
    for alien in known.aliens:
        window.mark(writer, ALIEN_MAP_STUNNED if alien.stunned else ALIEN_MAP_UP, alien.square)
        if not alien.stunned and alien.can_move():
            for square in known.alien_grid.within(alien.square, full_move(known, alien)):
                window.mark(writer, board_layouts.REACH, square)


def _write_marine(marine: Marine, window: Window, writer: ObservationWriter) -> None:
    number = marine.number
    if marine.square != NOWHERE:
        writer.count(OFFSETS_COLUMN, _offset(window.columns_to(marine.square)), number)
        writer.count(OFFSETS_ROW, _offset(window.rows_to(marine.square)), number)
        window.mark(writer, _marine_plane(marine), marine.square)
    writer.flag(HEALTH_COLUMNS[index_of(marine.health, HEALTHS)], index=number)
    writer.flag(STATES_IN_COMBAT, marine.hold is Hold.IN_COMBAT, number)
    writer.flag(STATES_GRABBED, marine.hold is Hold.GRABBED, number)
    writer.flag(STATES_CARRYING, marine.carrying != NOBODY, number)
    writer.flag(board_layouts.CARRIED, marine.carried, number)
    writer.flag(STATES_OUT, marine.escaped, number)
    if marine.weapon is not None:
        writer.flag(WEAPON_COLUMNS[index_of(marine.weapon, WEAPONS)], index=number)
    writer.flag(ARMS_HAND_GRENADE, marine.has_grenade, number)


def _marine_plane(marine: Marine) -> Piece:
    if marine.hold is not Hold.FREE:
        return MARINES_UNDER_ATTACK
    return MARINES_FREE if marine.is_active() else MARINES_LYING


def _offset(squares: i64) -> i64:
    """Never 0, which stands for an unknown square."""
    return max(squares + NO_OFFSET, 1)


def _write_slots(
    known: Knowledge, targets: Targets, window: Window, writer: ObservationWriter
) -> None:
    active = known.active_marines()
    for slot, alien in enumerate(targets.slots):
        writer.count(SLOT_OFFSETS_COLUMN, _offset(window.columns_to(alien.square)), slot)
        writer.count(SLOT_OFFSETS_ROW, _offset(window.rows_to(alien.square)), slot)
        splashed = sum(known.grid.touches(alien.square, marine.square) for marine in active)
        writer.count(board_layouts.SLOT_ACID, splashed, slot)
        for index, column in enumerate(AIM_COLUMNS):
            writer.fraction(column, kill_chance(targets.needed(alien, aim=index + 1)), slot)
