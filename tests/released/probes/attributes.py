"""The methods and attributes of live objects, in the build that is installed."""

import gymnasium
from released.probes.documents import SMALL
from released.probes.exports import exported, public_names

import xenogym
from xenogym.envs import core
from xenogym.evaluate import Playback, Recorder

SET_BY_A_GAME = ("name", "seats", "sides", "num_actions", "context", "features")
ENV = ("game", "view", "action_masks", "state", "state_space", "render_mode", "metadata")


class BareGame(xenogym.Game):
    """It adds nothing to the base class but what a state needs."""

    seats = ("marine_0",)

    def _new_state(self, rng):
        return BareState(self, rng)


class BareState(xenogym.State):
    pass


class BareAgent(xenogym.Agent):
    pass


def describe():
    objects = _building_blocks() | _replays()
    found = {name: public_names(one) for name, one in objects.items()}
    found |= {name: _those_of(env, ENV) for name, env in _environments().items()}
    for name in xenogym.games():
        found[f"the game {name}"] = _those_of(xenogym.load(name), SET_BY_A_GAME)
    duel = xenogym.load("aliens1989", scenario="ripley_vs_queen")
    found["the duel's solution"] = _those_of(duel.duel_solution, ["value"])
    drop_ship = xenogym.load("aliens1989", scenario="drop_ship")
    found["the drop ship"] = _those_of(drop_ship, ["drop_ship_value"])
    return found | {"exported": {"$includes": list(exported())}}


def _those_of(thing, names):
    return {"$includes": [name for name in names if hasattr(thing, name)]}


def _building_blocks():
    game, layout = BareGame("standard", xenogym.Options()), xenogym.Layout()
    state, scene = game.new_state(0), xenogym.Scene(1, 1)
    return {
        "Agent": BareAgent("bare"),
        "Board": xenogym.Board("board", scene, {}),
        "Circle": core.Circle((0, 0), 1),
        "DataFile": xenogym.load("escape").options.zone,
        "Death": xenogym.Death("cause", 1),
        "Game": game,
        "Label": core.Label((0, 0), "text"),
        "Layout": layout,
        "Log": core.Log(),
        "Options": game.options,
        "Piece": layout.add("name", "About."),
        "Place": xenogym.Place("place", ()),
        "Polygon": core.Polygon(()),
        "Primer": xenogym.Primer(),
        "Result": xenogym.Result("cause", 1),
        "Rng": xenogym.Rng(0),
        "Scene": scene,
        "Sheet": xenogym.Sheet(1),
        "State": state,
        "View": state.view(0),
    }


def _replays():
    recorder = Recorder(xenogym.load("escape", **SMALL), seed=1)
    while not recorder.state.over:
        recorder.apply(recorder.state.legal_actions()[0])
    replay = recorder.replay()
    found = {"Recorder": recorder, "Replay": replay, "Playback": Playback(replay)}
    return found | {"Replay.moves[]": replay.moves[0], "Replay.ending": replay.ending}


def _environments():
    return {
        "xenogym.env": xenogym.env("escape"),
        "xenogym.aec": xenogym.aec("escape"),
        "xenogym.vec_env": xenogym.vec_env("escape", 1),
        "gymnasium.make_vec": gymnasium.make_vec("xenogym/Escape-v0", 1),
    }
