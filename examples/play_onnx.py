"""Play a game from an exported file, with onnxruntime.

xenogym export escape --side aliens --agent trained --onnx aliens.onnx
python examples/play_onnx.py aliens.onnx
"""

import json
import sys

import numpy as np
import onnxruntime

import xenogym
from xenogym.exports import InputReader


def play(path: str, game: xenogym.Game, seed: int = 0) -> xenogym.State:
    """The file plays its side, and the game's default agent plays the other."""
    session = onnxruntime.InferenceSession(path)
    header = json.loads(session.get_modelmeta().custom_metadata_map["xenogym"])
    reader, others = InputReader(header, game), xenogym.agent(None, game)
    memories = np.zeros((len(game.seats), header["memory"]), np.float32)
    state, rng = game.new_state(seed), np.random.default_rng(seed)
    while not state.over:
        view = state.view(state.seat)
        if view.starting_side != header["side"] or len(view.legal_actions()) == 1:
            state.apply(others.act(view))
            continue
        inputs = reader.read(view) | {"memory": memories[view.seat]}
        results = session.run(None, {one.name: inputs[one.name] for one in session.get_inputs()})
        outputs = {one.name: result for one, result in zip(session.get_outputs(), results)}
        chances = outputs["probabilities"]
        place = chances.argmax() if header["greedy"] else rng.choice(len(chances), p=chances)
        if header["memory"]:
            memories[view.seat] = outputs["memories"][place]
        state.apply(inputs["actions"][place])
    return state


if __name__ == "__main__":
    print(play(sys.argv[1], xenogym.load("escape")).result())
