"""Ripley against the Queen."""

import pytest
from aliens_rig import load

import xenogym

rule = pytest.mark.rule
CHARGE, ATTACK, MELEE = 0, 3, 7


class Duel:
    def __init__(self, ripley="B03", queen="E03", **facts):
        options = {key: facts.pop(key) for key in ("duel_fatigue", "alien_control") if key in facts}
        self.state = load("ripley_vs_queen", **options).new_state(0)
        self.public = self.state.position.public
        self.labels = [self.state.game.variant.grid.name(square) for square in range(30)]
        facts |= {"ripley": self.labels.index(ripley), "queen": self.labels.index(queen)}
        for name, value in facts.items():
            setattr(self.public, name, value)
        self.state.forget_decision()

    def names(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def do(self, move, *rolls):
        self.state.rng.script(rolls)
        (place,) = [place for place, name in enumerate(self.names()) if move in name]
        self.state.apply(self.state.legal_actions()[place])
        return self

    def queen(self):
        return self.labels[self.public.queen]


@rule("A89-39")
def test_the_queen_comes_straight_up_and_the_tactic_picks_the_column():
    assert Duel().do("sweep", CHARGE, 6).public.stunned
    duel = Duel().do("sweep", ATTACK, 6)
    assert duel.queen() == "C03" and not duel.public.stunned


@rule("A89-39")
def test_there_is_no_combat_when_she_cannot_get_close():
    duel = Duel("A03", "F03").do("defend")
    assert duel.queen() == "C03" and not any("Combat" in line for line in duel.state.events(0))


@rule("A89-40")
def test_a_stunned_queen_skips_a_turn_in_which_ripley_can_open_the_airlock_once():
    assert "open the Airlock" not in Duel("F03").names() + Duel("B03", stunned=True).names()
    assert Duel("B03", "C03", stunned=True).do("to A03").queen() == "C03"
    duel = Duel("F03", stunned=True).do("open")
    assert duel.public.airlock_open and "open the Airlock" not in duel.do("sweep", MELEE, 2).names()


@rule("A89-41")
@pytest.mark.parametrize(
    ("square", "is_open", "roll", "wins"),
    [
        ("F03", True, 6, True),
        ("F03", True, 7, False),
        ("F03", False, 0, False),
        ("D03", True, 0, False),
    ],
)
def test_a_grab_beside_the_open_airlock_wins_on_six_or_less(square, is_open, roll, wins):
    state = Duel(square, airlock_open=is_open).do("sweep", CHARGE, 0, roll).state
    assert state.over == wins and state.returns() == [float(wins)]


@rule("A89-41")
def test_a_wound_adds_three_to_combat_rolls_and_worse_loses():
    duel = Duel("A03", "B03").do("sweep", CHARGE, 8, 1)
    assert duel.public.wounded
    assert duel.do("sweep", CHARGE, 5, 1).state.outcomes() == ["loss"]
    assert Duel("A03", "B03").do("sweep", CHARGE, 9, 0).state.outcomes() == ["loss"]


@rule("A89-42")
def test_a_retreat_goes_away_from_the_airlock_and_the_queen_and_costs_the_next_move():
    duel = Duel("C03", "C02").do("sweep", CHARGE, 9)
    assert duel.names() == ["stand her ground", "retreat south-west to B04"]
    assert duel.do("retreat").names() == ["sweep", "defend"]
    assert len(duel.do("defend", MELEE, 9).names()) > 2


@rule("A89-43")
@pytest.mark.parametrize(
    ("turn", "tired", "total"), [(10, True, 2), (11, True, 3), (21, True, 4), (21, False, 2)]
)
def test_fatigue_adds_one_every_ten_turns(turn, tired, total):
    state = Duel(turn=turn, duel_fatigue=tired).do("sweep", CHARGE, 2).state
    assert f"Combat roll {total}: the Queen is stunned." in state.events(0)


@pytest.mark.parametrize("options", [{}, {"duel_fatigue": True}, {"alien_control": "tournament"}])
def test_simulated_play_matches_the_exact_value(options):
    game = load("ripley_vs_queen", **options)
    value, games = game.duel_solution.value, 1000
    wins = xenogym.evaluate.match(game, games=games).marines.win_rate
    assert wins == pytest.approx(value, abs=3 * (value * (1 - value) / games) ** 0.5)


def test_the_hives_tactic_is_secret_until_the_combat():
    charging, probing = (Duel(alien_control="hive").do(tactic) for tactic in ("charge", "melee"))
    assert charging.state.text(0) == probing.state.text(0) != ""
    assert charging.state.text(1) != probing.state.text(1)
    assert "The Queen's tactic is Melee." in probing.do("sweep").do("from C03", 0).state.events(0)
