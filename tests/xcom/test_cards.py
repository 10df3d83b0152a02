"""Assets and technologies."""

import pytest
from xcom_rig import (
    AF,
    AS,
    ASSAULT,
    ELITE,
    EU,
    HEAVY,
    LAB_1,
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

from xenogym.envs.xcom.content.options import DATA
from xenogym.envs.xcom.model.actions import DONE, PICK, REMOVE
from xenogym.envs.xcom.model.components import (
    BASE,
    CENTRAL_OFFICER,
    COMMANDER,
    ENEMY_DECK,
    MISSION,
    ON_CARDS,
    ORBIT,
    RESERVE,
    TECH_DECK,
)
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Call


def holding(*cards, **options):
    rig = Rig(**options)
    rig.give(*cards)
    return rig


@pytest.mark.rule("XC-05", "XC-36")
def test_a_card_works_in_its_owners_window_and_is_refreshed_each_round():
    rig = holding("Council Lobby", "Firestorm")
    rig.call(schedule.DEPLOY_SATELLITES, schedule.DEPLOY_INTERCEPTORS)
    assert not rig.can_use("Council Lobby")
    rig.do(DONE)
    assert not rig.can_use("Firestorm")
    rig.use("Council Lobby")
    assert rig.public.budget == 2 and not rig.can_use("Council Lobby")
    rig.resolve()
    rig.call()
    assert rig.can_use("Council Lobby")


@pytest.mark.rule("XC-26", "XC-36")
def test_a_card_needs_its_whole_cost_and_spends_the_oldest_salvage():
    rig = holding("Elerium")
    rig.call(schedule.END)
    assert rig.question.prompt is Prompt.FUND
    rig.salvage("Muton", "Sectoid")
    oldest = rig.public.salvage[0]
    rig.call(schedule.END)
    rig.use("Elerium")
    assert (rig.public.budget, rig.public.discards[ENEMY_DECK]) == (3, [oldest])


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
    rig.ufos[ORBIT], rig.panic[rig.public.hq] = 1, 5
    rig.call()
    assert not rig.can_use(card)
    rig.panic[rig.public.hq] = 4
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
def test_mission_control_moves_any_unit():
    rig = holding("Mission Control")
    rig.put(NA, G)
    rig.put(BASE, HEAVY, SNIPER)
    rig.call(schedule.END)
    for moves in ([*zones(NA), REMOVE], zones(AS), [*zones(BASE), REMOVE, *soldiers(SNIPER)]):
        rig.use("Mission Control")
        assert not {*zones(LAB_1, MISSION)} & {*rig.legal}
        rig.do(*moves)
    assert (rig.count(NA, G), rig.count(AS, G), rig.soldiers(BASE)) == (0, 1, [HEAVY])
    assert rig.count(ON_CARDS, K) == 3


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
    rig.panic, rig.ufos = [7, 2, 3, 0, 0, 0], [0, 2, 0, 0, 0, 0, 0]
    rig.crises("Sabotage", "Bank Run")
    rig.call(schedule.END)
    rig.use("Satellite Nexus")
    rig.use("EMP Burst")
    rig.do(*zones(SA))
    assert rig.ufos == [0, 0, 0, 0, 0, 0, 1] and not rig.can_use("Satellite Nexus")
    rig.use("Broadcast")
    assert rig.legal == zones(SA, EU)
    rig.do(*zones(EU))
    rig.use("Early Warning")
    assert rig.panic[EU] == 2 and "Bank Run is discarded." in rig.log()


@pytest.mark.rule("XC-36", "XC-43")
def test_the_central_officer_may_scan_before_a_scrambled_action():
    rig = holding("Uplink", "Mission Control")
    scrambled = Call(schedule.DEPLOY_INTERCEPTORS, scrambled=True)
    rig.call(scrambled, Call(schedule.WAVE, [AF, AF]))
    assert rig.state.seat == CENTRAL_OFFICER and not rig.can_use("Mission Control")
    assert rig.state.knowledge(CENTRAL_OFFICER).expected_at(AF) == 0
    rig.use("Uplink")
    assert rig.state.seat == COMMANDER and rig.state.knowledge(CENTRAL_OFFICER).expected_at(AF) == 2


@pytest.mark.rule("XC-36")
def test_the_research_center_swaps_two_cards():
    rig = holding("Research Center")
    rig.call(schedule.NEW_TECH, schedule.END)
    hand, top = rig.hand, rig.deck(TECH_DECK)[-2:]
    rig.use("Research Center")
    rig.do(PICK, PICK)
    assert rig.hand == sorted(hand[2:] + top) and rig.public.discards[TECH_DECK] == hand[:2]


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
    assert (rig.public.round, rig.public.damage, len(rig.public.salvage)) == (2, 0, 1)


@pytest.mark.rule("XC-36")
def test_cards_after_a_loss_reroll_the_alien_die_and_save_elites_first():
    rig = holding("Carapace", "Revive")
    rig.invade("Muton Elite")
    rig.put(BASE, ASSAULT, HEAVY + ELITE)
    rig.resolve()
    rig.roll(0, 8)
    assert rig.question.prompt is Prompt.BEFORE_ROLL
    rig.roll(0, 1)
    rig.state.rng.script([1])
    rig.use("Carapace")
    assert rig.public.attempt.alien == 2
    rig.use("Revive")
    assert rig.soldiers(BASE) == [HEAVY + ELITE]


def use_up(rig, name):
    for uses in range(1000):
        if not rig.can_use(name):
            return uses
        rig.use(name)
    pytest.fail(f"{name} can be used without end")


@pytest.mark.rule("XC-36")
def test_a_card_that_is_not_exhausted_works_as_often_as_it_is_paid_for():
    rig = holding("Satellite Nexus", "Laboratory")
    rig.ufos[AF] = 10
    rig.call(schedule.DEPLOY_SATELLITES)
    assert use_up(rig, "Satellite Nexus") == 8 and rig.count(RESERVE, K) == 0
    rig.salvage(*["Sectoid"] * 5)
    rig.research(LAB_1, "Firestorm")
    rig.put(LAB_1, SCI)
    rig.resolve()
    assert use_up(rig, "Laboratory") == 5 and rig.dice == 6


@pytest.mark.rule("XC-36")
@pytest.mark.parametrize(
    ("cost", "effect", "uses"),
    [
        ("", "credit(1)", 3),
        ("interceptor", "credit(1), recruit(interceptor, 1)", 8),
        ("salvage", "credit(1), salvage(1)", 300),
    ],
)
def test_no_card_works_without_end_even_if_it_is_free_or_pays_for_itself(
    cost, effect, uses, tmp_path
):
    card = f'mint: {{owner: commander, window: timed, cost: [{cost}], effect: "{effect}"}}'
    text = (DATA / "cards" / "base.yaml").read_text()
    (tmp_path / "cards.yaml").write_text(text.replace("  officer_training:", f"  {card}\n  #"))
    rig = holding("Mint", cards=tmp_path / "cards.yaml")
    rig.salvage("Sectoid")
    rig.set_deck(ENEMY_DECK, [0] * 299)
    rig.call()
    assert use_up(rig, "Mint") == uses == rig.public.budget
