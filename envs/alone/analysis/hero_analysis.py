"""What a careful Hero works out for one decision, each part when it is first wanted."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.inference.room_beliefs import BeliefCache, RoomBeliefs
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.components import BLUE, COLOURS, GREEN, OPPORTUNITY_DICE, RED, TRACK
from xenogym.envs.alone.model.geometry import CELL_COLUMNS, CELL_FLOOR, CELLS
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.notebook import Notebook, cell_behind
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NOWHERE

NO_WAY: Final = 30.0  # steps
UNSEEN_WALLS: Final = 1.2  # how much longer an unknown way tends to be than it could be
STEPS_A_POINT: Final = 0.6  # the detour that is worth one point of life
STEPS_FOR_DANGER: Final = 0.3
NOISE_TURNS: Final = 4
SLIGHT_DETOUR: Final = 1.5  # steps


@final
@mypyc_attr(acyclic=True)
class Routes:
    """The cells that he has seen, with the cost of crossing each and its four neighbours."""

    def __init__(self, notebook: Notebook, costs: vec[float]) -> None:
        cells = vec[i64]([0] * len(costs))
        neighbours = vec[i64]([0] * (4 * len(costs)))
        for index, cell in enumerate(notebook.sightings):
            cells[index] = cell
            seen = notebook.sightings[cell]
            for way in range(4):
                neighbours[4 * index + way] = cell_behind(seen, cell, way)
        self._cells, self._costs, self._neighbours = cells, costs, neighbours

    def relax(self, left: vec[float], goal: i64) -> bool:
        """Shorten each cell's steps by way of its neighbours, and say whether any changed."""
        cells, costs, neighbours = self._cells, self._costs, self._neighbours
        improved = False
        for index in range(i64(len(cells)) - 1, -1, -1):
            cell, cost = cells[index], costs[index]
            if cell == goal:
                continue
            for way in range(i64(4)):
                neighbour = neighbours[4 * index + way]
                if neighbour != NOWHERE and left[neighbour] + cost < left[cell] - 1e-9:
                    left[cell] = left[neighbour] + cost
                    improved = True
        return improved


@final
@mypyc_attr(acyclic=True)
class HeroAnalysis:
    """Its methods are for once the Hero is on the map."""

    def __init__(self, known: HeroKnowledge, cache: BeliefCache) -> None:
        self.known = known
        self._cache = cache
        self._beliefs: RoomBeliefs | None = None
        self._steps: list[list[float] | None] = [None] * len(COLOURS)
        self._routes: Routes | None = None
        self._targets: dict[int, list[aiming.Target]] = {}

    def beliefs(self) -> RoomBeliefs:
        if self._beliefs is None:
            self._beliefs = self._cache.beliefs(self.known)
        return self._beliefs

    # His way

    def goals(self) -> list[int]:
        """The colours of the missions that he needs next."""
        public = self.known.public
        done = public.progress.done
        required = [colour for colour in public.chapter().required if not done[colour]]
        if required:
            return required
        return [RED] if public.progress.final_started else [BLUE, GREEN]

    def nearest_goal(self) -> int:
        goals = self.goals()
        return goals[0] if min(self.steps(goals[0])) <= min(self.steps(goals[-1])) else goals[-1]

    def steps(self, colour: int) -> list[float]:
        """The steps likely to be left to a mission's room, setting off in each direction."""
        steps = self._steps[colour]
        if steps is None:
            steps = self._steps[colour] = self._work_out_steps(colour)
        return steps

    def steps_to_goal(self, direction: int) -> float:
        """The steps likely to be left to the nearest mission that he needs."""
        steps = NO_WAY
        for colour in self.goals():
            steps = min(steps, self.steps(colour)[direction])
        return steps

    def detour(self, direction: int) -> float:
        """How many more steps that is than in the best direction."""
        best = NO_WAY
        for colour in self.goals():
            for steps in self.steps(colour):
                best = min(best, steps)
        return self.steps_to_goal(direction) - best

    def _work_out_steps(self, colour: int) -> list[float]:
        notebook = self.known.notebook
        progress = self.known.public.progress
        beliefs = self.beliefs()
        if progress.done[colour]:
            return [NO_WAY] * 4
        left = vec[float]([NO_WAY] * CELLS)
        for index, cell in enumerate(beliefs.frontier):
            left[cell] = 1.0 + UNSEEN_WALLS * beliefs.steps_left[colour][index]
        room = notebook.cell_of_room(progress.rooms[colour])
        if room != NOWHERE:
            left[room] = 1.0
        if self._routes is None:
            costs = [1.0 + self._hazard(cell) for cell in notebook.sightings]
            self._routes = Routes(notebook, vec[float](costs))
        while self._routes.relax(left, room):
            pass
        return [
            NO_WAY if cell == NOWHERE else left[cell] for cell in notebook.around(notebook.here)
        ]

    def _hazard(self, cell: int) -> float:
        danger = STEPS_FOR_DANGER if self.known.notebook.sightings[cell].danger else 0.0
        return danger + STEPS_A_POINT * self.harm_in(cell)

    def cells_since_clue(self, colour: int) -> int:
        """Roughly how far he has come since he last measured the way to a room."""
        notebook = self.known.notebook
        for clue in reversed(notebook.clues):
            if clue.colour == colour:
                return _crow_flies(clue.cell, notebook.here)
        return int(NO_WAY)

    # Creatures

    def harm_in(self, cell: int) -> float:
        """What passing the creatures that he last saw there would cost."""
        public, seen = self.known.public, self.known.notebook.sightings.get(cell)
        harm = 0.0
        if seen is not None:
            for glimpse in seen.creatures:
                harm += odds.encounter(public, glimpse.kind, glimpse.is_boss, seen.lit, seen.danger)
        return harm

    def attacks(self, is_opportunity: bool) -> float:
        """The life that he would lose to one attack by each creature in his sector."""
        public, here = self.known.public, self.known.notebook.sector()
        dice = 0
        for glimpse in here.creatures:
            own = public.attack_dice(glimpse.kind, glimpse.is_boss, here.lit) + glimpse.dice
            if is_opportunity:
                own += glimpse.opportunity + public.hero.mod(OPPORTUNITY_DICE)
            dice += 0 if glimpse.stunned else max(0, own)
        return float(dice) * odds.hit_chance(here.danger)

    def noise(self, direction: int) -> float:
        """From 0 to 1: how much he has lately heard that way, here or on his way here."""
        notebook, clock, loudness = self.known.notebook, self.known.public.clock, 0.0
        if notebook.scans:
            scan = notebook.scans[-1]
            if scan.cell == notebook.here and scan.clock == clock:
                return min(1.0, 0.6 * float(scan.creatures[direction]))
        for heard in notebook.noises[-NOISE_TURNS:]:
            if heard.direction == direction and clock - heard.clock < NOISE_TURNS:
                fresh = 1.0 - float(clock - heard.clock) / float(NOISE_TURNS)
                loudness += fresh if heard.cell == notebook.here else 0.4 * fresh
        return min(1.0, loudness)

    def targets(self, fight: int) -> list[aiming.Target]:
        """The creatures that he could choose among for a Fight, the nearest first."""
        # Every shot has the same reach, and so has every blow.
        key = 2 * actions.target_of(fight) + int(actions.mode_of(fight) >= actions.SHOOT)
        if key not in self._targets:
            found = aiming.targets(self.known.notebook, fight)
            self._targets[key] = found[:1] if self.known.variant.old.aims_at_the_nearest else found
        return self._targets[key]

    def range_of(self, fight: int) -> int:
        """The steps to a Fight's nearest target."""
        return self.targets(fight)[0].steps

    def kill_chance(self, fight: int, choice: int = 0) -> float:
        return odds.kill_chance(self.known, self.targets(fight)[choice], actions.mode_of(fight))

    def is_ahead(self, cell: int) -> bool:
        """Whether a cell is next to his, and on a good way to his goal."""
        around = self.known.notebook.around(self.known.notebook.here)
        return cell in around and self.detour(around.index(cell)) < SLIGHT_DETOUR

    def goal_chance(self, cell: int) -> float:
        """The chance that a cell is the room of a mission that he needs next."""
        chance = 0.0
        for colour in self.goals():
            chance += self.beliefs().chances[colour][cell]
        return chance

    # His tracks

    def recovered(self, action: int) -> int:
        """The points that adrenaline, the reward or a free item would bring back."""
        public, question, life, self_control = self.known.public, self.known.question, 0, 0
        if action >= actions.ITEM:
            for effect in public.variant.items[action - actions.ITEM].effects:
                life += effect.number if effect.verb is Verb.LIFE else 0
                self_control += effect.number if effect.verb is Verb.SELF_CONTROL else 0
        else:
            points = question.points if question.prompt is Prompt.REWARD else public.recovery()
            life = points if action == actions.RECOVER_LIFE else 0
            self_control = points if action == actions.RECOVER_SELF_CONTROL else 0
        hero = public.hero
        return min(life, TRACK - hero.life) + min(self_control, TRACK - hero.self_control)


def _crow_flies(start: int, end: int) -> int:
    south = start % CELL_FLOOR // CELL_COLUMNS - end % CELL_FLOOR // CELL_COLUMNS
    east = start % CELL_COLUMNS - end % CELL_COLUMNS
    return abs(south) + abs(east) + abs(start // CELL_FLOOR - end // CELL_FLOOR)
