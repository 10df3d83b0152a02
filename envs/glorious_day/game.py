"""Another Glorious Day in the Corps, with its scenario and options chosen."""

from xenogym.envs.core import Board, Game, Rng, State
from xenogym.envs.glorious_day.analysis.shortlist import MOST_CHOICES
from xenogym.envs.glorious_day.content.build_variant import build_variant
from xenogym.envs.glorious_day.content.options import SCENARIOS, GloriousDayOptions
from xenogym.envs.glorious_day.display.primer import PRIMER
from xenogym.envs.glorious_day.display.scene import bare_board
from xenogym.envs.glorious_day.encoding import layouts
from xenogym.envs.glorious_day.encoding.map_encoder import MapEncoder
from xenogym.envs.glorious_day.model.actions import ACTIONS
from xenogym.envs.glorious_day.rules.setup import new_position
from xenogym.envs.glorious_day.state import GloriousDayState


class GloriousDay(Game):
    name = "glorious_day"
    title = "Aliens: Another Glorious Day in the Corps"
    env_id = "xenogym/GloriousDay-v0"
    observation_version = 1
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = GloriousDayOptions
    side_aliases = {"hive": "aliens"}  # noqa: RUF012
    has_potential = True
    context = layouts.CONTEXT
    features = layouts.FEATURES
    board = layouts.BOARD
    num_actions = ACTIONS.size

    def __init__(self, scenario: str, options: GloriousDayOptions) -> None:
        super().__init__(scenario, options)
        self.variant = build_variant(self, scenario, options)
        self.map_encoders = [MapEncoder(mission_map) for mission_map in self.variant.maps]
        self._seat_marines_and_aliens(options.players)

    def _new_state(self, rng: Rng) -> State:
        state = GloriousDayState(self, new_position(self.variant, rng))
        state.settle()
        return state

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES

    def boards(self) -> list[Board]:
        return [bare_board(mission_map) for mission_map in self.variant.maps]

    def seat_title(self, seat: int) -> str:
        return "The hive" if seat == self.variant.hive_seat else f"Player {seat}"

    def action_table(self) -> list[tuple[range, str]]:
        return ACTIONS.table()
