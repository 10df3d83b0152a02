"""What carries over between missions, and the score."""

import pytest
from glorious_rig import Rig, played, square

from xenogym.envs.core import NOWHERE
from xenogym.envs.glorious_day.model.components import Goal, Status
from xenogym.envs.glorious_day.rules.queries.progress import score

rule = pytest.mark.rule


def after_newt(captive=None, discards="", grunts=()):
    rig = Rig(
        {"hicks": "B06", "hudson": "L12", "gorman": "A07", "newt": "A05"} | dict(grunts),
        heroes=2,
        scenario="campaign",
    )
    rig["newt"].wanted, rig.mission.hidden = True, ()
    rig.set_status("frost", Status.DEAD)
    rig.public.discarded = [rig.card(name) for name in discards.split()]
    for name in ("newt", "gorman", "hicks", *dict(grunts), *([] if captive else ["hudson"])):
        rig.public.put(rig[name], NOWHERE)
        rig.set_status(name, Status.EXITED)
    rig.mission.round = 30
    return rig.end_phase()


@rule("GD-49")
def test_the_campaign_goes_on_with_its_losses_and_offers_side_missions():
    assert after_newt().choices() == ["go on with the campaign", "play Resupply"]
    rig = after_newt(captive="hudson")
    assert rig["gorman"].seat == 1 and "play Rescue" in rig.choices()
    rig.do("play Rescue")
    assert rig.mission.hidden == (rig["hudson"].number,) and rig.where("frost") is None
    rig.public.put(rig["hicks"], square("A05"))
    rig["hicks"].activated = False
    rig.activate("hicks").do("move to A06")
    rig.mission.round = 30
    assert rig.end_phase().choices() == ["go on with the campaign", "play Resupply"]
    assert rig.do("go on").public.map.goal is Goal.ESCAPE
    rig.mission.round = 30
    assert rig.end_phase().state.returns() == [-1, -1]


@rule("GD-38", "GD-49")
def test_the_player_picks_the_grunt_to_promote_between_missions():
    rig = after_newt(captive="hudson", grunts={"ripley": "A08"})
    assert rig.state.seat == 1 and rig.offers("promote") == {"Ripley", "Gorman"}
    assert rig.do("promote Gorman")["gorman"].seat == 1 and "play Rescue" in rig.choices()


@rule("GD-50")
def test_half_of_the_discards_are_lost_after_a_mission():
    rig = after_newt(discards="smartgun armour jam pistol pistol pistol")
    assert rig.choices() == ["save pistol", "save smartgun", "save armour"] and rig.state.seat == 0
    assert rig.do("save smartgun").state.seat == 1
    rig.do("save armour")
    assert rig.names_of(rig.public.removed) == ["pistol"] * 2 and not rig.public.discarded
    returned = rig.names_of(rig.secrets.below.cards())
    assert sorted(returned) == ["armour", "jam", "pistol", "smartgun"]


@rule("GD-51")
def test_the_campaign_score():
    names = ["hicks", "ripley", "vasquez", "hudson", "frost", "newt"]
    rig = Rig({name: f"A{row + 1:02}" for row, name in enumerate(names)}).piles(
        20, 8, hand="duck duck"
    )
    rig.set_status("gorman", Status.DEAD)
    rig.public.removed = []
    rig.public.discarded = [0] * 12
    assert score(rig.public, rig.secrets.pile_sizes()) == 35
    rig["hicks"].marked = rig["newt"].marked = True
    assert score(rig.public, rig.secrets.pile_sizes()) == 10


def test_a_whole_campaign_can_be_won_and_pays_by_its_score():
    states = (played("campaign", seed=seed) for seed in range(60))
    state = next(ended for ended in states if ended.outcomes()[0] == "win")
    assert state.result().missions_won == 3
    assert state.returns()[0] == pytest.approx(0.5 + state.result().score / 120)
