"""What a seat knows of a battle, as numbers."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis.goals import ambush_odds
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model.actions import MOST_AIM, MOST_PICKS, SLOTS
from xenogym.envs.aliens1989.model.components import (
    HEALTHS,
    NO_ONE,
    NOWHERE,
    WEAPONS,
    Control,
    Health,
    Hold,
    Terrain,
)
from xenogym.envs.aliens1989.rules.aiming import Targets, kill_chance
from xenogym.envs.aliens1989.rules.alien_moves import full_move
from xenogym.envs.aliens1989.rules.arrivals import charted
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.aliens1989.rules.position import Decision, Door
from xenogym.envs.core.engine.layout import FULL, Layout, Piece
from xenogym.envs.core.engine.writer import ObservationWriter, index_of

DECISIONS: Final[list[Decision]] = list(Decision)[1:]
DOORS: Final[list[Door]] = list(Door)

RADIUS: Final = 8
SIDE: Final = 2 * RADIUS + 1
AREA: Final = SIDE * SIDE
PLANE: Final = (SIDE, SIDE)
FARTHEST: Final = 64

BOARD: Final = Layout()
GROUND: Final = BOARD.add(
    "ground", "Obstacle or off the map, Stairwell, furniture, exit, in sight.", 1, (5, *PLANE)
)
PATH: Final = BOARD.add("path", "Steps to the exit.", FARTHEST, PLANE)
AMBUSH: Final = BOARD.add_fraction(
    "ambush", "Twice the Aliens due on or beside it next turn.", PLANE
)
MARINES: Final = BOARD.add(
    "marines", "Marines who are free, under attack, or lying.", 1, (3, *PLANE)
)
ALIENS: Final = BOARD.add("alien_map", "Aliens, stunned Aliens, and blips.", 1, (3, *PLANE))
REACH: Final = BOARD.add("reach", "A known Alien can get here next turn.", 1, PLANE)
BLASTS: Final = BOARD.add("blasts", "An armed hand grenade.", 1, PLANE)
OFFSETS: Final = BOARD.add(
    "offsets", "Each Marine's column and row, plus 32; 0 if unknown.", 64, (MOST_PICKS, 2)
)
STATES: Final = BOARD.add(
    "states",
    "Healthy, wounded, incapacitated, dead, in combat, grabbed, carrying, out.",
    1,
    (MOST_PICKS, 8),
)
ARMS: Final = BOARD.add("arms", "Each Marine's weapon, and hand grenade.", 1, (MOST_PICKS, 6))
ORDER: Final = BOARD.add(
    "order", "Each Marine's place in the order, from 1.", MOST_PICKS, (MOST_PICKS,)
)
SLOT_OFFSETS: Final = BOARD.add(
    "slot_offsets", "Each target's column and row, plus 32.", 64, (SLOTS, 2)
)
SLOT_ODDS: Final = BOARD.add_fraction(
    "slot_odds", "The chance to kill it with each aim.", (SLOTS, MOST_AIM)
)
SLOT_ACID: Final = BOARD.add("slot_acid", "Marines whom its acid would reach.", 4, (SLOTS,))


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    battle, rules = known.battle, known.rules
    writer.flag(layouts.IS_ALIEN, known.is_alien)
    in_base_game = known.site.is_reactor or known.site.is_operations
    writer.flag(layouts.MAP, in_base_game, 2 if rules.last_stand else int(known.site.is_operations))
    writer.count(layouts.TURN, battle.turn)
    writer.count(layouts.NEXT_DROP, len(charted(rules, battle.part, battle.turn + 1)))
    writer.count(layouts.TIMERS, battle.halted_until - battle.turn, 3)
    writer.flag(layouts.OPTIONS, rules.control is Control.TOURNAMENT, 0)
    writer.flag(layouts.OPTIONS, rules.control is Control.HIVE, 1)
    writer.flag(layouts.OPTIONS, rules.fog, 2)
    writer.flag(layouts.OPTIONS, rules.campaign, 3)
    writer.count(layouts.BONUS_BUGS, rules.bonus_bugs)
    if known.decision is not Decision.NONE:  # the Expansion's decisions are shown on its board
        place = index_of(known.decision, DECISIONS)
        writer.flag(layouts.DECISION, place < layouts.DECISION.size, place)
    if known.decision is Decision.ACT or known.decision is Decision.ALIEN_STEP:
        writer.count(layouts.ACTIONS_LEFT, battle.actions)
    if known.decision is Decision.ACT:
        _write_actor(known, known.actor(), writer)
    _write_forces(known, writer)
    _write_formation(known, writer)
    if known.site.is_operations:
        _write_operations(known, writer)


def _write_actor(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    card, battle = known.rules.cards[marine.number], known.battle
    if marine.weapon is not None:
        writer.flag(layouts.WEAPON, index=index_of(marine.weapon, WEAPONS))
    writer.flag(layouts.ROLE, marine.health is Health.WOUNDED, 0)
    writer.flag(layouts.ROLE, marine.hold is Hold.IN_COMBAT, 1)
    writer.flag(layouts.ROLE, marine.carrying != NO_ONE, 2)
    writer.flag(layouts.ROLE, marine.number == known.rules.newt, 3)
    writer.flag(layouts.ROLE, card.torch, 4)
    writer.count(layouts.MELEE, card.melee)
    later = battle.order[battle.next_in_order :]
    writer.count(layouts.TO_ACT, sum(known.marines[number].is_active() for number in later))


def _write_forces(known: Knowledge, writer: ObservationWriter) -> None:
    for marine in known.battle.marines:
        if marine.square != NOWHERE or marine.escaped or marine.health is Health.DEAD:
            writer.add_one(layouts.SQUAD, _standing(marine))
    active, grid = known.active_marines(), known.alien_grid
    steps = [int(known.site.to_exit[marine.square]) for marine in active] or [0]
    writer.count(layouts.TO_EXIT, min(steps), 0)
    writer.count(layouts.TO_EXIT, max(steps), 1)
    reach = known.rules.alien_actions
    writer.count(layouts.ALIENS, len(known.aliens), 0)
    for alien in known.aliens:
        if any(grid.cost(alien.square, marine.square) <= reach for marine in active):
            writer.add_one(layouts.ALIENS, 1)
            if alien.can_move() and not alien.stunned:
                writer.add_one(layouts.READY)
    writer.count(layouts.ALIENS, len(known.blips), 2)


def _write_formation(known: Knowledge, writer: ObservationWriter) -> None:
    active, battle = known.active_marines(), known.battle
    odds = ambush_odds(battle)
    steps = widest = i64(0)
    ambushed = 0.0
    for place, marine in enumerate(active):
        steps += known.site.to_exit[marine.square]
        ambushed += odds[marine.square]
        for other in range(place):
            widest = max(widest, known.grid.range(marine.square, active[other].square))
    writer.fraction(layouts.FORMATION, float(steps) / float(48 * max(len(active), 1)), 0)
    writer.fraction(layouts.FORMATION, float(widest) / 24.0, 1)
    writer.fraction(layouts.AMBUSHED, ambushed)
    writer.count(layouts.LYING, sum(marine.is_lying() for marine in known.marines))


def _standing(marine: Marine) -> int:
    if marine.escaped or marine.health is Health.DEAD:
        return 5 if marine.escaped else 6
    if marine.hold is not Hold.FREE:
        return 4 if marine.hold is Hold.GRABBED else 3
    return index_of(marine.health, HEALTHS)


def _write_operations(known: Knowledge, writer: ObservationWriter) -> None:
    operations, turn = known.battle.operations, known.battle.turn
    writer.flag(layouts.DOOR, index=index_of(operations.door, DOORS))
    writer.count(layouts.TIMERS, operations.opens_on - turn, 0)
    writer.count(layouts.TIMERS, operations.breaks_on - turn, 1)
    writer.count(
        layouts.TIMERS, min([on - turn for on in operations.gold_on if on > turn] or [0]), 2
    )
    writer.flag(layouts.DUCTS, operations.ducts_found, 0)
    writer.flag(layouts.DUCTS, known.battle.marines[known.rules.newt].is_active(), 1)
    writer.flag(layouts.DUCTS, bool(operations.wrong_turns), 2)


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    """Planes are centred on the piece that is acting."""
    centre, grid = known.focus(), known.alien_grid
    _write_ground(known, centre, writer)
    for square in known.blips:
        mark(known, writer, ALIENS, 2, centre, square)
    for square in known.battle.grenades:
        mark(known, writer, BLASTS, 0, centre, square)
    for alien in known.aliens:
        mark(known, writer, ALIENS, int(alien.stunned), centre, alien.square)
        if not alien.stunned and alien.can_move():
            for square in grid.within(alien.square, full_move(known.battle, alien)):
                mark(known, writer, REACH, 0, centre, square)
    for marine in known.marines:
        _write_marine(known, marine, centre, writer)
    for place, number in enumerate(known.battle.order):
        writer.count(ORDER, place + 1, number)
    if known.decision is Decision.ACT:
        _write_slots(known, centre, writer)


def _write_ground(known: Knowledge, centre: int, writer: ObservationWriter) -> None:
    site, battle = known.site, known.battle
    squares, ground, path = _kept_window(known, centre)
    writer.paste(GROUND, ground)
    writer.paste(PATH, path)
    due = centre, tuple(charted(known.rules, battle.part, battle.turn + 1))
    if due not in site.ambush_windows or site.is_lair:  # where no chart tells what is due
        odds = ambush_odds(battle)
        chances = [0.0 if square == NOWHERE else min(2 * odds[square], 1.0) for square in squares]
        site.ambush_windows[due] = bytearray([int(chance * FULL + 0.5) for chance in chances])
    writer.paste(AMBUSH, site.ambush_windows[due])


def squares_around(known: Knowledge, centre: int) -> list[int]:
    """The square at each place of a plane, or NOWHERE."""
    return _kept_window(known, centre)[0]


def _kept_window(known: Knowledge, centre: int) -> tuple[list[int], bytearray, bytearray]:
    key = 2 * centre + int(known.grid is known.site.open)
    if key not in known.site.windows:
        known.site.windows[key] = _window(known, centre)
    return known.site.windows[key]


def _window(known: Knowledge, centre: int) -> tuple[list[int], bytearray, bytearray]:
    """The squares around `centre`, and the planes that depend on nothing else."""
    grid = known.grid
    column, row = centre % grid.width - RADIUS, centre // grid.width - RADIUS
    squares = [grid.at(column + place % SIDE, row + place // SIDE) for place in range(AREA)]
    terrain = [Terrain.WALL if one == NOWHERE else grid.terrain[one] for one in squares]
    ground = [
        one == NOWHERE or not (grid.walkable[one] or kind is Terrain.STAIRWELL)
        for one, kind in zip(squares, terrain)
    ]
    way_out = Terrain.ELEVATOR if known.site.is_lair else Terrain.EXIT
    for shown in (Terrain.STAIRWELL, Terrain.FURNITURE, way_out):
        ground += [kind is shown for kind in terrain]
    ground += [one != NOWHERE and grid.sees(centre, one) for one in squares]
    to_exit = known.site.to_exit
    path = [FARTHEST if one == NOWHERE else min(int(to_exit[one]), FARTHEST) for one in squares]
    return squares, bytearray(ground), bytearray(path)


def mark(
    known: Knowledge, writer: ObservationWriter, piece: Piece, plane: int, centre: i64, square: i64
) -> None:
    width = known.grid.width
    column = square % width - centre % width + RADIUS
    row = square // width - centre // width + RADIUS
    if 0 <= column < SIDE and 0 <= row < SIDE:
        writer.flag(piece, True, plane * AREA + row * SIDE + column)


def _write_offset(
    known: Knowledge, writer: ObservationWriter, piece: Piece, row: int, centre: i64, square: i64
) -> None:
    width = known.grid.width
    writer.count(piece, max(square % width - centre % width + 32, 1), 2 * row)
    writer.count(piece, max(square // width - centre // width + 32, 1), 2 * row + 1)


def _write_marine(known: Knowledge, marine: Marine, centre: int, writer: ObservationWriter) -> None:
    number = marine.number
    if marine.square != NOWHERE:
        _write_offset(known, writer, OFFSETS, number, centre, marine.square)
        plane = 1 if marine.hold is not Hold.FREE else 0 if marine.is_active() else 2
        mark(known, writer, MARINES, plane, centre, marine.square)
    writer.flag(STATES, index=8 * number + index_of(marine.health, HEALTHS))
    writer.flag(STATES, marine.hold is Hold.IN_COMBAT, 8 * number + 4)
    writer.flag(STATES, marine.hold is Hold.GRABBED, 8 * number + 5)
    writer.flag(STATES, marine.carrying != NO_ONE, 8 * number + 6)
    writer.flag(STATES, marine.escaped, 8 * number + 7)
    if marine.weapon is not None:
        writer.flag(ARMS, index=6 * number + index_of(marine.weapon, WEAPONS))
    writer.flag(ARMS, marine.has_grenade, 6 * number + 5)


def _write_slots(known: Knowledge, centre: int, writer: ObservationWriter) -> None:
    targets, active = Targets(known), known.active_marines()
    for slot, alien in enumerate(targets.slots):
        _write_offset(known, writer, SLOT_OFFSETS, slot, centre, alien.square)
        writer.count(
            SLOT_ACID, sum(known.grid.touches(alien.square, one.square) for one in active), slot
        )
        for aim in range(MOST_AIM):
            writer.fraction(
                SLOT_ODDS, kill_chance(targets.needed(alien, aim + 1)), MOST_AIM * slot + aim
            )
