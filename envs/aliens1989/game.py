"""Aliens (1989), with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.aliens1989 import actions, duel_picture, duel_state, ground, observation, picture
from xenogym.envs.aliens1989.deployment import new_battle
from xenogym.envs.aliens1989.duel import Duel
from xenogym.envs.aliens1989.duel_rules import DuelRules
from xenogym.envs.aliens1989.duel_solution import Solution
from xenogym.envs.aliens1989.layouts import CONTEXT, FEATURES
from xenogym.envs.aliens1989.maps import Map
from xenogym.envs.aliens1989.options import (
    ANYWHERE,
    DATA,
    SCENARIOS,
    AliensOptions,
    Scenario,
    read_map,
)
from xenogym.envs.aliens1989.rules import Rules
from xenogym.envs.aliens1989.state import BattleState
from xenogym.envs.core import MARINES, SIDES, Board, Game, Log, Rng, State
from xenogym.envs.core.options import read_shipped
from xenogym.envs.core.settings import SettingError

MOST_CHOICES = 75  # every action that one activation can offer at once


class Aliens1989(Game):
    name = "aliens1989"
    title = "Aliens (1989)"
    env_id = "xenogym/Aliens1989-v0"
    scenarios = {name: scenario.about for name, scenario in SCENARIOS.items()}  # noqa: RUF012
    options_type = AliensOptions
    has_potential = True
    context = CONTEXT
    features = FEATURES
    num_actions = actions.ACTIONS

    def __init__(self, scenario: str, options: AliensOptions) -> None:
        super().__init__(scenario, options)
        _check_options(scenario, options)
        maps = _maps(SCENARIOS[scenario], options)
        self.is_duel = maps[0].kind == "hangar"
        if self.is_duel:
            self.duel = DuelRules(self, options, maps[0])
        else:
            self.rules = Rules(self, scenario, options, maps)
        self.board = duel_state.BOARD if self.is_duel else observation.BOARD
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

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES

    def boards(self) -> list[Board]:
        if self.is_duel:
            return [ground.bare_board("The hangar", self.duel.grid, duel_picture.CELL)]
        return [picture.board(site) for site in self.rules.sites]

    def action_table(self) -> list[tuple[range, str]]:
        return [
            (range(1), "End the activation or the move, wait, or decline to retreat."),
            (range(1, 9), "Step, push or retreat: north, then clockwise."),
            (range(9, 18), "Marines: melee in each direction, then in his own square."),
            (range(18, 66), "Marines: fire, as `18 + 6 * slot + 3 * double + aim - 1`."),
            (range(66, 74), "Marines: launch a grenade at a slot."),
            (
                range(98, 114),
                "Marines: pick a Marine or a start; in the duel, Sweep, Defend, Open.",
            ),
            (range(117, 118), "Marines: arm a hand grenade."),
            (range(118, 119), "Marines: start cutting the Door."),
            (range(122, 123), "Marines: hand over a body."),
            (range(9, 30), "Aliens: pick an Alien, a drop, the Queen's square or her tactic."),
        ]


def _check_options(scenario: str, options: AliensOptions) -> None:
    takes = ANYWHERE | SCENARIOS[scenario].options
    for name, field in AliensOptions.model_fields.items():
        value = getattr(options, name)
        if name not in takes and getattr(value, "source", value) != field.default:
            raise SettingError((name,), f"this option is not for the scenario {scenario}")
    if absent := [name for name in options.order if name not in SCENARIOS[scenario].cast]:
        raise SettingError(("order",), f"{absent[0]} is not in the scenario {scenario}")


def _maps(scenario: Scenario, options: AliensOptions) -> list[Map]:
    given: dict[str, Map] = {}
    for option, file in (("map", options.map), ("second_map", options.second_map)):
        if file is not None:
            kind = file.content.kind
            if kind not in scenario.maps or kind in given:
                wanted = " or ".join(one for one in scenario.maps if one not in given)
                raise SettingError((option,), f"{file.source} is of kind {kind}, not {wanted}")
            given[kind] = file.content
    return [
        given.get(kind) or read_shipped(read_map, DATA / "maps" / f"{kind}.yaml")
        for kind in scenario.maps
    ]
