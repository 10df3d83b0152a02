"""Another Glorious Day in the Corps, with its scenario and options chosen."""

from xenogym.envs.core import MARINES, SIDES, Board, Game, Rng, State
from xenogym.envs.glorious_day.analysis.shortlist import MOST_CHOICES
from xenogym.envs.glorious_day.content.options import SCENARIOS, GloriousDayOptions
from xenogym.envs.glorious_day.display import scene
from xenogym.envs.glorious_day.display.primer import PRIMER
from xenogym.envs.glorious_day.encoding import observation
from xenogym.envs.glorious_day.encoding.layouts import CONTEXT, FEATURES
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.variant import Rules
from xenogym.envs.glorious_day.rules.setup import new_play
from xenogym.envs.glorious_day.state import GloriousDayState


class GloriousDay(Game):
    name = "glorious_day"
    title = "Aliens: Another Glorious Day in the Corps"
    env_id = "xenogym/GloriousDay-v0"
    scenarios = SCENARIOS
    primer = PRIMER
    options_type = GloriousDayOptions
    side_aliases = {"hive": "aliens"}  # noqa: RUF012
    has_potential = True
    context = CONTEXT
    features = FEATURES
    board = observation.BOARD
    num_actions = actions.ACTIONS

    def __init__(self, scenario: str, options: GloriousDayOptions) -> None:
        super().__init__(scenario, options)
        self.rules = Rules(self, scenario, options)
        self.sides = (MARINES,) if options.alien_control == "auto" else SIDES
        hive = ["alien_0"] * (len(self.sides) - 1)
        self.seats = (*(f"marine_{seat}" for seat in range(options.players)), *hive)

    def _new_state(self, rng: Rng) -> State:
        state = GloriousDayState(self, new_play(self.rules, rng))
        state.settle()
        return state

    @property
    def max_choices(self) -> int:
        return MOST_CHOICES

    def boards(self) -> list[Board]:
        return [scene.board(site) for site in self.rules.sites]

    def seat_title(self, seat: int) -> str:
        return "The hive" if seat == self.rules.hive_seat else f"Player {seat}"

    def action_table(self) -> list[tuple[range, str]]:
        return [
            (range(actions.MOVE), "Pass: end, decline, or let the Aliens follow the rules."),
            (range(actions.MOVE, actions.FIRE), "Move, as `1 + 11 * (rows + 5) + columns + 5`."),
            (range(actions.FIRE, actions.AIM), "Fire, as `122 + 12 * weapon slot + target`."),
            (range(actions.AIM, actions.REST), "Aim."),
            (range(actions.REST, actions.BARRICADE_DOOR), "Rest, drawing 0, 1 or 2 cards."),
            (
                range(actions.BARRICADE_DOOR, actions.INTERACT),
                "Barricade or clear the door to the north, east, south or west, or an entry.",
            ),
            (range(actions.INTERACT, actions.GEAR_ACTION), "Interact."),
            (range(actions.GEAR_ACTION, actions.CARD), "Take the action on a gear card."),
            (range(actions.CARD, actions.UNEQUIP), "Equip, play or recycle a kind of card."),
            (range(actions.UNEQUIP, actions.PICK), "Take the card in a slot back to hand."),
            (range(actions.PICK, actions.PICK_OTHER), "Pick a character."),
            (
                range(actions.PICK_OTHER, actions.ACTIONS),
                "Pick a mission blip; or Rescue, Resupply.",
            ),
            (range(actions.HOLD, actions.HUNT), "Hive: hold."),
            (range(actions.HUNT, actions.ENTRY), "Hive: go for a character."),
            (range(actions.ENTRY, actions.ENTRY + 8), "Hive: come in at A to D, or by a tunnel."),
        ]
