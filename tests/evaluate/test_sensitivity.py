"""Ranking the numbers of a data file, and tuning one by its path."""

import csv

import pytest

import xenogym
from xenogym.evaluate import balance, sensitivity


def test_a_planted_number_comes_first_and_an_idle_one_is_never_met(tmp_path):
    planted = {"cards.pod_cards.green": 1, "pod_cards": "all", "zone": "hooke", "players": 2}
    study = sensitivity("escape", file="cards", games=150, out=tmp_path, **planted)
    first = study.numbers[0]
    assert first.path == "cards.pod_cards.green" and first.nudges[-1].is_real
    assert first.nudges[-1].value == 2 and first.nudges[-1].difference.value > 0
    assert study.summary.startswith("cards.pod_cards.green matters most: from 1 to")
    rows = list(csv.DictReader((tmp_path / "sensitivity.csv").open(encoding="utf-8-sig")))
    assert len(rows) == 1 + sum(len(number.nudges) for number in study.numbers)
    idle = sensitivity("escape", scenario="beginner", file="cards.items.attack", games=20)
    assert not idle.numbers[0].is_met and "No single step" in idle.summary


def test_a_planted_dead_card_is_named():
    """The script puts so dear a card back as soon as it is drawn, though it could be played."""
    planted = {"cards.events.dud": {"copies": 4, "cost": 9, "free": "dial(+1)"}}
    keys = {"file": "cards.events.dud.cost", "games": 20, **planted}
    study = sensitivity("glorious_day", **keys)
    said = [part for part in study.page().sections[-1].parts if isinstance(part, str)]
    assert "dead: " in said[-1] and "event: dud" in said[-1] and "double time" not in said[-1]
    assert not study.numbers[0].is_met
    at_random = sensitivity("glorious_day", marines="random", **keys)
    assert at_random.match.usage["marines"].offered["event: dud"] > 0


def test_a_card_that_is_offered_and_left_is_dead():
    study = sensitivity("escape", file="cards.pod_cards.red", games=50)
    assert "Dead, since scripted had the chance" in study.page().sections[-1].parts[0]
    assert study.match.usage["marines"].verdict("announce the truth") == "dead"


def test_a_stopped_study_goes_on_and_any_number_of_workers_agree(tmp_path):
    keys = {"file": "cards.sector_cards", "games": 20, "zone": "hooke", "players": 2}
    whole = sensitivity("escape", workers=2, **keys).to_dict()

    def stop(label, done, total):
        if label.startswith("Number") and 2 * done >= total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sensitivity("escape", out=tmp_path, progress=stop, **keys)
    heard = []
    again = sensitivity("escape", out=tmp_path, progress=lambda *said: heard.append(said), **keys)
    assert again.to_dict() == whole
    assert next(done for label, done, _ in heard if label.startswith("Number")) == 100


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "file: name a data file, or a path inside one: cards"),
        ({"file": "zone"}, "unknown data file 'zone'"),
        ({"file": "cards.itmes.attack"}, "Did you mean 'items'"),
        ({"file": "cards.version"}, "no numbers in"),
        ({"file": "cards", "marines": "novice,scripted"}, "name one agent"),
    ],
)
def test_a_bad_study_is_refused(keys, message):
    with pytest.raises(xenogym.InputError, match=message):
        sensitivity("escape", **keys)


def test_a_number_in_a_file_is_tuned_as_a_whole_number_only_if_it_must_be_one():
    normal = "levels.levels.normal"
    funding = balance("xcom", tune={f"{normal}.funding": "5:14"}, target=0.5, games=60)
    assert funding.values[f"{normal}.funding"] in (8, 9, 10)
    scrambling = balance("xcom", tune={f"{normal}.scrambling": "0:1"}, games=8)
    assert 0.25 in [trial.values[f"{normal}.scrambling"] for trial in scrambling.trials]
