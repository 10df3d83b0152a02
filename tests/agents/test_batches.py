import pytest

import xenogym
from xenogym.agents.common.sampling import UNSURE, pick_moves
from xenogym.envs.adapters.stepping.game_runner import GameRunner, Seating
from xenogym.evaluate.matches import arrange, game_seed, record_games
from xenogym.evaluate.replays.recording import replay_of


@pytest.mark.parametrize("spec", ["trained", "trained(greedy=true)"])
def test_games_that_share_a_network_play_as_each_would_alone(spec):
    game = xenogym.load("escape")
    setup = arrange(game, 5, spec, "scripted")
    _, replays = record_games(setup, range(12))
    for number, replay in enumerate(replays):
        alone = GameRunner(game, Seating(setup.agents), game_seed(5, number))
        alone.journal = []
        alone.play_on()
        assert replay == replay_of(alone)


def test_a_close_call_in_a_batch_is_left_to_be_scored_alone():
    state = xenogym.load("escape").new_state(0)
    bot, view = xenogym.agent("random", state.game), state.view(state.seat)
    shortlists, scores = [[3, 4], [9], [5, 6]], [1.0, 1.000001, 2.0, 1.0]
    assert pick_moves([bot] * 3, [view] * 3, shortlists, scores, 1.0, True) == [UNSURE, 9, 5]
    assert pick_moves([bot], [view], shortlists[:1], scores[:2], 1.0, True) == [4]
