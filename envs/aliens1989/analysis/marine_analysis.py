"""What a careful Marine works out before acting. Worth and risk are in Marines' lives."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.aliens1989.model.components import (
    DIE,
    NEVER,
    WEAPONS,
    Creature,
    Hold,
    Mission,
    Terrain,
    Weapon,
)
from xenogym.envs.aliens1989.rules.aiming import (
    Targets,
    blast_row,
    expected_harm,
    has_shot,
    kill_chance,
    penalty,
    roll_needed,
)
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import reactor
from xenogym.envs.aliens1989.rules.optional import door, weapon_effects
from xenogym.envs.aliens1989.rules.pieces import Alien, Shot
from xenogym.envs.aliens1989.rules.public import Door
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.core.engine.writer import index_of
from xenogym.envs.core.parts.graph import FAR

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

OUT_OF_PLACE: Final = 3.0  # in steps


@final
@mypyc_attr(acyclic=True)
class MarineAnalysis:
    """It is about the acting Marine. An Alien is named by its index in `known.aliens`."""

    def __init__(self, known: Knowledge, ambush: vec[float], goal: vec[i64]) -> None:
        self.known = known
        self.marine = marine = known.acting_marine()
        self.comrades = [comrade for comrade in known.active_marines() if comrade is not marine]
        self.taken = {comrade.square for comrade in self.comrades}
        self.ambush = ambush
        self.goal = goal
        self._exposed = [
            comrade
            for comrade in known.marines
            if known.is_in_play(comrade) and comrade is not marine
        ]
        self._to_comrades = [self._nearest_comrade(alien.square) for alien in known.aliens]
        self._queue_place = self._place_in_queue() if known.map.is_operations else 0
        later = [known.marines[number] for number in known.public.order[known.next_in_order :]]
        self._later = [
            comrade for comrade in later if comrade.is_active() and comrade.hold is Hold.FREE
        ]
        self._left_to_me = [self._unless_comrades_do(alien) for alien in known.aliens]
        self._prowlers = self._find_prowlers()
        self._bodies = self._find_bodies()
        self._last_steps = self._find_last_steps()
        self._bursts: dict[int, tuple[float, float]] = {}
        self._find_middle()

    def _unless_comrades_do(self, alien: Alien) -> float:
        """The share of an Alien's worth that the Marines still to act cannot be trusted with."""
        known, shared = self.known, alien.victim != NOBODY
        if alien.asleep or alien.is_queen():
            return 1.0
        share = self.outlives_declared(alien)
        for comrade in self._later:
            aim = known.variant.cards[comrade.number].actions
            distance = known.grid.range(comrade.square, alien.square)
            chance = kill_chance(roll_needed(known.variant, comrade, aim, distance, shared))
            burns_friend = shared and comrade.weapon is Weapon.FLAME
            if chance > 0.0 and not burns_friend and known.grid.sees(comrade.square, alien.square):
                share *= 1.0 - min(RESCUE_TRUST if shared else TRUST, 1.0) * chance
        return share

    def outlives_declared(self, alien: Alien) -> float:
        """The chance that every shot which has been declared at it will miss (A89-76)."""
        chance = 1.0
        for shot in self.known.declared:
            if alien.square in shot.squares:
                chance *= 1.0 - kill_chance(shot.needed)
        return chance

    def _find_middle(self) -> None:
        width = int(self.known.grid.width)
        squares = [self.marine.square, *[comrade.square for comrade in self.comrades]]
        self._middle_column = sum(square % width for square in squares) / len(squares)
        self._middle_row = sum(square // width for square in squares) / len(squares)
        self._middle_steps = sum(int(self.goal[square]) for square in squares) / len(squares)

    def _nearest_comrade(self, square: int) -> int:
        nearest: int = FAR
        for comrade in self.comrades:
            if comrade.hold is Hold.FREE:
                nearest = min(nearest, int(self.known.alien_grid.cost(square, comrade.square)))
        return nearest

    # The Aliens

    def gap(self, index: int, own_square: int) -> int:
        """What it costs this Alien to reach the nearest free Marine."""
        own = self.known.alien_grid.cost(self.known.aliens[index].square, own_square)
        return min(self._to_comrades[index], int(own))

    def worth(self, index: int, own_square: int) -> float:
        """What killing this Alien would save."""
        return self._left_to_me[index] * self._danger(index, own_square)

    def _danger(self, index: int, own_square: int) -> float:
        alien = self.known.aliens[index]
        if alien.asleep or alien.is_queen():
            return self._court_danger(alien)
        if alien.victim != NOBODY:
            grabbed = self.known.marines[alien.victim].hold is Hold.GRABBED
            return GRABBED_WORTH if grabbed else IN_COMBAT_WORTH
        beyond_reach = self.gap(index, own_square) - self.known.variant.alien_actions
        if beyond_reach <= 0:
            blocks_duct = self.known.grid.is_duct(alien.square)
            return DISTANT_WORTH if alien.stunned and not blocks_duct else THREAT_WORTH
        return DISTANT_WORTH * math.pow(DISTANT_FADE, beyond_reach - 1)

    def _court_danger(self, alien: Alien) -> float:
        """Unless the squad has come for her, the Queen and her guards are best left asleep."""
        public = self.known.public
        hostile = public.mission() is Mission.HUNT or public.lair.queen_free_on != NEVER
        if not hostile:
            return -WAKING_COST
        return QUEEN_HIT_WORTH if alien.is_queen() else DISTANT_WORTH

    def fresh_threats(self, square: int) -> int:
        """The Aliens that could reach this square next turn, but nobody else."""
        reach, costs = self.known.variant.alien_actions, self.known.alien_grid.costs_to(square)
        return sum(costs[origin] <= reach for origin in self._prowlers)

    def _find_prowlers(self) -> list[int]:
        """The squares of the Aliens that are free to move, but can reach none of his comrades."""
        reach = self.known.variant.alien_actions
        return [
            alien.square
            for alien, gap in zip(self.known.aliens, self._to_comrades)
            if gap > reach and alien.victim == NOBODY and not alien.stunned and not alien.asleep
        ]

    def is_in_queens_reach(self, square: int) -> bool:
        """Whether she could ram or strike a Marine on this square next turn."""
        known = self.known
        queen = known.queen() if known.map.is_lair else None
        if queen is None:
            return False
        awake = not queen.asleep or known.public.lair.queen_free_on == known.public.turn + 1
        reach = known.variant.expansion.queen_actions + 1
        return awake and known.alien_grid.cost(queen.square, square) <= reach

    def aliens_beside(self, square: int) -> int:
        """The Aliens whose acid would reach this square."""
        return sum(self.known.grid.touches(alien.square, square) for alien in self.known.aliens)

    def kill_risk(self, alien: Alien, own_square: int, weapon: Weapon | None = None) -> float:
        """The harm to Marines of killing this Alien with the acting Marine's weapon."""
        used = self.marine.weapon if weapon is None else weapon
        if used is Weapon.FLAME:
            return float(alien.victim != NOBODY)
        risk = self._acid_risk(alien, own_square)
        if used is not None and reactor.is_at_risk(self.known):
            damage = self.known.variant.expansion.reactor_damage[index_of(used, WEAPONS)]
            risk += DAMAGE_COST * float(damage)
        return risk

    def miss_risk(self, shot: Shot) -> float:
        """The harm to Marines that is expected of this shot's missing (A89-75, A89-78)."""
        known, missing = self.known, 1.0 - kill_chance(shot.needed)
        if shot.weapon is Weapon.FLAME and known.variant.optional.wild_flame:
            sides = weapon_effects.side_squares(known.grid, shot.origin, shot.squares[0])
            in_the_way = sum(marine.square in sides for marine in self._exposed)
            return missing * float(in_the_way) / float(max(len(sides), 1))
        return min(missing, float(shot.screen_penalty) / DIE) / DIE

    def _acid_risk(self, alien: Alien, own_square: int) -> float:
        grid, acid = self.known.grid, self.known.variant.acid
        if alien.kind is Creature.FACEHUGGER:
            held = alien.victim != NOBODY
            return expected_harm(acid, self.known.marines[alien.victim]) if held else 0.0
        risk = expected_harm(acid, self.marine) if grid.touches(alien.square, own_square) else 0.0
        for comrade in self._exposed:
            if grid.touches(alien.square, comrade.square):
                risk += expected_harm(acid, comrade)
        return risk

    def shot_gain(self, targets: Targets, action: int, second: Alien | None = None) -> float:
        """What a fire action is expected to save, less what its kills would cost."""
        aliens, needed = targets.shot(action, second)
        gain = 0.0
        for alien in aliens:
            gain += self.worth(self.known.aliens.index(alien), self.marine.square)
            gain -= self.kill_risk(alien, self.marine.square, targets.weapon(action))
        return kill_chance(needed) * gain

    def best_second(self, targets: Targets, action: int) -> Alien | None:
        """The second target that gains most, if this fire action is a double."""
        seconds = targets.second_targets(action)
        if not seconds:
            return None
        gains = [self.shot_gain(targets, action, second) for second in seconds]
        return seconds[gains.index(max(gains))]

    def burst_gain(self, square: int, caution: float) -> float:
        if square not in self._bursts:
            self._bursts[square] = self.blast_worth(square), self.blast_risk(square)
        worth, risk = self._bursts[square]
        return worth - caution * risk

    def best_burst(self, targets: Targets, action: int, caution: float) -> int:
        """The square for a launch or a throw that gains most."""
        squares = targets.bursts(action)
        gains = [self.burst_gain(square, caution) for square in squares]
        return squares[gains.index(max(gains))]

    def blast_due(self, square: int) -> float:
        """The harm to expect on this square from what will explode before he can move again."""
        known, public = self.known, self.known.public
        blasts, extras = public.grenades, public.extras
        if extras.burning_ammo != NOWHERE and extras.ammo_explodes_on <= public.turn + 1:
            blasts += (extras.burning_ammo,)
        harm = 0.0
        for blast in blasts:
            harm += expected_harm(blast_row(known, known.grid, blast, square), self.marine)
        return harm

    def blast_risk(self, square: int) -> float:
        known, own = self.known, self.marine.square
        through_door = door.can_fire_through(known, own, square)
        sees_it = through_door and not known.variant.old.door_hides_a_grenades_risk
        grid = known.map.open if sees_it else known.grid
        risk = expected_harm(blast_row(known, grid, square, own), self.marine)
        for comrade in self._exposed:
            risk += expected_harm(blast_row(known, grid, square, comrade.square), comrade)
        for alien in known.aliens:
            if self.is_caught(alien, square):
                risk += self._acid_risk(alien, own)
        return risk + DAMAGE_COST * GRENADE_DAMAGE if reactor.is_at_risk(known) else risk

    def is_caught(self, alien: Alien, blast: int) -> bool:
        if alien.is_queen():
            return alien.square == blast
        return self.known.grid.touches(blast, alien.square)

    def blast_worth(self, square: int) -> float:
        worth = 0.0
        for index, alien in enumerate(self.known.aliens):
            if self.is_caught(alien, square):
                worth += self.worth(index, self.marine.square)
        return worth

    def best_shot(self, square: int, aim: int) -> float:
        """The gain expected from the best shot that the Marine would have from `square`."""
        best = self._best_shot_with(self.marine.weapon, square, aim)
        if self.marine.twin_weapon:
            return max(best, self._best_shot_with(Weapon.FLAME, square, aim))
        return best

    def _best_shot_with(self, weapon: Weapon | None, square: int, aim: int) -> float:
        known, marine = self.known, self.marine
        if aim <= 0:
            return 0.0
        best = 0.0
        for index, alien in enumerate(known.aliens):
            distance = known.grid.range(square, alien.square)
            needed = roll_needed(
                known.variant, marine, aim, distance, alien.victim != NOBODY, weapon
            )
            if known.variant.expanded and needed >= 0 and known.grid.sees(square, alien.square):
                needed -= penalty(known, marine, square, alien)
            hope = kill_chance(needed) * self.worth(index, square) if needed >= 0 else 0.0
            if hope > best and known.grid.sees(square, alien.square):
                gain = hope - kill_chance(needed) * self.kill_risk(alien, square, weapon)
                if gain > best and has_shot(known, marine, square, alien.square, weapon):
                    best = gain
        return best

    # The way out

    def to_goal(self, square: int) -> float:
        """Steps to the goal, bent to keep the Marine in his place in Operations."""
        known = self.known
        steps = float(self.goal[square])
        if not known.map.is_operations:
            return steps
        operations, terrain = known.public.operations, known.grid.terrain[square]
        if (
            operations.door is Door.SEALED
            and not operations.opens_on
            and known.map.is_at_door(square)
        ):
            has_torch = known.variant.cards[self.marine.number].torch
            return steps - OUT_OF_PLACE if has_torch else steps + OUT_OF_PLACE
        if terrain is Terrain.AIRLOCK and self._queue_place:
            too_close = 1 + self._queue_place - known.map.to_ducts[square]
            return steps + 1.5 * float(max(too_close, 0))
        return steps + self._detour(square)

    def _place_in_queue(self) -> int:
        """How many are to enter the ducts before this Marine."""
        known, terrain = self.known, self.known.grid.terrain
        if not known.public.operations.ducts_found:
            return {known.variant.newt: 0, known.variant.ripley: 1}.get(self.marine.number, 2)
        order = known.public.order
        earlier = order[: order.index(self.marine.number)]
        waiting = [marine for marine in self.comrades if terrain[marine.square] is Terrain.AIRLOCK]
        return sum(marine.number in earlier and marine.hold is Hold.FREE for marine in waiting)

    def _detour(self, square: int) -> float:
        """Walk a wrong branch to its end, and never get ahead of Newt at a junction."""
        known, grid = self.known, self.known.grid
        for _, dead_end in known.public.operations.wrong_turns:
            own = grid.cost(self.marine.square, dead_end)
            if all(grid.cost(comrade.square, dead_end) >= own for comrade in self.comrades):
                return 3.0 * float(grid.cost(square, dead_end))
        guided = any(comrade.number == known.variant.newt for comrade in self.comrades)
        if guided and grid.terrain[square] is Terrain.COMPASS:
            return 0.0 if square in known.public.operations.known_junctions else OUT_OF_PLACE
        return 0.0

    def lead(self, square: int) -> int:
        """How many steps nearer the goal this square is than the last free Marine."""
        return max(self._last_steps - int(self.goal[square]), 0)

    def _find_last_steps(self) -> int:
        steps = 0
        for comrade in self.comrades:
            if comrade.hold is not Hold.GRABBED:
                steps = max(steps, int(self.goal[comrade.square]))
        return steps

    def lag(self, square: int) -> float:
        """How many steps farther from the goal this square is than the squad's middle."""
        return max(float(self.goal[square]) - self._middle_steps, 0.0)

    def apart(self, square: int) -> float:
        """How far this square is from the squad's middle, as the crow flies."""
        width = int(self.known.grid.width)
        columns, rows = square % width - self._middle_column, square // width - self._middle_row
        return math.sqrt(columns * columns + rows * rows)

    def neighbours(self, square: int) -> int:
        return sum(self.known.grid.range(square, comrade.square) == 1 for comrade in self.comrades)

    def to_body(self, square: int) -> int:
        """Steps to the nearest Marine whom this one could pick up."""
        nearest: int = FAR
        for body in self._bodies:
            nearest = min(nearest, int(self.known.grid.cost(square, body)))
        return nearest

    def _find_bodies(self) -> list[int]:
        known = self.known
        if self.marine.carrying != NOBODY or self.marine.number == known.variant.newt:
            return []
        return [body.square for body in known.marines if body.is_lying() and not body.doomed]
