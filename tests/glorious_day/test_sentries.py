"""The sentry guns."""

from itertools import product

import pytest
from glorious_rig import D10, Rig

from xenogym.envs.glorious_day.model.components import Status

rule = pytest.mark.rule


@rule("GD-45")
def test_a_sentry_gun_kills_91_in_100_and_looks_only_ahead():
    def dies(rolls, to="move to D04"):
        rig = Rig({"hudson": "D05", "frost": "A12"}, scenario="survive").activate("hudson")
        return rig.rolls(*rolls).do(to)["hudson"].status is Status.DEAD

    assert sum(map(dies, product(D10, D10))) == 91
    assert not dies([1, 1], "move to H05")


@rule("GD-45")
def test_sentries_fire_at_every_step_keep_blips_secret_and_run_dry():
    rig = (
        Rig({"hudson": "Q09"}, "A01?5", scenario="survive").rolls(3, 9, 9, 8, 8, 9, 2).aliens_act()
    )
    assert not rig.public.figures and rig.mission.ammunition == 6
    assert not rig.lines("spotted") and sorted(rig.secrets.pool) == rig.variant.blips
    rig = Rig({"hudson": "Q09"}, "A01?5", scenario="survive")
    rig.mission.ammunition = 1
    assert len(rig.rolls(3, 9, 9).aliens_act().lines("sentry")) == 1 and rig.blips()
