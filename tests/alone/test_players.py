"""How the scripted players and the bots of older rules answer the prompts."""

import pytest
from alone_rig import Rig, load

import xenogym
from xenogym.envs.alone.model import actions
from xenogym.envs.core.engine.internals import shortlist_for_bot
from xenogym.evaluate.usage import Usage


def for_an_old_bot(rig):
    return list(map(rig.state.describe, shortlist_for_bot(rig.state.view(rig.state.seat), 1)))


def scripted_choice(rig):
    action = xenogym.agent("scripted", rig.game, seed=0).act(rig.state.view(rig.state.seat))
    return rig.state.describe(action)


@pytest.mark.parametrize("name", ["scripted", "novice"])
@pytest.mark.parametrize("rules_version", [1, 2])
def test_the_agents_play_under_all_rules_and_each_move_is_of_a_listed_kind(name, rules_version):
    game = load(rules_version=rules_version)
    usage, agents = Usage(), {side: xenogym.agent(name, game, side) for side in game.sides}
    for seed in range(3):
        usage.play(game, agents, seed)
    assert set(usage.offered) == set(game.action_kinds())
    assert (usage.taken["face down at an action"] > 0) == (rules_version == 2)


def test_scripted_evil_takes_every_deck():
    game, taken = load(), set()
    for seed in range(12):
        state, evil = game.new_state(seed), xenogym.agent("scripted", game, seed=seed)
        while not state.position.public.progress.decks:
            state.apply(evil.act(state.view(state.seat)))
        taken.update(state.position.public.progress.decks)
    assert taken == {0, 1, 2, 3}


def test_an_old_bot_plays_face_down_only_as_a_turn_ends():
    rig = Rig(hand="loose_floor").do("move east", wait=True)
    assert for_an_old_bot(rig) == ["pass", "play Loose Floor: -1 life"]
    rig.state.apply(actions.PASS)
    assert for_an_old_bot(rig) == ["pass", "play Loose Floor face down"]


def test_an_old_bot_aims_at_the_nearest_and_scripted_at_the_likelier_kill():
    rig = Rig().give("shock_ammo").reveal(10)
    rig.add("spore", 9), rig.add("spore", 10)
    rig.add("spore", 9).wounds = 1
    rig.map.touch(9)
    rig.settle().do("fight the Spore with 1")
    wounded = "aim at the Spore (1 wounded), here (56% to kill)"
    assert len(rig.moves()) == 3 and for_an_old_bot(rig) == [wounded] == [scripted_choice(rig)]


def test_the_spare_charge_goes_on_the_best_item():
    rig = Rig().give("medkit").give("flare").give("tracer_ammo")
    rig.position.secrets.piles.items = [rig.item("mapper")]
    rig.do("search", "dismantle the Flare", "improve the Tracer")
    assert for_an_old_bot(rig) == ["charge the Medkit"] == [scripted_choice(rig)]
    assert rig.feature("charge the Med", "charge_value") > rig.feature(
        "charge the T", "charge_value"
    )


def test_the_creature_that_would_hurt_most_is_pulled():
    rig = Rig(hand="blood_scent")
    rig.add("spore", 9), rig.add("worm", 47), rig.add("worm", 10)
    rig.do("fight", "pass", "play Blood Scent", dice="HM", wait=True)
    assert for_an_old_bot(rig) == ["pull Worm 2 from lower C3"] == [scripted_choice(rig)]
