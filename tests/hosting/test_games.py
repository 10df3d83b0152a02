"""Supplying the luck of the five games."""

import ast
import json
from pathlib import Path

import pytest
from hosting_rig import by_the_odds, logs, play, steps, until
from objects import differences

import xenogym
from xenogym.envs.core.chance import dealing
from xenogym.envs.glorious_day.rules.secrets import Secrets
from xenogym.evaluate import Playback
from xenogym.hosting import Host

GAMES = ["escape", "aliens1989", "glorious_day", "alone", "xcom"]
RNG_CALLS = {
    "roll",
    "below",
    "choice",
    "weighted",
    "index_in",
    "happens",
    "random",
    "shuffle",
    "draw",
    "settle",
}
HELPERS = {"marine_die", "alien_die", "roll_one", "take_top", "peek", "_draw"}
HIVE = {"alien_control": "hive"}
VARIANTS = [(name, scenario, {}) for name in GAMES for scenario in xenogym.scenarios(name)] + [
    ("aliens1989", "operations", {**HIVE, "fog_of_war": True}),
    ("aliens1989", None, {"ambush": True, "friendly_fire": True, "fire_through_marines": True}),
    ("glorious_day", None, {**HIVE, "closed_hands": True}),
    ("alone", None, {"evil_setup": "random", "evil_seats": 2}),
    ("xcom", None, {**HIVE, "table_talk": False}),
]


@pytest.fixture(scope="module", params=VARIANTS, ids=str)
def game(request):
    name, scenario, options = request.param
    return xenogym.load(name, scenario, **options)


def test_a_host_that_supplies_nothing_gets_the_seeds_own_game(game):
    host = play(Host(game, 5), 60, lambda request: None)
    replay, state = host.replay(), game.new_state(5)
    for move in replay.moves:
        state.apply(move.action)
    assert logs(host.state) == logs(state)
    assert replay.version == 1 and '"chance"' not in replay.model_dump_json()
    assert not {"chance", "hosting"} & set(replay.to_dict())


def test_a_supplied_game_is_the_same_when_it_is_replayed_or_loaded(game):
    host, supply, told = Host(game, 6), by_the_odds(1, skipped=0.2), []
    for request in steps(host, 80):
        assert len(request.answers) > 1 and "{" not in request.question
        told = [host.events(seat) for seat in game.seats]
        host.answer(supply(request))
    host.state.check_invariants()
    assert [log[: len(part)] for log, part in zip(logs(host.state), told)] == told
    loaded = Host.from_dict(json.loads(json.dumps(host.to_dict())))
    playback = Playback(host.replay())
    assert playback.difference is None
    for state in (loaded.state, playback.state(playback.length)):
        assert differences(state.position.secrets, host.state.position.secrets) == []
        assert logs(state) == logs(host.state)


@pytest.mark.parametrize(
    ("name", "topic"),
    [
        ("escape", "item"),
        ("xcom", "technology"),
        ("xcom", "enemy"),
        ("xcom", "hidden enemy"),
        ("xcom", "alien die"),
        ("alone", "item"),
        ("alone", "reaction"),
        ("glorious_day", "reveal"),
        ("glorious_day", "tracker card"),
        ("glorious_day", "blip"),
        ("glorious_day", "shot"),
        ("aliens1989", "shot"),
    ],
)
def test_each_answer_is_what_then_happens(name, topic):
    host = Host(name, 1)
    request = until(host, topic)
    seat, saved, news = request.seen_by[0], host.to_dict(), set()
    answers = list(request.answers)[:3]
    for answer in answers:
        twin = Host.from_dict(saved)
        twin.answer(answer)
        play(twin, 0, lambda request: None).state.check_invariants()
        told = " ".join(twin.events(seat)[len(host.events(seat)) :])
        assert answer.lower() in told.lower()
        news.add(told)
    assert len(news) == len(answers)


def test_a_host_deals_any_character_to_any_seat():
    host = Host(xenogym.load("escape", players=4), 0)
    for answer in ["alien", "human", "alien", "Soldier", "psychologist"]:
        assert len(host.request.seen_by) == 1
        host.answer(answer)
    dealt = [player.character.name for player in host.state.position.secrets.players]
    assert dealt == ["ALIEN", "SOLDIER", "ALIEN", "PSYCHOLOGIST"]


@pytest.mark.parametrize("wanted", range(5))
def test_a_card_that_the_seed_exhausted_face_down_may_still_be_drawn(wanted):
    secrets, rng = Secrets(1), xenogym.Rng(1)
    secrets.above, rng.hosted = xenogym.Deck(list(range(5))), True
    secrets.above.shuffle(rng)
    with dealing(lambda chance: chance.options.index(wanted)):
        secrets.exhaust_top(rng)
        secrets.exhaust_top(rng)
        secrets.recycle_top(rng)
        assert secrets.take_top(rng) == wanted
    left = secrets.above.cards() + secrets.below.cards() + secrets.exhausted.cards()
    assert sorted([*left, wanted]) == list(range(5))


@pytest.mark.parametrize(
    ("name", "options", "topic"),
    [
        ("escape", {}, "item"),
        ("alone", {}, "reaction"),
        ("glorious_day", {"closed_hands": True}, "draw"),
        ("glorious_day", HIVE, "new blip"),
        ("xcom", {"table_talk": False}, "technology"),
    ],
)
def test_other_seats_cannot_tell_one_secret_answer_from_another(name, options, topic):
    host = Host(xenogym.load(name, **options), 2)
    request = until(host, topic)
    hazards = (
        {card.title for card in host.game.variant.cards if card.is_hazard}
        if topic == "draw"
        else ()
    )
    other = next(seat for seat in host.game.seats if seat not in request.seen_by)
    views = []
    for answer in [answer for answer in request.answers if answer not in hazards][:2]:
        twin = Host.from_dict(host.to_dict())
        twin.answer(answer)
        views.append(play(twin, 0, lambda request: list(request.answers)[-1]).view(other))
    first, second = views
    assert first.text() == second.text() and (first.observe() == second.observe()).all()
    assert differences(first.sample(1).position.secrets, second.sample(1).position.secrets) == []


@pytest.mark.parametrize("name", GAMES)
def test_clones_and_sampled_worlds_never_ask_the_host(name):
    asked = []

    def supply(request):
        asked.append(request)
        return list(request.answers)[-1]

    host = play(Host(name, 3, supply=supply), 30, None)
    before, count = host.to_dict(), len(asked)
    for world in (host.state.clone(), host.view().sample(1)):
        world.play_at_random(1)
    assert len(asked) == count > 0 and host.to_dict() == before


def test_time_that_runs_out_may_call_for_luck_and_is_recorded():
    host = Host(xenogym.load("xcom", clock="real"), 1, supply=by_the_odds(1))
    for _ in range(6):
        host.let_time_pass(1000)
    moves = host.replay().moves
    assert any(move.seconds and move.chance for move in moves)
    assert logs(Host.from_dict(host.to_dict()).state) == logs(host.state)


@pytest.mark.parametrize("name", GAMES)
def test_all_the_luck_in_the_rules_has_a_topic_with_a_wording(name):
    """Random play never reaches the rarer rolls, so this reads the source."""
    folder = Path(__file__).parents[2] / "envs" / name
    words = "".join(map(Path.read_text, [*folder.rglob("requests.py"), folder / "game.py"]))
    topics = []
    for path in folder.glob("**/rules/**/*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            if not isinstance(call, ast.Call):
                continue
            owner, _, method = ast.unparse(call.func).rpartition(".")
            if owner.endswith(("rng", "shuffles")) and method in RNG_CALLS:
                assert len(call.args) > (method != "random"), f"{path}:{call.lineno} has no topic"
            if method in RNG_CALLS | HELPERS:
                constants = [one.value for one in call.args if isinstance(one, ast.Constant)]
                topics += [one for one in constants if isinstance(one, str)]
    assert topics and [topic for topic in topics if f'"{topic}"' not in words] == []
