"""What a seat knows, as numbers."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.encoding import layouts, observation_v1
from xenogym.envs.glorious_day.encoding.map_encoder import MapEncoder
from xenogym.envs.glorious_day.model.actions import CARD_KINDS
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    MOST_PLAYERS,
    NEWT,
    SIDE,
    Goal,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import Grid, distance
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import SECRET, Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import crates_needed, rounds_left
from xenogym.envs.glorious_day.rules.queries.surroundings import fallen_beside

LONG_WAY: Final = 80.0
AS_FLAGS: Final = bytes([0] + [1] * 255)  # a table for `bytes.translate`
ONE_ROUND: Final = ALIEN_SPEED + 1  # the steps from which an Alien can attack in its next move


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    public, variant = known.public, known.variant
    writer.flag(layouts.IS_HIVE, known.is_hive)
    writer.flag(layouts.GOAL, index=index_of(public.map.goal, layouts.GOALS))
    writer.count(layouts.ROUND, public.mission.round)
    writer.count(layouts.ROUNDS_LEFT, rounds_left(public))
    writer.count(layouts.PLAYERS, variant.players)
    writer.flag(layouts.HAS_HIVE, variant.hive_seat != NOBODY)
    writer.flag(layouts.IS_CAMPAIGN, variant.campaign)
    writer.count(layouts.MISSIONS_WON, public.missions_won)
    if known.prompt is not Prompt.NONE and known.prompt not in layouts.MORE_PROMPTS:
        writer.flag(layouts.PROMPT, index=index_of(known.prompt, layouts.PROMPTS))
    if known.has_actor:
        _write_actor(public, public.actor(), writer)
    _write_supplies(known, writer)
    _write_squad(public, writer)
    _write_search(public, writer)
    _write_way(known, writer)
    _write_aliens(public, writer)
    if writer.version >= 1:
        observation_v1.write_context(known, writer)


def _write_actor(public: Public, actor: Character, writer: ObservationWriter) -> None:
    turn = public.turn
    if not turn.is_defending():
        writer.count(layouts.PLAIN_ACTIONS, turn.actions)
        writer.count(layouts.FREE_MOVES, turn.free_moves)
        writer.count(layouts.FREE_ATTACKS, turn.free_attacks)
    writer.count(layouts.ACTOR_DIAL, actor.dial)
    for which, column in layouts.ACTOR_STATS:
        writer.count(column, stat(public.variant, actor, which))
    writer.flag(layouts.ACTOR_IS_HERO, actor.is_hero())
    writer.flag(layouts.ACTOR_IS_NEWT, actor.number == NEWT)
    writer.flag(layouts.ACTOR_IS_WANTED, actor.wanted)
    writer.flag(layouts.ACTOR_IS_ARMED, actor.is_armed())


def _write_supplies(known: Knowledge, writer: ObservationWriter) -> None:
    piles, mission = known.piles, known.public.mission
    writer.count(layouts.IN_DECK, piles.deck)
    writer.count(layouts.ABOVE_RESHUFFLE, piles.above)
    writer.count(layouts.EXHAUSTED, piles.exhausted)
    writer.count(layouts.DISCARDED, len(known.public.discarded))
    writer.count(layouts.REMOVED, len(known.public.removed))
    writer.count(layouts.DECK_LOW, layouts.DECK_LOW.high - piles.deck)
    writer.count(layouts.OWN_HAND, 0 if known.is_hive else piles.hands[known.seat])
    writer.count(layouts.ALL_HANDS, piles.in_hands())
    writer.count(layouts.THREAT, mission.threat)
    writer.count(layouts.TRACKER_LEFT, sum(count for count in mission.tracker_left))
    writer.count(layouts.AMMUNITION, mission.ammunition)
    writer.count(layouts.WILL, mission.will)


def _write_squad(public: Public, writer: ObservationWriter) -> None:
    for character in public.characters:
        if character.status is not Status.ABSENT:
            writer.add_one(layouts.SQUAD_BY_STATUS[index_of(character.status, layouts.STATUSES)])
        if character.marked:
            writer.add_one(layouts.SQUAD_MARKED)
        if character.is_ready():
            writer.add_one(layouts.SQUAD_TO_ACTIVATE)
    standing = public.standing()
    writer.count(layouts.DIALS, sum(character.dial for character in standing))
    if len(standing) > 1:
        writer.count(layouts.SPREAD, _spread(public.map.grid, standing))


def _spread(grid: Grid, squad: list[Character]) -> i64:
    widest: i64 = 0
    for character in squad:
        steps = grid.steps_to(character.square)
        nearest: i64 = FAR
        for friend in squad:
            if friend is not character:
                nearest = min(nearest, steps[friend.square])
        widest = max(widest, nearest)
    return widest


def _write_search(public: Public, writer: ObservationWriter) -> None:
    mission = public.mission
    writer.count(layouts.WANTED_HIDDEN, len(mission.hidden))
    writer.count(layouts.WANTED_LOCATED, len(mission.located))
    for character in public.characters:
        if character.wanted and character.is_standing():
            writer.add_one(layouts.WANTED_STANDING)
        elif character.wanted and character.status is Status.EXITED:
            writer.add_one(layouts.WANTED_OUT)
    writer.count(layouts.SEARCH_BLIPS, len(mission.mission_blips))
    if public.map.goal is Goal.RESUPPLY:
        writer.count(layouts.SEARCH_CRATES, crates_needed(public))


def _write_way(known: Knowledge, writer: ObservationWriter) -> None:
    standing = known.public.standing()
    if not standing:
        return
    objective = find_objective(known, standing[0])
    steps = known.public.map.grid.steps_to(objective.square)
    mean = float(sum(int(steps[character.square]) for character in standing)) / float(len(standing))
    writer.fraction(layouts.SQUAD_WAY, (mean + float(objective.beyond)) / LONG_WAY)
    if wanted := [int(steps[character.square]) for character in standing if character.wanted]:
        writer.fraction(layouts.WANTED_WAY, float(min(wanted)) / LONG_WAY)


def _write_aliens(public: Public, writer: ObservationWriter) -> None:
    near = far = captors = largest = 0
    for figure in public.figures:
        steps = public.steps_to_anyone(figure.square)
        if figure.blip:
            writer.add_one(_blip_column(steps))
            continue
        if steps <= ONE_ROUND:
            near, largest = near + figure.size, max(largest, figure.size)
        else:
            far += figure.size
        if fallen_beside(public, figure.square) is not None:
            captors += figure.size
    writer.count(layouts.NEAR_ALIENS, near)
    writer.count(layouts.FAR_ALIENS, far)
    writer.count(layouts.CAPTORS, captors)
    writer.count(layouts.LARGEST, largest)


def _blip_column(steps: int) -> Piece:
    if steps <= ONE_ROUND:
        return layouts.NEAR_BLIPS
    return layouts.MIDDLE_BLIPS if steps <= 2 * ONE_ROUND else layouts.FAR_BLIPS


def write_board(known: Knowledge, encoder: MapEncoder, writer: ObservationWriter) -> None:
    """`encoder` is that of the mission which is being played."""
    public = known.public
    encoder.write_ground(writer)
    if public.mission.ammunition:
        writer.paste(layouts.ARCS, public.mission.arcs.translate(AS_FLAGS))
    _write_tokens(public, writer)
    _write_cards(known, writer)
    for figure in public.figures:
        writer.flag(layouts.BLIP_AT, figure.blip, figure.square)
        if known.size(figure) != SECRET:
            sizes = layouts.BLIP_SIZES if figure.blip else layouts.ALIEN_SIZES
            writer.count(sizes, known.size(figure), figure.square)
    for character in public.characters:
        if character.status is not Status.ABSENT:
            _write_character(known.variant, character, writer)
    if known.has_actor:
        _write_actors_view(known, encoder, writer)
    if writer.version >= 1:
        observation_v1.write_board(known, writer)


def write_more_cards(known: Knowledge, piece: Piece, writer: ObservationWriter) -> None:
    """The kinds of card for which the board has no room. `piece` has a plane for each holder."""
    public, kinds = known.public, known.variant.more_kinds
    hands = known.hands + [[] for _ in range(MOST_PLAYERS - len(known.hands))]
    holders = [list(character.gear) for character in public.characters] + hands + [public.discarded]
    for plane, cards in enumerate(holders):
        for card in cards:
            if CARD_KINDS <= card < CARD_KINDS + kinds:
                writer.add_one(piece, plane * kinds + card - CARD_KINDS)


def _write_tokens(public: Public, writer: ObservationWriter) -> None:
    mission, mission_map = public.mission, public.map
    for door, (first, second) in enumerate(mission_map.grid.doors):
        if public.is_barricaded(door):
            writer.flag(layouts.BARRICADES, index=first)
            writer.flag(layouts.BARRICADES, index=second)
    for entry in mission.entries:
        writer.flag(layouts.ENTRY_AT, index=entry)
    for entry in mission.barricaded_entries:
        writer.flag(layouts.BARRICADES, index=entry)
    for square in mission.mission_blips + mission.crates:
        writer.flag(layouts.OBJECT_AT, index=square)
    writer.flag(layouts.OBJECT_AT, mission_map.computer != NOWHERE, mission_map.computer)
    writer.flag(layouts.EXIT_AT, mission_map.exit != NOWHERE, mission_map.exit)


def _write_cards(known: Knowledge, writer: ObservationWriter) -> None:
    for seat, hand in enumerate(known.hands):
        writer.count(layouts.HAND_SIZES, known.piles.hands[seat], seat)
        for card in hand:
            if card < CARD_KINDS:
                writer.add_one(layouts.HAND_OF[seat], card)
    for card in known.public.discarded:
        if known.variant.cards[card].is_hazard:
            writer.add_one(layouts.DISCARDS, layouts.HAZARDS_INDEX)
        elif card < CARD_KINDS:
            writer.add_one(layouts.DISCARDS, card)


def _write_character(variant: Variant, character: Character, writer: ObservationWriter) -> None:
    row, square = character.number, character.square
    writer.flag(layouts.HAS_STATUS[index_of(character.status, layouts.STATUSES)], index=row)
    writer.flag(layouts.IS_HERO, character.is_hero(), row)
    writer.flag(layouts.IS_ACTIVATED, character.activated, row)
    writer.flag(layouts.IS_MARKED, character.marked, row)
    writer.flag(layouts.IS_WANTED, character.wanted, row)
    writer.count(layouts.CHARACTER_DIAL, character.dial, row)
    for which, column in layouts.CHARACTER_STATS:
        writer.count(column, stat(variant, character, which), row)
    for card in character.gear:
        writer.flag(layouts.GEAR_OF[row], card != NO_CARD and card < CARD_KINDS, card)
    if square != NOWHERE:
        writer.flag(
            layouts.STANDING_AT if character.is_standing() else layouts.DOWN_AT, index=square
        )
        writer.count(layouts.PLACE_COLUMN, square % SIDE + 1, row)
        writer.count(layouts.PLACE_ROW, square // SIDE + 1, row)


def _write_actors_view(known: Knowledge, encoder: MapEncoder, writer: ObservationWriter) -> None:
    actor = known.public.actor()
    here = actor.square
    writer.flag(layouts.ACTOR_AT, index=here)
    encoder.write_sight_from(here, writer)
    encoder.write_path_to(find_objective(known, actor).square, writer)
    for row, target in enumerate(known.targets):
        writer.count(layouts.TARGET_COLUMN, target.square % SIDE - here % SIDE + SIDE, row)
        writer.count(layouts.TARGET_ROW, target.square // SIDE - here // SIDE + SIDE, row)
        writer.count(layouts.TARGET_SIZE, target.size, row)
        writer.count(layouts.TARGET_RANGE, distance(here, target.square), row)
