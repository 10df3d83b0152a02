"""What a careful Marine works out before he fights. Worth and risk are in Marines' lives."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.analysis.footing import Footing
from xenogym.envs.aliens1989.analysis.standoff import Standoff
from xenogym.envs.aliens1989.model.actions import is_double
from xenogym.envs.aliens1989.model.components import (
    DIE,
    NEVER,
    Creature,
    Hold,
    Mission,
    Weapon,
    weapon_index,
)
from xenogym.envs.aliens1989.model.odds import LONGEST_AIM, Rolls, kill_chance
from xenogym.envs.aliens1989.rules.aiming import (
    Targets,
    blast_harm,
    has_shot,
    penalty,
    rolls_for,
)
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import reactor
from xenogym.envs.aliens1989.rules.optional import door, weapon_effects
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine, Shot
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE

GRABBED_WORTH: Final = 1.0
IN_COMBAT_WORTH: Final = 0.45
THREAT_WORTH: Final = 0.45  # an Alien that can attack next turn
DISTANT_WORTH: Final = 0.13
DISTANT_FADE: Final = 0.8
QUEEN_HIT_WORTH: Final = 0.3
WAKING_COST: Final = 0.5
DAMAGE_COST: Final = 0.012  # for each point done to the reactor
GRENADE_DAMAGE: Final = 4.5
# How far a Marine leaves an Alien to those who act after him
TRUST: Final = 0.42
RESCUE_TRUST: Final = 0.12

BLAST_CAUTION: Final = 2.0  # multiplies a grenade's risk, when its square is chosen for a network

FADES: Final = vec[float]([math.pow(DISTANT_FADE, float(steps)) for steps in range(100)])
UNKNOWN: Final = -1.0  # in place of a risk or a gain that has not been worked out


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class MarineAnalysis:
    """It is about the acting Marine. An Alien is named by its index in `known.aliens`."""

    def __init__(self, known: Knowledge, standoff: Standoff, footing: Footing) -> None:
        marine = footing.marine
        self.known: Final = known
        self.marine: Final = marine
        self.footing: Final = footing
        self._squares: Final = standoff.squares
        self._to_comrades: Final = standoff.to_comrades
        self._rolls: Final = rolls_for(known.variant, marine, marine.weapon)
        # These wait until he has an Alien to fight.
        self._left_to_me = vec[float]()
        self._acid_risks = vec[float]()  # for each Alien: if he is clear of its acid, and if not
        self._best_from_here = vec[float]()  # by aim
        self._bursts: dict[int, tuple[float, float]] | None = None

    def index_of(self, alien: Alien) -> i64:
        index: i64 = 0
        while self.known.aliens[index] is not alien:
            index += 1
        return index

    def _unless_comrades_do(self) -> vec[float]:
        """The share of each Alien's worth that the Marines still to act cannot be trusted with."""
        known, shares = self.known, vec[float]([1.0] * len(self._squares))
        if known.declared:
            shares = vec[float]([self.outlives_declared(alien) for alien in known.aliens])
        for place in range(known.next_in_order, len(known.public.order)):
            comrade = known.marines[known.public.order[place]]
            if comrade.is_fit():
                self._leave_to(comrade, shares)
        return shares

    def _leave_to(self, comrade: Marine, shares: vec[float]) -> None:
        known, origin = self.known, comrade.square
        rolls = rolls_for(known.variant, comrade, comrade.weapon)
        aim = known.variant.cards[comrade.number].actions
        squares, farthest = self._squares, rolls.farthest[aim]
        for index in range(len(squares)):
            distance = known.grid.range(origin, squares[index])
            if distance > farthest or not known.grid.sees(origin, squares[index]):
                continue
            shared = known.aliens[index].victim != NOBODY
            if not shared or comrade.weapon is not Weapon.FLAME:
                chance = kill_chance(rolls.needed(aim, distance, shared))
                shares[index] *= 1.0 - (RESCUE_TRUST if shared else TRUST) * chance

    def outlives_declared(self, alien: Alien) -> float:
        """The chance that every shot which has been declared at it will miss (A89-76)."""
        chance = 1.0
        for shot in self.known.declared:
            if alien.square in shot.squares:
                chance *= 1.0 - kill_chance(shot.needed)
        return chance

    def gap(self, index: i64, own_square: i64) -> i64:
        """What it costs this Alien to reach the nearest free Marine."""
        own = self.known.alien_grid.cost(self._squares[index], own_square)
        return min(self._to_comrades[index], own)

    def worth(self, index: i64, own_square: i64) -> float:
        """What killing this Alien would save."""
        alien = self.known.aliens[index]
        if alien.asleep or alien.is_queen():
            return self._court_danger(alien)
        if not len(self._left_to_me):
            self._left_to_me = self._unless_comrades_do()
        return self._left_to_me[index] * self._danger(alien, index, own_square)

    def _danger(self, alien: Alien, index: i64, own_square: i64) -> float:
        if alien.victim != NOBODY:
            grabbed = self.known.marines[alien.victim].hold is Hold.GRABBED
            return GRABBED_WORTH if grabbed else IN_COMBAT_WORTH
        beyond_reach = self.gap(index, own_square) - self.known.variant.alien_actions
        if beyond_reach > 0:
            return DISTANT_WORTH * _fade(beyond_reach - 1)
        is_harmless = alien.stunned and not self.known.grid.is_duct(alien.square)
        return DISTANT_WORTH if is_harmless else THREAT_WORTH

    def _court_danger(self, alien: Alien) -> float:
        """Unless the squad has come for her, the Queen and her guards are best left asleep."""
        public = self.known.public
        hostile = public.mission() is Mission.HUNT or public.lair.queen_free_on != NEVER
        if not hostile:
            return -WAKING_COST
        return QUEEN_HIT_WORTH if alien.is_queen() else DISTANT_WORTH

    def kill_risk(self, index: i64, own_square: i64, weapon: Weapon) -> float:
        """The harm to Marines of killing this Alien with one of the acting Marine's weapons."""
        known = self.known
        if weapon is Weapon.FLAME:
            return 0.0 if known.aliens[index].victim == NOBODY else 1.0
        risk = self._acid_risk(index, own_square)
        if known.map.is_lair and reactor.is_at_risk(known):
            damage = known.variant.expansion.reactor_damage[weapon_index(weapon)]
            risk += DAMAGE_COST * float(damage)
        return risk

    def miss_risk(self, shot: Shot) -> float:
        """The harm to Marines that is expected of this shot's missing (A89-75, A89-78)."""
        known, missing = self.known, 1.0 - kill_chance(shot.needed)
        if shot.weapon is Weapon.FLAME and known.variant.optional.wild_flame:
            sides = weapon_effects.side_squares(known.grid, shot.origin, shot.squares[0])
            in_the_way = sum(
                other.square in sides and self._is_exposed(other) for other in known.marines
            )
            return missing * float(in_the_way) / float(max(len(sides), 1))
        return min(missing, float(shot.screen_penalty) / DIE) / DIE

    def _is_exposed(self, comrade: Marine) -> bool:
        return comrade is not self.marine and self.known.is_in_play(comrade)

    def _acid_risk(self, index: i64, own_square: i64) -> float:
        """Wherever he stands, all that matters is whether the acid would reach him too."""
        if not len(self._acid_risks):
            self._acid_risks = vec[float]([UNKNOWN] * (2 * len(self._squares)))
        reaches_him = self.known.grid.touches(self._squares[index], own_square)
        case = 2 * index + i64(reaches_him)
        if self._acid_risks[case] == UNKNOWN:
            self._acid_risks[case] = self._spray(self.known.aliens[index], reaches_him)
        return self._acid_risks[case]

    def _spray(self, alien: Alien, reaches_him: bool) -> float:
        known, acid = self.known, self.known.variant.acid_harm
        if alien.kind is Creature.FACEHUGGER:
            return 0.0 if alien.victim == NOBODY else acid.to(known.marines[alien.victim].health)
        risk = acid.to(self.marine.health) if reaches_him else 0.0
        for comrade in known.marines:
            is_near = comrade.square != NOWHERE and known.grid.touches(alien.square, comrade.square)
            if is_near and self._is_exposed(comrade):
                risk += acid.to(comrade.health)
        return risk

    def shot_gain(self, targets: Targets, action: i64, second: Alien | None = None) -> float:
        """What a fire action is expected to save, less what its kills would cost."""
        first, second, needed = targets.shot(action, second)
        here, weapon, index = self.marine.square, targets.weapon(action), self.index_of(first)
        gain = self.worth(index, here) - self.kill_risk(index, here, weapon)
        if second is not None:
            index = self.index_of(second)
            gain = gain + self.worth(index, here) - self.kill_risk(index, here, weapon)
        return kill_chance(needed) * gain

    def best_second(self, targets: Targets, action: i64) -> Alien | None:
        """The second target that gains most, if this fire action is a double."""
        if not is_double(action) or not (seconds := targets.second_targets(action)):
            return None
        gains = [self.shot_gain(targets, action, second) for second in seconds]
        return seconds[gains.index(max(gains))]

    def burst(self, square: i64) -> tuple[float, float]:
        """The worth and the risk of a grenade on this square."""
        if self._bursts is None:
            self._bursts = {}
        if square not in self._bursts:
            self._bursts[square] = self._blast_worth(square), self._blast_risk(square)
        return self._bursts[square]

    def burst_gain(self, square: i64, caution: float) -> float:
        worth, risk = self.burst(square)
        return worth - caution * risk

    def best_burst(self, targets: Targets, action: i64, caution: float) -> i64:
        """The square for a launch or a throw that gains most."""
        best, highest = i64(NOWHERE), -math.inf
        for square in targets.bursts(action):
            if (gain := self.burst_gain(square, caution)) > highest:
                best, highest = square, gain
        return best

    def _blast_risk(self, square: i64) -> float:
        known, own = self.known, self.marine.square
        through_door = door.can_fire_through(known, own, square)
        sees_it = through_door and not known.variant.old.door_hides_a_grenades_risk
        grid = known.map.open if sees_it else known.grid
        risk = blast_harm(known, grid, square, own).to(self.marine.health)
        for comrade in known.marines:
            if self._is_exposed(comrade):
                risk += blast_harm(known, grid, square, comrade.square).to(comrade.health)
        for index, alien in enumerate(known.aliens):
            if self.is_caught(alien, square):
                risk += self._acid_risk(index, own)
        return risk + DAMAGE_COST * GRENADE_DAMAGE if reactor.is_at_risk(known) else risk

    def is_caught(self, alien: Alien, blast: i64) -> bool:
        if alien.is_queen():
            return alien.square == blast
        return self.known.grid.touches(blast, alien.square)

    def _blast_worth(self, square: i64) -> float:
        worth = 0.0
        for index, alien in enumerate(self.known.aliens):
            if self.is_caught(alien, square):
                worth += self.worth(index, self.marine.square)
        return worth

    def best_shot(self, square: i64, aim: i64) -> float:
        """The gain expected from the best shot that the Marine would have from `square`."""
        if aim <= 0 or not len(self._squares):
            return 0.0
        if square != self.marine.square:
            return self._best_shot_from(square, aim)
        if not len(self._best_from_here):  # Everything but a step leaves him here.
            self._best_from_here = vec[float]([UNKNOWN] * (LONGEST_AIM + 1))
        if self._best_from_here[aim] == UNKNOWN:
            self._best_from_here[aim] = self._best_shot_from(square, aim)
        return self._best_from_here[aim]

    def _best_shot_from(self, square: i64, aim: i64) -> float:
        marine, weapon = self.marine, self.marine.weapon
        best = 0.0 if weapon is None else self._best_shot_with(weapon, self._rolls, square, aim)
        if marine.twin_weapon:
            rolls = rolls_for(self.known.variant, marine, Weapon.FLAME)
            return max(best, self._best_shot_with(Weapon.FLAME, rolls, square, aim))
        return best

    def _best_shot_with(self, weapon: Weapon, rolls: Rolls, square: i64, aim: i64) -> float:
        known, grid, squares = self.known, self.known.grid, self._squares
        farthest, best = rolls.farthest[aim], 0.0
        for index in range(len(squares)):
            target = squares[index]
            distance = grid.range(square, target)
            if distance > farthest or not grid.sees(square, target):
                continue
            alien = known.aliens[index]
            needed = rolls.needed(aim, distance, alien.victim != NOBODY)
            if known.variant.expanded and needed >= 0:
                needed -= penalty(known, self.marine, square, alien)
            if needed < 0:
                continue
            chance = kill_chance(needed)
            hope = chance * self.worth(index, square)
            if hope > best:
                gain = hope - chance * self.kill_risk(index, square, weapon)
                if gain > best and has_shot(known, self.marine, square, target, weapon):
                    best = gain
        return best


def _fade(steps: i64) -> float:
    return FADES[steps] if steps < len(FADES) else math.pow(DISTANT_FADE, float(steps))
