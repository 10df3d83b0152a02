"""The acting Marine's steps, his walks of one click, and ending his turn."""

from collections.abc import Iterator
from dataclasses import replace

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.goals import is_homeward
from xenogym.envs.aliens1989.display import dangers
from xenogym.envs.aliens1989.display.ground import Cropped
from xenogym.envs.aliens1989.display.phrases import name_of, names_of, prose
from xenogym.envs.aliens1989.display.routes import Route, best_routes
from xenogym.envs.aliens1989.model.actions import END, STEP
from xenogym.envs.aliens1989.model.components import Hold, Terrain
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules import marine_moves
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import elevator
from xenogym.envs.aliens1989.rules.missions.exploring import is_unexplored
from xenogym.envs.aliens1989.rules.pieces import Gait
from xenogym.envs.drawing.scene import Point
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted


def turn_key(known: Knowledge) -> str:
    """What is in the goal of every run, so that none outlasts its turn."""
    return f"{known.public.part}:{known.public.turn}"


class Walks:
    def __init__(self, analysis: Analysis, page: Cropped) -> None:
        self.known = known = analysis.known
        self.ambush, self.page = analysis.ambush(), page
        self.marine, self.grid = known.acting_marine(), known.grid
        self.name = name_of(known, self.marine)

    def offers(self, steps: list[int]) -> Iterator[Offer]:
        """`steps` are the legal ones."""
        here = self.marine.square
        firsts = [self.grid.steps[here][action - STEP] for action in steps]
        for square in firsts:
            yield self._step(Route(self.grid.entry[square], 0, 0, (here, square)))
        if not steps or self.marine.gait is not Gait.WALKING:
            return
        routes = best_routes(
            self.grid,
            here,
            self.known.actions,
            lambda origin, to, left: to in firsts if origin == here else self._on(origin, to, left),
            self._toll,
        )
        for square, route in routes.items():
            if len(route.squares) > 2 and self._may_stop(square):
                yield replace(self._walk(route), is_run=True)

    def _on(self, origin: int, square: int, left: int) -> bool:
        """A walk ends at the exit, and at a compass square, where the way on is a gamble."""
        known, grid = self.known, self.grid
        if grid.terrain[origin] is Terrain.EXIT or self._is_unsolved(origin):
            return False
        if self._is_unsolved(self.marine.square):
            return False
        return marine_moves.can_step(known, grid, self.marine, origin, square, left)

    def _is_unsolved(self, square: int) -> bool:
        return marine_moves.unknown_junction(self.known, square) is not None

    def _toll(self, square: int) -> int:
        """He keeps out of new rooms, picks up a body if he can, and goes round his friends."""
        known = self.known
        has_body = any(one.square == square and one.is_lying() for one in known.marines)
        is_new = known.map.is_lair and is_unexplored(known, square)
        return 9 * is_new - 3 * has_body + (known.marine_at(square) is not None)

    def _may_stop(self, square: int) -> bool:
        is_free = self.known.marine_at(square) is None
        return is_free or elevator.has_room(self.known, self.marine, square)

    def _step(self, route: Route) -> Offer:
        known, square = self.known, route.squares[-1]
        if not self._may_stop(square):
            return self._pass_through(route)
        offer = self._walk(route)
        if known.alien_at(square) is not None:
            return replace(offer, confirm=f"{self.name} runs into the Alien, which attacks.")
        junction = marine_moves.unknown_junction(known, self.marine.square)
        if junction is not None and self.marine.number == known.variant.newt:
            risk = "If she cannot remember the way, she stays put and her turn ends."
            return replace(offer, chance=kill_chance(marine_moves.NEWT_REMEMBERS), risk=risk)
        if junction is not None and marine_moves.is_guess(known, self.marine, square):
            return replace(
                offer,
                label="Guess the way on",
                chance=1 / len(junction.branches),
                risk="A wrong branch must be followed to its dead end.",
            )
        return offer

    def _pass_through(self, route: Route) -> Offer:
        friend = self.known.marine_at(route.squares[-1])
        assert friend is not None
        return Offer(
            route.first_step(self.grid),
            f"Step through {name_of(self.known, friend)}'s square",
            spot=self.page.spot(friend.square, is_bright=False),
            path=self._path(route),
            cost=counted(route.cost, "Action"),
            confirm=f"It is {self.name}'s turn, and the order of play is fixed. {self.name} cannot "
            "stop on a friend, so must then spend another Action on stepping off.",
        )

    def _walk(self, route: Route) -> Offer:
        known, square = self.known, route.squares[-1]
        is_exit, left = self.grid.terrain[square] is Terrain.EXIT, known.actions - route.cost
        verb = "Escape by" if is_exit else "Step to" if len(route.squares) == 2 else "Walk to"
        # Under fog, a change in what he senses changes the goal, and so stops the walk.
        contacts = [*(alien.square for alien in known.aliens), *known.blips] if known.fogged else []
        return Offer(
            route.first_step(self.grid),
            f"{verb} {self.grid.name(square)}",
            spot=self.page.spot(square, is_bright=left > 0 or is_exit),
            path=self._path(route),
            cost=counted(route.cost, "Action") + (f", leaving {left}" if left else ""),
            effect=self._effect(route),
            risk="" if is_exit else self._risk(square),
            confirm=self._warning(route, is_last=not left and not is_exit),
            goal=f"walk:{turn_key(known)}:{known.actor}:{square}:{contacts}",
        )

    def _path(self, route: Route) -> list[Point]:
        return [self.page.centre(square) for square in route.squares]

    def _effect(self, route: Route) -> str:
        known, end = self.known, route.squares[-1]
        if self.grid.terrain[end] is Terrain.EXIT:
            return f"{self.name} leaves the map for good, with anyone being carried."
        bodies = [one for one in known.marines if one.is_lying() and one.square in route.squares]
        picks_up = bodies[:1] if marine_moves.can_carry(known, self.marine) else []
        seen = sum(self.grid.sees(end, alien.square) for alien in known.aliens)
        return prose(
            f"Picks up {names_of(known, picks_up)}." if picks_up else "",
            f"{counted(seen, 'Alien')} in sight from there." if seen else "",
            "Shares the square: only the one in front can fight."
            if known.marine_at(end) is not None
            else "",
            *self._rooms(route),
        )

    def _rooms(self, route: Route) -> list[str]:
        known = self.known
        if not known.map.is_lair:
            return []
        rooms = {known.map.lair.room_at[one] for one in route.squares if is_unexplored(known, one)}
        return [f"Enters room {room}, whose card is turned next turn." for room in sorted(rooms)]

    def _risk(self, square: int) -> str:
        known, hunters = self.known, dangers.hunters(self.known, square)
        grenades = dangers.armed_grenades(known, self.marine, square)
        return prose(
            f"{counted(hunters, 'Alien')} can reach this square next turn." if hunters else "",
            "A new Alien may drop within reach." if self.ambush[square] > 0 else "",
            dangers.spelled(known, "The armed grenade will reach", grenades),
        )

    def _warning(self, route: Route, is_last: bool) -> str:
        known, end = self.known, route.squares[-1]
        if lost := dangers.abandoned(known, self.marine, route.squares):
            return f"This leaves {names_of(known, lost)} behind, with too few able to help."
        if is_last and (warning := self._grenade_warning(end)):
            return warning
        if known.marine_at(end) is not None and not is_homeward(known):
            return f"It is {self.name}'s turn, and this moves {self.name} onto a friend's square."
        return ""

    def _grenade_warning(self, square: int) -> str:
        perils = dangers.armed_grenades(self.known, self.marine, square)
        is_grave = any(peril.is_grave() for peril in perils)
        return f"{self.name} would still be in the blast of the armed grenade." * is_grave

    def endings(self) -> list[Offer]:
        """Ending his turn and, unless he is in danger, that of all who come after him."""
        known, here = self.known, self.marine.square
        is_idle = self.marine.hold is Hold.IN_COMBAT and known.actions > 0
        warning = self._grenade_warning(here) or (
            f"{self.name} does not fight back, and will be attacked again." * is_idle
        )
        end = Offer(
            END,
            f"End {self.name}'s turn",
            effect=f"Gives up {counted(known.actions, 'Action')}." if known.actions else "",
            risk=self._risk(here) if self.marine.is_fit() else "",
            confirm=warning,
        )
        goal = f"pass:{turn_key(known)}"
        later = [known.marines[number] for number in known.public.order[known.next_in_order :]]
        if warning or known.variant.per_marine:
            return [end]
        if not any(marine.is_active() for marine in later):
            return [replace(end, goal=goal)]
        confirm = "All who are still to act do nothing this turn." * bool(known.aliens)
        return [end, Offer(END, "End the squad's turn", confirm=confirm, goal=goal, is_run=True)]
