"""The arithmetic on maps of chances, against plain Python."""

import math
import random

import pytest
from librt.vecs import vec

from xenogym.envs.escape.inference.distribution import RULED_OUT, Distribution, Tally, as_plane


def distribution(chances):
    return Distribution(vec[float](chances))


@pytest.mark.parametrize("count", [1, 4, 16, 80])
def test_the_likeliest_sectors_come_in_order_and_the_lower_of_two_equals_first(count):
    luck = random.Random(count)
    chances = [luck.choice([0.0, 0.0, 0.25, luck.random()]) for _ in range(60)]
    possible = [sector for sector, chance in enumerate(chances) if chance]
    expected = sorted(possible, key=lambda sector: -chances[sector])[:count]
    assert list(distribution(chances).sectors()) == possible
    assert list(distribution(chances).likeliest(count)) == expected


def test_a_plane_holds_the_rounded_roots_however_small_the_chances():
    chances = [0.0, 1e-100, 2.9e-6, 3.8e-6, 3.9e-6, 0.04, 1.0, 2.5]
    expected = [min(round(255 * math.sqrt(chance)), 255) for chance in chances]
    assert list(as_plane(vec[float](chances))) == expected


def test_a_tally_sums_its_maps_and_changes_none_of_them():
    first, second = distribution([1.0, 0.0]), distribution([0.5, 0.5])
    tally = Tally()
    for addend, weight in [(first, 1.0), (RULED_OUT, 1.0), (second, 0.5), (second, 1.0)]:
        tally.add(addend, weight)
    assert list(tally.total.chances) == [1.75, 0.75]
    assert (list(first.chances), list(second.chances)) == ([1.0, 0.0], [0.5, 0.5])
