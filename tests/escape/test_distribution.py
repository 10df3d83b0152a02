"""The arithmetic on maps of chances, against plain Python."""

import math
import random

import pytest
from escape_rig import load
from librt.vecs import vec

from xenogym.envs.escape.inference.density import BlankMaps, Density
from xenogym.envs.escape.inference.distribution import RULED_OUT, listed


def distribution(chances):
    return listed(vec[float](chances), 0, len(chances))


def random_chances(luck, size, most):
    chances = [0.0] * size
    for sector in luck.sample(range(size), luck.randint(1, most)):
        chances[sector] = luck.random() ** 6
    return chances


def roots(chances):
    return [min(round(255 * math.sqrt(chance)), 255) for chance in chances]


@pytest.mark.parametrize("count", [1, 4, 16, 80])
def test_the_likeliest_sectors_come_in_order_and_the_lower_of_two_equals_first(count):
    luck = random.Random(count)
    chances = [luck.choice([0.0, 0.0, 0.25, luck.random()]) for _ in range(60)]
    possible = [sector for sector, chance in enumerate(chances) if chance]
    expected = sorted(possible, key=lambda sector: -chances[sector])[:count]
    found = distribution(chances)
    ranking = found.likeliest(count)
    assert list(found.sectors)[: len(found.chances)] == possible
    assert [found[sector] for sector in range(60)] == chances
    assert list(ranking.sectors) == expected


@pytest.mark.parametrize("size", [3, 16, 17, 21, 22, 26, 27, 60, 300])
@pytest.mark.parametrize("ties", [0, 1, 9])
def test_the_hotspots_are_the_likeliest_sectors_in_any_order(size, ties):
    for seed in range(20):
        luck = random.Random(seed)
        found = distribution([luck.choice([0.25] * ties + [luck.random()]) for _ in range(size)])
        spots, ranked = found.hotspots(), found.ranked_hotspots()
        assert sorted(zip(spots.sectors, spots.chances)) == sorted(
            zip(ranked.sectors, ranked.chances)
        )
        assert len(spots.chances) == min(size, 16)


def test_a_plane_holds_the_rounded_roots_however_small_the_chances():
    chances = [0.0, 1e-100, 2.9e-6, 3.8e-6, 3.9e-6, 0.04, 1.0, 2.5]
    for copies in (1, 4):  # Only a long list keeps its plane.
        size, data = len(chances) * copies, bytearray(3 + len(chances) * copies)
        distribution(chances * copies).draw(data, 3, size)
        assert list(data) == [0, 0, 0, *roots(chances * copies)]


def test_a_density_sums_its_maps_and_changes_none_of_them():
    first, second = distribution([1.0, 0.0]), distribution([0.5, 0.5])
    density = Density(BlankMaps(2))
    for addend, weight in [(first, 1.0), (RULED_OUT, 1.0), (second, 0.5), (second, 1.0)]:
        density.add(addend, weight)
    assert [density[0], density[1]] == list(density.listed().chances) == [1.75, 0.75]
    assert [first[0], first[1], second[0], second[1]] == [1.0, 0.0, 0.5, 0.5]


def test_a_map_without_a_sector_keeps_the_rest_and_leaves_the_original_alone():
    chances = [0.0, 0.125, 0.5, 0.0, 0.25]
    whole = distribution(chances)
    for sector in range(5):
        rest = whole.without(sector)
        expected = [0.0 if other == sector else chance for other, chance in enumerate(chances)]
        assert [rest[other] for other in range(5)] == expected and rest.total == sum(expected)
        rest.normalise()
    assert [whole[sector] for sector in range(5)] == chances


@pytest.mark.parametrize("is_listed", [False, True])
@pytest.mark.parametrize("weights", [[1.0], [0.5], [1.0, 0.5], [0.5, 1.0], [1.0, 1.0, 1.0]])
def test_a_density_draws_its_sum_and_leaves_nothing_in_the_map_that_is_reused(weights, is_listed):
    luck, blanks = random.Random(0), BlankMaps(60)
    for _ in range(10):
        density, data = Density(blanks), bytearray(62)
        for weight in weights:
            density.add(distribution(random_chances(luck, 60, 30)), weight)
        if is_listed:
            density.listed()
        density.draw(data, 2)
        reused = density.chances
        assert list(data) == [0, 0, *roots(reused)]
        del density
        assert list(reused) == [0.0] * 60
    blanks.take()[0] = 1.0
    assert reused[0] == 1.0


@pytest.mark.parametrize("most", [1, 40])
def test_the_short_cuts_of_a_move_agree_with_its_plain_map(most):
    game, luck = load(zone="kepler"), random.Random(most)
    zone, model = game.variant.zone, game.belief_model
    for _ in range(10):
        before = distribution(random_chances(luck, zone.size, most))
        prior = model.hunt(False, luck.choice(zone.floor))
        plain, after = prior.spread(before, True), prior.advance(before)
        assert [after[sector] for sector in range(zone.size)] == list(plain.chances)
        assert all(prior.arriving(before, sector) == plain[sector] for sector in zone.floor)


def test_the_nearest_pods_of_a_sector_are_the_open_ones_with_the_fewest_steps():
    variant = load(zone="kepler").variant
    exits, steps = variant.tables.exits(0b1101), variant.tables.pod_routes.steps
    for sector in variant.zone.floor:
        fewest = min(steps[pod][sector] for pod in (0, 2, 3))
        nearest = [pod for pod in (0, 2, 3) if steps[pod][sector] == fewest]
        assert exits.nearest_pods[sector] == sum(1 << pod for pod in nearest)
