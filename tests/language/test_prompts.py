import re
from itertools import islice

import pytest
from salvage import Salvage, SalvageState
from stowaway import Stowaway

import xenogym
from xenogym.agents.control import can_automate
from xenogym.envs.registry import game_type
from xenogym.language import Prompter
from xenogym.language.limits import NOTICE_CHARS
from xenogym.testing.information_leaks import _twin_games
from xenogym.testing.play import positions

GAMES = ["escape", "aliens1989", "glorious_day", "alone", "xcom"]
SCENARIOS = [(name, scenario) for name in GAMES for scenario in game_type(name).scenarios]
SECRETIVE = [
    ("escape", None, {}),
    ("aliens1989", None, {"fog_of_war": True}),
    ("aliens1989", "ripley_vs_queen", {}),
    ("glorious_day", None, {"closed_hands": True}),
    ("alone", None, {"evil_seats": 2}),
    ("xcom", None, {"table_talk": False}),
]


def load(name, scenario=None, **options):
    seated = {"alien_control": "hive"} if can_automate(game_type(name)) else {}
    return xenogym.load(name, scenario, **seated, **options)


def choices(game, every, seed=0):
    """Some of the real decisions of each side, in one game of random play."""
    seen = dict.fromkeys(game.sides, -1)
    for state in islice(positions(game, seed), 400):
        if len(state.legal_actions()) > 1:
            side = state.starting_side(state.seat)
            seen[side] += 1
            if seen[side] % every == 0:
                yield state


def prompt_of(state, max_chars=20_000):
    return Prompter(max_chars).prompt(state.view(state.seat))


def shown_names(prompt):
    """The names that a reader can make of the pages alone."""
    names = set()
    for page in prompt.pages:
        for line in page.partition("Legal moves:\n")[2].splitlines():
            if family := re.match('You may answer "(.*) X"', line):
                stem = family[1]
            elif line.startswith("  "):
                names |= {f"{stem} {end}" for end in line.partition(" - ")[0].split()}
            elif entry := re.match(r"(?:\d+\.|-) (.*)", line):
                names.add(entry[1].partition(" - ")[0])
    return names


def check(state, max_chars):
    prompt = prompt_of(state, max_chars)
    assert len(prompt.rules) + max(map(len, prompt.pages)) + NOTICE_CHARS < max_chars
    assert sorted(move.action for move in prompt.moves) == state.legal_actions()
    assert shown_names(prompt) == {move.name for move in prompt.moves}
    for move in prompt.moves[:: 1 + len(prompt.moves) // 4]:
        assert prompt.read(f"Let me see.\nAnswer: {move.name}").action == move.action
    return prompt


@pytest.mark.parametrize(("name", "scenario"), SCENARIOS)
def test_every_scenario_and_side_keeps_its_bound_and_shows_every_move(name, scenario):
    for state in choices(load(name, scenario), every=90):
        check(state, 2_000)
        prompt = check(state, 20_000)
        assert "The goal: " in prompt.rules and "lack of room" not in prompt.rules
        assert not re.search(r"\b(click|point at|outlined)\b", prompt.rules + prompt.text, re.I)


@pytest.mark.parametrize("name", GAMES)
def test_a_line_that_is_copied_from_the_list_is_read_as_its_move(name):
    for state in choices(load(name), every=25):
        prompt = prompt_of(state)
        lines = re.findall(r"^\d+\. .*", prompt.text.partition("Legal moves:")[2], re.M)
        for line, move in list(zip(lines, prompt.numbered, strict=True))[:12]:
            assert prompt.read(line).action == move.action, line


@pytest.mark.parametrize(("name", "scenario", "options"), SECRETIVE)
def test_a_prompt_does_not_change_when_the_secrets_are_redrawn(name, scenario, options):
    states = [state.clone() for state in choices(load(name, scenario, **options), every=25)]
    assert len({state.starting_side(state.seat) for state in states}) == 2
    for state in states:
        assert prompt_of(state.resample(state.seat, 1)) == prompt_of(state)


@pytest.mark.parametrize("name", ["escape", "alone"])
def test_two_real_games_that_told_a_seat_the_same_give_it_the_same_prompt(name):
    twins = list(_twin_games(load(name), 0))
    assert twins and all(prompt_of(first) == prompt_of(second) for first, second, _ in twins)


def test_each_seat_is_told_each_event_once():
    game, prompter, told = load("xcom"), Prompter(), {}
    for state in islice(positions(game, 0), 60):
        text = prompter.prompt(state.view(state.seat)).text
        news = text.partition("last prompt:\n")[2].partition("\n\nPosition:")[0].splitlines()
        lines = told.setdefault(state.seat, [])
        lines += [line.strip("[]") for line in news if line != "Nothing."]
        assert lines == [line.text for line in game.presenter.story(state, state.seat)]
    assert len(told) == 5


def test_news_that_does_not_fit_keeps_its_end_and_says_so():
    *_, state = (state.clone() for state in choices(load("xcom"), every=60))
    text = prompt_of(state, 8_000).text
    story = state.game.presenter.story(state, state.seat)
    assert "events are left out" in text
    assert [line.text for line in story if line.weight != "minor"][-1] in text


def test_the_rules_are_those_of_the_side_and_the_options():
    def rules(side, **options):
        return xenogym.language.env("escape", side=side, **options).reset(seed=0)[1]["rules"]

    assert "Reach a working escape pod" in rules("marines")
    assert "Stop the last human" in rules("aliens")
    assert "3 humans" in rules("marines", players=6) and "3 humans" not in rules("marines")


@pytest.mark.parametrize("max_chars", [2_000, 3_500, 20_000])
def test_each_of_the_hundreds_of_lies_in_escape_can_be_told(max_chars):
    state = next(one for one in positions(load("escape"), 0) if len(one.legal_actions()) > 200)
    prompt = check(state, max_chars)
    assert (len(prompt.pages) > 1) == (max_chars < 20_000)
    for move in prompt.moves[::9]:
        assert prompt.read(move.name.split()[-1].lower()).action == move.action


def test_escape_calls_players_by_one_name_and_says_where_they_may_be():
    *_, state = (state.clone() for state in islice(choices(load("escape"), every=8), 4))
    text = prompt_of(state).text
    assert "player_" not in text and re.search(r"An? (human|alien) here, about \d+%: \w\d\d", text)


def test_a_seat_that_is_waiting_has_no_prompt():
    state = load("escape").new_state(0)
    with pytest.raises(xenogym.InputError, match="no decision"):
        Prompter().prompt(state.view((state.seat + 1) % 4))


@pytest.mark.parametrize("kind", [Salvage, Stowaway])
def test_a_game_with_no_presenter_has_prompts(kind):
    for state in choices(kind.load(), every=2):
        prompt = check(state, 2_000)
        assert all(line in prompt.text for line in state.board_text(state.seat).splitlines())
        assert prompt == prompt_of(state.resample(state.seat, 1), 2_000)


@pytest.mark.parametrize(
    "describe",
    [
        lambda action: "the same",
        lambda action: "",
        lambda action: str(2 - action),
        lambda action: "\u2660\u2665\u2666"[action],
        lambda action: f"{'long ' * 500}{action}",
        lambda action: f"Move: click {action - 1:+}. Or not",
    ],
)
def test_a_users_odd_names_and_huge_texts_leave_every_move_playable(monkeypatch, describe):
    monkeypatch.setattr(SalvageState, "_describe", lambda _, action: describe(action))
    monkeypatch.setattr(SalvageState, "_board_text", lambda *_: "wide " * 9_000)
    monkeypatch.setattr(SalvageState, "_events", lambda *_: ["long " * 9_000] * 3)
    monkeypatch.setattr(SalvageState, "_prompt", lambda _: "why " * 9_000)
    assert len(check(Salvage.load().new_state(0), 2_000).moves) > 1
