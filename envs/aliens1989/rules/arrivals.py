"""New Aliens: how many the charts call for, and where they appear."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.aliens1989.model.components import DIE, Control, Creature, Terrain
from xenogym.envs.aliens1989.model.variant import Variant, turn_index
from xenogym.envs.aliens1989.rules.alien_moves import begin_move, finish_move, free_marine_at, prey
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

ANY_ROW: Final = "row"  # a Reactor Room Alien, which rolls its row and then its square
GOLD: Final = "gold"
BREAKING_IN: Final = "breaking in"  # a gold Alien that has got through to the Airlock
HATCHING: Final = "facehugger in "  # and then the name of a room


def charted(variant: Variant, part: i64, turn: i64) -> list[str]:
    """The colour of each Alien that the chart brings on this turn."""
    if variant.maps[part].is_reactor:
        return [ANY_ROW] * _reactor_count(variant, turn - variant.free_turns)
    if not variant.maps[part].is_operations:
        return []
    colours = variant.operations_chart.get(turn, [])
    if variant.last_stand:  # A89-38
        colours = [colour for colour in colours if colour != GOLD and not colour.startswith("duct")]
        colours += ["blue"] * int(variant.extra_blue) + ["red"] * int(variant.extra_red)
    return [colour for colour in colours if not (variant.omit_red and colour.endswith("red"))]


def colours_on(variant: Variant, part: i64, turn: i64) -> tuple[str, ...]:
    """The same, read from the chart only once for all games."""
    colours = variant.memos.colours[turn_index(part, turn)]
    if colours is None:
        colours = tuple(charted(variant, part, turn))
        variant.memos.colours[turn_index(part, turn)] = colours
    return colours


def _reactor_count(variant: Variant, turn: i64) -> i64:
    """A89-23, A89-26, A89-27: the first turn, the red turns and the rest each have a count."""
    if turn <= 1:
        return variant.first_drop if turn == 1 else 0
    if turn % variant.red_every:
        return variant.normal_drop
    return 0 if variant.omit_red else variant.red_drop


def queue_arrivals(position: Position) -> None:
    public = position.public
    colours = colours_on(position.variant, public.part, public.turn)
    if public.map().is_operations:
        breaking_in = [BREAKING_IN] * public.operations.gold_on.count(public.turn)
        colours = tuple(breaking_in + [colour for colour in colours if colour != GOLD])
    position.secrets.arrivals = colours


def note_arrivals(position: Position) -> None:
    """What all can tell from the chart once the Aliens have appeared (A89-34 for the gold)."""
    public = position.public
    operations, colours = public.operations, colours_on(position.variant, public.part, public.turn)
    if not public.map().is_operations:
        public.expect(len(colours))
        return
    arrived = len(colours) - colours.count(GOLD) + operations.gold_on.count(public.turn)
    public.expect(arrived)
    for _ in range(colours.count(GOLD)):
        operations.gold_on += (public.turn + position.variant.breaking_turns,)
        position.record(Event(EventKind.GOLD, number=operations.gold_on[-1]))


def next_arrival(position: Position) -> None:
    colour, position.secrets.arrivals = position.secrets.arrivals[0], position.secrets.arrivals[1:]
    if not _make_room(position, colour):
        return
    if colour == BREAKING_IN:
        appear(position, position.public.map().gold_entrance())
        return
    square = roll_square(position, colour, position.variant.bonus_bugs)
    if colour.startswith(HATCHING):
        arrive(position, Alien(square, Creature.FACEHUGGER), steps=1)
        return
    second = (
        roll_square(position, colour, 0) if position.variant.control is Control.HIVE else square
    )
    if second == square:
        appear(position, square)
    else:
        position.record_alien_move(Event(EventKind.DROP_ROLLED, square=square, other_square=second))
        position.choices = (square, second)
        position.prompt = Prompt.DROP


def _make_room(position: Position, colour: str) -> bool:
    """A89-21: with no counter left, a gold or a duct Alien takes that of the farthest one."""
    kind = Creature.FACEHUGGER if colour.startswith(HATCHING) else Creature.ALIEN
    if position.has_counter_for(kind):
        return True
    idle = [alien for alien in position.aliens if alien.victim == NOBODY]
    is_gold = colour == BREAKING_IN and not position.variant.old.gold_needs_a_spare_counter
    if not (is_gold or colour.startswith("duct")) or not idle:
        return False
    to_marines = position.public.map().open.costs_to_any(list(prey(position)))
    distances = [int(to_marines[alien.square]) for alien in idle]
    farthest = idle[distances.index(max(distances))]
    position.aliens.remove(farthest)
    position.record_alien_move(Event(EventKind.RECALLED, square=farthest.square))
    return True


def roll_square(position: Position, colour: str, bonus_bugs: i64) -> i64:
    """A89-23, A89-29, A89-49: a 0 is rolled again, and adds any Bonus Bugs (A89-64)."""
    number = position.rng.roll(DIE, "arrival", colour)
    while number == 0:
        position.secrets.arrivals += (colour,) * bonus_bugs
        number = position.rng.roll(DIE, "arrival", colour)
    if colour == ANY_ROW:
        return position.public.map().rows[number - 1][position.rng.roll(DIE, "arrival square")]
    return position.public.map().drops[colour.removeprefix(HATCHING)][number - 1]


def appear(position: Position, square: i64) -> None:
    position.choices = ()
    arrive(position, Alien(square), steps=1)


def arrive(position: Position, alien: Alien, steps: i64) -> None:
    """A89-06: it attacks a Marine whom it lands on, and shifts off any other piece.

    One that drops into a fire dies (A89-69).
    """
    if position.public.is_burning(alien.square) and not alien.is_queen():
        position.record(Event(EventKind.DROPPED_IN_FIRE, square=alien.square).of(alien))
        return
    on_marine = free_marine_at(position, alien.square) is not None and not alien.asleep
    shifted = not on_marine and not position.is_empty(alien.square)
    if shifted:
        alien.square = position.nearest_empty(alien.square, avoiding=Terrain.FURNITURE)  # A89-29
    if alien.square == NOWHERE:
        return
    position.aliens.append(alien)
    alien.moved = True
    position.record_alien_move(Event(EventKind.APPEARED, square=alien.square), alien)
    if on_marine or shifted or not steps:
        position.mover, position.secrets.mover_from = len(position.aliens) - 1, alien.square
        finish_move(position)
    else:
        begin_move(position, len(position.aliens) - 1, steps)
