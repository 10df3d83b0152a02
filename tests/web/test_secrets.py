"""The server sends the same whatever the secrets are."""

import json

import pytest

import xenogym
from xenogym.evaluate import Recorder
from xenogym.web.match import Match
from xenogym.web.person import Person
from xenogym.web.views import EXTRAS, seat_view

VARIANTS = {
    "escape": {},
    "aliens1989": {"fog_of_war": True, "alien_control": "hive"},
    "glorious_day": {"alien_control": "hive"},
    "alone": {},
    "xcom": {"alien_control": "hive", "table_talk": False},
}
SEED = 8_675_309_123


def answers(seat):
    paths = [("", {"include": ",".join(EXTRAS)}), ("/hint", {})]
    found = [seat.send("GET", path, **query) for path, query in paths]
    return [(one.status_code, one.text, sorted(one.headers.keys())) for one in found]


@pytest.mark.parametrize("side", ["marines", "aliens"])
@pytest.mark.parametrize("name", VARIANTS)
def test_states_that_differ_only_in_secrets_get_the_same_responses(server, name, side):
    people = [{"side": side, "seats": "one"}]
    (seat,) = server.host(name, options=VARIANTS[name], people=people, seed=SEED)
    differed = False
    for attempt in range(3):
        if seat.play(4)["ending"]:
            break
        match, real = seat.live(), answers(seat)
        (person,), truth = match.people, match.state
        moment, other = person.moments[-1], truth.resample(person.seats[0], attempt)
        match.recorder.state, match.recorder.seed = other, 1
        person.moments[-1] = moment._replace(state=other)
        assert answers(seat) == real and str(SEED) not in json.dumps(real)
        match.recorder.state, match.recorder.seed, person.moments[-1] = truth, SEED, moment
        differed |= future(other) != future(truth)
    assert differed


def future(state):
    return xenogym.testing.play.future(state.clone())


def test_the_hero_cannot_count_evils_prompts(server):
    """Evil's set-up takes one more prompt if it swaps two rooms."""
    seen = []
    for swaps in (False, True):
        hero, evil = server.host("alone", people=[{"side": "hero"}, {"side": "evil"}], seed=1)
        view, prompts = evil.view(), 0
        while view["prompt"] != "Choose the Hero's start":
            view, prompts = evil.move(view, view["actions"][swaps]["id"]).json(), prompts + 1
        seen.append((prompts, hero.view(include=",".join(EXTRAS))))
    assert (seen[0][0], seen[1][0]) == (1, 2) and seen[0][1] == seen[1][1]


def test_a_true_noise_and_a_lie_come_in_the_same_moments():
    """A lie takes one more decision than the truth, in the middle of the turn."""
    game, shown = xenogym.load("escape", players=2), {}
    for seed in range(60):
        recorder = Recorder(game, seed)
        watcher = Person("", [1 - recorder.state.seat])
        bots = dict.fromkeys(game.sides, xenogym.agent("random", game))
        match = Match("test", recorder, [watcher], bots)
        match.catch_up()
        views = [seat_view(match, watcher, moment, ()) for moment in watcher.moments]
        if "announces noise" in " ".join(views[-1]["log"]):
            lied = any("announce noise" in move.name for move in recorder.moves)
            shown.setdefault(len(views), set()).add(lied)
    assert list(shown.values()) == [{False, True}]
