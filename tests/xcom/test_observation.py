"""What the newest observation adds, and that it misses nothing that a seat is shown."""

import pytest
from xcom_rig import AF, ASSAULT, HEAVY, NA, G, Rig, zones

from xenogym.envs.xcom.encoding.layouts import CONTEXT_V1, FEATURES_V1
from xenogym.envs.xcom.model.actions import ADD, REMOVE, ZONE
from xenogym.envs.xcom.model.components import BASE, SQUAD_LEADER
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.testing import check


def seen(rig, name):
    values = CONTEXT_V1.read(rig.state.observe(rig.state.seat, 1), name)
    return (values * CONTEXT_V1.piece(name.partition(".")[0]).high).round().tolist()


@pytest.mark.parametrize(
    "options",
    [
        {"alien_control": "hive", "table_talk": False},
        {"clock": "steps", "panic_loss": "at_once"},
        {"clock": "real"},
    ],
)
def test_nothing_shown_is_unobserved(options):
    assert check("xcom", only=["observations"], **options)


def test_stepping_in_reads_as_a_scan_and_names_its_occasion():
    rig = Rig(panic_loss="at_once")
    rig.give("Satellite Nexus")
    rig.ufos[AF] = 1
    rig.call(schedule.DEPLOY_INTERCEPTORS)
    assert seen(rig, "prompt.scan") == seen(rig, "panic_loses_at_once")[0] == 1
    assert seen(rig, "stepping_in") == [0, 0, 1, 0, 0]
    assert "Yet to be called: base, satellites, fund" in rig.state.board_text(0)


@pytest.mark.parametrize(("way", "recalling"), [(ADD, 0), (REMOVE, 1)])
def test_a_recall_is_told_from_a_sending_and_idle_units_are_marked(way, recalling):
    rig = Rig()
    rig.give("Mission Control")
    rig.put(BASE, ASSAULT, HEAVY)
    rig.put(NA, G)
    rig.ufos[NA] = 1
    rig.call()
    rig.use("Mission Control")
    idle = FEATURES_V1.read(rig.state.action_features(1), "idle")[:, 0]
    assert [action for action, flag in zip(rig.legal, idle) if flag] == [ZONE + BASE]
    rig.do(*zones(BASE), way)
    assert seen(rig, "recalling") == [recalling]


def test_ready_cards_and_saved_units_are_in_the_context():
    rig = Rig()
    rig.give("Revive", "Carapace", "Blaster")
    rig.invade("Muton Elite")
    rig.put(BASE, ASSAULT, HEAVY)
    rig.resolve()
    assert seen(rig, "aids")[SQUAD_LEADER] == [0, 0, 0, 0, 1, 1]
    rig.roll(0, 1)
    rig.use("Revive")
    assert seen(rig, "aids")[SQUAD_LEADER] == [0, 0, 0, 0, 1, 0] and seen(rig, "peril") == [1, 1]
    assert "1 saved" in rig.state.board_text(0)
