"""The whole truth of a battle in progress."""

from __future__ import annotations

import copy
from enum import Enum, auto
from typing import final

from mypy_extensions import mypyc_attr

from xenogym.envs.aliens1989.model.battle_map import Site
from xenogym.envs.aliens1989.model.components import NO_ONE, NOWHERE, Control, Mission, Terrain
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules.events import THE_ALIENS, THE_MARINES, Contacts, Event
from xenogym.envs.aliens1989.rules.expansion_state import Extras, Lair, Story
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log


class Phase(Enum):
    SET_UP = auto()
    ALIENS_MOVE = auto()
    ALIENS_APPEAR = auto()
    ALIENS_ATTACK = auto()
    MARINES_ACT = auto()


class Decision(Enum):
    NONE = auto()
    ORDER = auto()  # who is next in the order of play
    SQUARE = auto()  # where a Marine starts
    ACT = auto()
    PUSH = auto()
    WHICH_ALIEN = auto()
    ALIEN_STEP = auto()
    DROP = auto()
    WEAPON = auto()  # for the Marine `battle.arming`
    BEARER = auto()  # of the ammo bag
    PLAN = auto()  # what to do next in the complete movie


class Door(Enum):
    SEALED = auto()
    OPEN = auto()
    SHUT = auto()
    BROKEN = auto()


@final
@mypyc_attr(serializable=True, acyclic=True)
class Operations:
    """What only Operations and the Air Ducts keep track of. Turn 0 means never."""

    def __init__(self) -> None:
        self.door = Door.SEALED
        self.opens_on = 0
        self.breaks_on = 0
        self.gold_on: tuple[int, ...] = ()
        self.burke_fleeing = False
        self.escorting = False  # Ripley is taking Newt to the corridor
        self.newt_waiting = False  # Newt is led by the rules until the Door opens
        self.ripley_spent = 0
        self.ducts_found = False
        self.known_junctions: tuple[int, ...] = ()
        self.wrong_turns: tuple[tuple[int, int], ...] = ()  # each a junction and its dead end

    def clone(self) -> Operations:
        twin = Operations()
        twin.door = self.door
        twin.opens_on = self.opens_on
        twin.breaks_on = self.breaks_on
        twin.gold_on = self.gold_on
        twin.burke_fleeing = self.burke_fleeing
        twin.escorting = self.escorting
        twin.newt_waiting = self.newt_waiting
        twin.ripley_spent = self.ripley_spent
        twin.ducts_found = self.ducts_found
        twin.known_junctions = self.known_junctions
        twin.wrong_turns = self.wrong_turns
        return twin


@final
@mypyc_attr(serializable=True)
class Battle:
    def __init__(
        self,
        rules: Rules,
        rng: Rng,
        marines: list[Marine],
        log: Log[Event],
        lair: Lair,
        extras: Extras,
        story: Story,
    ) -> None:
        self.rules = rules
        self.rng = rng
        self.marines = marines
        self.log = log
        self.aliens: list[Alien] = []
        self.operations = Operations()
        self.lair = lair
        self.extras = extras
        self.story = story
        self.contacts: list[Contacts] = []  # by seat, under fog of war
        self.part = 0  # which of the scenario's missions
        self.turn = 0
        self.earlier_turns = 0
        self.phase = Phase.SET_UP
        self.decision = Decision.NONE
        self.over = False
        self.timed_out = False
        self.nukes = 0
        self.kills = 0
        self.aliens_expected = 0  # by the chart, less those known to be gone
        self.halted_until = 0
        self.grenades: tuple[int, ...] = ()  # the squares where they will go off
        self.fires: tuple[int, ...] = ()

        self.order: tuple[int, ...] = ()
        self.unordered: tuple[int, ...] = ()  # those still to be put in order
        self.unplaced: tuple[int, ...] = ()
        self.unarmed: tuple[int, ...] = ()  # those still to choose a weapon
        self.arming: int = NO_ONE
        self.next_in_order = 0
        self.actor: int = NO_ONE
        self.actions = 0  # left to the actor, or to the Alien that is moving
        self.mover: int = NO_ONE  # the place in `aliens` of the one moving or being pushed
        self.mover_from: int = NOWHERE
        self.arrivals: tuple[str, ...] = ()
        self.choices: tuple[int, ...] = ()  # the squares, or other things, to pick among

    def clone(self) -> Battle:
        marines = [marine.clone() for marine in self.marines]
        lair, extras, story = self.lair, self.extras, self.story
        if self.rules.expanded:  # the base game never changes these
            lair, extras, story = copy.copy(lair), copy.copy(extras), copy.copy(story)
        twin = Battle(self.rules, self.rng.clone(), marines, self.log.clone(), lair, extras, story)
        twin.aliens = [alien.clone() for alien in self.aliens]
        twin.operations = self.operations.clone()
        twin.contacts = self.contacts.copy()
        twin.part = self.part
        twin.turn = self.turn
        twin.earlier_turns = self.earlier_turns
        twin.phase = self.phase
        twin.decision = self.decision
        twin.over = self.over
        twin.timed_out = self.timed_out
        twin.nukes = self.nukes
        twin.kills = self.kills
        twin.aliens_expected = self.aliens_expected
        twin.halted_until = self.halted_until
        twin.grenades = self.grenades
        twin.fires = self.fires
        twin.unarmed = self.unarmed
        twin.arming = self.arming
        twin.order = self.order
        twin.unordered = self.unordered
        twin.unplaced = self.unplaced
        twin.next_in_order = self.next_in_order
        twin.actor = self.actor
        twin.actions = self.actions
        twin.mover = self.mover
        twin.mover_from = self.mover_from
        twin.arrivals = self.arrivals
        twin.choices = self.choices
        return twin

    def site(self) -> Site:
        return self.rules.sites[self.part]

    def grid(self) -> Grid:
        door = self.operations.door
        return self.site().open if door is Door.OPEN or door is Door.BROKEN else self.site().shut

    def alien_grid(self) -> Grid:
        """The grid as Aliens move on it."""
        return self.site().open_to_aliens if self.site().is_lair else self.grid()

    def mission(self) -> Mission:
        return self.rules.missions[self.part]

    def is_foggy(self) -> bool:
        """The Drop Ship is too small to hide in."""
        return self.rules.fog and not self.site().is_ship

    def aliens_decide(self) -> bool:
        decision = self.decision
        choosing = decision is Decision.WHICH_ALIEN or decision is Decision.DROP
        return choosing or decision is Decision.ALIEN_STEP

    def deciding_seat(self) -> int:
        if self.aliens_decide():
            return self.rules.alien_seat
        return self.actor if self.rules.per_marine else 0

    # Who is where

    def alien_at(self, square: int) -> Alien | None:
        for alien in self.aliens:
            if alien.square == square:
                return alien
        return None

    def marine_at(self, square: int, other_than: int = NO_ONE) -> Marine | None:
        """The active Marine there or, in the Elevator, the one in front."""
        for marine in self.marines:
            here = marine.square == square and marine.number != other_than
            if here and marine.is_active() and not marine.tucked:
                return marine
        return None

    def is_empty(self, square: int) -> bool:
        unoccupied = self.alien_at(square) is None and self.marine_at(square) is None
        return unoccupied and not self.is_burning(square)

    def is_burning(self, square: int) -> bool:
        return len(self.fires) > 0 and square in self.fires

    def has_all_aliens(self) -> bool:
        """A89-21. The Queen has a counter of her own."""
        spare = self.rules.most_aliens - len(self.aliens)
        return spare < 0 or (spare == 0 and self.queen() is None)

    def expect(self, aliens: int) -> None:
        self.aliens_expected = min(self.aliens_expected + aliens, self.rules.most_aliens)

    def queen(self) -> Alien | None:
        for alien in self.aliens:
            if alien.is_queen():
                return alien
        return None

    def marines_touching(self, square: int) -> list[Marine]:
        """Those in play on or next to the square, with no wall between."""
        grid = self.grid()
        return [
            one for one in self.marines if self.is_in_play(one) and grid.touches(square, one.square)
        ]

    def has_whole_turn(self, marine: Marine) -> bool:
        """Whether the acting Marine has spent nothing yet."""
        return self.actions == self.rules.cards[marine.number].actions

    def nearest_empty(self, origin: int, avoiding: Terrain = Terrain.EXIT) -> int:
        """Any of the nearest empty squares that a piece can walk to; NOWHERE if there is none."""
        grid = self.grid()
        ring, seen = [origin], {origin, NOWHERE}
        while ring:
            ring = sorted({one for square in ring for one in grid.steps[square]} - seen)
            seen.update(ring)
            allowed = [one for one in ring if grid.terrain[one] not in (Terrain.EXIT, avoiding)]
            if empty := [one for one in allowed if self.is_empty(one)]:
                return self.rng.choice(empty)
        return NOWHERE

    def is_in_play(self, marine: Marine) -> bool:
        """A89-30: nothing touches Burke while he flees."""
        fleeing = marine.number == self.rules.burke and self.operations.burke_fleeing
        return marine.square != NOWHERE and not fleeing

    # The record

    def record(self, event: Event) -> None:
        self.log.add(event)

    def record_marine_move(self, event: Event) -> None:
        if self.is_foggy() and self.rules.control is Control.HIVE:
            event.audience = THE_MARINES
        self.log.add(event)

    def record_alien_move(self, event: Event, alien: Alien | None = None) -> None:
        if alien is not None:
            event.creature = alien.kind
        if self.is_foggy() and (alien is None or not alien.is_conspicuous()):
            event.audience = THE_ALIENS
        self.log.add(event)
