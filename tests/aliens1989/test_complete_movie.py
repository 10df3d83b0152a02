"""The branches of the complete movie."""

import pytest
from aliens_rig import DEAD, DOWN, WOUNDED, Rig

from xenogym.envs.aliens1989.model.components import Health, Hold, Weapon
from xenogym.envs.aliens1989.rules.public import Operations
from xenogym.envs.core.engine.sentinels import NOWHERE

rule = pytest.mark.rule
HEALTHY = Health.HEALTHY


def after_the_reactor_room(*rolls, **options):
    """Hicks gets out, Apone is carried off alive, and the rest of the nine are dead."""
    rig = Rig({"hicks": "B01", "apone": "N12"}, scenario="complete_movie", **options).held("apone")
    return rig.aliens_move().rolls(*rolls).do("A01")


def ship_saved(**options):
    return after_the_reactor_room(9, **options).do("draw").rolls(0, 9).do("fire at B01, aim 2")


def squad(rig):
    return {rig.variant.cards[number].key for number in rig.position.public.order}


@rule("A89-62")
def test_with_the_ship_the_survivors_choose_and_each_trip_is_made_once():
    rig = ship_saved()
    assert rig.names() == ["leave the planet", "go back for the captives", "hunt the Queen"]
    rig.do("go back")
    assert squad(rig) == {"hicks", "gorman", "ripley", "burke", "ferro", "spunkmeyer"}
    assert (
        rig["apone"].square == rig.position.public.map().lair.cocoons[2]
        and rig["hicks"].reloads > 1
    )
    assert rig.do("send").names() == ["leave the planet", "hunt the Queen"]
    assert {"newt", "bishop"} < squad(rig.do("hunt")) and rig.do("send").state.over


@rule("A89-62", "A89-85")
def test_without_the_ship_operations_follows_with_the_weapons_carried():
    rig = after_the_reactor_room(0).rolls(0).do("draw")
    assert squad(rig) == {"hicks", "gorman", "ripley", "burke", "newt"}
    assert (rig["hicks"].weapon, rig["hicks"].reloads) == (Weapon.SHOTGUN, 1)
    ejected = after_the_reactor_room(0, ferro_eject=True).rolls(6, 9).do("roll", "eject")
    assert "ferro" in squad(ejected) and ejected["ferro"].weapon is Weapon.PISTOL


@rule("A89-62")
@pytest.mark.parametrize(
    ("carried_off", "ripley", "offered"),
    [(True, WOUNDED, True), (True, DOWN, False), (False, HEALTHY, False)],
)
def test_the_rescue_needs_newt_carried_off_and_ripley_on_her_feet(carried_off, ripley, offered):
    rig = after_the_reactor_room(0).rolls(0).do("draw")
    position = rig.position
    position.public.operations, position.aliens, position.public.turn = Operations(), [], 50
    for name in ("gorman", "burke", "ripley"):
        rig[name].square, rig[name].escaped = NOWHERE, True
    rig["hicks"].square = rig.square("X04")
    rig.hurt("ripley", ripley).held("newt", Hold.GRABBED if carried_off else Hold.IN_COMBAT)
    rig.rolls(0).aliens_move().do("Y04")
    assert rig.offers("go back for Newt") == offered != rig.state.over
    assert not offered or squad(rig.do("go back")) == {"ripley"}


@rule("A89-63")
def test_a_captive_who_is_not_rescued_at_once_is_doomed_but_can_fight():
    assert not ship_saved().do("go back")["apone"].doomed
    late = ship_saved().do("hunt", "send", "go back")
    late["apone"].cut_loose = True
    assert late["apone"].doomed and "apone" in squad(late.aliens_move())


@rule("A89-63")
def test_a_facehuggers_victim_fights_on_and_scores_nothing():
    rig = ship_saved().do("hunt")
    rig["hicks"].doomed = True
    rig.hurt("hicks", DOWN).do("send", "go back")
    assert rig["hicks"].health is WOUNDED and rig.do("send").state.result().points == 20


@rule("A89-61", "A89-63")
@pytest.mark.parametrize(
    ("dead", "queen", "points", "outcome"),
    [
        ("gorman burke ferro spunkmeyer", False, 18, "loss"),
        ("gorman ferro spunkmeyer", False, 19, "win"),
        ("hicks ripley newt gorman ferro spunkmeyer bishop", True, 1, "win"),
    ],
)
def test_more_than_18_points_or_a_dead_queen_wins(dead, queen, points, outcome):
    rig = ship_saved()
    for name in dead.split():
        rig.hurt(name, DEAD)
    rig.position.public.story.queen_dead = queen
    state = rig.do("leave").state
    assert (state.result().points, state.outcomes()) == (points, [outcome])
    assert state.returns() == [(points / 48 + queen) / 2]
