"""Rolling at the table: the stated chances, the dice, and where a run of rolls stops."""

import pytest
from xcom_rig import ASSAULT, EU, HEAVY, LAB_1, LAB_2, SCI, G, Rig
from xcom_table_rig import cards_of, dice, labels, offer, run

from xenogym.envs.core import Rng
from xenogym.envs.xcom.analysis import odds
from xenogym.envs.xcom.display import chances
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules import units
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import panic


def dogfight(*cards, ufos=2):
    rig = Rig()
    rig.give(*cards)
    panic.add_ufos(rig.position, EU, ufos)
    for _ in range(2):
        units.assign(rig.position, G, EU)
    rig.resolve()
    return rig


def test_a_roll_states_its_exact_chance_and_risk():
    roll = offer(dogfight().state, "Roll 2 dice")
    assert roll.chance == pytest.approx(1 / 9) and roll.risk == "13% to lose 2 interceptors."
    for threat in range(1, 6):
        plain, burst = (chances.Roll(3, 3, 2, threat, is_burst) for is_burst in (False, True))
        assert chances.rolling_on(plain)[0] == pytest.approx(odds.clear(3, 2, threat))
        assert chances.rolling_on(burst)[0] == pytest.approx(odds.burst(3, 2, threat))


@pytest.mark.parametrize("label", ["Roll on until done", "Roll on until the threat"])
def test_the_chances_of_a_run_are_its_frequencies(label):
    rig = dogfight("Plasma Cannon", ufos=3)
    rig.use("Plasma Cannon")
    stated, trials, wins, losses = offer(rig.state, label), 500, 0, 0
    for seed in range(trials):
        state = rig.state.clone()
        state.position.rng = Rng(seed)
        run(state, label)
        this_round = "\n".join(state.events(0)).partition("Round 2")[0]
        wins += this_round.count("is destroyed") == 3
        losses += "is lost" in this_round
    assert wins / trials == pytest.approx(stated.chance, abs=0.05)
    assert 100 * losses / trials == pytest.approx(int(stated.risk.partition("%")[0]), abs=5)


def test_a_run_of_rolls_stops_at_its_threat_and_where_a_card_could_help():
    rig = dogfight("Defence Matrix")
    rig.state.rng.script(dice(*[("--", 8)] * 4, ("--", 1)))
    assert run(rig.state, "Roll on until the threat is 4") == 3 and rig.threat == 4
    assert run(rig.state, "Roll on until done") == 2 and rig.question.prompt is Prompt.AFTER_ROLL
    assert offer(rig.state, "Accept").confirm


def test_a_run_takes_one_lab_or_all_of_them():
    for label, steps, zone in [("Roll on until done", 1, LAB_2), ("Roll on for every lab", 3, EU)]:
        rig = Rig()
        rig.research(LAB_1, "Scope")
        rig.research(LAB_2, "Revive")
        rig.ufos[EU] = 1
        for place, unit in [(LAB_1, SCI), (LAB_2, SCI), (EU, G)]:
            rig.put(place, unit)
        rig.resolve()
        rig.state.rng.script(dice(("H", 8), ("-", 8), ("H", 8)))
        assert (run(rig.state, label), rig.question.zone) == (steps, zone)


def test_an_attack_stops_when_its_enemy_is_dead():
    rig = Rig()
    rig.invade("Sectoid", "Sectoid", "Sectoid")
    rig.put(box.BASE, ASSAULT)
    rig.resolve()
    rig.state.rng.script(dice(("--", 8), ("H-", 8)))
    assert run(rig.state, "Roll on to kill the Sectoid (enemy 1)") == 4
    assert rig.question.prompt is Prompt.NEXT_ENEMY and rig.public.base_row.size == 2


def test_every_roll_shows_its_dice_and_a_loss_is_worded_apart():
    rig = dogfight()
    rig.roll(1, 2)
    assert cards_of(rig.state)["The roll for Europe"].status == "Safe"
    rig.roll(0, 2)
    assert cards_of(rig.state)["The roll for Europe"].status == "A loss"
    safe, fatal = [line for line in rig.game.presenter.story(rig.state, 0) if line.dice]
    assert [die.is_hit for die in safe.dice] == [True, False, True] and "Safe" in safe.text
    assert [die.is_hit for die in fatal.dice] == [False] * 3 and "A loss" in fatal.text


def test_rolling_through_the_round_uses_cards_and_asks_before_a_gamble():
    rig = Rig()
    rig.give("Laboratory", "Xenobiology", "Blaster")
    rig.salvage("Sectoid", "Sectoid")
    rig.research(LAB_1, "Foundry")
    rig.ufos[EU] = 1
    rig.put(LAB_1, SCI)
    rig.put(EU, G)
    rig.resolve()
    rerolled = [5, 0]
    rig.state.rng.script([*dice(("--", 8)), *rerolled, *dice(("H", 8), *[("-", 8)] * 3)])
    run(rig.state, "Roll on through the round")
    assert cards_of(rig.state)["Xenobiology"].status == "Used" and len(rig.public.salvage) == 1
    assert (rig.question.zone, rig.threat) == (EU, 4)


def test_rolling_through_the_round_keeps_cards_for_the_final_mission():
    for is_manned in (False, True):
        rig = Rig()
        rig.give("Alloy Cannon")
        rig.invade("Sectoid")
        rig.final("Sectoid")
        rig.put(box.BASE, ASSAULT)
        rig.put(box.FINAL_MISSION, *[HEAVY] * is_manned)
        rig.resolve()
        assert ("Roll on through the round, with cards" in labels(rig.state)) != is_manned
