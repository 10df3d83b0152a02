"""What a seat knows, as numbers."""

from typing import Final

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.encoding import layouts, layouts_v1, observation_v1
from xenogym.envs.glorious_day.encoding.character_rows import write_characters
from xenogym.envs.glorious_day.encoding.map_encoder import MapEncoder
from xenogym.envs.glorious_day.encoding.summary import write_summary
from xenogym.envs.glorious_day.model.actions import CARD_KINDS
from xenogym.envs.glorious_day.model.components import (
    MOST_PLAYERS,
    SIDE,
    Goal,
    Prompt,
)
from xenogym.envs.glorious_day.model.grid import distance
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import SECRET
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.progress import crates_needed, rounds_left
from xenogym.envs.glorious_day.rules.turn import Turn

AS_FLAGS: Final = bytes([0] + [1] * 255)  # a table for `bytes.translate`


def write_context(analysis: Analysis, writer: ObservationWriter) -> None:
    known = analysis.known
    public, variant = known.public, known.variant
    writer.flag(layouts.GOAL, index=index_of(public.map.goal, layouts.GOALS))
    writer.count(layouts.ROUND, public.mission.round)
    writer.count(layouts.ROUNDS_LEFT, rounds_left(public))
    writer.count(layouts.PLAYERS, variant.players)
    if variant.hive_seat != NOBODY:
        writer.flag(layouts.HAS_HIVE)
        writer.flag(layouts.IS_HIVE, known.is_hive)
    if variant.campaign:
        writer.flag(layouts.IS_CAMPAIGN)
    writer.count(layouts.MISSIONS_WON, public.missions_won)
    if known.prompt is not Prompt.NONE:
        writer.flag(layouts_v1.PROMPT_COLUMNS[index_of(known.prompt, layouts_v1.ALL_PROMPTS)])
    if known.has_actor and not public.turn.is_defending():
        _write_actions(public.turn, writer)
    _write_supplies(known, writer)
    _write_search(public, writer)
    if writer.derives:
        write_summary(analysis, writer)
    if writer.version >= 1:
        observation_v1.write_context(known, writer)


def _write_actions(turn: Turn, writer: ObservationWriter) -> None:
    writer.count(layouts.PLAIN_ACTIONS, turn.actions)
    if turn.free_moves or turn.free_attacks:
        writer.count(layouts.FREE_MOVES, turn.free_moves)
        writer.count(layouts.FREE_ATTACKS, turn.free_attacks)


def _write_supplies(known: Knowledge, writer: ObservationWriter) -> None:
    piles, mission = known.piles, known.public.mission
    writer.count(layouts.IN_DECK, piles.deck)
    writer.count(layouts.ABOVE_RESHUFFLE, piles.above)
    writer.count(layouts.EXHAUSTED, piles.exhausted)
    writer.count(layouts.DISCARDED, len(known.public.discarded))
    writer.count(layouts.REMOVED, len(known.public.removed))
    writer.count(layouts.OWN_HAND, 0 if known.is_hive else piles.hands[known.seat])
    writer.count(layouts.ALL_HANDS, piles.in_hands())
    writer.count(layouts.THREAT, mission.threat)
    writer.count(layouts.TRACKER_LEFT, sum(count for count in mission.tracker_left))
    if mission.ammunition or mission.will:
        writer.count(layouts.AMMUNITION, mission.ammunition)
        writer.count(layouts.WILL, mission.will)


def _write_search(public: Public, writer: ObservationWriter) -> None:
    mission = public.mission
    writer.count(layouts.WANTED_HIDDEN, len(mission.hidden))
    writer.count(layouts.WANTED_LOCATED, len(mission.located))
    writer.count(layouts.SEARCH_BLIPS, len(mission.mission_blips))
    if public.map.goal is Goal.RESUPPLY:
        writer.count(layouts.SEARCH_CRATES, crates_needed(public))


def write_board(analysis: Analysis, encoder: MapEncoder, writer: ObservationWriter) -> None:
    """`encoder` is that of the mission which is being played."""
    known, public = analysis.known, analysis.known.public
    encoder.write_ground(writer)
    _write_hands(known, writer)
    write_characters(public, writer)
    if known.has_actor:
        _write_actors_view(analysis, encoder, writer)
    if writer.derives:  # `raw` lists these pieces in its evidence instead.
        _write_figures(known, writer)
        _write_tokens(public, writer)
        _write_discards(public, writer)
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


def _write_figures(known: Knowledge, writer: ObservationWriter) -> None:
    for figure in known.public.figures:
        if figure.blip:
            writer.count(layouts.BLIP_AT, 1, figure.square)
        if (size := known.size(figure)) != SECRET:
            plane = layouts.BLIP_SIZES if figure.blip else layouts.ALIEN_SIZES
            writer.count(plane, size, figure.square)


def _write_tokens(public: Public, writer: ObservationWriter) -> None:
    mission, mission_map = public.mission, public.map
    if mission.ammunition:
        writer.paste(layouts.ARCS, mission.arcs.translate(AS_FLAGS))
    if mission.barricaded_doors:
        for door, (first, second) in enumerate(mission_map.grid.doors):
            if public.is_barricaded(door):
                writer.flag(layouts.BARRICADES, index=first)
                writer.flag(layouts.BARRICADES, index=second)
    for entry in mission.entries:
        writer.count(layouts.ENTRY_AT, 1, entry)
    for entry in mission.barricaded_entries:
        writer.flag(layouts.BARRICADES, index=entry)
    for square in mission.mission_blips:
        writer.count(layouts.OBJECT_AT, 1, square)
    for square in mission.crates:
        writer.count(layouts.OBJECT_AT, 1, square)
    writer.flag(layouts.OBJECT_AT, mission_map.computer != NOWHERE, mission_map.computer)
    writer.flag(layouts.EXIT_AT, mission_map.exit != NOWHERE, mission_map.exit)


def _write_hands(known: Knowledge, writer: ObservationWriter) -> None:
    for seat, hand in enumerate(known.hands):
        if size := known.piles.hands[seat]:
            writer.count(layouts.HAND_SIZES, size, seat)
        for card in hand:
            if card < CARD_KINDS:
                writer.add_one(layouts.HAND_OF[seat], card)


def _write_discards(public: Public, writer: ObservationWriter) -> None:
    for card in public.discarded:
        if card >= public.variant.first_hazard:
            writer.add_one(layouts.DISCARDS, layouts.HAZARDS_INDEX)
        elif card < CARD_KINDS:
            writer.add_one(layouts.DISCARDS, card)


def _write_actors_view(analysis: Analysis, encoder: MapEncoder, writer: ObservationWriter) -> None:
    known, actor = analysis.known, analysis.known.public.actor()
    here = actor.square
    if writer.derives:
        writer.flag(layouts.ACTOR_AT, index=here)
        encoder.write_sight_from(here, writer)
        encoder.write_path_to(analysis.objective(actor).square, writer)
    for row, target in enumerate(known.targets):
        writer.count(layouts.TARGET_COLUMN, target.square % SIDE - here % SIDE + SIDE, row)
        writer.count(layouts.TARGET_ROW, target.square // SIDE - here // SIDE + SIDE, row)
        writer.count(layouts.TARGET_SIZE, target.size, row)
        writer.count(layouts.TARGET_RANGE, distance(here, target.square), row)
