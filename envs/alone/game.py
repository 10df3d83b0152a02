"""Alone, with its scenario and options chosen."""

from functools import cached_property

from xenogym.envs.alone.analysis.card_values import CardValues
from xenogym.envs.alone.analysis.shortlist import MOST_CHOICES
from xenogym.envs.alone.content.build_variant import build_variant
from xenogym.envs.alone.content.options import SCENARIOS, AloneOptions
from xenogym.envs.alone.display import requests
from xenogym.envs.alone.display.action_kinds import every_kind
from xenogym.envs.alone.display.card_words import evil_title
from xenogym.envs.alone.display.primer import PRIMER
from xenogym.envs.alone.encoding import board_layouts, layouts
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import HERO_SEAT
from xenogym.envs.alone.presenter import AlonePresenter
from xenogym.envs.alone.rules.setup import new_position
from xenogym.envs.alone.state import AloneState
from xenogym.envs.core import (
    ALIENS,
    MARINES,
    SIDES,
    BoardForm,
    Chance,
    Game,
    Rng,
    State,
    Wording,
    only,
)
from xenogym.envs.core.chance_words import pick

FIGURE_NAMES = {
    "mission_points": "Mission points",
    "health": "Life and self-control left",
    "turns": "The Hero's turns",
    "missions_won": "Scenarios won",
    "blue_epilogues": "Blue epilogues",
}


class Alone(Game):
    name = "alone"
    title = "Alone"
    env_id = "xenogym/Alone-v0"
    rules_version = 2
    old_rules_versions = (1,)
    observation_version = 1
    unobserved = {  # noqa: RUF012
        "public.hero.character": "It adds only a name to the ability, which is in `modifiers`.",
        "secrets.map.revealed": "`known` is written from the notebook, which agrees with it.",
    }
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = AloneOptions
    side_aliases = {"hero": MARINES, "evil": ALIENS}  # noqa: RUF012
    has_potential = True
    figure_names = FIGURE_NAMES
    threat_features = ("harm_there", "harm_here", "noise", "aimed_at", "meeting")
    context = layouts.CONTEXT
    features = layouts.FEATURES
    board = board_layouts.BOARD
    evidence = board_layouts.EVIDENCE
    sides = SIDES
    num_actions = actions.ACTIONS.size

    def __init__(self, scenario: str, options: AloneOptions) -> None:
        super().__init__(scenario, options)
        self.variant = build_variant(self, scenario, options)
        self.card_values = CardValues(self.variant)
        self.seats = ("marine_0", *(f"alien_{seat}" for seat in range(options.evil_seats)))

    def _new_state(self, rng: Rng) -> State:
        state = AloneState(self, new_position(self.variant, rng))
        state.settle()
        return state

    @cached_property
    def board_form(self) -> BoardForm:
        board = board_layouts.BOARD_V1
        maps = [piece for piece in board.pieces if piece.shape[-3:] == board_layouts.PLANE]
        return BoardForm(board.named("shown"), (), maps, board_layouts.PLANE, "orthogonal")

    @cached_property
    def presenter(self) -> AlonePresenter:
        return AlonePresenter(self, self.variant)

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES

    def seat_title(self, seat: int) -> str:
        return "The Hero" if seat == HERO_SEAT else evil_title(self.variant, seat)

    def round_of(self, state: AloneState) -> int:
        public = state.position.public
        return sum(outcome.rounds for outcome in public.outcomes) + public.progress.round

    def word_chance(self, chance: Chance) -> Wording:
        if chance.topic == "set-up":
            return self._word_setup(chance)
        return requests.word(self.variant, chance)

    def _word_setup(self, chance: Chance) -> Wording:
        """A random set-up picks among Evil's own actions, so it borrows their words."""
        state = AloneState(self, chance.about)
        seat = state.to_move = state.position.question().seat
        names = map(state.describe, chance.options)
        return pick(f"For Evil's random set-up: {state.prompt()}", names, only(seat))

    def action_table(self) -> list[tuple[range, str]]:
        return actions.ACTIONS.table()

    def action_kinds(self) -> list[str]:
        return every_kind(self.variant)
