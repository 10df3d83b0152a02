"""Redrawing the secrets, even at the awkward moments."""

import pytest
from escape_rig import Rig, load

import xenogym
from xenogym.testing import information_leaks
from xenogym.testing.play import positions, sight


def test_resampled_roles_and_places_cover_what_is_possible_and_no_more():
    rig = Rig().do("A02").finish_turn()
    players = [rig.state.resample(1, seed).position.secrets.players[0] for seed in range(200)]
    found = {(player.human, rig.zone.label(player.sector)) for player in players}
    assert found == {(True, "A02"), (True, "B01"), (False, "A02"), (False, "A03"), (False, "C03")}


def test_real_games_that_differ_only_in_secrets_are_found_and_look_the_same():
    game = load(zone="kepler")
    assert sum(information_leaks.secrets_do_not_show(game, seed) for seed in range(3)) >= 10


@pytest.mark.parametrize("scenario", xenogym.scenarios("escape"))
def test_every_moment_of_crowded_games_can_be_resampled(scenario):
    """A cramped zone and a generous deck bring up every phase, item and power."""
    game = load(scenario, players=6, combined=True, rounds=12, item_limit=2)
    for seed in range(12):
        for moment, state in enumerate(positions(game, seed)):
            state.check_invariants()
            seat = moment % 6
            world = state.resample(seat, moment)
            world.check_invariants()
            if moment % 5 == 0:
                assert sight(world, seat, False) == sight(state, seat, False)
                assert world.resample((seat + 1) % 6, 0).text((seat + 1) % 6)
