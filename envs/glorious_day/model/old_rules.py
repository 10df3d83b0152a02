"""How earlier versions of the rules differ, so that their replays still hold."""

from typing import final


@final
class OldRules:
    """Every flag is false under today's rules."""

    def __init__(self, version: int) -> None:
        # GD-12: an attack allows one card, which must be a react event.
        self.one_react_event_an_attack = version < 2
        # GD-19: a hero whose player has had their turn does not activate.
        self.late_heroes_lose_their_activation = version < 2
        # GD-24: Full Auto goes on unasked while its target lives, the dial holds and cards last.
        self.full_auto_goes_on_unasked = version < 2
        # GD-30: the smallest swarm leaves with a captive.
        self.smallest_swarm_captures = version < 2
        # GD-32: Aliens batter a barricade even if they could go round it.
        self.aliens_never_go_round_barricades = version < 2
        # GD-34: an Alien attacks whoever has the best Defence, and the leader is not asked.
        self.best_defence_is_attacked = version < 2
        # GD-47: running out of endurance loses a mission whose goal is met.
        self.met_goal_can_be_lost = version < 2
        # GD-38, GD-50: between missions, the first grunt is promoted and the costliest cards saved.
        self.regrouping_asks_nothing = version < 2
