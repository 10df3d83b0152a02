import pickle
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from salvage import Salvage

import xenogym
from xenogym import Layout, ObservationWriter, Rng, Scene
from xenogym.envs.core import Circle, Label, Log, derive_seed
from xenogym.envs.drawing.pixels import to_array


def test_dice_are_fair_even_on_the_first_roll_of_neighbouring_seeds():
    for rolls in ([Rng(seed).roll(6) for seed in range(6000)], map(Rng(1).roll, [6] * 6000)):
        counts = Counter(rolls)
        assert sorted(counts) == list(range(6)) and all(900 < n < 1100 for n in counts.values())


def test_every_order_of_a_shuffle_is_equally_likely():
    rng, counts = Rng(0), Counter()
    for _ in range(6000):
        rng.shuffle(cards := [1, 2, 3])
        counts[tuple(cards)] += 1
    assert len(counts) == 6 and min(counts.values()) > 900


def test_weighted_picks_follow_the_weights():
    rng = Rng(0)
    counts = Counter(rng.weighted([0.0, 3.0, 0.0, 1.0]) for _ in range(4000))
    assert set(counts) == {1, 3} and counts[1] == pytest.approx(3000, abs=100)


def test_scripted_rolls_come_first_and_must_be_on_the_die():
    rng = Rng(0)
    rng.script([4, 9])
    assert rng.roll(10) == 4
    with pytest.raises(ValueError, match="not on a die"):
        rng.roll(6)


def test_derived_seeds_do_not_collide():
    seeds = [*range(100), 2**32, 2**63 - 1]
    assert len({derive_seed(seed, label) for seed in seeds for label in seeds}) == len(seeds) ** 2


def test_a_log_and_its_clone_grow_apart():
    log = Log()
    log.add("shared")
    twin = log.clone()
    log.add("mine")
    twin.add("yours")
    assert (log.entries(), twin.entries()) == (["shared", "mine"], ["shared", "yours"])


def test_a_layout_scales_and_clips_its_pieces():
    layout = Layout()
    ammo, doors = layout.add("ammo", "", high=4), layout.add("doors", "", shape=(2, 2))
    writer = ObservationWriter(layout.size)
    writer.count(ammo, 9)
    writer.flag(doors, index=2)
    assert layout.scale(writer.data).tolist() == [1, 0, 0, 1, 0]
    assert layout.read(layout.scale(writer.data), "doors").tolist() == [[0, 0], [1, 0]]
    with pytest.raises(IndexError, match="ammo"):
        writer.flag(ammo, index=1)


def test_states_take_numpy_integers_and_refuse_missing_seats():
    state = xenogym.load("escape", players=np.int64(3)).new_state(np.uint32(1))
    state.apply(np.int32(state.legal_actions()[0]))
    assert state.resample(np.int64(1), np.int64(2)).observe(np.int8(0)).any()
    for seat in (-1, 3):
        with pytest.raises(IndexError, match="no seat"):
            state.view(seat)


@pytest.mark.parametrize("seed", [-1, 2**63, 1.5, "1"])
def test_bad_seeds_are_refused(seed):
    with pytest.raises(xenogym.InputError, match="a seed is a whole number"):
        xenogym.load("escape").new_state(seed)


def test_callers_cannot_change_a_state_through_what_it_returns():
    state = xenogym.load("escape").new_state(0)
    state.legal_actions().clear()
    state.observe(0).fill(0)
    assert state.legal_actions() and state.observe(0).any()


def test_a_view_has_no_public_way_to_the_state():
    view = xenogym.load("escape").new_state(0).view(0)
    public = [getattr(view, name) for name in dir(view) if not name.startswith("_")]
    assert public and not any(isinstance(value, xenogym.State | Rng) for value in public)


def test_a_pickled_game_does_not_need_its_zone_file(tmp_path):
    (tmp_path / "zone.txt").write_text("name: Mine\nH o 1\nA x o\n")
    data = pickle.dumps(xenogym.load("escape", zone=tmp_path / "zone.txt").new_state(0))
    (tmp_path / "zone.txt").unlink()
    assert "Mine, round 1" in pickle.loads(data).text(0)


def test_names_are_read_in_any_letter_case():
    game = xenogym.load("Escape", "By-The-Book", zone="HOOKE", pod_cards="One Red", Players="6")
    assert (game.scenario, game.options.pod_cards, len(game.seats)) == ("by_the_book", "one_red", 6)
    assert game.side_named("Humans") == "marines"


def test_games_that_would_clash_are_not_registered():
    class Reserved(xenogym.Options):
        side: int = 0

    with pytest.raises(xenogym.InputError, match="reserved: side"):
        xenogym.register(type("Clash", (Salvage,), {"name": "clash", "options_type": Reserved}))
    with pytest.raises(xenogym.InputError, match="already named 'escape'"):
        xenogym.register(type("Clash", (Salvage,), {"name": "escape"}))


def test_svg_keeps_text_as_text_and_marks_actions():
    shapes = [Label((0, 0), "<script>&\x00"), Circle((5, 5), 4, "#ff0000", action=7)]
    _, label, circle = ElementTree.fromstring(xenogym.to_svg(Scene(20, 10, shapes=shapes)))
    assert label.text == "<script>&" and circle.get("data-action") == "7"


def test_pixels_are_rows_by_columns():
    image = to_array(Scene(40, 20, "#000000", [Circle((30, 10), 6, "#ff0000")]))
    assert image.shape == (20, 40, 3) and image[10, 30, 0] > 250 and not image[10, 5].any()


def test_every_legal_action_of_escape_can_be_clicked():
    for state in xenogym.testing.play.some_positions(xenogym.load("escape"), 0, 10):
        assert state.scene(state.seat or 0).actions() == set(state.legal_actions())
