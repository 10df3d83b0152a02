"""The `raw` observation holds all that `flat` has in planes, and what `flat` only hints at."""

import numpy as np
import pytest
from glorious_rig import Rig, load, played, square

from xenogym.envs.glorious_day.model.components import (
    DEFENCE_ROLL,
    NAMES,
    REST,
    SIDE,
    SQUARES,
    Prompt,
)
from xenogym.testing.play import some_positions

GAMES = [
    ("survive", {"setup": "choose", "alien_control": "hive"}),
    ("campaign", {"closed_hands": True}),
    ("newt", {"alien_control": "hive"}),
    ("bug_hunt_1", {}),
]


def reader(state, seat=None, kind="raw"):
    """A function that gives a piece as whole numbers."""
    observer = state.game.observer(kind, 1)
    values, layout = observer.write(state, state.seat if seat is None else seat), observer.layout

    def read(name):
        counts = layout.read(values, name) * layout.piece(name.partition(".")[0]).high
        return counts.round().astype(int).tolist()

    return read


def raw(rig, name, seat=None):
    return reader(rig.state, seat)(name)


def rows_by_square(table):
    return {(row - 1) * SIDE + column - 1: rest for column, row, *rest in table if column}


def planes_from(read):
    """What each plane of `flat` should hold, by square."""
    names = ["hostiles", "entries", "barred_doors", "mission_blips", "crates", "sentry_guns"]
    hostiles, entries, doors, blips, crates, guns = (rows_by_square(read(name)) for name in names)
    way_out, computer = (rows_by_square([row]) for row in read("sites")[:2])
    far_sides = [at + (SIDE if south else 1) for at, [south] in doors.items()]
    flags = {
        "barricades": [*doors, *far_sides, *(at for at, [barred] in entries.items() if barred)],
        "marks.blips": [at for at, row in hostiles.items() if row[1]],
        "marks.entries": entries,
        "marks.objects": [*blips, *crates, *computer],
        "marks.exit": way_out,
        "signs.facehuggers": [at for at, row in hostiles.items() if row[2]],
        "signs.located": [at for at, [located] in blips.items() if located],
        "signs.crates": crates,
    }
    if read("turn.blip_board") == 0 or not read("prompt.hive_board"):
        flags["signs.active"] = [at for at, row in hostiles.items() if row[4]]
    return {name: dict.fromkeys(squares, 1) for name, squares in flags.items()} | {
        "swarms.aliens": {at: min(row[0], 7) for at, row in hostiles.items() if not row[1]},
        "swarms.blips": {at: row[0] for at, row in hostiles.items() if row[1]},
        "guns": {at: facing for at, [facing] in guns.items()},
    }


def assert_planes_follow(state):
    read, flat = reader(state), reader(state, kind="flat")
    for name, values in planes_from(read).items():
        expected = [values.get(at, 0) for at in range(SQUARES)]
        assert np.ravel(flat(name)).tolist() == expected, name
    discards, hazards = read("card_piles.discarded"), state.game.variant.first_hazard
    assert flat("discards")[:hazards] == discards[:hazards]
    assert flat("discards")[-1] == min(sum(discards[hazards:]), 8)


@pytest.mark.parametrize(("scenario", "options"), GAMES)
def test_the_planes_of_flat_follow_from_the_rows_of_raw(scenario, options):
    for state in some_positions(load(scenario, **options), 0, 8):
        if not state.over:
            assert_planes_follow(state)


def test_so_do_barricades_and_the_mission_blips_that_are_left():
    rig = Rig({"hudson": "A01"}).barricade("O01", "P01").activate("hudson")
    rig.mission.barricaded_entries = rig.mission.entries[1:2]
    assert_planes_follow(rig.state)
    assert [row[2] > 0 for row in raw(rig, "entries")[:4]] == [False, True, False, False]
    state = load().new_state(0)
    mission = state.position.public.mission
    mission.mission_blips, mission.located = mission.mission_blips[1:], mission.mission_blips[2:3]
    mission.barricaded_doors = 0b111111
    assert_planes_follow(state)
    assert [(row[0] > 0) + (row[2] > 0) for row in reader(state)("mission_blips")] == [0, 1, 2, 1]


def test_it_has_no_paths_but_what_the_objective_is_found_from():
    state = load("bug_hunt_1").new_state(0)
    names = {piece.name for piece in state.game.observer("raw").layout.pieces}
    assert not names & {"path", "way", "in_sight", "spread", "aliens", "blips"}
    read, mission_map = reader(state), state.position.public.map
    assert list(rows_by_square(read("sites")[2:9])) == [square("F06")]
    assert list(rows_by_square(read("sites")[9:])) == mission_map.tunnel_sites
    assert read("crated") == [len(state.position.secrets.crated)] != [0]
    assert read("tracker_levels") == [10, 6, 0] and read("began") == [6]


def test_only_the_hive_reads_a_blips_value():
    rig = Rig({"hudson": "A01"}, "T03?4 B05x9", alien_control="hive").activate("hudson")
    assert [raw(rig, "hostiles.size", seat)[:2] for seat in (0, 1)] == [[0, 9], [4, 9]]


def test_every_seat_follows_an_activation_and_the_gear_on_offer():
    rig = Rig({"hudson": "A01", "frost": "B01"}).piles(20, hand="pistol").activate("hudson")
    rig.do("equip")
    assert rig.public.turn.prompt is Prompt.BEARER
    for seat in (0, 1):
        read = reader(rig.state, seat)
        assert np.flatnonzero(read("card_piles.on_offer")).tolist() == [rig.card("pistol")]
        assert (read("turn.seat"), read("turn.actions"), read("may_equip")) == (1, 2, [1])
        assert read("turn.actor") == NAMES.index("hudson") + 1 and sum(read("question")) == 1


def test_a_burst_names_its_weapon_and_the_swarm_that_it_hit():
    rig = Rig({"hudson": "A01 pulse_rifle"}, "A04 A06x3").activate("hudson")
    shot = next(name for name in rig.choices() if name.startswith("fire") and "A06" in name)
    rig.rolls(1).do(shot)
    assert raw(rig, "turn.burst_slot") == 1 and raw(rig, "hostiles.hit")[:2] == [0, SIDE]


def test_changes_and_rerolls_last_until_the_round_ends():
    rig, row = Rig({"hudson": "A01"}).activate("hudson"), NAMES.index("hudson")
    rig["hudson"].change_stat(REST, -2)
    rig["hudson"].rerolled = DEFENCE_ROLL
    assert raw(rig, "changes")[1][row][REST] == 2 and raw(rig, "rerolled")[row] == [0, 1, 0]
    rig.new_round()
    assert not np.any(raw(rig, "changes")) and not np.any(raw(rig, "rerolled"))


def test_a_face_down_card_is_named_only_if_everyone_saw_it_go_there():
    rig = Rig({"hudson": "A01"}).piles(20, exhaust=2).activate("hudson")
    duck, rng = rig.card("duck"), rig.state.rng
    rig.secrets.exhausted.put_on_top(duck, seen=True)
    rig.secrets.exhausted.put_on_top(duck)
    assert raw(rig, "exhaust_pile")[:5] == [0, duck + 1, 0, 0, 0]
    for _ in range(3):
        rig.secrets.recycle_top(rng)
    assert raw(rig, "card_piles.below")[duck] == sum(raw(rig, "card_piles.below")) == 1


def until(prompt):
    return lambda state: state.position.public.turn.prompt is prompt


def test_the_hive_is_shown_the_tracker_card_and_the_blips_that_it_is_asked_about():
    state = played(player="random", until=until(Prompt.HIVE_BOARD), alien_control="hive")
    turn, read = state.position.public.turn, reader(state)
    assert (read("turn.blip_board"), read("turn.blip_speed")) == (
        turn.blip_board + 1,
        turn.blip_speed,
    )
    assert any(read("hostiles.due"))
    state = played("survive", until=until(Prompt.HIVE_ENTRY), alien_control="hive")
    card, read = state.position.public.turn.tracker_card, reader(state)
    assert np.flatnonzero(read("tracker_cards.drawn")).tolist() == [card]
    assert read("tracker_cards.used")[card] == 1 and read("turn.blip_speed") == 0


def test_a_heros_orders_are_shown_until_they_are_declined():
    state = played(until=until(Prompt.ORDER_GRUNT))
    assert reader(state)("turn.orders") == reader(state)("turn.allowance") > 0
    state.apply(0)
    assert reader(state)("turn.orders") == 0


def test_the_gun_that_is_being_set_up_is_named():
    state = load("survive", setup="choose").new_state(0)
    assert reader(state)("turn.gun") == 1
    state.apply(0)
    assert reader(state)("turn.gun") == 2
