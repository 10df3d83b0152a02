"""The arithmetic on maps of chances, against plain Python."""

import math
import random

import pytest
from librt.vecs import vec

from xenogym.envs.escape.inference.density import BlankMaps, Density
from xenogym.envs.escape.inference.distribution import RULED_OUT, listed


def distribution(chances):
    return listed(vec[float](chances), 0, len(chances))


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


def test_a_plane_holds_the_rounded_roots_however_small_the_chances():
    chances = [0.0, 1e-100, 2.9e-6, 3.8e-6, 3.9e-6, 0.04, 1.0, 2.5]
    expected = [min(round(255 * math.sqrt(chance)), 255) for chance in chances]
    assert list(distribution(chances).plane(len(chances))) == expected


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
def test_a_density_leaves_nothing_behind_in_the_map_that_is_reused(is_listed):
    blanks = BlankMaps(4)
    density = Density(blanks)
    density.add(distribution([0.0, 0.5, 0.0, 0.5]), 0.5)
    if is_listed:
        density.listed()
    reused = density.chances
    del density
    assert list(reused) == [0.0] * 4
    blanks.take()[0] = 1.0
    assert reused[0] == 1.0
