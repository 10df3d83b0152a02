"""What the newest observation adds, and that it misses nothing that a seat is shown."""

from itertools import permutations

import pytest
from xcom_rig import AF, ASSAULT, HEAVY, NA, G, Rig, zones

from xenogym.envs.xcom.encoding.layouts import CONTEXT_V1, FEATURES_V1
from xenogym.envs.xcom.model.actions import ADD, REMOVE, ZONE
from xenogym.envs.xcom.model.cards import VERBS, Verb
from xenogym.envs.xcom.model.components import BASE, CRISIS_DECK, SQUAD_LEADER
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


def raw(rig, name):
    observer = rig.game.observer("raw")
    values = observer.layout.read(observer.write(rig.state, rig.state.seat), name)
    return (values * observer.layout.piece(name.partition(".")[0]).high).round().tolist()


def test_raw_has_no_worth_but_tells_apart_the_crises_that_flat_prices():
    found = {}
    for pile in permutations(["Mass Hysteria", "Darkened Skies", "Embezzlement"], 2):
        rig = Rig()
        rig.crises(*pile)
        rig.call()
        found[pile] = rig.game.observer("raw").write(rig.state, rig.state.seat).tobytes()
    assert len(set(found.values())) == 6
    assert raw(rig, "effects_minus.crisis_pile")[VERBS.index(Verb.FUND)] == 2
    assert raw(rig, "effects_plus.top_crisis")[VERBS.index(Verb.PANIC)] == 1
    assert raw(rig, "effect_aims.swarmed") == [0, 0, 0, 1, 1] and raw(rig, "calling.fund") == 1
    names = {piece.name for piece in rig.game.observer("raw").layout.pieces}
    assert not names & {"crises_due", "top_crisis", "readiness", "mission_worth", "hottest"}


def test_raw_shows_the_offered_crises_only_to_those_who_are_told():
    rig = Rig(table_talk=False)
    rig.stack(CRISIS_DECK, "Ambush", "Jamming")
    rig.call(schedule.CRISIS)
    assert sorted(raw(rig, "effect_units")[1:3]) == [[0, 0, 0, 1], [0, 1, 0, 0]]
    observer = rig.game.observer("raw")
    assert not observer.layout.read(observer.write(rig.state, SQUAD_LEADER), "effect_units").any()


def test_raw_shows_a_wound_and_the_task_in_hand():
    rig = Rig()
    rig.invade("Muton Elite")
    rig.put(BASE, ASSAULT, HEAVY)
    rig.resolve()
    assert raw(rig, "tasks.missing")[:2] == [3, 0]
    assert [value > 0 for value in raw(rig, "tasks.in_hand")[:2]] == [True, False]
    rig.roll(1, 8)
    assert raw(rig, "tasks.missing")[:2] == [2, 0] and raw(rig, "ground_need") == [2, 0, 0]
