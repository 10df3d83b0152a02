"""Aliens (1989), with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.aliens1989.analysis.drop_ship_odds import best_chance
from xenogym.envs.aliens1989.content.map_choice import chosen_maps, sites_for
from xenogym.envs.aliens1989.content.options import AliensOptions
from xenogym.envs.aliens1989.content.scenarios import SCENARIOS, check_options
from xenogym.envs.aliens1989.display import ground, scene as picture
from xenogym.envs.aliens1989.display.primer import PRIMER
from xenogym.envs.aliens1989.display.sentences import TASK_NAMES
from xenogym.envs.aliens1989.display.words import title
from xenogym.envs.aliens1989.duel import state as duel_state
from xenogym.envs.aliens1989.duel.display import scene
from xenogym.envs.aliens1989.duel.model.variant import DuelRules
from xenogym.envs.aliens1989.duel.rules.position import Duel
from xenogym.envs.aliens1989.duel.solver import Solution
from xenogym.envs.aliens1989.encoding import expansion_observation, observation
from xenogym.envs.aliens1989.encoding.layouts import CONTEXT, FEATURES
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.model.variant import Rules
from xenogym.envs.aliens1989.rules.setup import new_battle
from xenogym.envs.aliens1989.state import BattleState
from xenogym.envs.core import MARINES, SIDES, Board, Game, InputError, Log, Rng, State


class Aliens1989(Game):
    name = "aliens1989"
    title = "Aliens (1989)"
    env_id = "xenogym/Aliens1989-v0"
    scenarios = {name: scenario.about for name, scenario in SCENARIOS.items()}  # noqa: RUF012
    primer = PRIMER
    options_type = AliensOptions
    has_potential = True
    context = CONTEXT
    features = FEATURES
    num_actions = actions.ACTIONS

    def __init__(self, scenario: str, options: AliensOptions) -> None:
        super().__init__(scenario, options)
        check_options(scenario, options)
        missions = SCENARIOS[scenario].missions
        maps = chosen_maps(missions, options)
        self.is_duel = missions == (Mission.DUEL,)
        if self.is_duel:
            self.duel = DuelRules(self, options, maps["hangar"])
            self.board = duel_state.BOARD
        else:
            self.rules = Rules(self, scenario, options, sites_for(missions, maps))
            self.board = observation.BOARD
            if self.rules.expanded:
                self.board = self.board.followed_by(expansion_observation.BOARD)
        self.sides = (MARINES,) if options.alien_control == "auto" else SIDES
        marines = len(SCENARIOS[scenario].cast) if options.per_marine else 1
        aliens = ["alien_0"] * (len(self.sides) - 1)
        self.seats = (*(f"marine_{seat}" for seat in range(marines)), *aliens)

    def _new_state(self, rng: Rng) -> State:
        state: duel_state.DuelState | BattleState
        if self.is_duel:
            state = duel_state.DuelState(self, Duel(self.duel, rng, Log()))
            state.duel.begin_turn()
        else:
            state = BattleState(self, new_battle(self.rules, rng))
        state.settle()
        return state

    @cached_property
    def duel_solution(self) -> Solution:
        """`ripley_vs_queen` solved exactly. Its `value` is Ripley's chance with perfect play."""
        return Solution(self.duel)

    @cached_property
    def drop_ship_value(self) -> float:
        """The crew's exact chance in `drop_ship` with perfect play."""
        if self.scenario != "drop_ship" or self.rules.optional.any:
            raise InputError("only the scenario drop_ship, with no optional rule, is solved")
        return best_chance(self.rules)

    @property
    def max_choices(self) -> int:
        return actions.MOST_CHOICES

    def seat_title(self, seat: int) -> str:
        if self.seats[seat].startswith("alien"):
            return "The Queen" if self.is_duel else "Aliens"
        if self.is_duel:
            return "Ripley"
        return self.rules.cards[seat].name if self.rules.per_marine else "Marines"

    def boards(self) -> list[Board]:
        if self.is_duel:
            return [ground.bare_board("The hangar", self.duel.grid, scene.CELL)]
        return [
            picture.board(site, title(self.rules, part))
            for part, site in enumerate(self.rules.sites)
        ]

    def action_table(self) -> list[tuple[range, str]]:
        return [
            (range(1), "End the activation or the move, wait, or decline to retreat."),
            (range(1, 9), "Step, push or retreat: north, then clockwise."),
            (range(9, 18), "Marines: melee in each direction, then in his own square."),
            (
                range(18, 66),
                "Marines: fire, as `18 + 6 * slot + 3 * double + aim - 1`. For Ripley's twin"
                " weapon, a double is her flame unit.",
            ),
            (range(66, 74), "Marines: launch a grenade at a slot."),
            (range(74, 82), "Marines: throw a grenade at a slot."),
            (range(82, 98), "Marines: light a fire, as `82 + 2 * direction + range - 1`."),
            (
                range(98, 114),
                "Marines, when asked: pick a Marine, a start, a weapon or a plan; in the duel,"
                " Sweep, Defend, Open.",
            ),
            *(
                (range(action, action + 1), f"Marines: {name}.")
                for action, name in sorted(TASK_NAMES.items())
            ),
            (range(9, 30), "Aliens: pick an Alien, a drop, the Queen's square or her tactic."),
        ]
