"""What a careful Hero works out for one decision, each part when it is first wanted."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.analysis import odds
from xenogym.envs.alone.analysis.routes import NO_WAY, Bearings, HeroCache
from xenogym.envs.alone.inference.room_beliefs import RoomBeliefs
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.components import BLUE, GREEN, OPPORTUNITY_DICE, RED, TRACK
from xenogym.envs.alone.model.geometry import crow_flies, lowest
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Sighting
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE

STEPS_A_POINT: Final = 0.6  # the detour that is worth one point of life
STEPS_FOR_DANGER: Final = 0.3
NOISE_TURNS: Final = 4
SLIGHT_DETOUR: Final = 1.5  # steps
_FINAL_GOAL: Final = [RED]
_FIRST_GOALS: Final = [BLUE, GREEN]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class HeroAnalysis:
    """Its methods are for once the Hero is on the map."""

    def __init__(self, known: HeroKnowledge, cache: HeroCache) -> None:
        self.known = known
        self._cache = cache
        self._beliefs: RoomBeliefs | None = None
        self._goals: list[int] | None = None
        self._bearings: Bearings | None = None
        # The targets of the Fights that were last asked about
        self._reach: i64 = NONE
        self._targets: list[aiming.Target] | None = None

    def beliefs(self) -> RoomBeliefs:
        if self._beliefs is None:
            self._beliefs = self._cache.beliefs.beliefs(self.known)
        return self._beliefs

    # His way

    def goals(self) -> list[int]:
        """The colours of the missions that he needs next, in a list that must not be changed."""
        if self._goals is None:
            self._goals = _goals(self.known.public)
        return self._goals

    def nearest_goal(self) -> i64:
        goals, bearings = self.goals(), self.bearings()
        return goals[0] if bearings.fewest(goals[0]) <= bearings.fewest(goals[-1]) else goals[-1]

    def bearings(self) -> Bearings:
        if self._bearings is None:
            notebook = self.known.notebook
            routes = self._cache.routes(self.known, self.beliefs())
            pages = notebook.hazards | routes.costly
            while pages:
                page = lowest(pages)
                pages &= pages - 1
                routes.set_cost(page, 1.0 + self._hazard(notebook.sightings[page]))
            routes.solve()
            self._bearings = Bearings(routes, notebook.page_of(notebook.here), self.goals())
        return self._bearings

    def detour(self, direction: i64) -> float:
        """How many more steps it is to a mission that he needs than in the best direction."""
        bearings = self.bearings()
        return bearings.to_goal(direction) - bearings.fewest_to_goal

    def _hazard(self, seen: Sighting) -> float:
        return (STEPS_FOR_DANGER if seen.danger else 0.0) + STEPS_A_POINT * self.harm_in(seen)

    def cells_since_clue(self, colour: i64) -> i64:
        """Roughly how far he has come since he last measured the way to a room."""
        notebook = self.known.notebook
        for index in range(i64(len(notebook.clues)) - 1, -1, -1):
            clue = notebook.clues[index]
            if clue.colour == colour:
                return crow_flies(clue.cell, notebook.here)
        return int(NO_WAY)

    # Creatures

    def harm_in(self, seen: Sighting) -> float:
        """What passing the creatures that he last saw in a cell would cost."""
        harm = 0.0
        for glimpse in seen.creatures:
            public = self.known.public
            dice = public.species(glimpse.kind, glimpse.is_boss).dice(seen.lit)
            harm += odds.encounter(dice, public.hero.mod(OPPORTUNITY_DICE), seen.danger)
        return harm

    def attacks(self, is_opportunity: bool) -> float:
        """The life that he would lose to one attack by each creature in his sector."""
        public, here = self.known.public, self.known.notebook.sector()
        dice: i64 = 0
        for glimpse in here.creatures:
            own = public.species(glimpse.kind, glimpse.is_boss).dice(here.lit) + glimpse.dice
            if is_opportunity:
                own += glimpse.opportunity + public.hero.mod(OPPORTUNITY_DICE)
            if own > 0 and not glimpse.stunned:
                dice += own
        return float(dice) * odds.hit_chance(here.danger)

    def noise(self, direction: i64) -> float:
        """From 0 to 1: how much he has lately heard that way, here or on his way here."""
        notebook, clock, loudness = self.known.notebook, self.known.public.clock, 0.0
        if notebook.scans:
            scan = notebook.scans[-1]
            if scan.cell == notebook.here and scan.clock == clock:
                return min(1.0, 0.6 * float(scan.creatures[direction]))
        count: i64 = len(notebook.noises)
        if not count or clock - notebook.noises[count - 1].clock >= NOISE_TURNS:
            return 0.0
        for index in range(max(count - NOISE_TURNS, 0), count):
            heard = notebook.noises[index]
            if heard.direction == direction and clock - heard.clock < NOISE_TURNS:
                fresh = 1.0 - float(clock - heard.clock) / float(NOISE_TURNS)
                loudness += fresh if heard.cell == notebook.here else 0.4 * fresh
        return min(1.0, loudness)

    def targets(self, fight: i64) -> list[aiming.Target]:
        """The creatures that he could choose among for a Fight, the nearest first."""
        # Every shot at a kind has the same reach, and so has every blow. Their ids run together.
        reach = 2 * actions.target_of(fight) + i64(actions.mode_of(fight) >= actions.SHOOT)
        if self._targets is None or reach != self._reach:
            found = aiming.targets(self.known.notebook, fight)
            self._reach = reach
            self._targets = found[:1] if self.known.variant.old.aims_at_the_nearest else found
        return self._targets

    def range_of(self, fight: i64) -> i64:
        """The steps to a Fight's nearest target."""
        return self.targets(fight)[0].steps

    def kill_chance(self, fight: i64, choice: i64 = 0) -> float:
        return odds.kill_chance(self.known, self.targets(fight)[choice], actions.mode_of(fight))

    def best_kill_chance(self, fight: i64) -> float:
        best = 0.0
        for choice in range(i64(len(self.targets(fight)))):
            best = max(best, self.kill_chance(fight, choice))
        return best

    def is_ahead(self, cell: i64) -> bool:
        """Whether a cell is next to his, and on a good way to his goal."""
        notebook = self.known.notebook
        for direction in range(i64(4)):
            if notebook.beyond(notebook.here, direction) == cell:
                return self.detour(direction) < SLIGHT_DETOUR
        return False

    def goal_chance(self, cell: i64) -> float:
        """The chance that a cell is the room of a mission that he needs next."""
        chance = 0.0
        for colour in self.goals():
            chance += self.beliefs().chance(colour, cell)
        return chance

    # His tracks

    def recovered(self, action: i64) -> i64:
        """The points that adrenaline, the reward or a free item would bring back."""
        public, question = self.known.public, self.known.question
        life: i64 = 0
        self_control: i64 = 0
        if action >= actions.ITEM:
            for effect in public.variant.items[action - actions.ITEM].effects:
                life += effect.number * i64(effect.verb is Verb.LIFE)
                self_control += effect.number * i64(effect.verb is Verb.SELF_CONTROL)
        else:
            points = question.points if question.prompt is Prompt.REWARD else public.recovery()
            life = points * i64(action == actions.RECOVER_LIFE)
            self_control = points * i64(action == actions.RECOVER_SELF_CONTROL)
        hero = public.hero
        return min(life, TRACK - hero.life) + min(self_control, TRACK - hero.self_control)


def _goals(public: Public) -> list[int]:
    progress, required = public.progress, public.chapter().required
    if required and (left := [colour for colour in required if not progress.is_done(colour)]):
        return left
    return _FINAL_GOAL if progress.final_started else _FIRST_GOALS
