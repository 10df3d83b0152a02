"""Set-up, movement, noise and attacks, and the beginner game."""

from collections import Counter

import pytest
from escape_rig import ALIEN, CREW, Rig, load

import xenogym
from xenogym.envs.escape.model.components import Item, SectorCard
from xenogym.envs.escape.rules.public import Phase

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
        return {state.ship.players[0].character for state in states}

    assert dealt(players=8) == {ALIEN, *CREW}
    assert len(dealt(players=9)) == len(dealt(combined=True)) == 9


@rule("ESC-02")
def test_an_alien_does_not_know_its_fellows():
    assert Rig("AAHH").state.text(0) == Rig("AHHA").state.text(0)
    assert (Rig("AAHH").state.observe(0) == Rig("AHHA").state.observe(0)).all()


@rule("ESC-03")
def test_each_side_begins_on_its_start():
    state = load().new_state(3)
    for seat, player in enumerate(state.ship.players):
        start = state.game.rules.zone.label(player.sector)
        assert start == {"marines": "A01", "aliens": "A04"}[state.side(seat)]


@rule("ESC-03")
def test_several_starts_are_dealt_at_random(tmp_path):
    (tmp_path / "two.txt").write_text("H o o 1\nH x o A\n")
    game = load(zone=tmp_path / "two.txt", players=2)
    players = [player for seed in range(20) for player in game.new_state(seed).ship.players]
    assert {game.rules.zone.label(one.sector) for one in players if one.human} == {"A01", "A02"}


@rule("ESC-04")
def test_seats_take_turns_in_order_for_39_rounds():
    rig, turns = Rig(), []
    while not rig.state.over:
        turns.append(rig.state.seat)
        rig.stack(SectorCard.SILENCE).state.apply(rig.state.legal_actions()[0])
    assert turns == [seat for _ in range(39) for seat in range(4) for _phase in range(4)]
    assert rig.state.result().rounds == 39


@rule("ESC-05")
def test_a_human_must_move_one_step_and_an_alien_one_or_two():
    rig = Rig().put("C02", "C02")
    around = {"B01", "B02", "C01", "C03", "D01", "D02"}
    assert rig.sectors() == around and len(rig.names()) == 6
    two_steps = {"A02", "A03", "B03", "C04", "D03", "E01", "E02", "E03"}
    assert rig.skip_to(1).sectors() == around | two_steps


@rule("ESC-05")
def test_moves_are_secret():
    first, second = (Rig().do(step).finish_turn() for step in ("A02", "B01"))
    assert first.state.text(1) == second.state.text(1)
    assert (first.state.observe(1) == second.state.observe(1)).all()
    assert first.state.text(0) != second.state.text(0)


@rule("ESC-06")
def test_no_move_enters_or_crosses_a_start(tmp_path):
    (tmp_path / "wall.txt").write_text("o 1\nH o\n. .\nx .\nA .\nx .\nx .\n")
    rig = Rig(zone=tmp_path / "wall.txt").put("A01", "A06")
    assert rig.sectors() == {"B01"}
    assert rig.skip_to(1).sectors() == {"A07"}


@rule("ESC-06")
def test_only_humans_stop_on_pods():
    rig = Rig().put("F01", "F01")
    assert {"G01", "G02"} <= rig.sectors()
    assert not any(label.startswith("G") for label in rig.skip_to(1).sectors())


@rule("ESC-07")
def test_pods_and_players_can_be_crossed_but_gaps_cannot(tmp_path):
    (tmp_path / "line.txt").write_text("H A\nx .\n1 .\nx .\n. .\nx .\n")
    rig = Rig(zone=tmp_path / "line.txt").put("A02", "A04")
    assert rig.skip_to(1).sectors() == {"A02"}


@rule("ESC-07")
def test_a_player_with_no_move_stays_and_draws_nothing(tmp_path):
    (tmp_path / "dead_end.txt").write_text("H A\nx .\n1 .\no .\n2 .\n")
    rig = Rig(zone=tmp_path / "dead_end.txt").put("A02").give(0, Item.ADRENALINE)
    rig.public.open_pods = 0b10
    assert rig.refresh().names() == ["stay put", "move to A04 with Adrenaline"]
    rig.do("stay put").finish_turn()
    assert rig.where(0) == "A02" and rig.log(1)[-1] == "player_0 draws no card."


@rule("ESC-08")
def test_only_a_dangerous_sector_draws_a_card_and_all_can_tell():
    safe = Rig().put("C02").stack(SectorCard.SILENCE).do("C03").finish_turn()
    dangerous = Rig().put("C02").stack(SectorCard.SILENCE).do("C01").finish_turn()
    assert (len(safe.ship.sector_deck), len(dangerous.ship.sector_deck)) == (9, 8)
    assert safe.log(1)[-1] == "player_0 draws no card."
    assert dangerous.log(1)[-1] == "player_0 announces silence."


@rule("ESC-09")
def test_what_each_card_lets_a_player_announce():
    def drawn(card):
        return Rig().put("C02").stack(card).do("C01", "pass")

    assert drawn(SectorCard.OWN_NOISE).names() == ["announce noise in C01"]
    assert drawn(SectorCard.SILENCE).names() == ["announce silence"]
    anywhere = {f"{column}0{row}" for column in "ABCDEF" for row in "1234"} - {"A01", "A04"}
    assert drawn(SectorCard.ANY_NOISE).sectors() == anywhere


@rule("ESC-09", "ESC-10")
def test_a_lie_sounds_like_the_truth():
    truth = Rig().put("C02").stack(SectorCard.OWN_NOISE).do("C01", "pass", "C01", "pass")
    lie = Rig().put("C02").stack(SectorCard.ANY_NOISE).do("B02", "pass", "C01", "pass")
    assert truth.state.text(1) == lie.state.text(1)


@rule("ESC-10")
def test_the_sector_deck_is_rebuilt_only_when_a_draw_finds_it_empty():
    rig, sizes = Rig(scenario="beginner"), []
    for _ in range(26):
        rig.skip_to(0).put("C02").do("C01").finish_turn()
        sizes.append(len(rig.ship.sector_deck))
    assert rig.public.silences == (rig.ship.players[0].cards_drawn[-1] is SectorCard.SILENCE)
    assert sizes == [*range(24, -1, -1), 24]
    cards = Counter(card.name for card in rig.ship.players[0].cards_drawn[:25])
    expected = {"OWN_NOISE": 6, "OWN_NOISE_ICON": 4, "ANY_NOISE": 6, "ANY_NOISE_ICON": 4}
    assert cards == expected | {"SILENCE": 5}


def test_more_than_eight_players_double_the_decks():
    ships = [load(players=players).new_state(0).ship for players in (8, 9)]
    assert [(len(one.sector_deck), len(one.item_deck)) for one in ships] == [(25, 12), (50, 24)]


@rule("ESC-11")
def test_an_alien_attacks_once_after_moving_and_draws_no_card():
    rig = Rig().skip_to(1)
    assert not any(name.startswith("attack") for name in rig.names())
    rig.do("B03", "attack B03", "pass")
    assert rig.log(0)[-1] == "player_1 attacks B03."
    assert len(rig.ship.sector_deck) == 25
    assert rig.public.phase is Phase.END and rig.names() == ["end the turn"]


@rule("ESC-11")
def test_nobody_attacks_on_a_pod_or_a_start():
    on_pod = Rig().put("F01").give(0, Item.ATTACK).pods_give("red").do("G01")
    assert on_pod.names() == ["keep quiet"]
    rig = Rig().give(0, Item.ATTACK, Item.TELEPORT).do("A02", "pass", "pass", "use Teleport")
    assert rig.names() == ["end the turn"]


@rule("ESC-12")
def test_an_attack_kills_everyone_else_there():
    rig = Rig().put("B03", None, "B02", "B03").give(0, Item.SEDATIVES).strike(1, "B03")
    assert [rig.status(seat).aboard for seat in range(4)] == [False, True, True, False]
    assert "player_0 is killed, and was the Captain." in rig.log(2)
    assert "player_3 is killed, and was an alien." in rig.log(2)
    assert rig.hand(0) == [] and rig.ship.players[0].discards == (Item.SEDATIVES,)
    rig.finish_turn().do("A02").finish_turn()
    assert rig.state.seat == 1


@rule("ESC-13")
def test_in_the_beginner_game_the_first_human_on_a_pod_wins_alone():
    rig = Rig(scenario="beginner").put("F01").pods_give("red").do("G01")
    assert rig.state.outcomes() == ["win", "loss", "loss", "loss"]


@rule("ESC-13")
def test_the_beginner_game_has_no_items_and_no_feeding():
    rig = Rig(scenario="beginner").put("C02").stack(SectorCard.OWN_NOISE_ICON)
    rig.do("B02").finish_turn()
    assert rig.hand(0) == []
    rig.strike(1, "B02")
    assert not rig.status(0).aboard and not rig.status(1).fed


@rule("ESC-14")
def test_beginner_aliens_win_by_time_or_by_killing_and_the_dead_share_it():
    assert Rig(scenario="beginner").idle_to_the_end().state.returns() == [-1, 1, -1, 1]
    rig = Rig(scenario="beginner").put("B03", None, "B03", "B03").strike(1, "B03")
    assert rig.state.outcomes() == ["loss", "win", "loss", "win"]


@rule("ESC-14")
def test_play_goes_on_with_no_alien_alive():
    rig = Rig("HA").put("C02", "C01").give(0, Item.ATTACK).strike(0, "C01").finish_turn()
    assert not rig.status(1).aboard and rig.state.seat == 0
    assert rig.idle_to_the_end().state.outcomes() == ["loss", "win"]
