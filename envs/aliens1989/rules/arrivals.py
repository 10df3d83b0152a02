"""New Aliens: how many the charts call for, and where they appear."""

from typing import Final

from librt.vecs import vec

from xenogym.envs.aliens1989.model.components import (
    DIE,
    NO_ONE,
    NOWHERE,
    Control,
    Creature,
    Terrain,
)
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules.alien_moves import begin_move, finish_move, free_marine_at, prey
from xenogym.envs.aliens1989.rules.events import Event, Kind
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Battle, Decision

ANY_ROW: Final = "row"  # a Reactor Room Alien, which rolls its row and then its square
GOLD: Final = "gold"
BREAKING_IN: Final = "breaking in"  # a gold Alien that has got through to the Airlock
HATCHING: Final = "facehugger in "  # and then the name of a room


def charted(rules: Rules, part: int, turn: int) -> list[str]:
    """The colour of each Alien that the chart brings on this turn."""
    if rules.sites[part].is_reactor:
        return [ANY_ROW] * _reactor_count(rules, turn - rules.free_turns)
    if not rules.sites[part].is_operations:
        return []
    colours = rules.operations_chart.get(turn, [])
    if rules.last_stand:  # A89-38
        colours = [one for one in colours if one != GOLD and not one.startswith("duct")]
        colours += ["blue"] * int(rules.extra_blue) + ["red"] * int(rules.extra_red)
    return [colour for colour in colours if not (rules.omit_red and colour.endswith("red"))]


def _reactor_count(rules: Rules, turn: int) -> int:
    """A89-23, A89-26, A89-27."""
    if turn <= 1:
        return rules.first_drop if turn == 1 else 0
    if turn % rules.red_every:
        return rules.normal_drop
    return 0 if rules.omit_red else rules.red_drop


def attack_odds(rules: Rules, part: int, turn: int) -> vec[float]:
    """How many of that turn's Aliens are expected to appear on or next to each square."""
    key = turn * len(rules.sites) + part
    if key not in rules.drop_odds:
        site = rules.sites[part]
        odds = vec[float]([0.0] * site.open.size)
        for colour in charted(rules, part, turn):
            lists = list(site.drops) if colour == ANY_ROW else [colour] * int(colour != GOLD)
            for name in lists:
                for square, chance in enumerate(site.drop_odds[name]):
                    odds[square] += chance / len(lists)
        rules.drop_odds[key] = odds
    return rules.drop_odds[key]


def queue_arrivals(battle: Battle) -> None:
    breaking_in = [BREAKING_IN] * battle.operations.gold_on.count(battle.turn)
    colours = charted(battle.rules, battle.part, battle.turn)
    battle.arrivals = tuple(breaking_in + [colour for colour in colours if colour != GOLD])


def note_arrivals(battle: Battle) -> None:
    """What all can tell from the chart once the Aliens have appeared (A89-34 for the gold)."""
    operations, colours = battle.operations, charted(battle.rules, battle.part, battle.turn)
    arrived = len(colours) - colours.count(GOLD) + operations.gold_on.count(battle.turn)
    battle.expect(arrived)
    for _ in range(colours.count(GOLD)):
        operations.gold_on += (battle.turn + battle.rules.breaking_turns,)
        battle.record(Event(Kind.GOLD, number=operations.gold_on[-1]))


def next_arrival(battle: Battle) -> None:
    colour, battle.arrivals = battle.arrivals[0], battle.arrivals[1:]
    if not _make_room(battle, colour):
        return
    if colour == BREAKING_IN:
        appear(battle, battle.site().gold_entrance())
        return
    square = roll_square(battle, colour, battle.rules.bonus_bugs)
    if colour.startswith(HATCHING):
        arrive(battle, Alien(square, Creature.FACEHUGGER), steps=1)
        return
    other = roll_square(battle, colour, 0) if battle.rules.control is Control.HIVE else square
    if other == square:
        appear(battle, square)
    else:
        battle.record_alien_move(Event(Kind.DROP_ROLLED, square=square, number=other))
        battle.choices = (square, other)
        battle.decision = Decision.DROP


def _make_room(battle: Battle, colour: str) -> bool:
    """A89-21: with every counter in play, only a duct Alien appears, in place of the farthest."""
    if not battle.has_all_aliens():
        return True
    idle = [alien for alien in battle.aliens if alien.victim == NO_ONE]
    if not colour.startswith("duct") or not idle:
        return False
    to_marines = battle.site().open.costs_to_any([marine.square for marine in prey(battle)])
    distances = [int(to_marines[alien.square]) for alien in idle]
    farthest = idle[distances.index(max(distances))]
    battle.aliens.remove(farthest)
    battle.record_alien_move(Event(Kind.RECALLED, square=farthest.square))
    return True


def roll_square(battle: Battle, colour: str, bonus_bugs: int) -> int:
    """A89-23, A89-29, A89-49, A89-64."""
    number = battle.rng.roll(DIE)
    while number == 0:
        battle.arrivals += (colour,) * bonus_bugs
        number = battle.rng.roll(DIE)
    if colour == ANY_ROW:
        return battle.site().drops[str(number)][battle.rng.roll(DIE)]
    return battle.site().drops[colour.removeprefix(HATCHING)][number - 1]


def appear(battle: Battle, square: int) -> None:
    battle.choices = ()
    arrive(battle, Alien(square), steps=1)


def arrive(battle: Battle, alien: Alien, steps: int) -> None:
    """A89-06, A89-69."""
    if battle.is_burning(alien.square) and not alien.is_queen():
        battle.record(Event(Kind.DROPPED_IN_FIRE, square=alien.square).of(alien))
        return
    on_marine = free_marine_at(battle, alien.square) is not None and not alien.asleep
    shifted = not on_marine and not battle.is_empty(alien.square)
    if shifted:
        alien.square = battle.nearest_empty(alien.square, avoiding=Terrain.FURNITURE)  # A89-29
    if alien.square == NOWHERE:
        return
    battle.aliens.append(alien)
    alien.moved = True
    battle.record_alien_move(Event(Kind.APPEARED, square=alien.square), alien)
    if on_marine or shifted or not steps:
        battle.mover, battle.mover_from = len(battle.aliens) - 1, alien.square
        finish_move(battle)
    else:
        begin_move(battle, len(battle.aliens) - 1, steps)
