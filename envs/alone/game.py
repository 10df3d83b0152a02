"""Alone, with its scenario and options chosen."""

from xenogym.envs.alone.analysis.shortlist import MOST_CHOICES
from xenogym.envs.alone.content.options import SCENARIOS, AloneOptions
from xenogym.envs.alone.display.primer import PRIMER
from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.variant import Rules
from xenogym.envs.alone.rules.setup import new_play
from xenogym.envs.alone.state import AloneState
from xenogym.envs.core import ALIENS, MARINES, SIDES, Game, Rng, State


class Alone(Game):
    name = "alone"
    title = "Alone"
    env_id = "xenogym/Alone-v0"
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = AloneOptions
    side_aliases = {"hero": MARINES, "evil": ALIENS}  # noqa: RUF012
    has_potential = True
    context = layouts.CONTEXT
    features = layouts.FEATURES
    board = layouts.BOARD
    sides = SIDES
    num_actions = actions.ACTIONS

    def __init__(self, scenario: str, options: AloneOptions) -> None:
        super().__init__(scenario, options)
        self.rules = Rules(self, scenario, options)
        self.seats = ("marine_0", *(f"alien_{seat}" for seat in range(options.evil_seats)))

    def _new_state(self, rng: Rng) -> State:
        state = AloneState(self, new_play(self.rules, rng))
        state.settle()
        return state

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES

    def seat_title(self, seat: int) -> str:
        return "The Hero" if seat == 0 else f"Evil {seat}" if len(self.seats) > 2 else "Evil"

    def action_table(self) -> list[tuple[range, str]]:
        meanings = {
            actions.MOVE: "Move north, east, south or west.",
            actions.MOVE_AND_BLOCK: "The same, and block the door behind him.",
            actions.EXPLORE: "Explore; or choose the sector that a hit reveals.",
            actions.LOCATE: "Locate blue and green, blue and red, or green and red.",
            actions.SEARCH: "Search.",
            actions.INTERACT: "Interact.",
            actions.WAIT: "Wait.",
            actions.BULLET_TIME: "Bullet time.",
            actions.RECOVER_LIFE: "Recover life or self-control, by adrenaline or as the reward.",
            actions.ITEM: "Use, pick, dismantle or improve an item.",
            actions.FIGHT: "Fight, as `33 + 14 * target + mode`.",
            actions.DECLINE: "Decline to upgrade.",
            actions.PASS: "Evil: pass.",
            actions.SECTOR: "Evil: a sector, as `119 + 24 * floor + 4 * row + column`.",
            actions.TOKEN: "Evil: a token, three of each kind and then the boss.",
            actions.FACE_UP: "Evil: play a card face up, seven to a deck.",
            actions.FACE_DOWN: "Evil: play it face down.",
            actions.OPTION: "Evil: a deck, or a card's first or second choice.",
        }
        ends = [*list(meanings)[1:], actions.ACTIONS]
        return [(range(start, end), text) for (start, text), end in zip(meanings.items(), ends)]
