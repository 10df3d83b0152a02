"""What is packed into numbers reads the same as plain lists would."""

import pickle
import random
from itertools import product

import pytest

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.parts.events import EVERYONE, only
from xenogym.envs.xcom.encoding import bulk
from xenogym.envs.xcom.model import bits, components as box, groups, tallies
from xenogym.envs.xcom.model.teams import Icons
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.history import new_history

SKILLS = ["Pf", "Ft", "Cp", "Tc"]


def test_a_set_of_bits_gives_back_its_members():
    rng = random.Random(0)
    for size in range(1, 63):
        numbers = sorted(rng.sample(range(62), size))
        packed = bits.of(numbers)
        assert bits.members(packed) == [bits.nth(packed, index) for index in range(size)] == numbers
        assert (bits.size(packed), bits.has_several(packed)) == (size, size > 1)


def test_a_tally_compares_all_its_counts_at_once():
    rng = random.Random(0)
    for _ in range(300):
        counts = [rng.choice([0, 1, 7, 127, rng.randrange(128)]) for _ in range(box.SKIES)]
        least = rng.choice(counts) + rng.randrange(2)
        reaching = [index for index, count in enumerate(counts) if count >= least]
        assert bits.members(tallies.at_least(tallies.of(counts), least)) == reaching
        assert tallies.number_at_least(tallies.of(counts), least) == len(reaching)


def test_a_group_gives_back_its_units():
    rng = random.Random(0)
    for _ in range(300):
        units = [unit for unit in range(box.UNITS) for _ in range(rng.choice([0, 0, 1, 2, 4, 8]))]
        group = groups.of(units)
        assert (groups.members(group), groups.size(group)) == (units, len(units))
        assert bits.members(groups.kinds(group)) == sorted(set(units))


@pytest.mark.parametrize("version", [0, 1])
def test_writing_in_bulk_gives_the_bytes_of_writing_one_by_one(version):
    layout = Layout().next_version()
    table = layout.add("table", "", 9, (7,), columns=["tally", "group", "each", "add"])
    row = layout.add("row", "", 4, (12,))
    rng = random.Random(0)
    for _ in range(100):
        quick, plain = (ObservationWriter(2 * layout.size, version) for _ in range(2))
        quick.start = plain.start = rng.randrange(layout.size)
        counts = [rng.choice([0, rng.randrange(16)]) for _ in range(7)]
        group = groups.of([kind for kind, count in enumerate(counts) for _ in range(count)])
        members, value = [kind for kind, count in enumerate(counts) if count], rng.randrange(12)
        bulk.tally(table.column("tally"), tallies.of(counts), quick)
        bulk.group(table.column("group"), group, quick)
        bulk.each(table.column("each"), bits.of(members), value, quick)
        bulk.part(row, 3, 7, group, quick)
        for index, count in enumerate(counts):
            plain.count(table.column("tally"), count, index)
            plain.count(table.column("group"), count, index)
            plain.count(table.column("each"), value if count else 0, index)
            plain.count(row, count, 3 + index)
            bulk.add(table.column("add"), index // 2, count, quick)
            for _ in range(count):
                plain.add_one(table.column("add"), index // 2)
        assert quick.data == plain.data


def test_a_task_answers_for_each_squad_however_many_it_has_met():
    squads = [
        groups.of([kind for kind, count in enumerate(counts) for _ in range(count)])
        for counts in product(range(3), range(2), repeat=len(box.CLASSES))
    ]
    forwards, backwards = Icons("FPct", SKILLS), Icons("FPct", SKILLS)
    expected = {squad: backwards.most_dice(squad) for squad in reversed(squads)}
    for squad in squads:
        assert forwards.most_dice(squad) == expected[squad]
        assert forwards.dice(forwards.best_team(squad)) == expected[squad]
    assert (min(expected.values()), max(expected.values())) == (0, 10)


def told(history, seat):
    events = history.seen_by(seat).events()
    return [(event.kind, event.subject, event.zone, event.number, event.limit) for event in events]


def test_the_history_keeps_each_event_whole_and_for_its_audience():
    public = (EventKind.SET_UP, NONE, NOWHERE, 1_000_000, -1)
    secret = (EventKind.CLEARED, 1999, box.PLACES - 1, 0, 7)
    history = new_history()
    history.add(*public, EVERYONE)
    twin = history.clone()
    history.add(*secret, only(box.INVADER))
    assert told(pickle.loads(pickle.dumps(history)), box.INVADER) == [public, secret]
    assert told(history, box.COMMANDER) == told(twin, box.INVADER) == [public]
