"""Redrawing every secret that one seat does not know, from its knowledge alone."""

import math
from typing import Final, final

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.escape.inference.path_constraints import Trail, read_trails
from xenogym.envs.escape.inference.path_sampler import Routes
from xenogym.envs.escape.inference.resample_cards import Story, redeal_items, redeal_sector_cards
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.player import Player
from xenogym.envs.escape.rules.position import Ship
from xenogym.envs.escape.rules.public import Phase

MOVE_DIFFERENTLY: Final = (
    Character.ALIEN,
    Character.CAPTAIN,
    Character.PSYCHOLOGIST,
    Character.FIRST_OFFICER,
)


def imagine_ship(known: Knowledge, rng: Rng) -> Ship:
    """Build a ship around the public record and the seat's own player."""
    trails = read_trails(known.rules, known.public)
    others = [seat for seat in range(known.rules.players) if seat != known.seat]
    suspects = [Suspect(known, seat, trails[seat], rng) for seat in others]
    characters = _cast(known, suspects, rng)
    stories = {suspect.seat: suspect.story(characters[suspect.seat]) for suspect in suspects}
    players = [
        known.me if seat == known.seat else stories[seat].player
        for seat in range(known.rules.players)
    ]
    sector_deck = redeal_sector_cards(known, stories, rng)
    item_deck = redeal_items(known, stories, rng)
    return Ship(known.rules, rng, known.public, players, sector_deck, item_deck)


@final
class Suspect:
    """Another seat, and the characters that its trail allows."""

    def __init__(self, known: Knowledge, seat: int, trail: Trail, rng: Rng) -> None:
        self.seat = seat
        self._known = known
        self._trail = trail
        self._rng = rng
        self._routes: dict[Character, Routes] = {}

    def may_be(self, character: Character) -> bool:
        status = self._known.public.statuses[self.seat]
        if status.character is not None:
            return character is status.character
        excluded = status.shown_human if character is Character.ALIEN else status.shown_alien
        if excluded or character in self._trail.ruled_out:
            return False
        return self._routes_of(character).exist

    def _routes_of(self, character: Character) -> Routes:
        plain = not self._known.rules.powers or character not in MOVE_DIFFERENTLY
        if plain and character is not Character.ALIEN:
            character = Character.SOLDIER  # all such humans share one set of routes
        if character not in self._routes:
            self._routes[character] = self._find_routes(character)
        return self._routes[character]

    def _find_routes(self, character: Character) -> Routes:
        rules, legs = self._known.rules, self._trail.legs
        starts = rules.starts(character).copy()
        if not rules.arena:
            return Routes(rules, legs, character, starts)
        # ESC-50: every life begins on the same pod, so one pod must explain them all.
        self._rng.shuffle(starts)
        while True:
            routes = Routes(rules, legs, character, [starts.pop()])
            if routes.exist or not starts:
                return routes

    def story(self, character: Character) -> Story:
        public = self._known.public
        status = public.statuses[self.seat]
        steps = self._routes_of(character).sample(self._rng)
        player = Player(character)
        player.human = player.human and not status.infected
        for step in steps:
            player.go_to(step.sector)
        if steps:
            way = steps[-1].way
            player.power_spent = steps[-1].power_spent or status.showed_power
            phase = public.phase_after_aim if public.phase is Phase.AIM else public.phase
            acting = public.turn == self.seat and phase is Phase.ACT and public.ending is None
            player.card_due = acting and way is not None and way.card_due
        return Story(player, self._trail.legs, steps)


def _cast(known: Knowledge, suspects: list[Suspect], rng: Rng) -> dict[int, Character]:
    """Give out the human characters, to likelier humans first; the rest are aliens.

    Seats that can hold distinct characters form a matroid, so adding them greedily never
    reaches a dead end.
    """
    crew = [character for character in known.rules.crew if character is not known.me.character]
    rng.shuffle(crew)
    wanted = known.rules.humans - int(known.me.character is not Character.ALIEN)
    claims = [(_claim(known, suspect, rng), place) for place, suspect in enumerate(suspects)]
    holders: dict[Character, Suspect] = {}
    for _, place in sorted(claims, reverse=True):
        if len(holders) < wanted:
            _find_character(suspects[place], crew, holders, set())
    characters = {suspect.seat: Character.ALIEN for suspect in suspects}
    return characters | {holder.seat: character for character, holder in holders.items()}


def _claim(known: Knowledge, suspect: Suspect, rng: Rng) -> float:
    """A random rank that favours a seat by its odds of being human."""
    if not suspect.may_be(Character.ALIEN):
        return math.inf
    chance = known.outlook().beliefs[suspect.seat].human_chance
    return chance / max(1.0 - chance, 1e-12) / -math.log(rng.random())


def _find_character(
    suspect: Suspect,
    crew: list[Character],
    holders: dict[Character, Suspect],
    tried: set[Character],
) -> bool:
    """Find the suspect a free character, or one whose holder can take another."""
    free_first = [one for one in crew if one not in holders] + list(holders)
    for character in free_first:
        if character not in tried and suspect.may_be(character):
            tried.add(character)
            if character not in holders or _find_character(
                holders[character], crew, holders, tried
            ):
                holders[character] = suspect
                return True
    return False
