"""XCOM, with its scenario and options chosen."""

from xenogym.envs.core import MARINES, SIDES, Game, Rng, State
from xenogym.envs.errors import pick_name
from xenogym.envs.xcom.content.options import SCENARIOS, XcomOptions
from xenogym.envs.xcom.display.primer import PRIMER
from xenogym.envs.xcom.encoding import layouts
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import (
    CONTINENT_ASSET,
    FIRST_ASSET,
    FIRST_TECH,
    INVADER,
    ROLE_NAMES,
    ROLES,
)
from xenogym.envs.xcom.model.variant import Rules
from xenogym.envs.xcom.rules.setup import new_play
from xenogym.envs.xcom.state import XcomState


class Xcom(Game):
    name = "xcom"
    title = "XCOM: The Board Game"
    env_id = "xenogym/XCOM-v0"
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = XcomOptions
    side_aliases = {"xcom": "marines", "invader": "aliens", "hive": "aliens"}  # noqa: RUF012
    has_potential = True
    context = layouts.CONTEXT
    features = layouts.FEATURES
    board = layouts.BOARD
    num_actions = actions.ACTIONS

    def __init__(self, scenario: str, options: XcomOptions) -> None:
        super().__init__(scenario, options)
        self.rules = Rules(self, scenario, options)
        self.sides = SIDES if self.rules.has_invader else (MARINES,)
        invader = ["alien_0"] if self.rules.has_invader else []
        self.seats = (*(f"marine_{role}" for role in range(INVADER)), *invader)

    def _new_state(self, rng: Rng) -> State:
        state = XcomState(self, new_play(self.rules, rng))
        state.settle()
        return state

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

    def action_table(self) -> list[tuple[range, str]]:
        asset, local, tech = (actions.CARD + n for n in (FIRST_ASSET, CONTINENT_ASSET, FIRST_TECH))
        firsts = {
            actions.DONE: "Done: pass, stop, keep or accept.",
            actions.ROLL: "Roll.",
            actions.ADD: "Add a unit, take a credit from the fund, or build an interceptor.",
            actions.REMOVE: "Take a unit back, or abandon the old mission.",
            actions.ZONE: "A zone: North America, South America, Europe, Africa, Asia, Australia, "
            "orbit, labs 1 to 3, the base, the mission, the final mission.",
            actions.SOLDIER: "A soldier, as `17 + 2 * class + elite`: Assault, Heavy, Sniper, "
            "Support.",
            actions.PICK: "Pick from the sorted hand, the two cards drawn, the enemies in the "
            "base, or the actions to scramble.",
            actions.CARD: "Emergency Funding. Never legal: the Fund action uses id 2.",
            asset: "Use an asset, in the order of the file.",
            local: "Use the continent's asset.",
            tech: "Use a technology, in the order of the file.",
            actions.BUY_ENEMY: "Invader: buy an enemy.",
            actions.BUY_CRISIS: "Invader: buy a crisis.",
        }
        ends = [*list(firsts)[1:], actions.ACTIONS]
        return [(range(first, end), text) for (first, text), end in zip(firsts.items(), ends)]
