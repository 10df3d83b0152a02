"""Who knows what, and drawing the rest afresh."""

import pytest
from xcom_rig import AF, Rig, new_ufos, zones

import xenogym
from xenogym.envs.core import NO_CARD
from xenogym.envs.xcom.model.actions import BUY_ENEMY, DONE, PICK
from xenogym.envs.xcom.model.components import (
    CARDS,
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    CRISIS_DECK,
    ENEMY_DECK,
    FIRST_TECH,
    INVADER,
    MISSION,
    MISSION_DECK,
    SQUAD_LEADER,
    TECH_DECK,
)
from xenogym.envs.xcom.rules.legal import legal_actions
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS
from xenogym.testing.play import positions, sight


@pytest.mark.rule("XC-43", "XC-48")
@pytest.mark.parametrize("table_talk", [False, True])
def test_each_secret_is_its_roles_unless_the_table_talks(table_talk):
    state = xenogym.load("xcom", alien_control="hive", table_talk=table_talk).new_state(0)
    state.apply(*zones(AF))
    while state.seat == INVADER:
        state.apply(DONE)
    secrets = {"In hand": CHIEF_SCIENTIST, "On offer": SQUAD_LEADER, "forecast": CENTRAL_OFFICER}
    for words, role in secrets.items():
        told = [seat for seat in range(5) if words in state.text(seat)]
        assert told == ([0, 1, 2, 3] if table_talk else [role])
    assert [seat for seat in range(5) if "You buy" in state.text(seat)] == [INVADER]


@pytest.mark.rule("XC-48")
@pytest.mark.parametrize("control", ["auto", "hive"])
def test_at_every_decision_each_seat_sees_the_same_in_a_redrawn_world(control):
    game = xenogym.load("xcom", alien_control=control, table_talk=False, difficulty="hard")
    for moment, state in enumerate(positions(game, 1, "scripted(blunder=0.1)")):
        for seat in range(len(game.seats)):
            world = state.resample(seat, moment)
            assert world.observe(seat).tobytes() == state.observe(seat).tobytes()
            assert world.board_text(seat) == state.board_text(seat)
        world.check_invariants()


@pytest.mark.rule("XC-47", "XC-48")
def test_the_legal_actions_come_from_knowledge_that_holds_no_other_seats_secret():
    game = xenogym.load("xcom", alien_control="hive", table_talk=False)
    for moment, state in enumerate(positions(game, 1, "random")):
        if not state.over:
            known = state.resample(state.seat, moment).knowledge(state.seat)
            assert legal_actions(known) == state.legal_actions()
        for seat in range(INVADER):
            assert state.knowledge(seat).orders is NO_ORDERS
            assert seat == CHIEF_SCIENTIST or not state.knowledge(seat).hand


@pytest.mark.rule("XC-06", "XC-48")
def test_a_redrawn_world_has_new_secrets_but_keeps_what_went_under_a_deck():
    game = xenogym.load("xcom", table_talk=False)
    state = next(
        state for state in positions(game, 0, "scripted") if state.position.public.round == 2
    )
    worlds = [state.resample(COMMANDER, seed).position.secrets for seed in range(8)]
    under = state.position.secrets.decks[CRISIS_DECK].cards()[:2]
    assert all(world.decks[CRISIS_DECK].cards()[:2] == under for world in worlds)
    for secret in (
        lambda world: world.hand.cards(),
        lambda world: world.offer.cards(),
        lambda world: world.decks[ENEMY_DECK].cards(),
        lambda world: new_ufos(world.queue),
        lambda world: [call.action for call in world.queue],
    ):
        assert len({tuple(secret(world)) for world in worlds}) > 4


@pytest.mark.rule("XC-30", "XC-48")
def test_a_face_down_enemy_is_not_on_the_table_and_is_redrawn():
    rig = Rig()
    rig.stack(MISSION_DECK, "Mine Assault")
    rig.deal("Scope")
    rig.call(schedule.CHOOSE_MISSION, schedule.LAB_1)
    rig.do(PICK)
    slots = rig.state.knowledge(SQUAD_LEADER).public.slots(MISSION)
    assert [(slot.face_down, slot.task, slot.enemy) for slot in slots] == [
        (True, None, NO_CARD)
    ] * 3
    worlds = [rig.state.resample(SQUAD_LEADER, seed).position.secrets for seed in range(8)]
    assert len({tuple(world.face_down.cards()) for world in worlds}) > 4


@pytest.mark.rule("XC-06", "XC-48")
def test_a_card_that_went_under_its_deck_is_followed_into_the_hand():
    rig = Rig(table_talk=False)
    scope = rig.take(TECH_DECK, "Scope")
    rig.set_deck(TECH_DECK, rig.deck(TECH_DECK)[:5])
    rig.public.discards[TECH_DECK].append(scope)
    rig.resolve()
    assert scope in rig.hand and rig.state.knowledge(COMMANDER).hand == 0
    rig.set_deck(TECH_DECK, [card for card in range(FIRST_TECH, CARDS) if card not in rig.hand])
    hands = [rig.state.resample(COMMANDER, seed).position.secrets.hand.cards() for seed in range(8)]
    assert all(scope in hand for hand in hands) and len(set(map(tuple, hands))) > 4


@pytest.mark.rule("XC-47", "XC-48")
def test_xcom_cannot_see_the_invader_plan():
    state = xenogym.load("xcom", alien_control="hive").new_state(0)
    before = sight(state, CENTRAL_OFFICER)
    state.apply(BUY_ENEMY)
    state.apply(*zones(AF))
    assert state.seat == INVADER and sight(state, CENTRAL_OFFICER) == before
