"""What each of Evil's choices is worth, in points of the Hero's life and self-control."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.hero_forecast import Prospects, longest_trip, trip
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import ANY, HITS, IT, SPEED, Card, Effect, Verb
from xenogym.envs.alone.model.components import NONE, TOKENS_A_KIND
from xenogym.envs.alone.model.geometry import beyond, floor_of, has
from xenogym.envs.alone.model.station import count_bits
from xenogym.envs.alone.rules import creatures, evil_legal
from xenogym.envs.alone.rules.position import Ask, Play, Task

AN_ACTION: Final = 1.6
AN_ADRENALINE: Final = 1.2
A_CHARGE: Final = 0.2
A_DANGER_TOKEN: Final = 0.35
A_LIGHT: Final = 0.1
A_MODIFIER: Final = 0.25
A_WOUND: Final = 0.4
A_STEP: Final = 0.25  # of his trip, in the set-up
# How often each timing comes up in a turn
FREQUENCIES: Final = (0.6, 0.1, 0.2, 0.05, 0.15, 0.15, 0.0, 0.15, 1.0)


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.prospects = Prospects(play)
        self._moves: dict[tuple[int, int], tuple[float, bool]] = {}
        self._spawns: dict[tuple[int, int], float] = {}
        self._arrives = False  # whether the card being weighed brings its creature to him

    def value(self, task: Task, action: int) -> float:
        if action >= actions.OPTION:
            return self._option(task, action - actions.OPTION)
        if action >= actions.FACE_DOWN:
            return max(self._move(ANY, SPEED)[0], self._spawn(ANY, 0))
        if action >= actions.FACE_UP:
            card = self.play.rules.cards[action - actions.FACE_UP]
            return max([self._branch(card, branch) for branch in card.branches])
        if action >= actions.TOKEN:
            return self._token(task, action - actions.TOKEN)
        if action >= actions.SECTOR:
            return self._sector(task, action - actions.SECTOR)
        return self._trip_with(NONE, NONE) if task.ask is Ask.SWAP else 0.0

    def _option(self, task: Task, option: int) -> float:
        rules = self.play.rules
        if task.ask is Ask.BRANCH:
            card = rules.cards[task.number]
            return self._branch(card, card.branches[option])
        cards = rules.cards_of(option if task.ask is Ask.DECK else self.play.progress.decks[option])
        total = 0.0
        for number in cards:
            total += promise(rules.cards[number])
        return total / float(len(cards))

    def _token(self, task: Task, token: int) -> float:
        creature, kind = self.play.world.creature(token), token // TOKENS_A_KIND
        if task.ask is Ask.FIRST_CREATURE:
            return self.prospects.harm(kind, False, self.prospects.goal, True) / 2.0
        if creature is None:
            return self._spawn(kind, task.number)
        if task.ask is Ask.REMOVAL:
            return -self.prospects.worth_now(creature)
        steps = SPEED if task.ask is Ask.STANDARD else task.number
        return self.prospects.best_move(creature, steps)[0]

    def _sector(self, task: Task, sector: int) -> float:
        play, ask, prospects = self.play, task.ask, self.prospects
        world = play.world
        it = world.creature(world.it)
        if ask is Ask.DESTINATION and it is not None:
            return prospects.gain(it, sector)
        if ask is Ask.SPAWN_POINT or ask is Ask.LAIR:
            return prospects.worth(world.it // TOKENS_A_KIND, False, sector, True)
        if ask is Ask.BOSS_START:
            return prospects.meeting[sector]
        if ask is Ask.START:
            return A_STEP * float(trip(play, world.rooms, sector))
        if ask is Ask.SWAP:
            return max([self._trip_with(sector, other) for other in world.rooms if other != sector])
        if ask is Ask.SWAP_WITH:
            return self._trip_with(task.number, sector)
        # Danger and darkness count for more where a creature waits.
        return prospects.meeting[sector] * (0.6 + float(len(world.creatures_in(sector))))

    def _trip_with(self, sector: int, other: int) -> float:
        return A_STEP * float(longest_trip(self.play, sector, other))

    def _branch(self, card: Card, effects: list[Effect]) -> float:
        in_danger = has(self.play.world.danger, self.play.world.hero)
        self._arrives = False
        total = 0.0
        for effect in effects + card.danger if in_danger else effects:
            total += self._effect(effect)
        return total

    def _effect(self, effect: Effect) -> float:
        verb, world = effect.verb, self.play.world
        if verb is Verb.MOVE and effect.subject != IT:
            gain, arrives = self._move(effect.subject, effect.number)
            # A second move seldom finds as much to do as the first.
            gain, self._arrives = gain / 3.0 if self._arrives else gain, arrives
            return gain
        if verb is Verb.SPAWN:
            return self._spawn(effect.subject, effect.number)
        if verb is Verb.PULL:
            return self._pull(self.play.turn.hits if effect.number == HITS else effect.number)
        if verb is Verb.BUFF_IT:
            return self._buff(effect) if self._arrives else 0.0
        company = float(len(world.creatures_in(world.hero)))
        if verb is Verb.BUFF_ALL:
            return 0.0 if effect.subject == printed.BUFF_FEAR else company * self._buff(effect)
        if verb is Verb.STRIKE:
            return 2.0 * self._die() if company else 0.0
        if verb is Verb.MEND:
            return A_WOUND * float(sum(creature.wounds for creature in world.creatures))
        return self._hindrance(effect)

    def _hindrance(self, effect: Effect) -> float:
        verb, play = effect.verb, self.play
        if verb is Verb.ADRENALINE and not play.hero.adrenaline:
            return 0.0
        if verb is Verb.DRAIN and not play.hero.items:
            return 0.0
        if verb is Verb.DARK_SOME or verb is Verb.DARK_ALL:
            return A_LIGHT * float(min(count_bits(play.world.lit), effect.number or 4))
        return plain_value(effect)

    def _die(self) -> float:
        return odds.hit_chance(has(self.play.world.danger, self.play.world.hero))

    def _buff(self, effect: Effect) -> float:
        return float(effect.number) * (1.0 if effect.subject == printed.BUFF_FEAR else self._die())

    def _move(self, kind: int, steps: int) -> tuple[float, bool]:
        """The best gain, and whether that brings the creature to him."""
        if (kind, steps) not in self._moves:
            best, arrives, world = 0.0, False, self.play.world
            for creature in world.creatures:
                if kind in (ANY, creature.kind):
                    gain, sector = self.prospects.best_move(creature, steps)
                    if gain > best:
                        best, arrives = gain, sector == world.hero
            self._moves[kind, steps] = best, arrives
        return self._moves[kind, steps]

    def _spawn(self, kind: int, change: int) -> float:
        if (kind, change) not in self._spawns:
            best = 0.0
            for token in evil_legal.newcomers(self.play, kind, change):
                best = max(best, self.prospects.best_spawn(token // TOKENS_A_KIND, change))
            self._spawns[kind, change] = best
        return self._spawns[kind, change]

    def _pull(self, count: int) -> float:
        world, total = self.play.world, 0.0
        for creature in creatures.nearest_to_pull(self.play, count):
            direction = world.station.first_step(creature.sector, world.hero)
            total += self.prospects.gain(creature, beyond(creature.sector, direction))
        return total

    def crowding(self, sector: int) -> float:
        """How near the floor is to its limit."""
        count = self.play.world.count_on_floor(floor_of(sector))
        return float(count) / float(self.play.rules.creatures_a_floor)


def plain_value(effect: Effect) -> float:
    """For an effect whose worth hardly depends on the map."""
    verb, number = effect.verb, float(effect.number)
    if verb is Verb.LIFE or verb is Verb.SELF_CONTROL:
        return -number
    if verb is Verb.ADRENALINE:
        return -AN_ADRENALINE * number
    if verb is Verb.DRAIN:
        return A_CHARGE * number
    if verb is Verb.DANGER:
        return A_DANGER_TOKEN * number
    if verb is Verb.MOD_ACTION:
        return A_MODIFIER * abs(number)
    return AN_ACTION if verb is Verb.CANCEL else A_LIGHT if verb is Verb.CONCEAL else 0.0


def promise(card: Card) -> float:
    """What a card is worth keeping for."""
    total, frequency = 0.0, 0.0
    for effect in card.branches[0]:
        if effect.verb is Verb.MOVE:
            steps = 1.5 if effect.number == SPEED else float(effect.number)
            total += steps * (0.6 if effect.subject == ANY else 0.3)
        elif effect.verb is Verb.SPAWN:
            total += 0.6 - 0.3 * float(effect.number)
        elif effect.verb is Verb.BUFF_IT or effect.verb is Verb.BUFF_ALL:
            total += 0.25 * float(effect.number)
        else:
            total += 0.8 if effect.verb is Verb.PULL else plain_value(effect)
    for timing in card.timings:
        frequency += FREQUENCIES[timing]
    return total * min(1.0, 2.0 * frequency)
