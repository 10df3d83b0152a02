"""Another Glorious Day in the Corps, with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.core import Board, BoardForm, Chance, Game, Rng, State, Wording
from xenogym.envs.glorious_day.analysis.shortlist import MOST_CHOICES
from xenogym.envs.glorious_day.content.build_variant import build_variant
from xenogym.envs.glorious_day.content.options import SCENARIOS, GloriousDayOptions
from xenogym.envs.glorious_day.display import requests
from xenogym.envs.glorious_day.display.board import bare_board
from xenogym.envs.glorious_day.display.kinds import all_kinds
from xenogym.envs.glorious_day.display.primer import PRIMER
from xenogym.envs.glorious_day.encoding import layouts
from xenogym.envs.glorious_day.encoding.encoders import Encoders
from xenogym.envs.glorious_day.encoding.evidence_layouts import EVIDENCE
from xenogym.envs.glorious_day.model.actions import with_more_cards
from xenogym.envs.glorious_day.presenter import GloriousDayPresenter
from xenogym.envs.glorious_day.rules.setup import new_position
from xenogym.envs.glorious_day.state import GloriousDayState

FIGURE_NAMES = {
    "survivors": "Survivors",
    "kills": "Aliens killed",
    "endurance": "Endurance cards left",
    "missions_won": "Missions won",
    "score": "Campaign score",
}


class GloriousDay(Game):
    name = "glorious_day"
    title = "Aliens: Another Glorious Day in the Corps"
    env_id = "xenogym/GloriousDay-v0"
    rules_version = 2
    old_rules_versions = (1,)
    observation_version = 1
    unobserved = {}  # noqa: RUF012
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = GloriousDayOptions
    side_aliases = {"hive": "aliens"}  # noqa: RUF012
    has_potential = True
    figure_names = FIGURE_NAMES
    threat_features = ("pressure", "front", "sentries", "exposed", "falls")
    context = layouts.CONTEXT
    features = layouts.FEATURES

    def __init__(self, scenario: str, options: GloriousDayOptions) -> None:
        super().__init__(scenario, options)
        self.variant = build_variant(self, scenario, options)
        self.encoders = Encoders(self.variant)
        self._actions = with_more_cards(self.variant.more_kinds)
        self.num_actions = self._actions.size
        self.board = layouts.BOARD.followed_by(self.encoders.more_cards)
        self.evidence = EVIDENCE.followed_by(self.encoders.card_evidence.layout)
        self._seat_marines_and_aliens(options.players)

    def _new_state(self, rng: Rng) -> State:
        state = GloriousDayState(self, new_position(self.variant, rng))
        state.settle()
        return state

    @cached_property
    def board_form(self) -> BoardForm:
        board = layouts.BOARD.at_version(1)
        return BoardForm(
            fixed=board.named("states figures discards"),
            lists=board.named("gear targets hand_cards hand_sizes"),
            maps=board.named("ground barricades people swarms marks in_sight path signs"),
            grid=(1, *layouts.PLANE),
        )

    @cached_property
    def presenter(self) -> GloriousDayPresenter:
        return GloriousDayPresenter(self, self.variant)

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES + self.variant.more_kinds

    def boards(self) -> list[Board]:
        return [bare_board(mission_map) for mission_map in self.variant.maps]

    def seat_title(self, seat: int) -> str:
        """A player is called after the hero that they begin with."""
        if seat == self.variant.hive_seat:
            return "The hive"
        return self.variant.characters[self.variant.heroes[seat]].name

    def round_of(self, state: GloriousDayState) -> int:
        return state.position.public.earlier_rounds + state.position.public.mission.round

    def word_chance(self, chance: Chance) -> Wording:
        return requests.word(self.variant, chance)

    def action_table(self) -> list[tuple[range, str]]:
        return self._actions.table()

    def action_kinds(self) -> list[str]:
        return all_kinds(self.variant)
