"""XCOM, with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.core import Chance, Game, Rng, State, Wording
from xenogym.envs.errors import pick_name
from xenogym.envs.xcom.content.build_variant import build_variant
from xenogym.envs.xcom.content.options import SCENARIOS, XcomOptions
from xenogym.envs.xcom.display import requests
from xenogym.envs.xcom.display.action_kinds import every_kind
from xenogym.envs.xcom.display.names import ROLE_NAMES
from xenogym.envs.xcom.display.primer import PRIMER
from xenogym.envs.xcom.encoding import board_layout, evidence, layouts
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import ROLES, XCOM_SEATS
from xenogym.envs.xcom.presenter import XcomPresenter
from xenogym.envs.xcom.rules.setup import new_position
from xenogym.envs.xcom.state import XcomState

FIGURE_NAMES = {
    "score": "Score",
    "missions": "Missions completed",
    "techs": "Technologies researched",
    "damage": "Damage to the base",
    "fallen": "Continents fallen",
}


class Xcom(Game):
    name = "xcom"
    title = "XCOM: The Board Game"
    env_id = "xenogym/XCOM-v0"
    rules_version = 2
    old_rules_versions = (1,)
    observation_version = 1
    unobserved = {  # noqa: RUF012
        "public.cards": "They differ only by the continent's asset, which `hq` gives.",
        "public.calling": "In `flat`, the prompt and `past` stand for it.",
    }
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = XcomOptions
    side_aliases = {"xcom": "marines", "invader": "aliens", "hive": "aliens"}  # noqa: RUF012
    has_potential = True
    figure_names = FIGURE_NAMES
    threat_features = ("harm", "risk", "zone_panic", "heat", "on_the_way")
    context = layouts.CONTEXT
    features = layouts.FEATURES
    board = board_layout.BOARD
    evidence = evidence.EVIDENCE
    num_actions = actions.ACTIONS.size

    def __init__(self, scenario: str, options: XcomOptions) -> None:
        super().__init__(scenario, options)
        self.variant = build_variant(self, scenario, options)
        self._seat_marines_and_aliens(XCOM_SEATS)

    def _new_state(self, rng: Rng) -> State:
        state = XcomState(self, new_position(self.variant, rng))
        state.settle()
        return state

    @cached_property
    def presenter(self) -> XcomPresenter:
        return XcomPresenter(self, self.variant)

    def seat_index(self, seat: int | str) -> int:
        """A seat also goes by the name of its role."""
        if not isinstance(seat, str):
            return super().seat_index(seat)
        names = [*self.seats, *ROLES[: len(self.seats)]]
        return names.index(pick_name("seat", seat, names)) % len(self.seats)

    def seat_title(self, seat: int) -> str:
        return ROLE_NAMES[seat]

    @property
    def max_choices(self) -> int:
        return actions.MOST_CHOICES

    def round_of(self, state: XcomState) -> int:
        return state.position.public.round

    def word_chance(self, chance: Chance) -> Wording:
        return requests.word(self.variant, chance)

    def action_table(self) -> list[tuple[range, str]]:
        return actions.ACTIONS.table()

    def action_kinds(self) -> list[str]:
        return every_kind(self.variant)
