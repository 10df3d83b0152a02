"""The Alien seat's moves: a whole move for one click, single steps, and drops."""

from collections.abc import Iterator
from dataclasses import replace

from xenogym.envs.aliens1989.analysis.alien_analysis import End, chosen_square, ends, ends_on
from xenogym.envs.aliens1989.display import words
from xenogym.envs.aliens1989.display.ground import Cropped
from xenogym.envs.aliens1989.display.phrases import (
    ATTACKS,
    attack_table,
    name_of,
    names_of,
    odds,
    prose,
    share,
)
from xenogym.envs.aliens1989.display.pieces import creature_key, marine_key
from xenogym.envs.aliens1989.display.routes import Route, best_routes
from xenogym.envs.aliens1989.display.walks import turn_key
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, STEP
from xenogym.envs.aliens1989.model.components import Creature
from xenogym.envs.aliens1989.rules.alien_moves import free_marine_at, in_reach, is_bound, may_stop
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted


class Moves:
    def __init__(self, known: Knowledge, page: Cropped, legal: list[int]) -> None:
        self.known, self.page, self.legal = known, page, legal
        self.alien, self.grid = known.moving_alien(), known.alien_grid

    def offers(self) -> Iterator[Offer]:
        """A step that would not end the move lies on the creature, and its square is a run."""
        known, here = self.known, self.alien.square
        routes = best_routes(self.grid, here, known.actions, self._can_step, self._toll)
        reached = [
            end
            for end in ends(known)
            if end.square != here and end.square in routes and self._is_allowed(routes[end.square])
        ]
        moves = [self._move(routes[end.square], end) for end in reached]
        final = {move.action for move in moves if not move.is_run}
        if END in self.legal:
            yield self._stop()
        yield from moves
        if len(known.aliens) > 1 and not any(self._leaps_on(end.square) for end in reached):
            yield from self._orders_for_all(reached, routes)
        yield from (self._step(action) for action in self.legal if action not in (END, *final))

    def _orders_for_all(self, reached: list[End], routes: dict[int, Route]) -> Iterator[Offer]:
        """These are not offered to an Alien that can attack, so each run stops at such a one."""
        known, stops = self.known, "It stops at any Alien that can attack."
        may_stay = END in self.legal
        if may_stay:
            goal = f"lurk:{turn_key(known)}:{known.unseen}"
            yield Offer(END, "Keep this and the rest still", effect=stops, goal=goal, is_run=True)
        options = ends_on(known, [self.alien.square]) * may_stay + reached
        if options:
            best = min(options, key=lambda end: (end.gap, routes[end.square].cost)).square
            action = END if best == self.alien.square else routes[best].first_step(self.grid)
            yield Offer(
                action,
                "Close in with this and the rest",
                effect=f"Each goes as near to a Marine as it can. {stops}",
                goal=f"close:{turn_key(known)}:{known.unseen}",
                is_run=True,
            )

    def _can_step(self, origin: int, square: int, _: int) -> bool:
        """Entering a free Marine's square ends the move of all but the Queen."""
        if self.known.public.is_burning(square):
            return False
        return origin == self.alien.square or not self._leaps_on(origin)

    def _leaps_on(self, square: int) -> bool:
        return not self.alien.is_queen() and free_marine_at(self.known, square) is not None

    def _toll(self, square: int) -> int:
        return -len(self._rammed((square,)))

    def _rammed(self, squares: tuple[int, ...]) -> list[Marine]:
        marines = self.known.marines if self.alien.is_queen() else []
        return [marine for marine in marines if marine.square in squares]

    def _is_allowed(self, route: Route) -> bool:
        """A tournament opponent may take only a shortest way."""
        known, (origin, *_, end) = self.known, route.squares
        is_free = not is_bound(known, self.alien) or bool(known.public.fires)
        is_direct = route.cost == self.grid.cost(origin, end)
        return route.first_step(self.grid) in self.legal and (is_free or is_direct)

    def _move(self, route: Route, end: End) -> Offer:
        known, square = self.known, end.square
        is_final = route.cost == known.actions or self._leaps_on(square)
        offer = _ending_on(known, self.page, end, self.alien.kind, "Move to")
        return replace(
            offer,
            action=route.first_step(self.grid),
            path=[self.page.centre(one) for one in route.squares],
            effect=prose(self._rams(route.squares[1:]), offer.effect),
            goal=_goal(known, known.mover, square),
            is_run=len(route.squares) > 2 or not is_final,
        )

    def _rams(self, squares: tuple[int, ...]) -> str:
        rammed = self._rammed(squares)
        return f"She rams {names_of(self.known, rammed)}." if rammed else ""

    def _stop(self) -> Offer:
        known, here = self.known, self.alien.square
        offer = _ending_on(known, self.page, ends_on(known, [here])[0], self.alien.kind, "")
        label = f"Stop here, on {self.grid.name(here)}"
        goal = _goal(known, known.mover, here)
        return Offer(END, label, effect=offer.effect, risk=offer.risk, goal=goal)

    def _step(self, action: int) -> Offer:
        here = self.alien.square
        square = self.grid.steps[here][action - STEP]
        return Offer(
            action,
            words.step_name(self.grid, here, action, "One step"),
            on=[creature_key(self.known, self.alien)],
            path=[self.page.centre(here), self.page.centre(square)],
            effect=self._rams((square,)),
        )


def _goal(known: Knowledge, index: int, square: int) -> str:
    """Under fog, a change in the Marines that are sensed stops the move."""
    return f"move:{turn_key(known)}:{index}:{square}:{known.unseen}"


def drops(known: Knowledge, page: Cropped, legal: list[int]) -> Iterator[Offer]:
    """A drop on an empty square and the step that follows it are one run."""
    squares = [chosen_square(known, action - ALIEN_PICK) for action in legal]
    taken = set(squares)
    for action, end in zip(legal, ends_on(known, squares)):
        name = known.grid.name(end.square)
        if known.is_empty(end.square):
            yield Offer(action, f"Drop on {name}, and choose its step next")
            onward = [one for one in _steps_after_drop(known, end.square) if one not in taken]
            taken.update(onward)
            for stop in [end, *ends_on(known, onward)]:
                yield _drop_and_step(known, page, action, end.square, stop)
        elif free_marine_at(known, end.square) is not None:
            yield replace(_ending_on(known, page, end, Creature.ALIEN, ""), action=action)
        elif known.public.is_burning(end.square):
            yield Offer(action, f"Drop on {name}", confirm="It drops into the fire, and dies.")
        else:
            effect = "That square is taken, so it lands nearby and takes no step."
            yield Offer(action, f"Drop by {name}", effect=effect)


def _steps_after_drop(known: Knowledge, drop: int) -> list[int]:
    return [
        square
        for square in map(int, in_reach(known, drop, 1))
        if may_stop(known, Alien(drop), square) or free_marine_at(known, square) is not None
    ]


def _drop_and_step(known: Knowledge, page: Cropped, action: int, drop: int, end: End) -> Offer:
    return replace(
        _ending_on(known, page, end, Creature.ALIEN, "Drop, and end on"),
        action=action,
        path=[page.centre(drop), page.centre(end.square)],
        goal=_goal(known, len(known.aliens), end.square),
        is_run=True,
    )


def _ending_on(known: Knowledge, page: Cropped, end: End, kind: Creature, verb: str) -> Offer:
    """What comes of a creature's being on this square, as an offer that still lacks its action."""
    prey = free_marine_at(known, end.square)
    hits = f"If every Marine fired at it there, about {end.exposure:.1f} shots would hit."
    if prey is None:
        return Offer(
            None,
            f"{verb} {known.grid.name(end.square)}",
            spot=page.spot(end.square, is_bright=not end.exposure),
            effect=prose(
                _nearness(known, end, kind), "No Marine has a shot at it." * (not end.exposure)
            ),
            risk=hits * bool(end.exposure),
        )
    table, melee = attack_table(known.variant, kind), known.variant.cards[prey.number].melee
    return Offer(
        None,
        f"Attack {name_of(known, prey)}",
        on=[marine_key(known.variant, prey.number)],
        chance=1 - share(table, "CL", melee),
        effect=f"{name_of(known, prey)}: {odds(table, ATTACKS, melee)}.",
        is_listed=True,
    )


def _nearness(known: Knowledge, end: End, kind: Creature) -> str:
    if end.beside and kind is not Creature.FACEHUGGER:
        harm = "She can strike at" if kind is Creature.QUEEN else "Its acid would reach"
        return f"{harm} {counted(end.beside, 'Marine')}."
    in_reach = bool(known.active_marines()) and end.gap <= known.variant.alien_actions
    return f"A Marine is {counted(end.gap, 'step')} away." * in_reach
