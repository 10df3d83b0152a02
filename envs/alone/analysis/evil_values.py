"""What each of Evil's choices is worth, in points of the Hero's life and self-control."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.card_values import A_LIGHT, plain_value, promise
from xenogym.envs.alone.analysis.hero_forecast import HeroForecast, longest_trip, trip
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import ANY, HITS, IT, SPEED, Card, Effect, Verb
from xenogym.envs.alone.model.components import kind_of
from xenogym.envs.alone.model.geometry import count_bits
from xenogym.envs.alone.rules.evil_side import evil_legal, placement
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.secret_map import Creature
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NOWHERE

A_WOUND: Final = 0.4
A_STEP: Final = 0.25  # of his trip, in the set-up


@final
@mypyc_attr(acyclic=True)
class EvilValues:
    def __init__(self, known: EvilKnowledge, forecast: HeroForecast) -> None:
        self.known = known
        self.forecast = forecast
        self._moves: dict[tuple[int, int], tuple[float, bool]] = {}
        self._spawns: dict[tuple[int, int], float] = {}
        self._arrives = False  # whether the card being weighed brings its creature to him

    def value(self, action: int) -> float:
        if action >= actions.OPTION:
            return self._option(action - actions.OPTION)
        if action >= actions.FACE_DOWN:
            return max(self._move(ANY, SPEED)[0], self._spawn(ANY, 0))
        if action >= actions.FACE_UP:
            card = self.known.variant.cards[action - actions.FACE_UP]
            return max([self._branch(card, branch) for branch in card.branches])
        if action >= actions.TOKEN:
            return self._token(action - actions.TOKEN)
        if action >= actions.SECTOR:
            return self._sector(action - actions.SECTOR)
        return (
            self._trip_with(NOWHERE, NOWHERE) if self.known.question.prompt is Prompt.SWAP else 0.0
        )

    def _option(self, option: int) -> float:
        variant, question = self.known.variant, self.known.question
        if question.prompt is Prompt.BRANCH:
            card = variant.cards[question.card]
            return self._branch(card, card.branches[option])
        decks = self.known.public.progress.decks
        cards = variant.cards_of(option if question.prompt is Prompt.DECK else decks[option])
        total = 0.0
        for number in cards:
            total += promise(variant.cards[number])
        return total / float(len(cards))

    def _token(self, token: int) -> float:
        question = self.known.question
        creature = self.known.map.creature(token)
        kind = kind_of(token)
        if question.prompt is Prompt.FIRST_CREATURE:
            return self.forecast.harm(kind, False, self.forecast.goal, True) / 2.0
        if creature is None:
            return self._spawn(kind, question.farther)
        if question.prompt is Prompt.REMOVAL:
            return -self.forecast.worth_now(creature)
        if question.prompt is Prompt.PULL:
            return self._step(creature)
        return self.forecast.best_move(creature, question.steps)[0]

    def _sector(self, sector: int) -> float:
        question, secret_map, forecast = self.known.question, self.known.map, self.forecast
        prompt = question.prompt
        if prompt is Prompt.DESTINATION:
            return forecast.gain(secret_map.on_map(secret_map.it), sector)
        if prompt is Prompt.SPAWN_POINT or prompt is Prompt.LAIR:
            return forecast.worth(kind_of(secret_map.it), False, sector, True)
        if prompt is Prompt.BOSS_START:
            return forecast.meeting[sector]
        if prompt is Prompt.START:
            return A_STEP * float(trip(self.known, secret_map.rooms, sector))
        if prompt is Prompt.SWAP:
            return max(
                [self._trip_with(sector, room) for room in secret_map.rooms if room != sector]
            )
        if prompt is Prompt.SWAP_WITH:
            return self._trip_with(question.first_room, sector)
        # Danger and darkness count for more where a creature waits.
        return forecast.meeting[sector] * (0.6 + float(len(secret_map.creatures_in(sector))))

    def _trip_with(self, first: int, second: int) -> float:
        return A_STEP * float(longest_trip(self.known, first, second))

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
        company = float(len(secret_map.creatures_in(secret_map.hero)))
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

    def _move(self, kind: int, steps: int) -> tuple[float, bool]:
        """The best gain, and whether that brings the creature to him."""
        if (kind, steps) not in self._moves:
            best, arrives, secret_map = 0.0, False, self.known.map
            for creature in secret_map.creatures:
                if kind in (ANY, creature.kind):
                    gain, sector = self.forecast.best_move(creature, steps)
                    if gain > best:
                        best, arrives = gain, sector == self.forecast.intent.sector
            self._moves[kind, steps] = best, arrives
        return self._moves[kind, steps]

    def _spawn(self, kind: int, farther: int) -> float:
        if (kind, farther) not in self._spawns:
            best = 0.0
            for token in placement.newcomers(self.known.public, self.known.map, kind, farther):
                best = max(best, self.forecast.best_spawn(kind_of(token), farther))
            self._spawns[kind, farther] = best
        return self._spawns[kind, farther]

    def _pull(self, number: int) -> float:
        known, total = self.known, 0.0
        count = known.public.turn.hits if number == HITS else number
        free = placement.pullable(known.public, known.map)
        if number == HITS and not known.variant.old.hits_pull_the_nearest:
            free.sort(key=lambda creature: -self._step(creature))
        for creature in free[:count]:
            total += self._step(creature)
        return total

    def _step(self, creature: Creature) -> float:
        return self.forecast.gain(creature, self.known.map.towards_hero(creature.sector))
