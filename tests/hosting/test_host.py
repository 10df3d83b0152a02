"""The two styles of hosting, users' own games, the guide and the example."""

import io
import re
import runpy
import threading
from collections import Counter
from pathlib import Path

import pytest
from hosting_rig import loot, play, until

import xenogym
from xenogym import IllegalAction, InputError, StaleView
from xenogym.hosting import Host, Request

ROOT = Path(__file__).parents[2]


def moved(luck, seed=0, **settings):
    host = Host(loot(luck), seed, **settings)
    host.apply(0)
    return host


@pytest.mark.parametrize("wrong", [10, -1, "ten", "", 1.0, True, ["1"]])
def test_a_wrong_answer_changes_nothing(wrong):
    host = Host("aliens1989", 1)
    request, before = until(host, "shot"), host.to_dict()
    with pytest.raises(InputError, match="answer"):
        host.answer(wrong)
    assert host.request == request and host.to_dict() == before


def test_moves_and_answers_must_come_in_their_turn():
    host = Host(loot(lambda state: state.rng.roll(6)), 0)
    view = host.view()
    with pytest.raises(InputError, match="no request"):
        host.answer(1)
    with pytest.raises(IllegalAction, match="not legal"):
        host.apply(7)
    host.apply(0)
    assert host.seat is None and not host.over
    with pytest.raises(IllegalAction, match="Roll a d6"):
        host.apply(0)
    host.answer(6)
    assert host.state.results == [5]
    with pytest.raises(StaleView):
        view.text()
    host.state.apply(0)
    with pytest.raises(RuntimeError, match="changed directly"):
        host.to_dict()


def test_a_failing_function_leaves_its_request_waiting():
    answers = iter([2, 9, 4])
    host = Host(
        loot(lambda state: [state.rng.roll(6) + 1 for _ in range(3)]),
        supply=lambda request: next(answers),
    )
    with pytest.raises(InputError, match="unknown answer '9'"):
        host.apply(0)
    host.answer(3)
    assert host.state.results == [[2, 3, 4]]


def test_only_the_chosen_kinds_are_asked_for():
    def luck(state):
        return state.rng.roll(6), state.deck.draw(), state.rng.below(4)

    host = moved(luck, ask=["card"])
    assert host.request == Request("card", "", "Draw a card.", {"0": 1, "1": 2, "2": 1, "3": 1}, ())
    assert host.request.odds()["1"] == 0.4
    host.answer(3)
    die, _, number = moved(luck, ask=()).state.results[0]
    assert host.state.results == [(die, 3, number)]
    with pytest.raises(InputError, match="Did you mean 'card'"):
        Host("escape", ask=["cards"])


def shuffled(state):
    items = ["a", "b", "c"]
    state.rng.shuffle(items)
    return items


def peeked(state):
    return state.deck.peek(-2), state.deck.draw(), state.deck.draw()


def drawn_past_a_known_card(state):
    state.deck.put_on_top(7)
    state.deck.put_under(8)
    return [state.deck.draw() for _ in range(7)]


def dealt_face_down(state):
    state.deck.deal_face_down(state.pile)
    drawn = [state.deck.peek(place, mixed_with=[state.pile]) for place in range(4)]
    return drawn, state.pile.draw()


@pytest.mark.parametrize(
    ("luck", "answers", "result"),
    [
        (lambda state: state.rng.below(3), [2], 2),
        (lambda state: state.rng.choice(["Left", "right"]), [" LEFT "], "Left"),
        (lambda state: state.rng.weighted([1.0, 0.0, 0.001]), [2], 2),
        (lambda state: state.rng.happens(0.001), ["yes"], True),
        (lambda state: int(100 * state.rng.random()), ["0.07"], 7),
        (lambda state: state.rng.fork().roll(20), [20], 19),
        (lambda state: state.rng.below(10**6) < 10**6, [], True),
        (shuffled, ["c", "a"], ["c", "a", "b"]),
        (peeked, [3, 0], (3, 0, 3)),
        (drawn_past_a_known_card, [2, 0, 3], [7, 2, 0, 3, 1, 1, 8]),
        (dealt_face_down, [1, 1, 3, 0], ([1, 1, 3, 0], 2)),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_users_game_is_hosted_as_it_is(luck, answers, result, seed):
    host = moved(luck, seed)
    for answer in answers:
        host.answer(answer)
    assert host.request is None and host.state.results == [result]


def test_an_answer_with_no_weight_is_not_offered():
    assert moved(lambda state: state.rng.weighted([1.0, 0.0, 3.0])).request.odds() == {
        "0": 0.25,
        "2": 0.75,
    }


def test_naming_one_copy_of_a_card_leaves_the_rest_well_shuffled():
    places = Counter()
    for seed in range(600):
        host = moved(lambda state: state.deck.draw(), seed)
        host.answer(1)
        places[host.state.deck.cards().index(1)] += 1
    assert all(115 < places[place] < 185 for place in range(4))


def test_a_clone_on_another_thread_takes_no_part_in_the_move():
    def luck(state):
        twin, rolls = state.rng.clone(), []
        thread = threading.Thread(target=lambda: rolls.append(twin.roll(6)))
        thread.start()
        thread.join()
        return rolls, state.rng.roll(6)

    host = moved(luck)
    [[seeded], _] = moved(luck, ask=()).state.results[0]
    host.answer((seeded + 1) % 6 + 1)
    assert host.state.results == [([seeded], (seeded + 1) % 6)]


def test_a_users_game_is_saved_and_loaded():
    host = play(Host("salvage", 1), 99, lambda request: list(request.answers)[-1])
    assert host.over and all(host.state.successes)
    assert Host.from_dict(host.to_dict()).state.successes == host.state.successes


def test_the_guide_runs(tmp_path, cli):
    names = {}
    guide = (ROOT / "docs" / "hosting.md").read_text()
    for snippet in re.findall(r"```python\n(.*?)```", guide, re.DOTALL):
        exec(snippet, names)
    assert names["lucky"].over and cli("check", "game.json")[0] == 0
    game = loot(lambda state: state.deck.draw("loot", 1))
    game.word_chance = lambda chance: names["word_chance"](game, chance)
    host = Host(game, 0)
    host.state.deck.take(host.state.deck.cards().index(3))
    host.apply(0)
    assert host.request.answers == {"key": 1, "lamp": 2, "rope": 1}
    assert host.request.seen_by == (game.seats[1],)


def test_the_example_stops_and_carries_on(tmp_path, monkeypatch, capsys):
    path = tmp_path / "table.json"
    Host("aliens1989", 1, ask=["die"]).save(path)
    monkeypatch.setattr("sys.argv", ["physical_table.py", str(path)])
    for typed in ["3\neleven\n\n", "1\n" * 20]:
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        runpy.run_path(str(ROOT / "examples" / "physical_table.py"), run_name="__main__")
    replay = xenogym.evaluate.read_replay(path)
    assert "unknown answer 'eleven'" in capsys.readouterr().out
    assert [answer.name for answer in replay.chance[:2]] == ["3", "1"] and replay.chance[1].at > 1
    assert replay.moves
