"""The derived pieces of the context: totals, and distances by path. `raw` leaves them out."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.encoding import layouts, layouts_v1
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import (
    DEFENCE,
    MELEE,
    NEWT,
    ONE_ROUND,
    SPEED,
    TECH,
    Status,
)
from xenogym.envs.glorious_day.model.grid import Grid
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.surroundings import fallen_beside

LONG_WAY: Final = 80.0


def write_summary(analysis: Analysis, writer: ObservationWriter) -> None:
    known, public = analysis.known, analysis.known.public
    squad = public.standing_squares
    writer.count(layouts.DECK_LOW, layouts.DECK_LOW.high - known.piles.deck)
    if known.has_actor:
        _write_actor(public, public.actor(), writer)
    _write_squad(public, writer)
    if len(squad) > 1:
        writer.count(layouts.SPREAD, _spread(public.grid, squad))
    _write_way(analysis, squad, writer)
    _write_aliens(public, writer)
    if writer.version >= 1 and not known.is_hive:
        for card in known.hands[known.seat]:
            writer.add_one(_held_column(known.variant.cards[card]))


def _write_actor(public: Public, actor: Character, writer: ObservationWriter) -> None:
    variant = public.variant
    writer.count(layouts.ACTOR_DIAL, actor.dial)
    writer.count(layouts.ACTOR_SPEED, stat(variant, actor, SPEED))
    writer.count(layouts.ACTOR_TECH, stat(variant, actor, TECH))
    writer.count(layouts.ACTOR_DEFENCE, stat(variant, actor, DEFENCE))
    writer.count(layouts.ACTOR_MELEE, stat(variant, actor, MELEE))
    writer.flag(layouts.ACTOR_IS_HERO, actor.is_hero())
    writer.flag(layouts.ACTOR_IS_NEWT, actor.number == NEWT)
    writer.flag(layouts.ACTOR_IS_WANTED, actor.wanted)
    writer.flag(layouts.ACTOR_IS_ARMED, actor.is_armed())


def _write_squad(public: Public, writer: ObservationWriter) -> None:
    standing = ready = dials = i64(0)
    for character in public.characters:
        if character.is_standing():
            standing, dials = standing + 1, dials + character.dial
            ready += 0 if character.activated else 1
        elif character.status is not Status.ABSENT:
            writer.add_one(layouts.SQUAD_BY_STATUS[index_of(character.status, layouts.STATUSES)])
        if character.marked:
            writer.add_one(layouts.SQUAD_MARKED)
        if character.wanted and character.is_standing():
            writer.add_one(layouts.WANTED_STANDING)
        elif character.wanted and character.status is Status.EXITED:
            writer.add_one(layouts.WANTED_OUT)
    writer.count(layouts.SQUAD_STANDING, standing)
    writer.count(layouts.SQUAD_TO_ACTIVATE, ready)
    writer.count(layouts.DIALS, dials)


def _spread(grid: Grid, squad: vec[i64]) -> i64:
    widest: i64 = 0
    for square in squad:
        row = grid.row_of(square)
        nearest: i64 = FAR
        for other in squad:
            if other != square:
                nearest = min(nearest, i64(grid.step_table[row + other]))
        widest = max(widest, nearest)
    return widest


def _write_way(analysis: Analysis, squad: vec[i64], writer: ObservationWriter) -> None:
    public = analysis.known.public
    first = next((character for character in public.characters if character.is_standing()), None)
    if first is None:
        return
    objective = analysis.objective(first)
    grid = public.grid
    total: i64 = 0
    for square in squad:
        total += grid.steps(square, objective.square)
    mean = float(total) / float(len(squad))
    writer.fraction(layouts.SQUAD_WAY, (mean + float(objective.beyond)) / LONG_WAY)
    least: i64 = FAR + 1
    for character in public.characters:
        if character.wanted and character.is_standing():
            least = min(least, grid.steps(character.square, objective.square))
    if least <= FAR:
        writer.fraction(layouts.WANTED_WAY, float(least) / LONG_WAY)


def _write_aliens(public: Public, writer: ObservationWriter) -> None:
    near = far = captors = largest = i64(0)
    for figure in public.figures:
        steps = public.steps_to_anyone(figure.square)
        if figure.facehugger:
            writer.add_one(layouts_v1.FACEHUGGERS)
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


def _blip_column(steps: i64) -> Piece:
    if steps <= ONE_ROUND:
        return layouts.NEAR_BLIPS
    return layouts.MIDDLE_BLIPS if steps <= 2 * ONE_ROUND else layouts.FAR_BLIPS


def _held_column(card: Card) -> Piece:
    if card.is_gear:
        return layouts_v1.HELD_GEAR
    if card.abilities.react:
        return layouts_v1.HELD_REACT
    return layouts_v1.HELD_FREE if card.abilities.free else layouts_v1.HELD_ACTION
