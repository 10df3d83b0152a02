"""What a seat knows, as numbers."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.glorious_day.analysis.goals import objective, rounds_left
from xenogym.envs.glorious_day.encoding import layouts
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    DEFENCE,
    MAIN,
    MELEE,
    MOST_PLAYERS,
    NAMES,
    NEWT,
    NO_CARD,
    NO_ONE,
    NOWHERE,
    SIDE,
    SPEED,
    SQUARES,
    TECH,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import WALL, distance
from xenogym.envs.glorious_day.model.mission_map import Site
from xenogym.envs.glorious_day.rules.ending import crates_needed
from xenogym.envs.glorious_day.rules.gear import stat
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character

GOALS: Final[list[Goal]] = list(Goal)
PROMPTS: Final[list[Prompt]] = list(Prompt)[1:]
STATUSES: Final[list[Status]] = list(Status)[1:]
SHOWN_STATS: Final = [SPEED, TECH, DEFENCE, MELEE]
PLANE: Final = (SIDE, SIDE)
LONG_WAY: Final = 80.0
FARTHEST: Final = 64

BOARD: Final = Layout()
GROUND: Final = BOARD.add(
    "ground",
    "Floor; a wall to the east, to the south; a door to the east, to the south.",
    1,
    (5, *PLANE),
)
BARRICADES: Final = BOARD.add("barricades", "Both sides of a door, or an entry.", 1, PLANE)
PEOPLE: Final = BOARD.add("people", "Characters who are standing, down; the actor.", 1, (3, *PLANE))
SWARMS: Final = BOARD.add("swarms", "The size of each Alien, and each known blip.", 7, (2, *PLANE))
MARKS: Final = BOARD.add(
    "marks", "Blips, entries, objects, the exit, squares that loaded sentries face.", 1, (5, *PLANE)
)
IN_SIGHT: Final = BOARD.add("in_sight", "Squares that no wall hides from the actor.", 1, PLANE)
PATH: Final = BOARD.add("path", "Steps to the actor's objective.", FARTHEST, PLANE)
STATES: Final = BOARD.add(
    "states",
    "For each character: standing, down, out, captive, dead, hero, activated, marked, wanted.",
    1,
    (len(NAMES), 9),
)
FIGURES: Final = BOARD.add(
    "figures", "Its dial, Speed, Tech, Defence and Melee.", 10, (len(NAMES), 5)
)
GEAR: Final = BOARD.add(
    "gear", "The kinds of card that it has.", 1, (len(NAMES), actions.CARD_KINDS)
)
PLACES: Final = BOARD.add("places", "Its column and row, from 1.", SIDE, (len(NAMES), 2))
TARGETS: Final = BOARD.add(
    "targets",
    "Each target's offset in columns and rows plus 24, size and range.",
    48,
    (actions.TARGETS, 4),
)
HAND_CARDS: Final = BOARD.add(
    "hand_cards", "Each hand that you may see, by kind.", 4, (MOST_PLAYERS, actions.CARD_KINDS)
)
HAND_SIZES: Final = BOARD.add("hand_sizes", "For each player.", 12, (MOST_PLAYERS,))
DISCARDS: Final = BOARD.add(
    "discards", "By kind, with all hazards last.", 8, (actions.CARD_KINDS + 1,)
)


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    play, rules = known.play, known.rules
    writer.flag(layouts.IS_HIVE, known.is_hive)
    writer.flag(layouts.GOAL, index=index_of(known.site.goal, GOALS))
    writer.count(layouts.ROUND, play.board.round)
    writer.count(layouts.ROUNDS_LEFT, rounds_left(play))
    writer.count(layouts.PLAYERS, rules.players)
    writer.flag(layouts.OPTIONS, rules.hive_seat != NO_ONE, 0)
    writer.flag(layouts.OPTIONS, rules.campaign, 1)
    writer.count(layouts.MISSIONS_WON, play.missions_won)
    if known.prompt is not Prompt.NONE:
        writer.flag(layouts.PROMPT, index=index_of(known.prompt, PROMPTS))
    if known.has_actor():
        _write_actor(known, play.actor(), writer)
    _write_supplies(known, writer)
    _write_squad(known, writer)
    _write_progress(known, writer)
    _write_aliens(known, writer)


def _write_actor(known: Knowledge, actor: Character, writer: ObservationWriter) -> None:
    turn = known.play.turn
    if turn.victim == NO_ONE:
        for place, count in enumerate([turn.actions, turn.free_moves, turn.free_attacks]):
            writer.count(layouts.ACTIONS, count, place)
    for place, figure in enumerate(_figures(known, actor)):
        writer.count(layouts.ACTOR, figure, place)
    roles = [actor.seat != NO_ONE, actor.number == NEWT, actor.wanted, actor.gear[MAIN] != NO_CARD]
    for place, role in enumerate(roles):
        writer.flag(layouts.ROLE, role, place)


def _figures(known: Knowledge, character: Character) -> list[int]:
    return [character.dial, *[stat(known.rules, character, which) for which in SHOWN_STATS]]


def _write_supplies(known: Knowledge, writer: ObservationWriter) -> None:
    piles, board = known.play.piles, known.play.board
    writer.count(layouts.PILES, piles.deck_size(), 0)
    for place, pile in enumerate([piles.above, piles.exhausted, piles.discarded, piles.removed]):
        writer.count(layouts.PILES, len(pile), place + 1)
    writer.count(layouts.DECK_LOW, layouts.DECK_LOW.top - piles.deck_size())
    writer.count(layouts.HANDS, 0 if known.is_hive else len(piles.hands[known.seat]), 0)
    writer.count(layouts.HANDS, sum(len(hand) for hand in piles.hands), 1)
    writer.count(layouts.THREAT, board.threat)
    writer.count(layouts.TRACKER_LEFT, sum(count for count in board.tracker_left))
    writer.count(layouts.AMMUNITION, board.ammunition)
    writer.count(layouts.WILL, board.will)


def _write_squad(known: Knowledge, writer: ObservationWriter) -> None:
    standing, grid = known.play.standing(), known.site.grid
    for character in known.play.characters:
        if character.status is not Status.ABSENT:
            writer.add_one(layouts.SQUAD, index_of(character.status, STATUSES))
    writer.count(layouts.SQUAD, sum(one.marked for one in known.play.characters), 5)
    writer.count(layouts.SQUAD, sum(not one.activated for one in standing), 6)
    writer.count(layouts.DIALS, sum(one.dial for one in standing))
    widest = 0
    for character in standing:
        others = [
            int(grid.steps(one.square, character.square))
            for one in standing
            if one is not character
        ]
        widest = max(widest, min(others or [0]))
    writer.count(layouts.SPREAD, widest)


def _write_progress(known: Knowledge, writer: ObservationWriter) -> None:
    play, board, standing = known.play, known.play.board, known.play.standing()
    wanted = [one for one in play.characters if one.wanted]
    writer.count(layouts.WANTED, len(board.hidden), 0)
    writer.count(layouts.WANTED, len(board.located), 1)
    writer.count(layouts.WANTED, sum(one.is_standing() for one in wanted), 2)
    writer.count(layouts.WANTED, sum(one.status is Status.EXITED for one in wanted), 3)
    writer.count(layouts.SEARCH, len(board.mission_blips), 0)
    writer.count(layouts.SEARCH, crates_needed(play) if known.site.goal is Goal.RESUPPLY else 0, 1)
    if standing:
        plan = objective(play, standing[0])
        steps = known.site.grid.steps_to(plan.square)
        mean = float(sum(int(steps[one.square]) for one in standing)) / float(len(standing))
        writer.fraction(layouts.WAY, (mean + float(plan.beyond)) / LONG_WAY, 0)
        nearest = min([int(steps[one.square]) for one in standing if one.wanted] or [0])
        writer.fraction(layouts.WAY, float(nearest) / LONG_WAY, 1)


def _write_aliens(known: Knowledge, writer: ObservationWriter) -> None:
    play = known.play
    fallen = [one for one in play.characters if one.status is Status.DOWN]
    near = far = captors = largest = 0
    for figure in play.figures:
        steps = play.steps_to_anyone(figure.square)
        if figure.blip:
            writer.add_one(layouts.BLIPS, min((steps - 1) // (ALIEN_SPEED + 1), 2))
        elif steps <= ALIEN_SPEED + 1:
            near, largest = near + figure.size, max(largest, figure.size)
        else:
            far += figure.size
        if not figure.blip and any(play.adjacent(figure.square, one.square) for one in fallen):
            captors += figure.size
    for place, count in enumerate([near, far, captors]):
        writer.count(layouts.ALIENS, count, place)
    writer.count(layouts.LARGEST, largest)


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    writer.paste(GROUND, _ground(known.site))
    _write_tokens(known, writer)
    _write_cards(known, writer)
    for character in known.play.characters:
        _write_character(known, character, writer)
    if known.has_actor():
        _write_outlook(known, known.play.actor(), writer)


def _ground(site: Site) -> bytearray:
    if not site.planes:
        grid = site.grid
        site.planes = bytearray([int(grid.is_floor(square)) for square in range(SQUARES)])
        for doors in (False, True):
            for direction in (1, 2):
                edges = [int(grid.edge(square, direction)) for square in range(SQUARES)]
                site.planes += bytearray(
                    [int(edge >= 0 if doors else edge == WALL) for edge in edges]
                )
    return site.planes


def _write_tokens(known: Knowledge, writer: ObservationWriter) -> None:
    play, board, site = known.play, known.play.board, known.site
    for door, (first, second) in enumerate(site.grid.doors):
        writer.flag(BARRICADES, play.is_barricaded(door), first)
        writer.flag(BARRICADES, play.is_barricaded(door), second)
    for entry in board.entries:
        writer.flag(MARKS, index=SQUARES + entry)
        writer.flag(BARRICADES, entry in board.barricaded_entries, entry)
    for figure in play.figures:
        writer.flag(MARKS, figure.blip, figure.square)
        writer.count(SWARMS, known.size(figure), SQUARES * int(figure.blip) + figure.square)
    for square in (*board.mission_blips, *board.crates, site.computer):
        writer.flag(MARKS, square != NOWHERE, 2 * SQUARES + square)
    writer.flag(MARKS, site.exit != NOWHERE, 3 * SQUARES + site.exit)
    for square in site.grid.floor if board.ammunition else []:
        writer.flag(MARKS, site.arcs[square] != 0, 4 * SQUARES + square)


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    piles = known.play.piles
    for seat, hand in enumerate(piles.hands):
        writer.count(HAND_SIZES, len(hand), seat)
        for card in known.hand(seat):
            writer.add_one(HAND_CARDS, seat * actions.CARD_KINDS + card)
    for card in piles.discarded:
        is_hazard = bool(known.rules.cards[card].abilities.now)
        writer.add_one(DISCARDS, actions.CARD_KINDS if is_hazard else min(card, actions.CARD_KINDS))


def _write_character(known: Knowledge, character: Character, writer: ObservationWriter) -> None:
    number, square = character.number, character.square
    if character.status is Status.ABSENT:
        return
    writer.flag(STATES, index=9 * number + index_of(character.status, STATUSES))
    facts = [character.seat != NO_ONE, character.activated, character.marked, character.wanted]
    for place, fact in enumerate(facts):
        writer.flag(STATES, fact, 9 * number + len(STATUSES) + place)
    for place, figure in enumerate(_figures(known, character)):
        writer.count(FIGURES, figure, 5 * number + place)
    for card in character.gear:
        writer.flag(GEAR, card != NO_CARD, number * actions.CARD_KINDS + card)
    if square != NOWHERE:
        writer.flag(PEOPLE, index=SQUARES * int(not character.is_standing()) + square)
        writer.count(PLACES, square % SIDE + 1, 2 * number)
        writer.count(PLACES, square // SIDE + 1, 2 * number + 1)


def _write_outlook(known: Knowledge, actor: Character, writer: ObservationWriter) -> None:
    site, here = known.site, actor.square
    writer.flag(PEOPLE, index=2 * SQUARES + here)
    writer.paste(IN_SIGHT, site.sight.plane(here))
    goal = objective(known.play, actor).square
    if goal not in site.path_planes:
        steps = site.grid.steps_to(goal)
        site.path_planes[goal] = bytearray([min(int(one), FARTHEST) for one in steps])
    writer.paste(PATH, site.path_planes[goal])
    for place, target in enumerate(known.targets()):
        writer.count(TARGETS, target.square % SIDE - here % SIDE + SIDE, 4 * place)
        writer.count(TARGETS, target.square // SIDE - here // SIDE + SIDE, 4 * place + 1)
        writer.count(TARGETS, target.size, 4 * place + 2)
        writer.count(TARGETS, distance(here, target.square), 4 * place + 3)
