"""Aiming and firing."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.actions import SLOTS, fire_aim, fire_slot, is_double
from xenogym.envs.aliens1989.battle import Battle
from xenogym.envs.aliens1989.components import DIE, NO_ONE, WEAPONS, Health, Weapon
from xenogym.envs.aliens1989.events import Event, Kind
from xenogym.envs.aliens1989.harm import kill_aliens, kill_marine
from xenogym.envs.aliens1989.knowledge import Knowledge
from xenogym.envs.aliens1989.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules import BLANK, Rules
from xenogym.envs.core.layout import place_of

SURE: Final = 9  # a shot that needs this or more is not rolled


def roll_needed(rules: Rules, marine: Marine, aim: int, distance: int, shared: bool) -> int:
    """A89-12, A89-14, A89-15: the highest roll that kills, which is negative if none does."""
    card = rules.cards[marine.number]
    if marine.weapon is None or aim > card.actions:
        return BLANK
    needed = rules.hit_number(place_of(marine.weapon, WEAPONS), aim, distance) + card.skill
    if marine.health is Health.WOUNDED:
        needed -= rules.wounded_penalty
    if shared and marine.weapon is not Weapon.FLAME:
        needed -= rules.shared_square_penalty
    return needed


def kill_chance(needed: int) -> float:
    return min(max(needed + 1, 0), DIE) / DIE


def has_shot(known: Knowledge, marine: Marine, origin: int, target: int) -> bool:
    """A89-13, A89-15: only flame is stopped by pieces."""
    grid = known.grid
    if marine.weapon is not Weapon.FLAME or grid.range(origin, target) <= 1:
        return grid.sees(origin, target)
    pieces = [one.square for one in known.marines if one.is_active() and one is not marine]
    pieces += [alien.square for alien in known.aliens]
    return any(not any(one in pieces for one in line) for line in grid.lines(origin, target))


@final
@mypyc_attr(acyclic=True)
class Targets:
    """The Aliens that the acting Marine can aim at, nearest first."""

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._marine = marine = known.actor()
        grid = known.grid
        in_sight = [
            int(grid.range(marine.square, alien.square) * grid.size + alien.square)
            for alien in known.aliens
            if alien.square != marine.square and grid.sees(marine.square, alien.square)
        ]
        in_sight.sort()
        squares = [key % int(grid.size) for key in in_sight[:SLOTS]]
        self.slots = [alien for square in squares if (alien := known.alien_at(square)) is not None]

    def needed(self, alien: Alien, aim: int) -> int:
        known, marine = self._known, self._marine
        distance = known.grid.range(marine.square, alien.square)
        return roll_needed(known.rules, marine, aim, distance, alien.victim != NO_ONE)

    def partner(self, alien: Alien) -> Alien | None:
        """A89-65: the easiest other target that a machine gun can take with the same shot."""
        known, marine = self._known, self._marine
        if not known.rules.mg_double or marine.weapon is not Weapon.MACHINE_GUN:
            return None
        best: Alien | None = None
        for other in self.slots:
            beside = other is not alien and known.grid.touches(alien.square, other.square)
            if beside and (best is None or self.needed(other, 1) > self.needed(best, 1)):
                best = other
        return best

    def needed_for_both(self, first: Alien, second: Alien, aim: int) -> int:
        grid, marine = self._known.grid, self._marine
        distance = max(grid.range(marine.square, one.square) for one in (first, second))
        shared = first.victim != NO_ONE or second.victim != NO_ONE
        return roll_needed(self._known.rules, marine, aim, distance, shared)

    def shot(self, action: int) -> tuple[list[Alien], int]:
        """The Aliens that a fire action aims at, and the highest roll that kills them."""
        alien, aim = self.slots[fire_slot(action)], fire_aim(action)
        partner = self.partner(alien) if is_double(action) else None
        if partner is None:
            return [alien], self.needed(alien, aim)
        return [alien, partner], self.needed_for_both(alien, partner, aim)

    def blast_square(self, alien: Alien) -> int:
        """Where to land a grenade beside this Alien: most kills, then farthest from Marines."""
        known, grid = self._known, self._known.grid
        ranked = [
            (
                sum(grid.touches(square, other.square) for other in known.aliens),
                -_blast_risk(known, square),
                square,
            )
            for square in grid.around(alien.square, 1)
            if grid.sees(self._marine.square, square) and grid.touches(square, alien.square)
        ]
        return max(ranked)[2]


def _blast_risk(known: Knowledge, blast: int) -> float:
    risk = 0.0
    for marine in known.marines:
        if known.battle.is_in_play(marine):
            risk += expected_harm(blast_row(known, blast, marine.square), marine)
    return risk


def blast_row(known: Knowledge, blast: int, square: int) -> str:
    """The row of the grenade table that a Marine on `square` would roll on, if any."""
    distance, table = known.grid.range(blast, square), known.rules.grenade
    return table[distance] if distance < len(table) and known.grid.sees(blast, square) else ""


def expected_harm(row: str, marine: Marine) -> float:
    """The share of this Marine's life that a roll on a harm table is expected to cost."""
    dead, down, wounded = row.count("D"), row.count("I"), row.count("W")
    if marine.health is Health.INCAPACITATED:
        return 0.06 * float(dead + down)
    per_wound = 0.06 if marine.health is Health.WOUNDED else 0.025
    return 0.1 * float(dead) + 0.06 * float(down) + per_wound * float(wounded)


def fire(battle: Battle, marine: Marine, squares: list[int], needed: int) -> None:
    if needed >= SURE:
        battle.record(Event(Kind.SURE_SHOT, marine.number, squares[0]))
    else:
        roll = battle.rng.roll(DIE)
        battle.record(Event(Kind.FIRED, marine.number, squares[0], needed, roll))
        if roll > needed:
            return
    aliens = [alien for square in squares if (alien := battle.alien_at(square)) is not None]
    victim, flame = aliens[0].victim, marine.weapon is Weapon.FLAME
    kill_aliens(battle, aliens, acid=not flame)
    if flame and victim != NO_ONE:
        kill_marine(battle, battle.marines[victim], Kind.BURNT)
