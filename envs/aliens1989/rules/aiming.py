"""Aiming: what a Marine can fire at, and the roll that he needs."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.model.actions import (
    AIM,
    LAUNCH,
    SLOTS,
    THROW,
    fire_aim,
    fire_slot,
    is_double,
)
from xenogym.envs.aliens1989.model.components import DIE, WEAPONS, Creature, Health, Weapon
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import BLANK, Variant
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.optional import ammunition, door, extra_aim, line_of_fire
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine, Shot
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.writer import index_of

THROWING_RANGE: Final = 8


def roll_needed(
    variant: Variant,
    marine: Marine,
    aim: int,
    distance: int,
    shared: bool,
    weapon: Weapon | None = None,
) -> int:
    """A89-12, A89-14, A89-15: the highest roll that kills, which is negative if none does.

    `weapon` is for a Marine who has two.
    """
    card, used = variant.cards[marine.number], marine.weapon if weapon is None else weapon
    if used is None or (aim > card.actions and not variant.optional.extra_aim):
        return BLANK
    if marine.empty and marine.empty & ammunition.source(marine, used):
        return BLANK
    needed = (
        variant.hit_number(index_of(used, WEAPONS), min(aim, card.actions), distance) + card.skill
    )
    if marine.health is Health.WOUNDED:
        needed -= variant.wounded_penalty
    if aim > card.actions and needed >= 0:
        needed += extra_aim.bonus(aim - card.actions)
    if shared and used is not Weapon.FLAME:
        needed -= variant.shared_square_penalty
    return needed


def penalty(known: Knowledge, marine: Marine, origin: int, alien: Alien) -> int:
    """What the Expansion and its options take off a shot."""
    small = alien.kind is Creature.FACEHUGGER  # A89-44
    total = known.variant.expansion.facehugger_penalty if small else 0
    if known.variant.optional.obstructions:
        total += line_of_fire.hindrance(known, marine, origin, alien.square).penalty
    return total


def can_see(known: Knowledge, marine: Marine, origin: int, target: int) -> bool:
    """A89-13: whether there is a line of sight, given smoke (A89-74) and the Door (A89-84)."""
    if not known.variant.optional.obstructions:
        return known.grid.sees(origin, target)
    if not known.grid.sees(origin, target):
        return door.can_fire_through(known, origin, target)
    if not known.variant.optional.smoke or not known.public.fires:
        return True
    return line_of_fire.hindrance(known, marine, origin, target).penalty < line_of_fire.BLOCKED


def kill_chance(needed: int) -> float:
    return float(min(max(needed + 1, 0), DIE)) / float(DIE)


def has_shot(
    known: Knowledge, marine: Marine, origin: int, target: int, weapon: Weapon | None = None
) -> bool:
    """A89-13, A89-15: only flame is stopped by pieces."""
    grid, in_sight = known.grid, can_see(known, marine, origin, target)
    is_flame = (marine.weapon if weapon is None else weapon) is Weapon.FLAME
    if not in_sight or not is_flame or grid.range(origin, target) <= 1:
        return in_sight
    pieces = [
        comrade.square for comrade in known.marines if comrade.is_active() and comrade is not marine
    ]
    pieces += [alien.square for alien in known.aliens]
    return any(not any(square in pieces for square in line) for line in grid.lines(origin, target))


@final
@mypyc_attr(acyclic=True)
class Targets:
    """The Aliens that the acting Marine can aim at, nearest first."""

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._marine = marine = known.acting_marine()
        grid = known.grid
        in_sight = [
            int(grid.range(marine.square, alien.square) * grid.size + alien.square)
            for alien in known.aliens
            if alien.square != marine.square and can_see(known, marine, marine.square, alien.square)
        ]
        in_sight.sort()
        squares = [key % int(grid.size) for key in in_sight[:SLOTS]]
        self.slots = [alien for square in squares if (alien := known.alien_at(square)) is not None]
        self._grenade_slots: list[Alien] | None = None

    def needed(self, alien: Alien, aim: int, weapon: Weapon | None = None) -> int:
        known, marine = self._known, self._marine
        distance, aim = known.grid.range(marine.square, alien.square), aim + marine.spent_on(AIM)
        needed = roll_needed(known.variant, marine, aim, distance, alien.victim != NOBODY, weapon)
        return needed - self._penalty(alien) if known.variant.expanded else needed

    def _penalty(self, alien: Alien) -> int:
        return penalty(self._known, self._marine, self._marine.square, alien)

    def weapon(self, action: int) -> Weapon:
        """A89-52: the weapon that a fire action uses, since Ripley may have two in one."""
        marine = self._marine
        assert marine.weapon is not None
        return Weapon.FLAME if marine.twin_weapon and is_double(action) else marine.weapon

    def partners(self, alien: Alien, aim: int) -> list[Alien]:
        """A89-65: the other targets that a machine gun could take with this shot, easiest first."""
        known, marine = self._known, self._marine
        if not known.variant.mg_double or marine.weapon is not Weapon.MACHINE_GUN:
            return []
        if marine.counted and ammunition.is_short_for_double(known.variant, marine):
            return []
        ranked = sorted(
            [
                (-self.needed(second, 1), slot)
                for slot, second in enumerate(self.slots)
                if second is not alien and known.grid.touches(alien.square, second.square)
            ]
        )
        if known.variant.old.rules_pick_the_second_target:
            ranked = ranked[:1]
        beside = [self.slots[slot] for _, slot in ranked]
        return [second for second in beside if self.needed_for_both(alien, second, aim) >= 0]

    def second_targets(self, action: int) -> list[Alien]:
        """Those that a fire action may take as well, which is none unless it is a double."""
        if not is_double(action):
            return []
        return self.partners(self.slots[fire_slot(action)], fire_aim(action))

    def needed_for_both(self, first: Alien, second: Alien, aim: int) -> int:
        grid, marine = self._known.grid, self._marine
        distance = max(grid.range(marine.square, alien.square) for alien in (first, second))
        shared = first.victim != NOBODY or second.victim != NOBODY
        needed = roll_needed(
            self._known.variant, marine, aim + marine.spent_on(AIM), distance, shared
        )
        return needed - max(self._penalty(first), self._penalty(second))

    def shot(self, action: int, second: Alien | None = None) -> tuple[list[Alien], int]:
        """The Aliens that a fire action aims at, and the highest roll that kills them.

        A double takes the easiest second target, unless one is given.
        """
        alien, aim = self.slots[fire_slot(action)], fire_aim(action)
        if second is None and is_double(action) and not self._marine.twin_weapon:
            second = self.partners(alien, aim)[0]
        if second is None:
            return [alien], self.needed(alien, aim, self.weapon(action))
        return [alien, second], self.needed_for_both(alien, second, aim)

    def aimed(self, action: int, second: Alien | None = None) -> Shot:
        aliens, needed = self.shot(action, second)
        marine, squares = self._marine, [alien.square for alien in aliens]
        shot = Shot(marine.number, self.weapon(action), marine.square, squares, needed)
        if self._known.variant.optional.friendly_fire:
            screens = line_of_fire.hindrance(self._known, marine, marine.square, squares[0]).screens
            shot.screen = screens[0] if screens else NOBODY
            shot.screen_penalty = line_of_fire.SCREEN_PENALTY * len(screens)
        return shot

    def grenade_slots(self) -> list[Alien]:
        """A89-20: the slots, and then the hidden Aliens that a burst in sight could still kill."""
        if self._grenade_slots is None:
            self._grenade_slots = (self.slots + self._round_the_corner())[:SLOTS]
        return self._grenade_slots

    def _round_the_corner(self) -> list[Alien]:
        known, grid, origin = self._known, self._known.grid, self._marine.square
        if known.variant.old.rules_pick_the_burst:
            return []
        ranked = sorted(
            [
                (int(grid.range(origin, alien.square)), alien.square, index)
                for index, alien in enumerate(known.aliens)
                if grid.sees_beside(origin, alien.square)
                and alien not in self.slots
                and self._squares_by(alien, thrown=False)
            ]
        )
        return [known.aliens[index] for _, _, index in ranked]

    def grenade_target(self, action: int) -> Alien:
        """The Alien that a launch or a throw is aimed at."""
        return self.grenade_slots()[(action - LAUNCH) % SLOTS]

    def bursts(self, action: int) -> list[int]:
        """The squares where a launch or a throw may land."""
        known, alien, thrown = self._known, self.grenade_target(action), action >= THROW
        if not known.variant.old.rules_pick_the_burst:
            return self._squares_by(alien, thrown)
        if not self._reaches(alien.square, thrown):
            return []
        if not known.grid.sees(self._marine.square, alien.square):  # It goes through the Door.
            return [alien.square]
        squares = [square for square in _lethal_to(known, alien) if self._has_line(square, thrown)]
        return [deadliest(known, squares)]

    def _squares_by(self, alien: Alien, thrown: bool) -> list[int]:
        return [spot for spot in _lethal_to(self._known, alien) if self._reaches(spot, thrown)]

    def _reaches(self, square: int, thrown: bool) -> bool:
        """He must be able to fire at the square, and a throw cannot pass through the Door."""
        marine = self._marine
        in_sight = can_see(self._known, marine, marine.square, square)
        return in_sight and (not thrown or self._has_line(square, thrown))

    def _has_line(self, square: int, thrown: bool) -> bool:
        grid, origin = self._known.grid, self._marine.square
        in_range = not thrown or grid.range(origin, square) <= THROWING_RANGE
        return in_range and grid.sees(origin, square)


def _lethal_to(known: Knowledge, alien: Alien) -> list[int]:
    """A89-20, A89-47: the squares where a burst would hit this creature."""
    return [alien.square] if alien.is_queen() else known.grid.touching(alien.square)


def deadliest(known: Knowledge, bursts: list[int]) -> int:
    """The square that kills most, and then the one that risks least."""
    ranked = [
        (
            sum(known.grid.touches(square, caught.square) for caught in known.aliens),
            -_blast_risk(known, square),
            square,
        )
        for square in bursts
    ]
    return max(ranked)[2]


def _blast_risk(known: Knowledge, blast: int) -> float:
    risk = 0.0
    for marine in known.marines:
        if known.is_in_play(marine):
            risk += expected_harm(blast_row(known, known.grid, blast, marine.square), marine)
    return risk


def blast_row(known: Knowledge, grid: Grid, blast: int, square: int) -> str:
    """The row of the grenade table that a Marine on `square` would roll on, if any."""
    distance, table = grid.range(blast, square), known.variant.grenade
    in_range = distance < len(table)
    return table[distance] if in_range and known.is_exposed(grid, blast, square) else ""


def expected_harm(row: str, marine: Marine) -> float:
    """The share of this Marine's life that a roll on a harm table is expected to cost."""
    dead, down, wounded = row.count("D"), row.count("I"), row.count("W")
    if marine.health is Health.INCAPACITATED:
        return 0.06 * float(dead + down)
    per_wound = 0.06 if marine.health is Health.WOUNDED else 0.025
    return 0.1 * float(dead) + 0.06 * float(down) + per_wound * float(wounded)
