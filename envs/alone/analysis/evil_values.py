"""What each of Evil's choices is worth, in points of the Hero's life and self-control."""

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.card_values import A_LIGHT, plain_value
from xenogym.envs.alone.analysis.hero_forecast import HeroForecast, longest_trip, trip
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import ANY, HITS, IT, SPEED, Card, Effect, Species, Verb
from xenogym.envs.alone.model.components import kind_of
from xenogym.envs.alone.model.geometry import count_bits
from xenogym.envs.alone.rules.evil_side import evil_legal, placement
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.secret_map import Creature
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NOWHERE

A_WOUND: Final = 0.4
A_STEP: Final = 0.25  # of his trip, in the set-up
UNKNOWN: Final = -1.0  # in place of a gain that is never below 0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class EvilValues:
    def __init__(self, known: EvilKnowledge, forecast: HeroForecast) -> None:
        self.known = known
        self.forecast = forecast
        self._arrives = False  # whether the card being weighed brings its creature to him
        # Every face-down card offers the same move and the same spawn, as do many face up.
        self._usual_move = UNKNOWN
        self._usual_move_arrives = False
        self._usual_spawn = UNKNOWN

    def value(self, action: i64) -> float:
        """It is for any choice but that of a deck, which does not depend on the map."""
        if action >= actions.OPTION:
            card = self.known.variant.cards[self.known.question.card]
            return self._branch(card, card.branches[action - actions.OPTION])
        if action >= actions.FACE_DOWN:
            return max(self._move(ANY, SPEED)[0], self._spawn(ANY, 0))
        if action >= actions.FACE_UP:
            return self._face_up(self.known.variant.cards[action - actions.FACE_UP])
        if action >= actions.TOKEN:
            return self._token(action - actions.TOKEN)
        if action >= actions.SECTOR:
            return self._sector(action - actions.SECTOR)
        is_swap = self.known.question.prompt is Prompt.SWAP
        return self._trip_with(NOWHERE, NOWHERE) if is_swap else 0.0

    def _face_up(self, card: Card) -> float:
        best = -math.inf
        for branch in card.branches:
            best = max(best, self._branch(card, branch))
        return best

    def _token(self, token: i64) -> float:
        question = self.known.question
        creature = self.known.map.creature(token)
        if question.prompt is Prompt.FIRST_CREATURE:
            return self.forecast.harm(self._newcomer(token), self.forecast.goal, True) / 2.0
        if creature is None:
            return self._spawn(kind_of(token), question.farther)
        if question.prompt is Prompt.REMOVAL:
            return -self.forecast.worth_now(creature)
        if question.prompt is Prompt.PULL:
            return self._step(creature)
        return self.forecast.best_move(creature, question.steps)[0]

    def _newcomer(self, token: i64) -> Species:
        return self.known.public.species(kind_of(token), False)

    def _sector(self, sector: i64) -> float:
        question, secret_map, forecast = self.known.question, self.known.map, self.forecast
        prompt = question.prompt
        if prompt is Prompt.DESTINATION:
            return forecast.gain(secret_map.on_map(secret_map.it), sector)
        if prompt is Prompt.SPAWN_POINT or prompt is Prompt.LAIR:
            return forecast.worth(self._newcomer(secret_map.it), sector, True)
        if prompt is Prompt.BOSS_START:
            return forecast.meeting(sector)
        if prompt is Prompt.START:
            blue, green, red = self._rooms_with(NOWHERE, NOWHERE)
            return A_STEP * float(trip(secret_map.station, sector, blue, green, red))
        if prompt is Prompt.SWAP:
            return self._best_swap(sector)
        if prompt is Prompt.SWAP_WITH:
            return self._trip_with(question.first_room, sector)
        # Danger and darkness count for more where a creature waits.
        return forecast.meeting(sector) * (0.6 + float(secret_map.count_in(sector)))

    def _best_swap(self, sector: i64) -> float:
        best = 0.0
        for room in self.known.map.rooms:
            if room != sector:
                best = max(best, self._trip_with(sector, room))
        return best

    def _trip_with(self, first: i64, second: i64) -> float:
        blue, green, red = self._rooms_with(first, second)
        return A_STEP * float(longest_trip(self.known.map.station, blue, green, red))

    def _rooms_with(self, first: i64, second: i64) -> tuple[i64, i64, i64]:
        """The sector of each mission, once the rooms in two sectors are swapped."""
        rooms, wanted = self.known.map.rooms, self.known.public.progress.rooms
        return (
            _swapped(rooms[wanted[printed.BLUE]], first, second),
            _swapped(rooms[wanted[printed.GREEN]], first, second),
            _swapped(rooms[wanted[printed.RED]], first, second),
        )

    def _branch(self, card: Card, effects: list[Effect]) -> float:
        if self.known.map.is_hero_in_danger():
            effects = effects + card.danger
        self._arrives = False
        total, is_void = 0.0, False
        for effect in effects:
            if not (is_void and effect.verb is Verb.SPAWN):
                total += self._effect(effect)
            is_void = effect.verb is Verb.REMOVE and self._has_nothing_to_trade()
        return total

    def _has_nothing_to_trade(self) -> bool:
        known = self.known
        return not (known.variant.old.spawns_without_removal or evil_legal.removable(known.map))

    def _effect(self, effect: Effect) -> float:
        verb, secret_map = effect.verb, self.known.map
        if verb is Verb.MOVE and effect.subject != IT:
            gain, arrives = self._move(effect.subject, effect.number)
            # A second move seldom finds as much to do as the first.
            gain, self._arrives = gain / 3.0 if self._arrives else gain, arrives
            return gain
        if verb is Verb.SPAWN:
            return self._spawn(effect.subject, effect.number)
        if verb is Verb.PULL:
            return self._pull(effect.number)
        if verb is Verb.BUFF_IT:
            return self._buff(effect) if self._arrives else 0.0
        company = float(secret_map.count_in(secret_map.hero))
        if verb is Verb.BUFF_ALL:
            return 0.0 if effect.subject == printed.BUFF_FEAR else company * self._buff(effect)
        if verb is Verb.STRIKE:
            return 2.0 * self._die() if company else 0.0
        if verb is Verb.MEND:
            return A_WOUND * float(sum(creature.wounds for creature in secret_map.creatures))
        return self._hindrance(effect)

    def _hindrance(self, effect: Effect) -> float:
        verb, hero = effect.verb, self.known.public.hero
        if verb is Verb.ADRENALINE and not hero.adrenaline:
            return 0.0
        if verb is Verb.DRAIN and not hero.items:
            return 0.0
        if verb is Verb.DARK_SOME or verb is Verb.DARK_ALL:
            return A_LIGHT * float(min(count_bits(self.known.map.lit), effect.number or 4))
        return plain_value(effect)

    def _die(self) -> float:
        return odds.hit_chance(self.known.map.is_hero_in_danger())

    def _buff(self, effect: Effect) -> float:
        return float(effect.number) * (1.0 if effect.subject == printed.BUFF_FEAR else self._die())

    def _move(self, kind: i64, steps: i64) -> tuple[float, bool]:
        """The best gain, and whether that brings the creature to him."""
        if kind != ANY or steps != SPEED:
            return self._best_move(kind, steps)
        if self._usual_move == UNKNOWN:
            self._usual_move, self._usual_move_arrives = self._best_move(kind, steps)
        return self._usual_move, self._usual_move_arrives

    def _best_move(self, kind: i64, steps: i64) -> tuple[float, bool]:
        best, arrives = 0.0, False
        for creature in self.known.map.creatures:
            if kind in (ANY, creature.kind):
                gain, sector = self.forecast.best_move(creature, steps)
                if gain > best:
                    best, arrives = gain, sector == self.forecast.intent.sector
        return best, arrives

    def _spawn(self, kind: i64, farther: i64) -> float:
        if kind != ANY or farther:
            return self.forecast.best_spawn(kind, farther)
        if self._usual_spawn == UNKNOWN:
            self._usual_spawn = self.forecast.best_spawn(kind, farther)
        return self._usual_spawn

    def _pull(self, number: i64) -> float:
        known, total = self.known, 0.0
        count = known.public.turn.hits if number == HITS else number
        free = placement.pullable(known.public, known.map)
        if number == HITS and not known.variant.old.hits_pull_the_nearest:
            gains = sorted([self._step(creature) for creature in free], reverse=True)[:count]
        else:
            gains = [self._step(creature) for creature in free[:count]]
        for gain in gains:
            total += gain
        return total

    def _step(self, creature: Creature) -> float:
        return self.forecast.gain(creature, self.known.map.towards_hero(creature.sector))


def _swapped(sector: i64, first: i64, second: i64) -> i64:
    return second if sector == first else first if sector == second else sector
