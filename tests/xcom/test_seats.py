"""Holding some of the four roles."""

import pytest

import xenogym


@pytest.mark.rule("XC-01")
def test_a_learner_holds_any_of_the_roles_by_name():
    env = xenogym.env("xcom", seats=["commander", "marine_2"])
    _, info = env.reset(seed=0)
    seats, over = set(), False
    while not over:
        seats.add(env.runner.state.seat)
        _, reward, over, _, info = env.step(info["action_mask"].argmax())
    assert seats == {0, 2} and env.runner.state.returns() == [reward] * 4
    with pytest.raises(xenogym.InputError, match="unknown seat 'invader'"):
        xenogym.env("xcom", seats="invader")
