"""Escape from the Aliens in Outer Space, with its scenario and options chosen."""

from xenogym.envs.core import ALIENS, MARINES, SIDES, Board, Game, Rng, State
from xenogym.envs.escape.content.options import SCENARIOS, EscapeOptions, Scenario
from xenogym.envs.escape.display import bare_zone
from xenogym.envs.escape.display.primer import PRIMER
from xenogym.envs.escape.encoding.features import FEATURES, MAX_CHOICES
from xenogym.envs.escape.encoding.observation import CONTEXT, BoardEncoder
from xenogym.envs.escape.inference.belief_filter import Tracker
from xenogym.envs.escape.model import actions
from xenogym.envs.escape.model.variant import ARENA_PODS, Rules
from xenogym.envs.escape.model.zone_map import Plan, Terrain
from xenogym.envs.escape.rules import sequence
from xenogym.envs.escape.rules.position import deal
from xenogym.envs.escape.state import EscapeState
from xenogym.envs.files.settings import SettingError


class Escape(Game):
    name = "escape"
    title = "Escape from the Aliens in Outer Space"
    env_id = "xenogym/Escape-v0"
    scenarios = {name: scenario.about for name, scenario in SCENARIOS.items()}  # noqa: RUF012
    primer = PRIMER
    options_type = EscapeOptions
    side_aliases = {"humans": MARINES}  # noqa: RUF012
    secret_roles = True
    has_potential = True
    context = CONTEXT
    features = FEATURES

    def __init__(self, scenario: str, options: EscapeOptions) -> None:
        super().__init__(scenario, options)
        _check_options(SCENARIOS[scenario], options)
        self.rules = Rules(SCENARIOS[scenario], options)
        self.planes = BoardEncoder(self.rules)
        self.board = self.planes.layout
        self.seats = tuple(f"player_{seat}" for seat in range(options.players))
        self.sides = (ALIENS,) if self.rules.arena else SIDES
        self.num_actions = actions.SECTOR + self.rules.zone.size

    def _new_state(self, rng: Rng) -> State:
        ship = deal(self.rules, rng)
        sequence.begin(ship)
        return EscapeState(self, ship, Tracker(self.rules))

    @property
    def max_choices(self) -> int:
        return MAX_CHOICES

    def boards(self) -> list[Board]:
        return [bare_zone.board(self.rules.zone)]

    def action_table(self) -> list[tuple[range, str]]:
        return [
            (range(actions.PASS, actions.ATTACK), "Pass: stay put, go on, or end the turn."),
            (range(actions.ATTACK, actions.SEDATE), "Attack your own sector."),
            (range(actions.SEDATE, actions.TELEPORT), "Use Sedatives."),
            (range(actions.TELEPORT, actions.SPOTLIGHT), "Teleport to the human start."),
            (range(actions.SPOTLIGHT, actions.DISCARD), "Use a Spotlight; aiming it comes next."),
            (
                range(actions.DISCARD, actions.REVEAL),
                "Discard Adrenaline, Attack, Sedatives, Teleport, Spotlight or Defence.",
            ),
            (range(actions.REVEAL, actions.SECTOR), "Reveal the seat 1 to 15 places after yours."),
            (
                range(actions.SECTOR, self.num_actions),
                f"Move to, announce, light or start on sector `id - {actions.SECTOR}`, "
                "which is `row * width + column`.",
            ),
        ]


def _check_options(scenario: Scenario, options: EscapeOptions) -> None:
    if options.pod_cards not in (None, "none") and (scenario.race or scenario.arena):
        raise SettingError(("pod_cards",), "this scenario is played without pod cards")
    if options.kills_to_win is not None and not scenario.arena:
        raise SettingError(("kills_to_win",), "this option is only for the arena scenario")
    if scenario.arena and not _suits_arena(options.zone.content):
        raise SettingError(
            ("zone",),
            f"{options.zone.source} is no arena: its pods are not linked by dangerous sectors",
        )


def _suits_arena(plan: Plan) -> bool:
    """ESC-47."""
    pods = plan.pods[:ARENA_PODS]
    linked = plan.reachable(pods[0], Terrain.DANGEROUS, Terrain.POD)
    return linked.issuperset(pods) and not linked.isdisjoint(plan.cells(Terrain.DANGEROUS))
