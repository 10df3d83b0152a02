"""Money, crises, assets and technologies."""

import pytest
from xcom_rig import (
    AF,
    AS,
    ASSAULT,
    ELITE,
    EU,
    HEAVY,
    LAB_1,
    LAB_2,
    NA,
    SA,
    SCI,
    SNIPER,
    SUPPORT,
    G,
    K,
    Rig,
    soldiers,
    zones,
)

from xenogym.envs.xcom.model.actions import ADD, DONE, PICK, REMOVE
from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    COMMANDER,
    EXHAUSTED_ON_TASK,
    MISSION,
    NONE,
    ON_CARDS,
    ORBIT,
    POOL,
    RESERVE,
    SQUAD_LEADER,
)
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.schedule import Call
from xenogym.envs.xcom.rules.steps import Prompt


def holding(*cards, **options):
    rig = Rig(**options)
    rig.give(*cards)
    return rig


@pytest.mark.rule("XC-02", "XC-15", "XC-16", "XC-38")
def test_a_deficit_panics_the_most_panicked_and_two_fallen_lose_at_the_summary():
    rig = Rig()
    rig.play.panic = [6, 1, 5, 1, 1, 1]
    rig.put(BASE, *[ASSAULT, HEAVY, SNIPER, SUPPORT] * 2)
    rig.put(SA, G, G, G)
    rig.put(AF, G, G, G)
    rig.put(ON_CARDS, K, K)
    rig.invade("Sectoid")
    rig.resolve(budget=11)
    assert rig.play.panic == [7, 1, 7, 1, 1, 1] and not rig.state.over
    rig.do(DONE)
    assert rig.state.result().cause == "panic"


@pytest.mark.rule("XC-16")
def test_the_commander_breaks_a_tie_for_the_deficit():
    rig = Rig()
    rig.play.panic = [2, 0, 2, 0, 0, 0]
    rig.put(ORBIT, K, K)
    rig.resolve(budget=0)
    assert (rig.state.seat, rig.legal) == (COMMANDER, zones(NA, EU))
    rig.do(*zones(EU))
    assert rig.play.panic[:3] == [2, 0, 4]


@pytest.mark.rule("XC-14")
def test_any_number_of_credits_can_leave_the_fund_which_never_refills_itself():
    rig = Rig()
    rig.call()
    rig.do(*[ADD] * 10)
    assert (rig.step.prompt, rig.play.budget, rig.play.fund) == (Prompt.RECRUIT, 10, 0)
    rig.do(DONE)
    assert (rig.play.round, rig.play.fund) == (2, 0)


@pytest.mark.rule("XC-07", "XC-13", "XC-17")
def test_spare_credits_recruit_from_the_pool_and_then_vanish():
    rig = Rig()
    rig.resolve(budget=5)
    rig.do(ADD, ADD, *soldiers(HEAVY))
    assert rig.legal == [DONE, *soldiers(ASSAULT, SNIPER, SUPPORT)] and rig.play.budget == 2
    rig.do(DONE)
    assert (rig.count(RESERVE, G), rig.count(RESERVE, HEAVY)) == (8, 3)
    assert rig.play.budget == rig.play.rules.funding


@pytest.mark.rule("XC-03", "XC-06", "XC-35")
def test_crises_must_be_chosen_strike_newest_first_and_go_under_the_deck():
    rig = Rig()
    names = ["Bank Run", "Blackout", "Sabotage", "Embezzlement"]
    bank_run, blackout, sabotage, theft = rig.stack(rig.play.crises, rig.play.rules.crises, *names)
    rig.call(schedule.CRISIS, schedule.CRISIS)
    assert (rig.state.seat, rig.legal) == (COMMANDER, [PICK, PICK + 1])
    rig.do(PICK, PICK + 1)
    assert rig.play.panic[EU] == 0
    rig.do(DONE)
    struck = [line for line in rig.log() if line.startswith("The crisis strikes")]
    assert struck == [f"The crisis strikes: {name}." for name in ("Embezzlement", "Bank Run")]
    assert (rig.play.panic[EU], rig.play.fund, rig.play.damage) == (1, 8, 0)
    assert rig.play.crises.cards[:4] == [bank_run, theft, sabotage, blackout]


@pytest.mark.rule("XC-35", "XC-37")
def test_crises_on_the_map_spare_a_fallen_continent():
    rig = Rig()
    rig.play.panic, rig.play.ufos = [7, 3, 0, 0, 0, 0], [0, 0, 0, 2, 1, 0, 0]
    rig.crises("Border Riots", "Prairie Lights", "Mass Hysteria", "Darkened Skies", "Intruder")
    rig.put(ORBIT, K)
    rig.resolve()
    assert rig.play.panic == [7, 4, 0, 1, 0, 0] and rig.play.ufos == [0, 0, 0, 2, 1, 0, 1]
    assert len(rig.play.slots(BASE)) == 1


@pytest.mark.rule("XC-35")
def test_a_crisis_takes_units_from_the_busiest_task_and_spares_elites():
    rig = Rig()
    rig.research(LAB_1, "Scope")
    rig.research(LAB_2, "Firestorm")
    rig.put(LAB_1, SCI)
    rig.put(LAB_2, SCI, SCI)
    rig.put(BASE, ASSAULT + ELITE, SNIPER)
    rig.crises("Lab Accident", "Ambush", "Dogfight")
    rig.resolve()
    assert (rig.count(LAB_1, SCI), rig.count(LAB_2, SCI)) == (0, 1)
    assert rig.count(EXHAUSTED_ON_TASK, SCI) == 2
    assert (rig.forces.soldiers(BASE), rig.count(RESERVE, G)) == ([ASSAULT + ELITE], 5)


@pytest.mark.rule("XC-05", "XC-36")
def test_a_card_works_in_its_owners_window_and_is_refreshed_each_round():
    rig = holding("Council Lobby", "Firestorm")
    rig.call(schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    assert not rig.can_use("Council Lobby")
    rig.do(DONE)
    assert not rig.can_use("Firestorm")
    rig.use("Council Lobby")
    assert rig.play.budget == 2 and not rig.can_use("Council Lobby")
    rig.resolve()
    rig.call()
    assert rig.can_use("Council Lobby")


@pytest.mark.rule("XC-26", "XC-36")
def test_a_card_needs_its_whole_cost_and_spends_the_oldest_salvage():
    rig = holding("Elerium")
    rig.call(schedule.END)
    assert rig.step.prompt is Prompt.FUND
    rig.salvage("Muton", "Sectoid")
    oldest = rig.play.salvage[0]
    rig.call(schedule.END)
    rig.use("Elerium")
    assert (rig.play.budget, rig.play.enemies.discards) == (3, [oldest])


@pytest.mark.rule("XC-36")
@pytest.mark.parametrize(
    ("hq", "card", "told"),
    [
        ("north_america", "Air Command", "One interceptor joins the reserve."),
        ("south_america", "Field Autopsy", "becomes salvage."),
        ("europe", "Joint Research", "Firestorm has 1 of 3 markers."),
        ("africa", "Mineral Wealth", "The budget is now 1."),
        ("asia", "Volunteers", "One Heavy joins the reserve."),
        ("australia", "Tracking Station", "A UFO in orbit is destroyed."),
    ],
)
def test_a_continents_asset_works_while_it_is_yellow(hq, card, told):
    rig = holding(card, hq=hq)
    rig.research(LAB_1, "Firestorm")
    rig.play.ufos[ORBIT], rig.play.panic[rig.play.hq] = 1, 5
    rig.call()
    assert not rig.can_use(card)
    rig.play.panic[rig.play.hq] = 4
    rig.call()
    rig.use(card)
    rig.do(*soldiers(HEAVY) * (hq == "asia"))
    assert rig.log()[-1].endswith(told)


@pytest.mark.rule("XC-07", "XC-36")
def test_officer_training_promotes_the_soldier_on_it_while_markers_last():
    rig = holding("Officer Training")
    for soldier in (ASSAULT, HEAVY, SNIPER, SUPPORT):
        rig.call()
        rig.use("Officer Training")
        rig.do(*soldiers(soldier))
        assert rig.count(ON_CARDS, soldier + ELITE) == 1
        rig.resolve()
    rig.call()
    assert rig.forces.elites() == 4 and not rig.can_use("Officer Training")


@pytest.mark.rule("XC-36")
def test_mission_control_moves_any_unit_three_times_a_round():
    rig = holding("Mission Control")
    rig.put(NA, G)
    rig.put(BASE, HEAVY, SNIPER)
    rig.call(schedule.END)
    for moves in ([*zones(NA), REMOVE], zones(AS), [*zones(BASE), REMOVE, *soldiers(SNIPER)]):
        rig.use("Mission Control")
        assert not {*zones(LAB_1, MISSION)} & {*rig.legal}
        rig.do(*moves)
    assert (rig.count(NA, G), rig.count(AS, G), rig.forces.soldiers(BASE)) == (0, 1, [HEAVY])
    assert rig.count(ON_CARDS, K) == 3 and rig.step.prompt is Prompt.FUND


@pytest.mark.rule("XC-36")
def test_the_skyranger_moves_only_soldiers():
    rig = holding("Skyranger")
    rig.mission("Reef Salvage")
    rig.call(schedule.END)
    rig.use("Skyranger")
    assert rig.legal == zones(BASE, MISSION)
    rig.do(*zones(MISSION), *soldiers(SNIPER))
    assert rig.count(MISSION, SNIPER) == rig.count(ON_CARDS, G) == 1


@pytest.mark.rule("XC-36", "XC-37")
def test_the_central_officers_cards_on_the_map():
    rig = holding("Satellite Nexus", "EMP Burst", "Broadcast", "Early Warning")
    rig.play.panic, rig.play.ufos = [7, 2, 3, 0, 0, 0], [0, 2, 0, 0, 0, 0, 0]
    rig.crises("Sabotage", "Bank Run")
    rig.call(schedule.END)
    rig.use("Satellite Nexus")
    rig.use("EMP Burst")
    rig.do(*zones(SA))
    assert rig.play.ufos == [0, 0, 0, 0, 0, 0, 1] and not rig.can_use("Satellite Nexus")
    rig.use("Broadcast")
    assert rig.legal == zones(SA, EU)
    rig.do(*zones(EU))
    rig.use("Early Warning")
    assert rig.play.panic[EU] == 2 and "Bank Run is discarded." in rig.log()


@pytest.mark.rule("XC-36", "XC-43")
def test_the_central_officer_may_scan_before_a_scrambled_action():
    rig = holding("Uplink", "Mission Control")
    scrambled = Call(schedule.DEPLOY_INTERCEPTORS, scrambled=True)
    rig.call(scrambled, Call(schedule.WAVE, [AF, AF]))
    assert rig.state.seat == CENTRAL_OFFICER and not rig.can_use("Mission Control")
    assert rig.state.knowledge(CENTRAL_OFFICER).expected[AF] == 0
    rig.use("Uplink")
    assert rig.state.seat == COMMANDER and rig.state.knowledge(CENTRAL_OFFICER).expected[AF] == 2


@pytest.mark.rule("XC-36")
def test_the_research_center_swaps_two_cards():
    rig = holding("Research Center")
    rig.call(schedule.NEW_TECH, schedule.END)
    hand, top = rig.play.hand.copy(), rig.play.techs.cards[-2:]
    rig.use("Research Center")
    rig.do(PICK, PICK)
    assert rig.play.hand == sorted(hand[2:] + top) and rig.play.techs.discards == hand[:2]


@pytest.mark.rule("XC-36")
def test_cards_before_a_roll_add_dice_for_one_roll_hit_and_lower_the_threat():
    rig = holding("Alloy Cannon", "Ghost Armour", "Blaster")
    rig.salvage("Floater")
    rig.invade("Muton Elite")
    rig.put(BASE, SUPPORT)
    rig.resolve()
    assert not rig.can_use("Ghost Armour")
    rig.use("Alloy Cannon")
    assert rig.dice == 3
    rig.roll(1, 8)
    rig.use("Ghost Armour")
    assert (rig.dice, rig.threat) == (1, 1)
    rig.use("Blaster")
    assert (rig.play.round, rig.play.damage, len(rig.play.salvage)) == (2, 0, 1)


@pytest.mark.rule("XC-36")
def test_cards_after_a_loss_reroll_the_alien_die_and_save_elites_first():
    rig = holding("Carapace", "Revive")
    rig.invade("Muton Elite")
    rig.put(BASE, ASSAULT, HEAVY + ELITE)
    rig.resolve()
    rig.roll(0, 8)
    assert rig.step.prompt is Prompt.BEFORE_ROLL
    rig.roll(0, 1)
    rig.play.rng.script([1])
    rig.use("Carapace")
    assert rig.play.attempt.alien == 2
    rig.use("Revive")
    assert rig.forces.soldiers(BASE) == [HEAVY + ELITE]


@pytest.mark.rule("XC-32")
def test_the_squad_leader_makes_the_picks_of_a_reward():
    rig = Rig()
    rig.mission("Prison Break", "Sectoid")
    rig.clear(MISSION, 0, 1, 2)
    rig.resolve()
    assert (rig.state.seat, rig.play.mission) == (SQUAD_LEADER, NONE)
    rig.do(*soldiers(HEAVY, SNIPER))
    assert rig.forces.soldiers(POOL) == [ASSAULT, SUPPORT]
