"""The scenario `by_the_book`: face-down items and the humans' powers."""

import pytest
from escape_rig import ALIEN, Rig, load

import xenogym
from xenogym.envs.escape.model.components import Character, Item, SectorCard
from xenogym.evaluate.usage import Usage

rule = pytest.mark.rule


def book(character, seed=0):
    cast = [character, ALIEN, Character.MEDIC if character is Character.PILOT else Character.PILOT]
    return Rig([*cast, ALIEN], "by_the_book", seed, combined=True)


@rule("ESC-33")
def test_adrenaline_and_sedatives_look_alike_at_every_moment():
    runner = book(Character.SOLDIER).put("C02").give(0, Item.ADRENALINE)
    sleeper = book(Character.SOLDIER).put("C02").give(0, Item.SEDATIVES)
    for run, sleep in [("E01", "C01"), ("pass", "use Sedatives"), ("pass", "pass")]:
        assert runner.do(run).state.text(1) == sleeper.do(sleep).state.text(1)
        assert (runner.state.observe(1) == sleeper.state.observe(1)).all()
    assert "player_0 uses an item face down." in runner.log(1) and runner.status(0).items == 0


@rule("ESC-33")
def test_attacks_are_declared_and_three_items_are_still_shown():
    rig = book(Character.SOLDIER).put("B02").give(0, Item.ATTACK, Item.SPOTLIGHT, Item.TELEPORT)
    rig.give(0, Item.DEFENCE).strike(1, "B02").strike(0, "C02")
    rig.do("pass", "use Spotlight", "F04", "use Teleport")
    assert rig.public.shown_discards == (Item.DEFENCE, Item.SPOTLIGHT, Item.TELEPORT)
    assert "player_0 attacks C02." in rig.log(1)


@rule("ESC-34")
def test_the_captain_skips_the_first_card_only():
    rig = book(Character.CAPTAIN).put("C02").stack(SectorCard.OWN_NOISE).do("C01").finish_turn()
    assert rig.log(1)[-1] == "player_0 draws no card."
    assert rig.skip_to(0).do("D01").finish_turn().log(1)[-1] == "player_0 announces noise in D01."


@rule("ESC-35")
@pytest.mark.parametrize(("scenario", "start"), [("by_the_book", "A04"), ("standard", "A01")])
def test_the_psychologist_begins_among_the_aliens(scenario, start):
    position = load(scenario, players=8).new_state(0).position
    (psychologist,) = [
        player for player in position.secrets.players if player.character is Character.PSYCHOLOGIST
    ]
    assert position.variant.zone.label(psychologist.sector) == start


@rule("ESC-36")
def test_the_pilot_uses_one_teleport_three_times():
    rig = book(Character.PILOT).give(0, Item.TELEPORT)
    hands = [len(rig.skip_to(0).put("C02").do("use Teleport").hand(0)) for _ in range(3)]
    assert hands == [1, 1, 0]
    assert "player_0 is the Pilot." in rig.log(1)


@rule("ESC-37")
@pytest.mark.parametrize(("character", "keeps"), [(Character.SOLDIER, 1), (Character.PILOT, 0)])
def test_the_soldier_keeps_four_items(character, keeps):
    rig = book(character).give(0, *[Item.SEDATIVES] * 4).do("A02", "pass", "pass")
    assert rig.names() == [["discard Sedatives"], ["end the turn"]][keeps]


@rule("ESC-38")
@pytest.mark.parametrize(
    ("card", "items"), [(SectorCard.SILENCE, 1), (SectorCard.OWN_NOISE_ICON, 0)]
)
def test_silence_gives_items_and_icons_do_not(card, items):
    assert (
        len(book(Character.SOLDIER).put("C02").stack(card).do("C01").finish_turn().hand(0)) == items
    )


@rule("ESC-39")
def test_the_first_officer_stays_put_once_and_it_looks_like_a_safe_move():
    stays = book(Character.FIRST_OFFICER).put("C02").do("stay put").finish_turn()
    moves = book(Character.FIRST_OFFICER).put("C02").do("C03").finish_turn()
    assert stays.where(0) == "C02" and stays.log(1) == moves.log(1)
    assert "stay put" not in stays.skip_to(0).names() and "stay put" in moves.skip_to(0).names()


@rule("ESC-40")
def test_the_co_pilot_teleports_once_without_a_card():
    rig = book(Character.CO_PILOT).put("C02").give(0, Item.TELEPORT).do("use Teleport")
    assert rig.skip_to(0).put("C02").do("teleport without a card").where(0) == "A01"
    assert rig.status(0).items == 0
    assert all(name.startswith("move") for name in rig.skip_to(0).put("C02").names())


@rule("ESC-41")
def test_the_engineer_takes_the_better_of_two_pod_cards():
    lucky = book(Character.ENGINEER).put("F01").pods_give("red", "green").do("G01")
    assert lucky.status(0).escaped and (lucky.public.greens, lucky.public.reds) == (2, 3)
    unlucky = book(Character.ENGINEER).put("F01").pods_give("red", "red").do("G01")
    assert unlucky.status(0).aboard and (unlucky.public.greens, unlucky.public.reds) == (3, 2)
    assert book(Character.SOLDIER).put("F01").pods_give("red", "green").do("G01").status(0).aboard


@rule("ESC-41", "ESC-25")
@pytest.mark.parametrize(
    ("cards", "shown", "left"),
    [
        (("green", "green"), "both green", (2, 3)),
        (("green", "red"), "one red and one green", (2, 3)),
        (("red", "red"), "both red", (3, 2)),
    ],
)
def test_the_table_sees_both_of_the_engineers_cards(cards, shown, left):
    rig = book(Character.ENGINEER).put("F01").pods_give(*cards).do("G01")
    told = [f"player_0 draws two pod cards: {shown}.", "player_0 is the Engineer."]
    assert rig.log(1)[-3:-1] == told and (rig.public.greens, rig.public.reds) == left


@rule("ESC-41")
def test_the_second_pod_card_comes_from_those_that_the_first_leaves():
    for seed in range(20):
        rig = book(Character.ENGINEER, seed).put("F01")
        rig.public.greens = rig.public.reds = 1
        assert "player_0 draws two pod cards: one red and one green." in rig.do("G01").log(1)


@rule("ESC-41")
def test_the_last_pod_card_is_drawn_alone_and_shows_nothing():
    rig = book(Character.ENGINEER).put("F01")
    rig.public.greens, rig.public.reds = 0, 1
    assert rig.do("G01").status(0).aboard and rig.status(0).character is None


@rule("ESC-41")
def test_whoever_draws_one_pod_card_is_never_imagined_as_the_engineer():
    rig = book(Character.SOLDIER)
    for sector in ("B01", "C01", "D01", "E01", "F01"):
        rig.skip_to(0).do(sector).finish_turn()
    rig.skip_to(0).pods_give("red").do("G01")
    worlds = [rig.state.resample(1, seed).position for seed in range(60)]
    imagined = {world.secrets.players[0].character for world in worlds}
    assert len(imagined) > 3 and Character.ENGINEER not in imagined


@rule("ESC-39")
def test_the_scripted_first_officer_sometimes_stays_put():
    game = load("by_the_book", zone="hooke", players=10)
    usage = Usage()
    for seed in range(4):
        usage.play(game, {side: xenogym.agent("scripted", game, side) for side in game.sides}, seed)
    assert 0 < usage.taken["power: stay put"] < usage.offered["power: stay put"]


@rule("ESC-42")
def test_the_medic_unmasks_one_player_and_is_unmasked_too():
    rig = book(Character.MEDIC).do("reveal player_3")
    assert rig.log(1)[-2:] == ["player_0 is the Medic.", "player_3 is an alien."]
    assert all(name.startswith("move") for name in rig.names())


@rule("ESC-42")
def test_the_medic_cannot_examine_a_player_who_is_out():
    rig = book(Character.MEDIC).put(None, None, None, "B03").strike(1, "B03").skip_to(0)
    assert "reveal player_2" in rig.names() and "reveal player_3" not in rig.names()


@rule("ESC-07", "ESC-39")
def test_a_forced_stay_does_not_spend_the_first_officers_power(tmp_path):
    (tmp_path / "dead_end.txt").write_text("H A\nx .\n1 .\no .\n2 .\n")
    rig = Rig([Character.FIRST_OFFICER, ALIEN], "by_the_book", zone=tmp_path / "dead_end.txt")
    rig.public.open_pods = 0b10
    assert "stay put" in rig.put("A02").do("stay put").skip_to(0).put("A04").names()
