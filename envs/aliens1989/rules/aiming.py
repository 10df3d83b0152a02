"""Aiming: what a Marine can fire at, and the roll that he needs."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.actions import (
    AIM,
    LAUNCH,
    SLOTS,
    THROW,
    fire_aim,
    fire_slot,
    is_double,
)
from xenogym.envs.aliens1989.model.components import (
    WEAPONS,
    Creature,
    Health,
    Weapon,
    weapon_index,
)
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.odds import (
    LONG_RANGE,
    LONGEST_AIM,
    NO_HARM,
    NO_SHOT,
    Harm,
    Rolls,
    kill_chance,
)
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.optional import ammunition, door, extra_aim, line_of_fire
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine, Shot
from xenogym.envs.core.engine.sentinels import NOBODY

THROWING_RANGE: Final = 8
FIELD: Final = 1 << 16  # A rank packs an Alien's range, square and index into fields of this size.


def rolls_for(variant: Variant, marine: Marine, weapon: Weapon | None) -> Rolls:
    """What the Marine needs to roll with this weapon, as he is."""
    may_be_empty = variant.expanded and marine.empty != 0
    if weapon is None or (may_be_empty and marine.empty & ammunition.source(marine, weapon)):
        return NO_SHOT
    is_wounded = marine.health is Health.WOUNDED
    index = 2 * (marine.number * len(WEAPONS) + weapon_index(weapon)) + i64(is_wounded)
    rolls = variant.memos.rolls[index]
    if rolls is None:
        rolls = variant.memos.rolls[index] = _work_out_rolls(variant, marine, weapon)
    return rolls


def _work_out_rolls(variant: Variant, marine: Marine, weapon: Weapon) -> Rolls:
    """A89-14, A89-15: a shot into a Marine's square is harder, except with flame."""
    rolls, actions = Rolls(), variant.cards[marine.number].actions
    longest_aim: i64 = LONGEST_AIM if variant.optional.extra_aim else actions
    shared_penalty = 0 if weapon is Weapon.FLAME else variant.shared_square_penalty
    for aim in range(1, longest_aim + 1):
        for distance in range(LONG_RANGE + 1):
            needed = _roll_needed(variant, marine, weapon, aim, distance)
            rolls.set(aim, distance, False, needed)
            rolls.set(aim, distance, True, needed - shared_penalty)
    return rolls


def _roll_needed(variant: Variant, marine: Marine, weapon: Weapon, aim: i64, distance: i64) -> i64:
    """A89-12, A89-14: the highest roll that kills, which is negative if none does."""
    card = variant.cards[marine.number]
    needed = variant.hit_number(weapon_index(weapon), min(aim, card.actions), distance) + card.skill
    if marine.health is Health.WOUNDED:
        needed -= variant.wounded_penalty
    if aim > card.actions and needed >= 0:
        needed += extra_aim.bonus(aim - card.actions)
    return needed


def chance_with_full_aim(variant: Variant, marine: Marine, distance: i64, shared: bool) -> float:
    aim = variant.cards[marine.number].actions
    return kill_chance(rolls_for(variant, marine, marine.weapon).needed(aim, distance, shared))


def penalty(known: Knowledge, marine: Marine, origin: i64, alien: Alien) -> i64:
    """What the Expansion and its options take off a shot."""
    small = alien.kind is Creature.FACEHUGGER  # A89-44
    total = known.variant.expansion.facehugger_penalty if small else i64(0)
    if known.variant.optional.obstructions:
        total += line_of_fire.hindrance(known, marine, origin, alien.square).penalty
    return total


def can_see(known: Knowledge, marine: Marine, origin: i64, target: i64) -> bool:
    """A89-13: whether there is a line of sight, given smoke (A89-74) and the Door (A89-84)."""
    if not known.variant.optional.obstructions:
        return known.grid.sees(origin, target)
    if not known.grid.sees(origin, target):
        return door.can_fire_through(known, origin, target)
    if not known.variant.optional.smoke or not known.public.fires:
        return True
    return line_of_fire.hindrance(known, marine, origin, target).penalty < line_of_fire.BLOCKED


def has_shot(
    known: Knowledge, marine: Marine, origin: i64, target: i64, weapon: Weapon | None
) -> bool:
    """A89-13, A89-15: only flame is stopped by pieces."""
    if not can_see(known, marine, origin, target):
        return False
    return weapon is not Weapon.FLAME or flame_gets_through(known, marine, origin, target)


def flame_gets_through(known: Knowledge, marine: Marine, origin: i64, target: i64) -> bool:
    """For the acting Marine, who may be thinking of firing from another square."""
    if known.grid.range(origin, target) <= 1:
        return True
    if not len(known.flame_stops):
        known.flame_stops = _other_pieces(known, marine)
    return known.grid.sees_past(origin, target, known.flame_stops)


def _other_pieces(known: Knowledge, marine: Marine) -> vec[i64]:
    squares = vec[i64](capacity=len(known.marines) + len(known.aliens))
    for comrade in known.marines:
        if comrade is not marine and comrade.is_active():
            squares = append(squares, comrade.square)
    for alien in known.aliens:
        squares = append(squares, alien.square)
    return squares


def slots_of(known: Knowledge) -> list[Alien]:
    """The nearest Aliens that the acting Marine can see, by range and then in reading order."""
    slots = known.slots
    if slots is None:
        slots = known.slots = _find_slots(known, known.acting_marine())
    return slots


def _find_slots(known: Knowledge, marine: Marine) -> list[Alien]:
    here, aliens = marine.square, known.aliens
    ranges, ranks = known.grid.ranges_from(here), vec[i64]([0] * len(aliens))
    count: i64 = 0
    for index in range(i64(len(aliens))):
        square = aliens[index].square
        if square != here and can_see(known, marine, here, square):
            _insert(ranks, count, (i64(ranges[square]) * FIELD + square) * FIELD + index)
            count += 1
    return [aliens[ranks[slot] & (FIELD - 1)] for slot in range(min(count, SLOTS))]


def _insert(ranks: vec[i64], count: i64, rank: i64) -> None:
    """Add one to the first `count` ranks, which are in order."""
    while count and ranks[count - 1] > rank:
        ranks[count] = ranks[count - 1]
        count -= 1
    ranks[count] = rank


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Targets:
    """The Aliens that the acting Marine can aim at, nearest first."""

    def __init__(self, known: Knowledge) -> None:
        marine = known.acting_marine()
        self._known: Final = known
        self._marine: Final = marine
        self._rolls: Final = rolls_for(known.variant, marine, marine.weapon)
        self._banked_aim = marine.spent_on(AIM)
        self.slots: Final = slots_of(known)
        self._grenade_slots: list[Alien] | None = None

    def needed(self, alien: Alien, aim: i64, weapon: Weapon | None = None) -> i64:
        """The highest roll that kills. `weapon` is for a Marine who has two."""
        known, marine, rolls = self._known, self._marine, self._rolls
        if weapon is not None and weapon is not marine.weapon:
            rolls = rolls_for(known.variant, marine, weapon)
        distance = known.grid.range(marine.square, alien.square)
        needed = rolls.needed(aim + self._banked_aim, distance, alien.victim != NOBODY)
        return needed - self._penalty(alien) if known.variant.expanded else needed

    def is_beyond_range(self, alien: Alien) -> bool:
        """Whether no aim with his own weapon could kill it."""
        return self._known.grid.range(self._marine.square, alien.square) > self._rolls.longest

    def hopeful_aims(self, alien: Alien, weapon: Weapon) -> i64:
        """A bit for each aim from 1 up that he can afford, if some roll would then kill."""
        known, marine, rolls = self._known, self._marine, self._rolls
        if weapon is not marine.weapon:
            rolls = rolls_for(known.variant, marine, weapon)
        distance, shared = known.grid.range(marine.square, alien.square), alien.victim != NOBODY
        least, aims = self._penalty(alien) if known.variant.expanded else i64(0), i64(0)
        for bit in range(known.actions):
            if rolls.needed(bit + 1 + self._banked_aim, distance, shared) >= least:
                aims |= 1 << bit
        return aims

    def _penalty(self, alien: Alien) -> i64:
        return penalty(self._known, self._marine, self._marine.square, alien)

    def weapon(self, action: i64) -> Weapon:
        """A89-52: the weapon that a fire action uses, since Ripley may have two in one."""
        marine = self._marine
        assert marine.weapon is not None
        return Weapon.FLAME if marine.twin_weapon and is_double(action) else marine.weapon

    def partners(self, alien: Alien, aim: i64) -> list[Alien]:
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

    def second_targets(self, action: i64) -> list[Alien]:
        """Those that a fire action may take as well, which is none unless it is a double."""
        if not is_double(action):
            return []
        return self.partners(self.slots[fire_slot(action)], fire_aim(action))

    def needed_for_both(self, first: Alien, second: Alien, aim: i64) -> i64:
        grid, origin = self._known.grid, self._marine.square
        distance = max(grid.range(origin, first.square), grid.range(origin, second.square))
        shared = first.victim != NOBODY or second.victim != NOBODY
        needed = self._rolls.needed(aim + self._banked_aim, distance, shared)
        return needed - max(self._penalty(first), self._penalty(second))

    def shot(self, action: i64, second: Alien | None = None) -> tuple[Alien, Alien | None, i64]:
        """The one or two Aliens that a fire action aims at, and the highest roll that kills them.

        A double takes the easiest second target, unless one is given.
        """
        alien, aim = self.slots[fire_slot(action)], fire_aim(action)
        if second is None and is_double(action) and not self._marine.twin_weapon:
            second = self.partners(alien, aim)[0]
        if second is None:
            return alien, None, self.needed(alien, aim, self.weapon(action))
        return alien, second, self.needed_for_both(alien, second, aim)

    def aimed(self, action: i64, second: Alien | None = None) -> Shot:
        first, second, needed = self.shot(action, second)
        marine = self._marine
        squares: list[int] = [first.square] if second is None else [first.square, second.square]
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
                if alien not in self.slots
                and grid.sees_beside(origin, alien.square)
                and self._squares_by(alien, thrown=False)
            ]
        )
        return [known.aliens[index] for _, _, index in ranked]

    def grenade_target(self, action: i64) -> Alien:
        """The Alien that a launch or a throw is aimed at."""
        return self.grenade_slots()[(action - LAUNCH) % SLOTS]

    def bursts(self, action: i64) -> list[int]:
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

    def _reaches(self, square: i64, thrown: bool) -> bool:
        """He must be able to fire at the square, and a throw cannot pass through the Door."""
        marine = self._marine
        in_sight = can_see(self._known, marine, marine.square, square)
        return in_sight and (not thrown or self._has_line(square, thrown))

    def _has_line(self, square: i64, thrown: bool) -> bool:
        grid, origin = self._known.grid, self._marine.square
        in_range = not thrown or grid.range(origin, square) <= THROWING_RANGE
        return in_range and grid.sees(origin, square)


def _lethal_to(known: Knowledge, alien: Alien) -> list[int]:
    """A89-20, A89-47: the squares where a burst would hit this creature."""
    return [alien.square] if alien.is_queen() else known.grid.touching(alien.square)


def deadliest(known: Knowledge, bursts: list[int]) -> i64:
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


def _blast_risk(known: Knowledge, blast: i64) -> float:
    risk = 0.0
    for marine in known.marines:
        if known.is_in_play(marine):
            risk += blast_harm(known, known.grid, blast, marine.square).to(marine.health)
    return risk


def blast_harm(known: Knowledge, grid: Grid, blast: i64, square: i64) -> Harm:
    """That of the row of the grenade table which a Marine on `square` would roll on, if any."""
    distance, table = grid.range(blast, square), known.variant.grenade_harm
    in_range = distance < len(table)
    return table[distance] if in_range and known.is_exposed(grid, blast, square) else NO_HARM
