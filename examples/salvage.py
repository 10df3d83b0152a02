"""Salvage: a tiny cooperative game, written as any user of xenogym would write one.

Two marines have three rounds to cut four power cores out of a wreck. Each is secretly trained
in the drill or the torch. A try with your own tool works on 2 or more on a die, and with the
other only on a 6. Your partner learns only whether it worked.

    python examples/salvage.py
"""

from pydantic import Field

import xenogym
from xenogym import LOSS, MARINES, NOBODY, WIN, Layout, ObservationWriter, Result, Rng, View

TOOLS = ("drill", "torch")
ROUNDS = 3

CONTEXT = Layout()
TRAINING = CONTEXT.add("training", "The tool that you are trained in.", columns=TOOLS)
NEEDED = CONTEXT.add("needed", "Cores still needed.", high=2 * ROUNDS)
TRIES_LEFT = CONTEXT.add("tries_left", "Tries left for the team.", high=2 * ROUNDS)

FEATURES = Layout()
TOOL = FEATURES.add("tool", "The tool that the action uses.", columns=TOOLS)


class SalvageOptions(xenogym.Options):
    cores: int = Field(4, ge=1, le=2 * ROUNDS)
    """How many cores win the game."""


class Salvage(xenogym.Game):
    name = "salvage"
    options_type = SalvageOptions
    context = CONTEXT
    features = FEATURES
    seats = ("marine_0", "marine_1")
    sides = (MARINES,)
    num_actions = len(TOOLS)

    def _new_state(self, rng: Rng) -> "SalvageState":
        return SalvageState(self, rng)


class SalvageState(xenogym.State):
    def __init__(self, game: Salvage, rng: Rng) -> None:
        super().__init__(game, rng)
        self.training = [rng.below(len(TOOLS)) for _ in game.seats]
        self.tools_used: list[int] = []
        self.successes: list[bool] = []

    def needed(self) -> int:
        return self.game.options.cores - sum(self.successes)

    def _legal_actions(self) -> list[int]:
        return [0, 1]

    def _apply(self, action: int) -> None:
        die = self.rng.roll(6) + 1
        self.tools_used.append(action)
        self.successes.append(die >= (2 if action == self.training[self.to_move] else 6))
        done = self.needed() == 0 or len(self.successes) == 2 * ROUNDS
        self.to_move = NOBODY if done else 1 - self.to_move

    def _describe(self, action: int) -> str:
        return f"use the {TOOLS[action]}"

    def _starting_side(self, seat: int) -> str:
        return MARINES

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        writer.flag(TRAINING, index=self.training[seat])
        writer.count(NEEDED, self.needed())
        writer.count(TRIES_LEFT, 2 * ROUNDS - len(self.successes))

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        for action in actions:
            writer.flag(TOOL, index=action)
            writer.next_row(FEATURES)

    def _events(self, seat: int) -> list[str]:
        events = [f"You are trained in the {TOOLS[self.training[seat]]}."]
        for turn, success in enumerate(self.successes):
            who = f"Your {TOOLS[self.tools_used[turn]]}" if turn % 2 == seat else "Your partner"
            events.append(f"{who} {'frees a core' if success else 'gets nowhere'}.")
        return events

    def _board_text(self, seat: int) -> str:
        return f"Cores still needed: {self.needed()}"

    def _redraw_secrets(self, seat: int) -> None:
        partner = 1 - seat
        self.training[partner] = self.rng.below(len(TOOLS))
        for turn in range(partner, len(self.tools_used), 2):
            self.tools_used[turn] = self.rng.below(len(TOOLS))

    def _outcomes(self) -> list[str]:
        return [LOSS if self.needed() else WIN] * 2

    def _result(self) -> Result:
        cause = "out_of_time" if self.needed() else "salvaged"
        return Result(cause, (len(self.successes) + 1) // 2, {"cores": sum(self.successes)})


class Expert:
    """An agent is any object with `act`. This one uses the tool that it is trained in."""

    def act(self, view: View) -> int:
        return int(view.game.layout.read(view.observe(), "training").argmax())


xenogym.register(Salvage, agents={"scripted": Expert})

if __name__ == "__main__":
    xenogym.testing.check("salvage")
    for name in ("random", "scripted"):
        print(f"{name} wins {xenogym.evaluate.match('salvage', name).marines.win_rate:.0%}")
