"""Redrawing every secret that one seat does not know, from its knowledge alone."""

import math
from typing import Final, final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.inference.belief_filter import BeliefFilter
from xenogym.envs.escape.inference.path_constraints import PathConstraints, read_constraints
from xenogym.envs.escape.inference.path_sampler import PathSampler
from xenogym.envs.escape.inference.resample_cards import (
    ImaginedPlayer,
    redeal_items,
    redeal_sector_cards,
)
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.player import Player
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Prompt
from xenogym.envs.escape.rules.secrets import Secrets

MOVE_DIFFERENTLY: Final = (
    Character.ALIEN,
    Character.CAPTAIN,
    Character.PSYCHOLOGIST,
    Character.FIRST_OFFICER,
)


def resample(known: Knowledge, belief_filter: BeliefFilter, rng: Rng) -> Position:
    """Build a position around what is public and the seat's own player.

    It takes over `known.public`, `known.me` and the filter's log, so pass those of a clone.
    """
    variant, events = known.variant, belief_filter.log.entries()
    suspects = [
        Suspect(known, belief_filter, seat, constraints, rng)
        for seat, constraints in enumerate(read_constraints(variant, events))
        if seat != known.seat
    ]
    characters = _cast(known, suspects, rng)
    others = {suspect.seat: suspect.imagine(characters[suspect.seat]) for suspect in suspects}
    players = [
        known.me if seat == known.seat else others[seat].player for seat in range(variant.players)
    ]
    sector_deck = redeal_sector_cards(known, events, others, rng)
    item_deck = redeal_items(known, events, others, rng)
    secrets = Secrets(players, sector_deck, item_deck)
    return Position(variant, rng, belief_filter.log, known.public, secrets)


@final
class Suspect:
    """Another seat, and the characters that its path allows."""

    def __init__(
        self,
        known: Knowledge,
        belief_filter: BeliefFilter,
        seat: int,
        constraints: PathConstraints,
        rng: Rng,
    ) -> None:
        self.seat = seat
        self._known = known
        self._filter = belief_filter
        self._constraints = constraints
        self._rng = rng
        self._samplers: dict[Character, PathSampler] = {}

    def may_be(self, character: Character) -> bool:
        status = self._known.public.statuses[self.seat]
        if status.character is not None:
            return character is status.character
        excluded = status.shown_human if character is Character.ALIEN else status.shown_alien
        if excluded or character in self._constraints.ruled_out:
            return False
        return self._sampler_for(character).has_paths

    def claim(self) -> float:
        """A random rank that favours a seat by its odds of being human."""
        if not self.may_be(Character.ALIEN):
            return math.inf
        chance = self._filter.belief(self.seat).human_chance
        return chance / max(1.0 - chance, 1e-12) / -math.log(self._rng.random())

    def _sampler_for(self, character: Character) -> PathSampler:
        plain = not self._known.variant.powers or character not in MOVE_DIFFERENTLY
        if plain and character is not Character.ALIEN:
            character = Character.SOLDIER  # All such humans can take the same paths.
        if character not in self._samplers:
            self._samplers[character] = self._new_sampler(character)
        return self._samplers[character]

    def _new_sampler(self, character: Character) -> PathSampler:
        variant, legs = self._known.variant, self._constraints.legs
        starts = variant.starts(character).copy()
        if not variant.arena:
            return PathSampler(self._filter.model, legs, character, starts)
        # ESC-50: every life begins on the same pod, so one pod must explain them all.
        self._rng.shuffle(starts)
        while True:
            sampler = PathSampler(self._filter.model, legs, character, [starts.pop()])
            if sampler.has_paths or not starts:
                return sampler

    def imagine(self, character: Character) -> ImaginedPlayer:
        public = self._known.public
        status = public.statuses[self.seat]
        arrivals = self._sampler_for(character).sample(self._rng)
        player = Player(character, human=character is not Character.ALIEN and not status.infected)
        for arrival in arrivals:
            player.go_to(arrival.sector)
        if arrivals:
            way = arrivals[-1].way
            player.power_spent = arrivals[-1].power_spent or status.showed_power
            prompt = public.prompt_after_aim if public.prompt is Prompt.AIM else public.prompt
            acting = public.turn == self.seat and prompt is Prompt.ACT and public.ending is None
            player.card_due = acting and way is not None and way.card_due
        return ImaginedPlayer(player, self._constraints.legs, arrivals)


def _cast(known: Knowledge, suspects: list[Suspect], rng: Rng) -> dict[int, Character]:
    """Give out the human characters, to likelier humans first; the rest are aliens.

    Seats that can hold distinct characters form a matroid, so adding them greedily never
    reaches a dead end.
    """
    crew = [character for character in known.variant.crew if character is not known.me.character]
    rng.shuffle(crew)
    wanted = known.variant.humans - int(known.me.character is not Character.ALIEN)
    claims = [(suspect.claim(), index) for index, suspect in enumerate(suspects)]
    holders: dict[Character, Suspect] = {}
    for _, index in sorted(claims, reverse=True):
        if len(holders) < wanted:
            _find_character(suspects[index], crew, holders, set())
    characters = {suspect.seat: Character.ALIEN for suspect in suspects}
    return characters | {holder.seat: character for character, holder in holders.items()}


def _find_character(
    suspect: Suspect,
    crew: list[Character],
    holders: dict[Character, Suspect],
    tried: set[Character],
) -> bool:
    """Find the suspect a free character, or one whose holder can take another."""
    free_first = [character for character in crew if character not in holders] + list(holders)
    for character in free_first:
        if character not in tried and suspect.may_be(character):
            tried.add(character)
            if character not in holders or _find_character(
                holders[character], crew, holders, tried
            ):
                holders[character] = suspect
                return True
    return False
