"""Every registered game, scenario and option against the conformance suite."""

import pytest
from hypothesis import given, settings, strategies
from salvage import Salvage, SalvageState

import xenogym
from xenogym.envs.core.game import ALIEN_CONTROL
from xenogym.testing import any_variant, check, variants

QUICK = ["engine", "secrets", "table", "adapters"]
SAMPLED_VARIANTS = 10
# Together, these take minutes to check in every way, so only a full run does.
LONG = {("aliens1989", one) for one in ("marine_assault", "hunt_queen", "complete_movie")}
LONG |= {("alone", one) for one in xenogym.scenarios("alone") if one.startswith("campaign")}


def cases(full):
    for name in xenogym.games():
        everything = list(variants(name))
        if not full:
            long = [one for one in everything if (name, one[0]) in LONG]
            everything = [one for one in everything if one not in long]
            yield from (
                (name, one, {}, ["engine", "table"]) for one, options in long if not options
            )
        changed = [variant for variant in everything if variant[1]]
        sample = changed if full else changed[:: max(1, len(changed) // SAMPLED_VARIANTS)]
        for scenario, options in everything:
            default = (scenario, options) == everything[0]
            if not options:
                learning = ["learning"] if full or default else []
                groups = [*QUICK, "checkers", *learning, *(["subprocesses"] if default else [])]
                yield from ((name, scenario, options, [group]) for group in groups)
                if xenogym.load(name, scenario).unobserved is not None:
                    yield name, scenario, options, ["observations"]
            elif ALIEN_CONTROL in options:
                yield name, scenario, options, [*QUICK, "checkers"]
            elif (scenario, options) in sample:
                yield name, scenario, options, QUICK + (["checkers"] if full else [])


def pytest_generate_tests(metafunc):
    if "groups" in metafunc.fixturenames:
        found = list(cases(metafunc.config.getoption("--full")))
        ids = [
            f"{name}-{scenario}-{options or groups[0]}" for name, scenario, options, groups in found
        ]
        metafunc.parametrize(("name", "scenario", "options", "groups"), found, ids=ids)


def test_conformance(name, scenario, options, groups):
    assert check(name, scenario=scenario, only=groups, **options)


@pytest.mark.parametrize("name", xenogym.games())
def test_play_is_sound_under_any_mix_of_options(name, pytestconfig):
    @settings(max_examples=300 if pytestconfig.getoption("--full") else 25)
    @given(any_variant(name), strategies.integers(0, 2**32))
    def play(game, seed):
        assert check(game, only="random_play_is_sound", seed=seed)

    play()


@pytest.mark.parametrize("name", xenogym.games())
def test_context_and_features_are_the_same_in_every_variant(name):
    games = [xenogym.load(name, scenario, **options) for scenario, options in variants(name)]
    assert len({(id(game.context), id(game.features)) for game in games}) == 1


class PeekingState(SalvageState):
    def _board_text(self, seat):
        return str(self.training)


class LazyResampleState(SalvageState):
    def _redraw_secrets(self, seat):
        pass


class SharedCloneState(SalvageState):
    def _duplicate(self):
        twin = super()._duplicate()
        twin.rng = self.rng
        return twin


class UnsortedState(SalvageState):
    def _legal_actions(self):
        return [1, 0]


class Faulty(Salvage):
    state_type = SalvageState

    def _new_state(self, rng):
        return self.state_type(self, rng)


@pytest.mark.parametrize(
    ("state_type", "group", "complaint"),
    [
        (PeekingState, "secrets", "these differ: text"),
        (LazyResampleState, "secrets", "depends on the true secrets"),
        (SharedCloneState, "engine", "played on differently|changed the game"),
        (UnsortedState, "engine", "ascending"),
    ],
)
def test_the_suite_catches_faulty_games(monkeypatch, state_type, group, complaint):
    monkeypatch.setattr(Faulty, "state_type", state_type)
    with pytest.raises(AssertionError, match=complaint):
        check(Faulty.load(), only=group)
