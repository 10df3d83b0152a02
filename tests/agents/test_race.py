"""How a search with a critic decides between its guide's move and the rivals."""

from xenogym.agents.race import Race

ADVICE, FIRST, SECOND = 7, 3, 5
LUCK = [0.9, -0.8, 0.1, -0.4, 0.6, -0.7, 0.3, 0.0]


def ahead_by(lead, noise=0.0):
    """What a move leads to in the worlds of `LUCK`, give or take some noise of its own."""
    return [value + lead + noise * (-1) ** world for world, value in enumerate(LUCK)]


def test_the_best_clear_lead_wins_at_once_however_much_the_worlds_differ():
    race = Race(ADVICE, [FIRST, SECOND])
    race.add([LUCK, ahead_by(0.03), ahead_by(0.05)])
    assert race.over and race.choice == SECOND


def test_the_advice_stands_against_a_worse_move_and_a_lead_within_the_critics_error():
    race = Race(ADVICE, [FIRST, SECOND])
    race.add([LUCK, ahead_by(-0.2, noise=0.1), ahead_by(0.005)])
    assert race.over and race.choice == ADVICE


def test_a_doubtful_lead_runs_on_alone_until_more_worlds_prove_it():
    race = Race(ADVICE, [FIRST, SECOND])
    race.add([LUCK, ahead_by(-0.2), ahead_by(0.1, noise=0.2)])
    assert not race.over and race.moves == [ADVICE, SECOND]
    race.add([LUCK, ahead_by(0.1, noise=0.2)])
    assert not race.over and race.choice == ADVICE
    race.add([LUCK, ahead_by(0.1, noise=0.2)])
    assert race.over and race.choice == SECOND


def test_three_worlds_settle_nothing():
    race = Race(ADVICE, [FIRST, SECOND])
    race.add([[0.0] * 3, [1.0] * 3, [-1.0] * 3])
    assert race.moves == [ADVICE, FIRST, SECOND]
