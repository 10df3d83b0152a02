"""The server sends the same whatever the secrets are."""

import json

import pytest

import xenogym
from xenogym.evaluate import Playback
from xenogym.web.views import EXTRAS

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
    return [(answer.status_code, answer.text, sorted(answer.headers.keys())) for answer in found]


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
        (session,), truth = match.sessions, match.state
        snapshot, other = session.snapshots[-1], truth.resample(session.seats[0], attempt)
        match.recorder.state, match.recorder.seed = other, 1
        session.snapshots[-1] = snapshot._replace(state=other)
        assert answers(seat) == real and str(SEED) not in json.dumps(real)
        match.recorder.state, match.recorder.seed, session.snapshots[-1] = truth, SEED, snapshot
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


def test_a_wait_does_not_stop_at_the_other_persons_seat(server):
    """Wherever the friend sits, whoever waits has seen up to their own move or the round's end."""
    waits = 0
    for seed in range(4):
        people = server.host(options={"players": 6}, people=[{}, {}], seed=seed)
        for _ in range(8):
            views = [seat.view() for seat in people]
            for seat, view in zip(people, views):
                match = seat.live()
                session = match.session(seat.token)
                if view["actions"] or view["ending"] or session.moves_shown == 0:
                    continue
                shown, last = session.snapshots[-1].state, session.moves_shown - 1
                before = Playback(match.replay()).state(last)
                is_new_round = match.game.round_of(before) != match.game.round_of(shown)
                assert is_new_round or before.to_move in session.seats
                waits += session.moves_shown < len(match.recorder.moves)
            if asked := [(seat, view) for seat, view in zip(people, views) if view["actions"]]:
                asked[0][0].move(asked[0][1])
        logs = [seat.view()["log"] for seat in people]
        server.restart()
        assert [seat.view()["log"] for seat in people] == logs
    assert waits > 5
