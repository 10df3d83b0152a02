"""Escape from the Aliens in Outer Space, with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.core import (
    ALIENS,
    MARINES,
    SIDES,
    Board,
    BoardForm,
    Chance,
    Game,
    MapMaker,
    Rng,
    State,
    Wording,
)
from xenogym.envs.escape.analysis.shortlist import MAX_CHOICES
from xenogym.envs.escape.content.build_variant import build_variant
from xenogym.envs.escape.content.options import SCENARIOS, EscapeOptions
from xenogym.envs.escape.content.zone_maker import ZoneMaker
from xenogym.envs.escape.display import requests
from xenogym.envs.escape.display.action_kinds import every_kind
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.display.names import SEAT_TITLES, seat_name
from xenogym.envs.escape.display.primer import PRIMER
from xenogym.envs.escape.encoding.evidence import EvidenceLayout
from xenogym.envs.escape.encoding.layouts import CONTEXT, FEATURES, BoardLayout
from xenogym.envs.escape.inference.belief_model import BeliefModel
from xenogym.envs.escape.model.actions import action_layout
from xenogym.envs.escape.presenter import EscapePresenter
from xenogym.envs.escape.rules.setup import new_position
from xenogym.envs.escape.state import EscapeState

FIGURE_NAMES = {
    "kills": "Kills",
    "escaped": "Humans who escape",
    "share_escaped": "Share who escape %",
}


class Escape(Game):
    name = "escape"
    title = "Escape from the Aliens in Outer Space"
    env_id = "xenogym/Escape-v0"
    rules_version = 2
    old_rules_versions = (1,)
    observation_version = 1
    unobserved = {  # noqa: RUF012
        "public.statuses.shown_*": "`flat` has it in `human_chance`, which reads it from the log.",
        "secrets.players.character": "It is observed where powers apply, and elsewhere is a name.",
    }
    scenarios = {name: scenario.about for name, scenario in SCENARIOS.items()}  # noqa: RUF012
    primer = PRIMER
    options_type = EscapeOptions
    side_aliases = {"humans": MARINES}  # noqa: RUF012
    secret_roles = True
    has_potential = True
    figure_names = FIGURE_NAMES
    threat_features = ("threat", "aliens", "alien_scent", "suspected", "given_away", "obvious")
    context = CONTEXT
    features = FEATURES

    def __init__(self, scenario: str, options: EscapeOptions) -> None:
        super().__init__(scenario, options)
        self.variant = build_variant(self, SCENARIOS[scenario], options)
        self.belief_model = BeliefModel(self.variant)
        self.board_layout = BoardLayout(self.variant)
        self.board = self.board_layout.layout
        self.evidence_layout = EvidenceLayout(self.variant)
        self.evidence = self.evidence_layout.layout
        self.seats = tuple(seat_name(seat) for seat in range(options.players))
        self.sides = (ALIENS,) if self.variant.arena else SIDES
        self._actions = action_layout(self.variant.zone.size)
        self.num_actions = self._actions.size

    def _new_state(self, rng: Rng) -> State:
        return EscapeState(self, new_position(self.variant, rng))

    @cached_property
    def board_form(self) -> BoardForm:
        board, zone = self.board, self.variant.zone
        return BoardForm(
            lists=board.named("heard_age status human_chance shown_character items last_turn"),
            maps=board.named("terrain open_pod_map pod_steps humans aliens threat own_belief"),
            grid=(1, zone.height, zone.width),
            tiling="hexagonal",
            actor_radius=3,
        )

    @cached_property
    def presenter(self) -> EscapePresenter:
        return EscapePresenter(self, self.variant)

    def seat_title(self, seat: int) -> str:
        return SEAT_TITLES[seat]

    @property
    def max_choices(self) -> int:
        return MAX_CHOICES

    def boards(self) -> list[Board]:
        return [HexGrid(self.variant.zone).as_board()]

    def round_of(self, state: EscapeState) -> int:
        return state.position.public.round

    def map_maker(self) -> MapMaker:
        return ZoneMaker()

    def word_chance(self, chance: Chance) -> Wording:
        return requests.word(self.variant, chance)

    def action_table(self) -> list[tuple[range, str]]:
        return self._actions.table()

    def action_kinds(self) -> list[str]:
        return every_kind(self.variant)
