import re

import pytest
from alone_rig import Rig, load

import xenogym
from xenogym.envs.alone.content.options import DATA
from xenogym.envs.alone.model import station
from xenogym.envs.alone.model.geometry import sector_of
from xenogym.envs.alone.rules.sight import sighting
from xenogym.testing.play import future, positions, sight

BUILDING_RULES = [station.cut_off_sectors, station.dead_ends, station.door_faults]
BUILDING_RULES += [station.spacing_faults, station.wiring_faults, station.passage_faults]


@pytest.mark.parametrize("options", [{}, {"stations": "twins"}, {"memory": "book"}])
def test_a_resampled_station_agrees_with_all_that_the_hero_has_seen(options):
    game, checked = load(**options), 0
    for seed, player in enumerate(["random", "scripted", "scripted"]):
        for moment, state in enumerate(positions(game, seed, player)):
            if moment % 70 == 69:
                _check_agreement(state.play.notebook, state.resample(0, moment).play)
                checked += 1
    assert checked >= 5


def _check_agreement(notebook, play):
    world = play.world
    assert not any(rule(world.station.plan, floor) for rule in BUILDING_RULES for floor in (0, 1))
    for cell, seen in notebook.sightings.items():
        assert sighting(play, sector_of(world.origin, cell))[:5] == seen[:5]
    for clue in notebook.clues:
        source, room = (
            sector_of(world.origin, clue.cell),
            world.rooms[play.progress.rooms[clue.colour]],
        )
        assert abs(world.station.distance(source, room) - clue.distance) <= clue.jammed
        assert clue.direction in (-1, world.station.first_step(source, room))


def test_resampling_draws_other_stations_and_other_places_in_them():
    state = next(one for one in positions(load(), 1, "scripted") if one.play.clock == 3)
    worlds = [state.resample(0, seed).play.world for seed in range(12)]
    assert len({bytes(world.station.exits) for world in [*worlds, state.play.world]}) == 13
    assert {world.hero // 24 for world in worlds} == {0, 1}


def test_a_resampled_world_keeps_what_a_scan_has_just_counted():
    rig = Rig().give("scanner")
    for sector in (11, 14, 8):
        rig.add("worm", sector)
    rig.do("use the Scanner")
    for seed in range(5):
        world = rig.state.resample(0, seed).play.world
        near = [one.sector for one in world.creatures if world.from_hero(one.sector) <= 3]
        assert sorted(world.station.first_step(world.hero, one) for one in near) == [1, 1, 3]


def test_the_hero_cannot_tell_his_floor_the_hidden_pieces_or_a_face_down_card():
    lower, upper = Rig(hero=9, hand="hazard"), Rig(hero=33, hand="glitch").endanger(2).light(47)
    lower.add("worm", 23)
    lower.do("move east", "play Hazard face down", "move Worm", 22)
    upper.do("move east", "play Glitch face down", "spawn Spore", 47)
    for rig in (lower, upper):
        rig.do("explore west")
    shown = [sight(rig.state, 0) for rig in (lower, upper)]
    assert shown[0] == shown[1] and sight(lower.state, 1) != sight(upper.state, 1)


def test_a_waiting_hero_cannot_tell_how_far_evil_has_got():
    early = Rig(hand="hazard").do("wait", "play Hazard:", wait=True)
    late = Rig(hand="hazard").do("wait", "play Hazard:", 20, wait=True)
    assert sight(early.state, 0) == sight(late.state, 0)
    assert future(early.state.resample(0, 1)) == future(late.state.resample(0, 1))


def test_an_evil_seat_does_not_see_its_team_mates_hands():
    state = next(one for one in positions(load(evil_seats=2), 0) if one.play.clock == 1)
    hands = [state.resample(1, seed).play.piles.hands for seed in range(4)]
    assert all(hand[1] == state.play.piles.hands[1] for hand in hands)
    assert len({tuple(hand[2]) for hand in hands}) > 1


def test_without_a_notebook_the_hero_keeps_only_what_is_revealed_and_the_last_turn():
    notes, book = (Rig(memory=memory) for memory in ("notebook", "book"))
    for rig in (notes, book):
        rig.do("locate").do("move east").do("move south").idle(6)
    known = [rig.game.layout.read(rig.state.observe(0), "known")[0].sum() for rig in (notes, book)]
    assert known == [3, 2] and notes.revealed() == book.revealed()
    assert ["room is" in rig.state.text(0) for rig in (notes, book)] == [True, False]


def edited(tmp_path, kind, old, new):
    (source,) = (DATA / kind).glob("*.yaml")
    text = source.read_text()
    assert old in text
    (tmp_path / "mine.yaml").write_text(text.replace(old, new, 1))
    return tmp_path / "mine.yaml"


def test_a_designers_files_change_the_game(tmp_path):
    tables = edited(tmp_path, "tables", "last_round: 8", "last_round: 1")
    assert Rig(tables=tables).idle(8).state.result().cause == "out_of_time"
    cards = edited(tmp_path, "missions", "pods crew control", "pods crew hangar, required: green")
    rig = Rig(hero=18, scenario="campaign_1", mission_cards=cards).do("interact")
    xenogym.envs.alone.rules.hero_actions.enter(rig.play, 31)
    assert rig.progress.final_started and rig.settle().find("interact") is None


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("tables", "  worm: {dice: [3, 0]", "  wurm: {dice: [3, 0]", "Did you mean 'worm'"),
        ("tables", "[3, 2]", "[3]", "creatures.cultist.dice"),
        ("equipment", "life(4)", "strike", "items.medkit.effect: unknown effect here 'strike'"),
        ("equipment", "armour: {use: armour,", "armour: {use: ammo, dice: 1,", "3 kinds of ammo"),
        ("reactions", "move(any, 3)", "move(it, 3)", "`it` must follow a move or a spawn"),
        ("reactions", "life(-2)", "life(-200)", "a whole number from -12 to 12"),
        ("reactions", "when: roll", "when: rol", "Did you mean 'roll'"),
        (
            "missions",
            "boss: {kind: worm, wounds: 4}, ",
            "",
            "red.lab.need: this mission has no boss",
        ),
        ("missions", "pods crew control", "pods pods control", "three different rooms"),
        ("stations", "R->-.-.", "R->-.-x", "lower: its line 1 has 'x' at 7"),
        ("stations", "R->-.-.", ".->-.-.", "a floor needs 4 rooms"),
        ("stations", "R->-.-.", ".->-.-R", "from 3 to 8 steps apart"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_the_cause(cli, tmp_path, kind, old, new, message):
    status, _, errors = cli("check", edited(tmp_path, kind, old, new))
    assert status == 2 and message in errors and re.search(r"mine.yaml, line \d+", errors)


@pytest.mark.parametrize(
    ("scenario", "options", "message"),
    [
        ("random", {"character": "pilate"}, "Did you mean 'pilot'"),
        ("random", {"decks": "fury fury"}, "two different decks"),
        ("random", {"stations": "twins", "maps": "held_out"}, "for generated stations"),
        ("campaign_2", {"missions": "pods crew lab"}, "only for `random`"),
        ("campaign", {"character": "pilot"}, "scores each of its own characters"),
    ],
)
def test_options_that_make_no_sense_are_refused(scenario, options, message):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.load("alone", scenario, **options)
