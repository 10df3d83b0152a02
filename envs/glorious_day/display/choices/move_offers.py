"""The acting character's moves, and the walks that take two of them."""

from dataclasses import replace
from typing import NamedTuple

from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted, percent
from xenogym.envs.glorious_day.display.board import CENTRES, outline_of
from xenogym.envs.glorious_day.display.chances import sentry_shots, shot_dead
from xenogym.envs.glorious_day.display.choices.costs import ONE_ACTION
from xenogym.envs.glorious_day.display.names import listed, name
from xenogym.envs.glorious_day.display.narration.retracing import squares_of
from xenogym.envs.glorious_day.model.components import ONE_ROUND, Goal, Prompt, Status
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.model.paths import covered_on, end_of, length_of, move_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.marine_paths import find_paths
from xenogym.envs.glorious_day.rules.queries.progress import goal_is_met, is_abandoned


class Step(NamedTuple):
    """What stepping onto a square sets off."""

    spots: bool
    shots: int


class Walks:
    def __init__(self, known: Knowledge) -> None:
        self._known, self._public = known, known.public
        self._trial = known.public.clone()  # The actor is tried on each square in this copy.
        self._blips = [figure.square for figure in known.public.figures if figure.blip]
        self._steps: dict[int, Step] = {}
        self._origin = known.public.actor().square

    def offers(self) -> list[Offer]:
        moves = [self._move(path) for path in self._known.paths]
        turn = self._public.turn
        if self._known.prompt is Prompt.ACT and turn.actions + turn.free_moves > 1:
            moves += [self._walk(*legs) for legs in self._far_ways().values()]
        return moves

    def _move(self, path: int) -> Offer:
        price = "a free move" if self._public.turn.free_moves else ONE_ACTION
        is_paid = self._known.prompt is Prompt.MOVE_ON
        return self._offer(move_of(path), squares_of(self._origin, path), "" if is_paid else price)

    def _walk(self, first: int, second: int) -> Offer:
        squares = squares_of(self._origin, first) + squares_of(end_of(first), second)[1:]
        free = min(self._public.turn.free_moves, 2)
        price = ("2 actions", "a free move and 1 action", "2 free moves")[free]
        return self._offer(move_of(first), squares, price, is_run=True)

    def _far_ways(self) -> dict[int, tuple[int, int]]:
        """The shortest two moves to each farther square, keeping out of the sentry guns' arcs."""
        known, ways, lengths = self._known, dict[int, tuple[int, int]](), dict[int, int]()
        near = {self._origin, *map(end_of, known.paths)}
        for first in known.paths:
            if covered_on(first) or end_of(first) == self._public.map.exit:
                continue
            for second in find_paths(self._public, end_of(first), known.speed):
                end = end_of(second)
                if end not in near and not covered_on(second):
                    length = length_of(first) + length_of(second)
                    if length < lengths.get(end, length + 1):
                        ways[end], lengths[end] = (first, second), length
        return ways

    def _offer(self, action: int, squares: list[int], price: str, is_run: bool = False) -> Offer:
        public, end = self._public, squares[-1]
        steps = [self._step(square) for square in squares[1:]]
        spots = any(step.spots for step in steps)
        offer = Offer(
            action,
            f"Move {'twice ' * is_run}to {name_of(end)}",
            spot=outline_of(end, is_far=is_run),
            path=[CENTRES[square] for square in squares],
            cost=price,
            effect="A blip comes into sight, which halts the move to ask again." * spots,
            risk=self._threat(end),
            group="Move",
            goal=self._goal(end),
            is_run=is_run,
            reveals=spots,
        )
        if end == public.map.exit:
            offer = _leaving(public, offer)
        if danger := shot_dead(public, sum(step.shots for step in steps)):
            who = name(public, public.actor())
            return replace(
                offer, confirm=f"A sentry gun kills {who} {percent(danger)} of the time."
            )
        return offer

    def _goal(self, end: int) -> str | None:
        """It changes when a blip is spotted, which stops a walk."""
        public = self._public
        if self._known.prompt is not Prompt.ACT:
            return None
        now = public.earlier_rounds + public.mission.round
        return f"walk:{now}:{public.turn.actor}:{len(self._blips)}:{end}"

    def _step(self, square: int) -> Step:
        if square not in self._steps:
            trial = self._trial
            trial.put(trial.actor(), square)
            spots = any(map(trial.is_watched, self._blips))
            self._steps[square] = Step(spots, sentry_shots(trial, square))
        return self._steps[square]

    def _threat(self, square: int) -> str:
        steps, figures = self._public.grid.steps, self._public.figures
        near = [figure for figure in figures if steps(square, figure.square) <= ONE_ROUND]
        if not near:
            return ""
        aliens = sum(figure.size for figure in near if not figure.blip)
        kinds = {"Alien": aliens, "blip": sum(figure.blip for figure in near)}
        threats = listed(counted(number, kind) for kind, number in kinds.items() if number)
        return f"Within one move of {threats}."


def _leaving(public: Public, move: Offer) -> Offer:
    """It asks again unless leaving is what the mission wants of this character."""
    after, actor, who = public.clone(), public.actor(), name(public, public.actor())
    after.set_status(after.actor(), Status.EXITED)
    after.put(after.actor(), NOWHERE)
    effect, confirm = f"{who} gets out, and takes no further part in this mission.", ""
    if goal_is_met(after):
        effect += "" if goal_is_met(public) else " That meets the goal."
    elif is_abandoned(after):
        confirm = "Nobody would be left on the board with the goal unmet, so the mission is lost."
    elif not actor.wanted and public.map.goal is not Goal.SURVIVE:
        confirm = f"The goal is not met yet, and {who} cannot come back to help."
    label = f"{'Move twice, and leave' if move.is_run else 'Leave'} by the exit"
    reveals = move.reveals or any(
        one.blip and after.is_watched(one.square) for one in after.figures
    )
    leaving = replace(move, label=label, effect=effect, risk="", confirm=confirm, reveals=reveals)
    return leaving if confirm else replace(leaving, is_listed=True, group="")
