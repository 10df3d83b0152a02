"""`balance`."""

from escape_rig import LAB

from xenogym.evaluate import balance, match


def test_balance_finds_the_whole_number_and_says_when_there_is_none():
    found = balance("salvage", tune={"cores": "1:6"}, target=0.74, games=1000)
    assert found.values == {"cores": 5} and found.reached and found.summary.startswith("Balanced")
    assert found.confirmation.seed not in {trial.match.seed for trial in found.trials}
    between = balance("salvage", tune={"cores": "1:6"}, target=0.5, games=600)
    assert not between.reached and "Out of reach: 50% falls between" in between.summary
    beyond = balance("salvage", tune={"cores": "1:4"}, target=0.2, games=200)
    assert beyond.values == {"cores": 4} and "Out of reach: 20% is outside" in beyond.summary


def test_balance_turns_the_opponents_blunder_rate():
    found = balance("aliens1989", tune={"blunder": "0:1"}, target=0.6, scenario="ripley_vs_queen")
    assert found.reached and 0 < found.values["blunder"] < 1
    again = match(found.game, aliens=f"scripted(blunder={found.values['blunder']})", games=2000)
    assert again.marines.win_rate == found.win_rate


def test_balance_tunes_several_options_with_optuna():
    tune = {"rounds": "2:14", "players": [2, 3]}
    found = balance(
        "escape", tune=tune, target=0.05, trials=12, games=200, zone=str(LAB), tolerance=0.05
    )
    assert found.reached and len({str(trial.values) for trial in found.trials}) > 5
