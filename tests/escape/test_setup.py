"""The deal, the starts and the order of turns."""

import pytest
from escape_rig import ALIEN, CREW, Rig, load

import xenogym
from xenogym.envs.escape.model.components import SectorCard

rule = pytest.mark.rule


@rule("ESC-01")
@pytest.mark.parametrize(("players", "humans"), [(2, 1), (3, 1), (5, 2), (8, 4), (16, 8)])
def test_half_the_players_rounded_down_are_human(players, humans):
    state = load(players=players).new_state(1)
    assert [state.side(seat) for seat in range(players)].count("marines") == humans


@rule("ESC-01")
@pytest.mark.parametrize("players", [1, 17])
def test_other_player_counts_are_refused(players):
    with pytest.raises(xenogym.InputError, match="players"):
        load(players=players)


@rule("ESC-02")
def test_characters_are_dealt_at_random_from_the_edition_in_use():
    def dealt(**options):
        states = [load(**options).new_state(seed) for seed in range(300)]
        return {state.position.secrets.players[0].character for state in states}

    assert dealt(players=8) == {ALIEN, *CREW}
    assert len(dealt(players=9)) == len(dealt(combined=True)) == 9


@rule("ESC-02")
def test_an_alien_does_not_know_its_fellows():
    assert Rig("AAHH").state.text(0) == Rig("AHHA").state.text(0)
    assert (Rig("AAHH").state.observe(0) == Rig("AHHA").state.observe(0)).all()


@rule("ESC-03")
def test_each_side_begins_on_its_start():
    state = load().new_state(3)
    for seat, player in enumerate(state.position.secrets.players):
        start = state.game.variant.zone.label(player.sector)
        assert start == {"marines": "A01", "aliens": "A04"}[state.side(seat)]


@rule("ESC-03")
def test_several_starts_are_dealt_at_random(tmp_path):
    (tmp_path / "two.txt").write_text("H o o 1\nH x o A\n")
    game = load(zone=tmp_path / "two.txt", players=2)
    deals = [game.new_state(seed).position.secrets.players for seed in range(20)]
    humans = [player for players in deals for player in players if player.human]
    assert {game.variant.zone.label(human.sector) for human in humans} == {"A01", "A02"}


@rule("ESC-04")
def test_seats_take_turns_in_order_for_39_rounds():
    rig, turns = Rig(), []
    while not rig.state.over:
        turns.append(rig.state.seat)
        rig.stack(SectorCard.SILENCE).state.apply(rig.state.legal_actions()[0])
    assert turns == [seat for _ in range(39) for seat in range(4) for _phase in range(4)]
    assert rig.state.result().rounds == 39


def test_more_than_eight_players_double_the_decks():
    boxes = [load(players=players).new_state(0).position.secrets for players in (8, 9)]
    assert [(len(box.sector_deck), len(box.item_deck)) for box in boxes] == [(25, 12), (50, 24)]
