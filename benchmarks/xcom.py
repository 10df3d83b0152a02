"""The table of difficulty on the page of XCOM.

python benchmarks/xcom.py [GAMES] [WORKERS]
"""

import sys

import xenogym
from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import DIFFICULTIES
from xenogym.evaluate.reports.page import percent, settings

SCRIPTED = xenogym.agent("scripted", xenogym.load("xcom"))


class Refusing(xenogym.Agent):
    """The scripted roles, who end an action rather than make a move whose name starts so."""

    def __init__(self, name: str, move: str) -> None:
        super().__init__(f"scripted, {name}")
        self.move = move

    def _choose(self, view: xenogym.View) -> int:
        action = SCRIPTED.act(view)
        return actions.DONE if view.describe(action).startswith(self.move) else action


class WithRandomRole(xenogym.Agent):
    def __init__(self, role: str) -> None:
        super().__init__(f"scripted, with a random `{role}`")
        self.role = role

    def _choose(self, view: xenogym.View) -> int:
        if view.seat == view.game.seat_index(self.role):
            return self.move_rng(view).choice(view.legal_actions())
        return SCRIPTED.act(view)


def rows() -> list[tuple[str, object, dict[str, object]]]:
    ladder = ("scripted", "novice", "random")
    found: list[tuple[str, object, dict[str, object]]] = [
        ("random", agent, {"difficulty": level}) for agent in ladder for level in DIFFICULTIES
    ]
    found += [(plan, "scripted", {}) for plan in xenogym.scenarios("xcom")[1:]]
    changes = [{"alien_control": "hive"}, {"clock": "steps"}, {"table_talk": False}]
    changes += [{"panic_loss": "at_once"}]
    found += [("random", "scripted", change) for change in changes]
    hampered = [Refusing("no research", "research"), Refusing("no missions", "take the mission")]
    return found + [("random", agent, {}) for agent in [*hampered, WithRandomRole("central")]]


def main(games: int = 1000, workers: int = 1) -> None:
    print("| Scenario | XCOM | Options | Wins | Rounds |\n|---|---|---|--:|--:|")
    for scenario, agent, options in rows():
        game = xenogym.load("xcom", scenario, **options)
        result = xenogym.evaluate.match(game, agent, games=games, workers=workers)
        wins = percent(result.marines.win_rate, result.marines.interval)
        cells = [f"`{scenario}`", result.marines.agent["name"], settings(options), wins]
        print(f"| {' | '.join(cells)} | {result.mean_rounds:.1f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
