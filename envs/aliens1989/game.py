"""Aliens (1989), with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.aliens1989.analysis.drop_ship_odds import best_chance
from xenogym.envs.aliens1989.content.build_variant import build_variant
from xenogym.envs.aliens1989.content.options import AliensOptions
from xenogym.envs.aliens1989.content.reactor_maker import ReactorMaker
from xenogym.envs.aliens1989.content.scenarios import SCENARIOS, check_options
from xenogym.envs.aliens1989.display import kinds, requests, scene, words
from xenogym.envs.aliens1989.display.primer import PRIMER
from xenogym.envs.aliens1989.duel.content.build_variant import build_variant as build_duel
from xenogym.envs.aliens1989.duel.display import (
    kinds as duel_kinds,
    requests as duel_requests,
    scene as duel_scene,
)
from xenogym.envs.aliens1989.duel.encoding import layouts as duel_layouts
from xenogym.envs.aliens1989.duel.model.variant import Variant as DuelVariant
from xenogym.envs.aliens1989.duel.presenter import DuelPresenter
from xenogym.envs.aliens1989.duel.rules import setup as duel_setup
from xenogym.envs.aliens1989.duel.solver import Solution
from xenogym.envs.aliens1989.duel.state import DuelState
from xenogym.envs.aliens1989.encoding import board_layouts, layouts
from xenogym.envs.aliens1989.encoding.evidence import Chart
from xenogym.envs.aliens1989.encoding.window import Windows
from xenogym.envs.aliens1989.model.actions import ACTIONS, MOST_CHOICES
from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.presenter import BattlePresenter
from xenogym.envs.aliens1989.rules import setup
from xenogym.envs.aliens1989.state import BattleState
from xenogym.envs.core import (
    Board,
    BoardForm,
    Chance,
    Game,
    InputError,
    MapMaker,
    Rng,
    State,
    Wording,
)

FIGURE_NAMES = {
    "survivors": "Survivors",
    "no_losses": "Everyone survives %",
    "kills": "Aliens killed",
    "newt_survived": "Newt survives %",
    "wounded": "Ripley is wounded %",
    "points": "Points",
    "nukes": "Nukes dropped",
    "queen_killed": "The Queen is killed %",
    "bag_saved": "The bag is saved %",
}


class Aliens1989(Game):
    name = "aliens1989"
    title = "Aliens (1989)"
    env_id = "xenogym/Aliens1989-v0"
    rules_version = 2
    old_rules_versions = (1,)
    observation_version = 1
    unobserved = {}  # noqa: RUF012
    scenarios = {name: scenario.about for name, scenario in SCENARIOS.items()}  # noqa: RUF012
    primer = PRIMER
    options_type = AliensOptions
    has_potential = True
    figure_names = FIGURE_NAMES
    threat_features = ("risk", "threats", "splashes", "ambush", "ambush_ahead", "exposure", "cover")
    context = layouts.CONTEXT
    features = layouts.FEATURES
    num_actions = ACTIONS.size

    variant: Variant | DuelVariant

    def __init__(self, scenario: str, options: AliensOptions) -> None:
        super().__init__(scenario, options)
        check_options(scenario, options)
        if SCENARIOS[scenario].missions == (Mission.DUEL,):
            self.variant, self.board = build_duel(self, options), duel_layouts.BOARD
        else:
            self.variant, self.board = build_variant(self, scenario, options), board_layouts.BOARD
            self.chart, self.windows = Chart(self.variant), Windows(self.variant)
            self.evidence = self.chart.layout
            if self.variant.expanded:
                self.board = self.board.followed_by(board_layouts.EXPANSION_BOARD)
        self._seat_marines_and_aliens(len(SCENARIOS[scenario].cast) if options.per_marine else 1)

    def _new_state(self, rng: Rng) -> State:
        state: DuelState | BattleState
        if isinstance(self.variant, DuelVariant):
            state = DuelState(self, duel_setup.new_position(self.variant, rng))
        else:
            state = BattleState(self, setup.new_position(self.variant, rng))
        state.settle()
        return state

    @cached_property
    def presenter(self) -> BattlePresenter | DuelPresenter:
        if isinstance(self.variant, DuelVariant):
            return DuelPresenter(self, self.variant)
        return BattlePresenter(self, self.variant)

    @cached_property
    def duel_solution(self) -> Solution:
        """`ripley_vs_queen` solved exactly. Its `value` is Ripley's chance with perfect play."""
        if not isinstance(self.variant, DuelVariant):
            raise InputError("only the scenario ripley_vs_queen has a duel to solve")
        return Solution(self.variant)

    @cached_property
    def drop_ship_value(self) -> float:
        """The crew's exact chance in `drop_ship` with perfect play."""
        variant = self.variant
        if self.scenario != "drop_ship" or not isinstance(variant, Variant) or variant.optional.any:
            raise InputError("only the scenario drop_ship, with no optional rule, is solved")
        return best_chance(variant)

    @cached_property
    def board_form(self) -> BoardForm:
        """It is the same in every scenario, each of which has only some of these pieces."""
        base, more = board_layouts.BOARD, board_layouts.EXPANSION_BOARD
        return BoardForm(
            fixed=[
                *base.named("slot_offsets slot_odds slot_acid"),
                *more.named("mission choosing room_cards sentry_cards queen reactor waits"),
                duel_layouts.SQUARES,
            ],
            lists=[*base.named("offsets states arms"), *more.named("fates ammo kit")],
            maps=[
                *base.named("ground path ambush marines alien_map reach blasts"),
                *more.named("creatures hazards goal"),
            ],
            grid=(1, *board_layouts.PLANE),
        )

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES

    def seat_title(self, seat: int) -> str:
        is_alien = self.seats[seat].startswith("alien")
        if isinstance(self.variant, DuelVariant):
            return "The Queen" if is_alien else "Ripley"
        if is_alien:
            return "Aliens"
        return self.variant.cards[seat].name if self.variant.per_marine else "Marines"

    def boards(self) -> list[Board]:
        if isinstance(self.variant, DuelVariant):
            return [duel_scene.bare_map(self.variant)]
        return [
            scene.bare_map(battle_map, words.title(self.variant, part))
            for part, battle_map in enumerate(self.variant.maps)
        ]

    def round_of(self, state: BattleState | DuelState) -> int:
        if isinstance(state, DuelState):
            return state.position.public.turn
        return state.position.public.earlier_turns + state.position.public.turn

    def map_maker(self) -> MapMaker | None:
        return ReactorMaker() if SCENARIOS[self.scenario].missions[0] is Mission.REACTOR else None

    def word_chance(self, chance: Chance) -> Wording:
        if isinstance(self.variant, DuelVariant):
            return duel_requests.word(self.variant, chance)
        return requests.word(self.variant, chance)

    def action_table(self) -> list[tuple[range, str]]:
        return ACTIONS.table()

    def action_kinds(self) -> list[str]:
        if isinstance(self.variant, DuelVariant):
            return duel_kinds.KINDS.copy()
        return kinds.all_kinds(self.variant)
