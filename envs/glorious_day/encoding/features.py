"""A row of features for each legal action."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.odds import Shot
from xenogym.envs.glorious_day.encoding import features_v1, layouts, layouts_v1
from xenogym.envs.glorious_day.encoding.card_encoder import CardEncoder
from xenogym.envs.glorious_day.encoding.spot_columns import write_spot
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    AT_ENTRY,
    DEFENCE,
    MARINE_DIE,
    TECH,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import beside
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.marines.gear import recycled_by_rest, stat
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.hive import drawn_card, entry_of, quarry_of
from xenogym.envs.glorious_day.rules.queries.surroundings import has_barricade, object_beside


def _kind_column(action: i64) -> Piece:
    begun = [name for name, first in layouts.MARINE_KINDS.items() if first <= action]
    return layouts.KIND.column(begun[-1])


KIND_COLUMNS: Final = [_kind_column(action) for action in range(actions.ACTIONS.size)]


def write_features(
    analysis: Analysis, cards: CardEncoder, legal: list[int], writer: ObservationWriter
) -> None:
    known, row_size = analysis.known, layouts.FEATURES.at_version(writer.version).size
    usual = usual_answer(known) if writer.version >= 1 else i64(NONE)
    for index in range(len(legal)):
        action: i64 = legal[index]
        if known.is_acting and actions.is_move(action):
            writer.count(layouts.MOVES, 1)
            actor = analysis.actor()
            write_spot(actor, actor.spot_after(action), writer)
        elif not known.is_hive:
            _marine_row(analysis, cards, action, writer)
            if writer.version >= 1:
                writer.flag(layouts_v1.USUAL, action == usual)
                features_v1.write_row(known, cards, action, writer)
        elif known.prompt is Prompt.HIVE_ENTRY:
            _entry_row(analysis, action, writer)
        else:
            _order_row(analysis, action, writer)
        writer.start += row_size


def _marine_row(
    analysis: Analysis, cards: CardEncoder, action: i64, writer: ObservationWriter
) -> None:
    known = analysis.known
    if known.is_setting_up and known.prompt is not Prompt.START_GEAR:
        writer.flag(KIND_COLUMNS[actions.PASS if action == actions.PASS else actions.PICK])
        return
    writer.flag(KIND_COLUMNS[actions.CARD if actions.is_card(action) else action])
    if actions.is_card(action):
        cards.write_kind(actions.card_of(action), writer)
    elif action >= actions.PICK:
        _pick(analysis, action, writer)
    elif action >= actions.UNEQUIP:
        cards.write_kind(known.public.actor().gear[action - actions.UNEQUIP], writer)
    elif action == actions.INTERACT:
        _interaction(known.public, writer)
    elif actions.BARRICADE <= action < actions.INTERACT:
        _barricade(analysis, action - actions.BARRICADE, writer)
    elif actions.REST <= action < actions.BARRICADE:
        rested = recycled_by_rest(known.variant, known.public.actor())
        writer.count(layouts.RECYCLES, min(rested, known.piles.exhausted))
        writer.count(layouts.DRAWS, action - actions.REST)
    elif actions.is_shot(action):
        _shot(Shot(known, action), writer)
    if known.is_acting:
        write_spot(analysis.actor(), analysis.actor().here, writer)


def _shot(shot: Shot, writer: ObservationWriter) -> None:
    writer.fraction(layouts.CHANCE, shot.chance)
    writer.fraction(layouts.HITS, shot.hits / 4.0)
    writer.count(layouts.SIZE, shot.target.size)
    writer.count(layouts.TARGET_STEPS, shot.steps)
    writer.flag(layouts.TARGET_IS_NEAR, shot.steps <= ALIEN_SPEED + 1)
    writer.flag(layouts.TARGET_IS_CAPTOR, shot.saves_friend)
    writer.flag(layouts.TARGET_IS_FACEHUGGER, shot.target.facehugger)
    writer.count(layouts.COST, shot.cost)
    writer.flag(layouts.SPENDS, shot.weapon.spent)


def _tech_chance(public: Public) -> float:
    return float(stat(public.variant, public.actor(), TECH)) / float(MARINE_DIE)


def _interaction(public: Public, writer: ObservationWriter) -> None:
    square, chance = object_beside(public, public.actor().square), 1.0
    if square in public.mission.mission_blips:
        writer.flag(layouts.ON_MISSION_BLIP)
    elif square in public.mission.crates:
        writer.flag(layouts.ON_CRATE)
    else:
        writer.flag(layouts.ON_COMPUTER)
        chance = _tech_chance(public)
    writer.fraction(layouts.CHANCE, chance)


def _barricade(analysis: Analysis, place: i64, writer: ObservationWriter) -> None:
    public, actor = analysis.known.public, analysis.actor()
    here = public.actor().square
    writer.fraction(layouts.CHANCE, _tech_chance(public))
    writer.flag(layouts.CLEARS, has_barricade(public, here, place))
    if place != AT_ENTRY:
        writer.flag(layouts.BEHIND, actor.to_goal(beside(here, place)) > actor.here.to_goal)


def _pick(analysis: Analysis, action: i64, writer: ObservationWriter) -> None:
    known, public = analysis.known, analysis.known.public
    if known.prompt is Prompt.SIDE_MISSION:
        writer.flag(layouts.PLAYS_RESCUE, action == actions.PLAY_RESCUE)
        writer.flag(layouts.PLAYS_RESUPPLY, action == actions.PLAY_RESUPPLY)
    elif known.prompt is Prompt.COMPUTER:
        square = public.map.mission_blips[action - actions.PICK_OTHER]
        writer.count(layouts.TO_GOAL, public.grid.steps(public.actor().square, square) // 2)
    else:
        character = public.characters[action - actions.PICK]
        _who(known.variant, character, writer)
        if character.is_standing():
            marine = analysis.marine(character)
            write_spot(marine, marine.here, writer)


def _who(variant: Variant, character: Character, writer: ObservationWriter) -> None:
    writer.count(layouts.WHO_DIAL, character.dial)
    writer.count(layouts.WHO_DEFENCE, stat(variant, character, DEFENCE))
    writer.count(layouts.WHO_RANK, variant.characters[character.number].rank)
    writer.flag(layouts.WHO_IS_WANTED, character.wanted)
    writer.flag(layouts.WHO_IS_ARMED, character.is_armed())
    writer.flag(layouts.WHO_IS_OUT, character.status is Status.EXITED)


def _order_row(analysis: Analysis, action: i64, writer: ObservationWriter) -> None:
    public, aliens = analysis.known.public, analysis.aliens()
    raid = aliens.raid(action)
    writer.flag(layouts.PASSES, action == actions.PASS)
    writer.flag(layouts.HOLDS, action == actions.HOLD)
    if action >= actions.HUNT:
        writer.flag(layouts.HUNTS)
        _who(public.variant, public.characters[quarry_of(action)], writer)
    writer.count(layouts.SIZE, raid.size)
    writer.count(layouts.ATTACKERS, raid.attackers)
    writer.fraction(layouts.HITS, raid.fire / 4.0)
    writer.fraction(layouts.HARM, raid.harm / 2.0)
    writer.fraction(layouts.HARM_GAINED, 0.5 + raid.harm - aliens.raid(actions.PASS).harm)
    writer.count(layouts.EXPOSED, raid.exposed)
    writer.count(layouts.TARGET_STEPS, raid.gap)
    writer.count(layouts.SENTRIES, raid.sentries)
    writer.count(layouts.PACK, aliens.pack)


def _entry_row(analysis: Analysis, action: i64, writer: ObservationWriter) -> None:
    public, aliens = analysis.known.public, analysis.aliens()
    entry = entry_of(public, action)
    writer.flag(layouts.PASSES if action == actions.PASS else layouts.REDIRECTS)
    writer.count(layouts.SIZE, drawn_card(public).blips)
    writer.count(layouts.TO_GOAL, public.steps_to_anyone(entry))
    writer.count(layouts.DETOUR, aliens.detour(entry))
    writer.flag(layouts.CLEARS, entry in public.mission.barricaded_entries)
    writer.count(layouts.SENTRIES, int(public.is_covered(entry)))
    writer.count(layouts.PACK, aliens.pack)
