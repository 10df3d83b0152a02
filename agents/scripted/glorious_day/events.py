"""What an event is worth to the scripted squad at this moment, going by its effects and cost."""

from typing import final

from mypy_extensions import mypyc_attr

from xenogym.agents.scripted.glorious_day import hand
from xenogym.agents.scripted.glorious_day.barricades import barricade_value
from xenogym.agents.scripted.glorious_day.style import STYLE, URGENT
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.glorious_day.analysis.advice import worth_of
from xenogym.envs.glorious_day.analysis.analysis import Analysis
from xenogym.envs.glorious_day.analysis.odds import chance_to_fall
from xenogym.envs.glorious_day.model.cards import Card, Effect, Verb
from xenogym.envs.glorious_day.model.components import DEFENCE, MARINE_DIE, Prompt
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.queries.surroundings import place_to_seal


@final
@mypyc_attr(acyclic=True)
class Moment:
    """The decision at which an event could be played, and the best that the actor can do in it."""

    def __init__(self, analysis: Analysis, best_move: float, best_shot: float) -> None:
        self._known = known = analysis.known
        self._public = public = known.public
        self._subject = public.victim() if known.prompt is Prompt.REACT else public.actor()
        self._best_move = best_move
        self._best_shot = best_shot
        self._fuel = hand.endurance_value(known)
        self._pressure = min(analysis.actor().here.pressure, 4.0) if known.is_acting else 2.0

    def value(self, card: Card) -> float:
        return self.total(card.played_effects()) - float(card.cost) * self._fuel

    def total(self, effects: list[Effect]) -> float:
        total = 0.0
        for effect in effects:
            for character in self._public.standing() if effect.everyone else [self._subject]:
                total += self._effect(effect, character)
        return total

    def _effect(self, effect: Effect, character: Character) -> float:
        verb, number, piles = effect.verb, effect.number, self._known.piles
        if verb is Verb.GRANT:
            return self._grant(effect.word == "move")
        if verb is Verb.DIAL:
            return self._dial(character, number)
        if verb is Verb.MOD:
            return self._change(character, effect.word, number)
        if verb is Verb.HIT:
            return STYLE.shot * float(min(number, self._public.attacker().size)) + self._spared(
                0, number
            )
        if verb is Verb.RECYCLE:
            return self._fuel * float(min(number, piles.exhausted))
        if verb is Verb.SALVAGE:
            return STYLE.salvage * float(min(number, len(self._public.discarded)))
        if verb is Verb.SEAL:
            place = place_to_seal(self._public, character.square)
            return (
                0.0 if place == NONE else max(barricade_value(self._known, character, place), -0.3)
            )
        if verb is Verb.REVEAL:
            return hand.REVEAL_CHANCE * self.total(effect.then)
        return URGENT if verb is Verb.STAND else hand.side_effect_value(effect, self._fuel)

    def _grant(self, is_move: bool) -> float:
        """An extra action is judged late in the activation, when it is clear what it would do."""
        turn = self._public.turn
        if not self._known.is_acting or turn.free_moves + turn.free_attacks:
            return 0.0
        if is_move:
            return STYLE.extra_move * self._best_move if turn.actions == 1 else 0.0
        return STYLE.extra_attack * self._best_shot if turn.actions <= 1 else 0.0

    def _dial(self, character: Character, change: int) -> float:
        """A dial is reset when its character activates, so only what comes before that counts."""
        points = float(min(max(character.dial + change, 1), MARINE_DIE) - character.dial)
        if character.is_ready():
            return 0.0
        value = STYLE.dial * self._pressure * float(character.is_armed())
        if self._known.has_actor and character is self._subject:
            value += STYLE.steady * self._best_shot / float(character.dial)
        return value * points

    def _change(self, character: Character, which: str, change: int) -> float:
        if which == "defence":
            if self._known.prompt is Prompt.REACT and character.number == self._public.turn.victim:
                return self._spared(change, 0)
            return STYLE.guard * float(change) * self._pressure * worth_of(character)
        if which == "speed" and self._known.is_acting:
            moves = self._best_move if character is self._subject else float(character.is_ready())
            return 0.1 * float(min(change, 1)) * moves
        return 0.002 * float(change)

    def _spared(self, defence: int, hits: int) -> float:
        """What it is worth that the victim is less likely to fall."""
        victim, size = self._public.victim(), self._public.attacker().size
        usual = stat(self._known.variant, victim, DEFENCE)
        safer = chance_to_fall(usual, size) - chance_to_fall(usual + defence, size - hits)
        return STYLE.life * worth_of(victim) * safer
