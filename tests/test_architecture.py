"""What docs/architecture.md promises of every game. `make lint` checks the imports."""

import importlib
from pathlib import Path

import pytest
from objects import differences, reachable
from stowaway import Knowledge, Stowaway, StowawayState, Tracker

import xenogym
from xenogym.testing.play import some_positions

GAMES = [name for name in xenogym.games() if name != "salvage"]
# Each module that every game has, with the names that it defines
SHAPE = {
    "model.actions": "ACTIONS",
    "model.variant": "Variant",
    "content.options": "",
    "content.build_variant": "build_variant",
    "rules.position": "Position",
    "rules.public": "Public",
    "rules.secrets": "Secrets",
    "rules.knowledge": "Knowledge",
    "rules.events": "EventKind",
    "rules.setup": "new_position",
    "rules.sequence": "",
    "rules.legal": "legal_actions",
    "rules.apply": "apply",
    "rules.ending": "result",
    "rules.invariants": "check",
    "inference.resample": "resample",
    "analysis.analysis": "Analysis",
    "analysis.potential": "potential",
    "encoding.layouts": "CONTEXT FEATURES",
    "encoding.observation": "write_context",
    "encoding.features": "write_features",
    "display.words": "prompt action_name events",
    "display.board_text": "board_text",
    "display.scene": "scene",
    "display.primer": "PRIMER",
}
# Between them, these have every kind of secret.
SECRETIVE = [
    ("escape", None, {}),
    ("escape", "arena", {}),
    ("aliens1989", None, {"fog_of_war": True, "alien_control": "hive"}),
    ("aliens1989", "hunt_queen", {"fog_of_war": True, "alien_control": "hive"}),
    ("aliens1989", "ripley_vs_queen", {"alien_control": "hive"}),
    ("glorious_day", None, {"closed_hands": True, "alien_control": "hive"}),
    ("glorious_day", "resupply", {}),
    ("alone", None, {"evil_seats": 2}),
    ("xcom", None, {"table_talk": False, "alien_control": "hive"}),
]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_the_same_names_for_the_same_jobs(name):
    for module, names in SHAPE.items():
        found = importlib.import_module(f"xenogym.envs.{name}.{module}")
        assert set(names.split()) <= set(vars(found)), found


@pytest.mark.parametrize("name", GAMES)
def test_the_folders_decide_what_is_compiled(name):
    for module in SHAPE:
        file = importlib.import_module(f"xenogym.envs.{name}.{module}").__file__
        is_hot = not module.startswith(("content", "display"))
        assert (Path(file).suffix != ".py") == (is_hot and xenogym.COMPILED), file


@pytest.fixture(scope="module", params=SECRETIVE, ids=str)
def states(request):
    name, scenario, options = request.param
    return some_positions(xenogym.load(name, scenario, **options), 0, 8)


def full_analysis(state, seat):
    state.observe(seat), state.action_features()
    return state.analysis(seat)


def ways_to_the_truth(states, seats):
    """Where the seats' analyses, once they are fully worked out, hold what only a referee may."""
    # They share large tables, so one walk of them all is much quicker than a walk of each.
    analyses = [full_analysis(state, seat) for state in states for seat in seats]
    return [
        path
        for path, value in reachable(analyses)
        if isinstance(value, xenogym.State | xenogym.Rng)
        or type(value).__name__ in ("Position", "Secrets")
    ]


def secrets_known(state, seat):
    """What the seat's knowledge holds that differs in a world that it cannot tell from this one."""
    return differences(state.clone().knowledge(seat), state.resample(seat, 1).knowledge(seat))


def test_what_encoders_and_bots_are_handed_does_not_lead_to_the_truth(states):
    assert ways_to_the_truth(states, range(len(states[0].game.seats))) == []


def test_knowledge_is_the_same_in_every_world_that_fits_it(states):
    for state in states:
        for seat in range(len(state.game.seats)):
            assert secrets_known(state, seat) == []


def test_a_clone_copies_every_field(states):
    for state in states:
        assert differences(state.position, state.clone().position) == []


class Peeking(StowawayState):
    def _new_knowledge(self, seat):
        known = Knowledge(self.position.searches, self.position.hideout)
        known.spare = [lambda: self.position]
        return known


def test_these_checks_catch_knowledge_that_peeks():
    game = Stowaway.load()
    fair = [game.new_state(seed) for seed in range(5)]
    peeking = [Peeking(game, state.position) for state in fair]
    assert not ways_to_the_truth(fair, [0]) and not any(secrets_known(state, 0) for state in fair)
    assert ".0.known.spare.0.0" in ways_to_the_truth(peeking, [0])
    assert any(".hideout" in secrets_known(state, 0) for state in peeking)


def test_a_sixth_game_can_be_built_from_the_exported_parts():
    game = Stowaway.load()
    assert xenogym.testing.check(game, only=["engine", "secrets", "adapters"])
    wins = dict.fromkeys([Tracker("tracker"), xenogym.agent("random", game)], 0)
    for marine in wins:
        for seed in range(200):
            state, players = (
                game.new_state(seed),
                [marine, xenogym.agent("random", game, seed=seed)],
            )
            marine.reset(0, seed)
            while not state.over:
                state.apply(players[state.seat].act(state.view(state.seat)))
            wins[marine] += state.returns() == [1, -1]
    tracking, guessing = wins.values()
    assert tracking > guessing + 15
