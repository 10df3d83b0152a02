"""What a careful Hero works out before he acts. It reads the open state and his notes only."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.inference.room_beliefs import Survey
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import BLUE, COLOURS, GREEN, NONE, OPPORTUNITY_DICE, RED
from xenogym.envs.alone.model.geometry import CELL_COLUMNS, CELL_FLOOR, CELLS
from xenogym.envs.alone.rules import fighting
from xenogym.envs.alone.rules.notebook import Glimpse, Notebook, Sighting
from xenogym.envs.alone.rules.position import Play

NO_WAY: Final = 30.0  # steps
UNSEEN_WALLS: Final = 1.2  # how much longer an unknown way tends to be than it could be
STEPS_A_POINT: Final = 0.6  # the detour that is worth one point of life
STEPS_FOR_DANGER: Final = 0.3
NOISE_TURNS: Final = 4


@final
@mypyc_attr(acyclic=True)
class Outlook:
    def __init__(self, play: Play, notebook: Notebook, survey: Survey) -> None:
        self.play = play
        self.notebook = notebook
        self.survey = survey
        self.here = notebook.sector()
        self.around = [notebook.beyond(notebook.here, direction) for direction in range(4)]
        self._steps: list[list[float] | None] = [None] * len(COLOURS)

    def steps(self, colour: int) -> list[float]:
        """The steps likely to be left to a mission's room, setting off in each direction."""
        steps = self._steps[colour]
        if steps is None:
            steps = self._steps[colour] = self._work_out_steps(colour)
        return steps

    def steps_to_goal(self, direction: int) -> float:
        """To the nearest mission that he needs."""
        steps = NO_WAY
        for colour in self.goals():
            steps = min(steps, self.steps(colour)[direction])
        return steps

    def goals(self) -> list[int]:
        progress = self.play.progress
        required = [colour for colour in self.play.chapter().required if not progress.done[colour]]
        if required:
            return required
        return [RED] if progress.final_started else [BLUE, GREEN]

    def nearest_goal(self) -> int:
        goals = self.goals()
        return goals[0] if min(self.steps(goals[0])) <= min(self.steps(goals[-1])) else goals[-1]

    def _work_out_steps(self, colour: int) -> list[float]:
        if self.play.progress.done[colour]:
            return [NO_WAY] * 4
        notebook = self.notebook
        left, queue = vec[float]([NO_WAY] * CELLS), self.survey.frontier.copy()
        for place, cell in enumerate(queue):
            left[cell] = 1.0 + UNSEEN_WALLS * self.survey.steps_left[colour][place]
        room = notebook.cell_of_room(self.play.progress.rooms[colour])
        if room != NONE:
            left[room] = 1.0
        cells = [cell for cell in notebook.sightings if cell != room]
        costs = [1.0 + self._hazard(cell) for cell in cells]
        ways = [[notebook.beyond(cell, direction) for direction in range(4)] for cell in cells]
        while _relax(left, cells, costs, ways):
            pass
        return [NO_WAY if cell == NONE else left[cell] for cell in self.around]

    def _hazard(self, cell: int) -> float:
        danger = STEPS_FOR_DANGER if self.notebook.sightings[cell].danger else 0.0
        return danger + STEPS_A_POINT * self.harm_in(cell)

    def harm_in(self, cell: int) -> float:
        """What passing the creatures last seen there would cost."""
        seen = self.notebook.sightings.get(cell)
        harm = 0.0
        if seen is not None:
            for one in seen.creatures:
                harm += odds.encounter(self.play, one.kind, one.is_boss, seen.lit, seen.danger)
        return harm

    def attacks(self, seen: Sighting, is_opportunity: bool) -> float:
        """The life that he would lose to one attack by each creature in a sector."""
        dice = 0
        for one in seen.creatures:
            own = odds.attack_dice(self.play, one.kind, one.is_boss, seen.lit) + one.dice
            if is_opportunity:
                own += one.opportunity + self.play.hero.mod(OPPORTUNITY_DICE)
            dice += 0 if one.stunned else max(0, own)
        return float(dice) * odds.hit_chance(seen.danger)

    def noise(self, direction: int) -> float:
        """From 0 to 1: how much he has lately heard that way, here or on his way here."""
        notebook, clock, loudness = self.notebook, self.play.clock, 0.0
        for heard in notebook.noises[-NOISE_TURNS:]:
            if heard.direction == direction and clock - heard.clock < NOISE_TURNS:
                fresh = 1.0 - float(clock - heard.clock) / float(NOISE_TURNS)
                loudness += fresh if heard.cell == notebook.here else 0.4 * fresh
        for scan in notebook.scans[-1:]:
            if scan.cell == notebook.here and scan.clock == clock:
                return min(1.0, 0.6 * float(scan.creatures[direction]))
        return min(1.0, loudness)

    def cells_since_clue(self, colour: int) -> int:
        """Roughly how far he has come since he last measured the way to a room."""
        for place in range(len(self.notebook.clues) - 1, -1, -1):
            clue = self.notebook.clues[place]
            if clue.colour == colour:
                return _crow_flies(clue.cell, self.notebook.here)
        return int(NO_WAY)

    def aim(self, action: int) -> tuple[int, Glimpse]:
        """The place in `in_sight` of a Fight's target, and the target."""
        target = actions.target_of(action)
        place = fighting.find_target(self.notebook, target)
        glimpse = fighting.best_of(self.notebook, self.notebook.in_sight[place], target)
        assert glimpse is not None
        return place, glimpse

    def kill_chance(self, action: int) -> float:
        place, glimpse = self.aim(action)
        lit = self.notebook.sightings[self.notebook.in_sight[place]].lit
        dice = fighting.dice(self.play, actions.mode_of(action))
        wanted = self.play.toughness(glimpse.is_boss) - glimpse.wounds
        return odds.chance_of_hits(dice, odds.hit_chance(lit), wanted)


def _relax(left: vec[float], cells: list[int], costs: list[float], ways: list[list[int]]) -> bool:
    improved = False
    for place in range(len(cells) - 1, -1, -1):
        cell: i64 = cells[place]
        for other in ways[place]:
            if other != NONE and left[other] + costs[place] < left[cell] - 1e-9:
                left[cell] = left[other] + costs[place]
                improved = True
    return improved


def _crow_flies(cell: int, other: int) -> int:
    south, east = cell % CELL_FLOOR // CELL_COLUMNS, cell % CELL_COLUMNS
    south, east = south - other % CELL_FLOOR // CELL_COLUMNS, east - other % CELL_COLUMNS
    return abs(south) + abs(east) + abs(cell // CELL_FLOOR - other // CELL_FLOOR)
