"""A built-in network as an ONNX graph for one decision. It mirrors `agents.networks`."""

from functools import reduce
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from xenogym.agents.bot_file import INPUTS
from xenogym.agents.networks import BuiltInNetwork
from xenogym.exports.onnx_header import ACTION_AXIS, OnnxHeader
from xenogym.exports.reading import FOR_EACH_ACTION

OPSET = 17


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, network: BuiltInNetwork) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self.layers = network.layers()

    def op(self, kind: str, *inputs: str, name: str = "", **attributes: Any) -> str:
        name = name or f"{kind.lower()}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, values: Any, name: str = "") -> str:
        name = name or f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values), name))
        return name

    def layer(self, name: str, inputs: str) -> str:
        matrix, bias = self.layers[name]
        product = self.op("MatMul", inputs, self.constant(matrix, f"{name}.weight"))
        return self.op("Add", product, self.constant(bias, f"{name}.bias"))

    def relu_of(self, terms: dict[str, str]) -> str:
        """The ReLU of the sum of those of these layers that the bot has, each on its input."""
        parts = [self.layer(name, inputs) for name, inputs in terms.items() if name in self.layers]
        return self.op("Relu", reduce(lambda one, other: self.op("Add", one, other), parts))

    def cut(self, values: str, start: int, size: int) -> str:
        return self.op("Slice", values, self.constant([start]), self.constant([start + size]))

    def reshape(self, values: str, shape: list[int], name: str) -> str:
        return self.op("Reshape", values, self.constant(np.array(shape, np.int64)), name=name)


def bot_model(network: BuiltInNetwork, header: OnnxHeader) -> onnx.ModelProto:
    graph = _Graph(network)
    sizes = {name: sum(size for _, size in getattr(header, name)) for name in INPUTS}
    inputs: dict[str, list[int | str]] = {
        name: [ACTION_AXIS, size] if name in FOR_EACH_ACTION else [size]
        for name, size in sizes.items()
        if size
    }
    outputs: dict[str, list[int | str]] = {"scores": [ACTION_AXIS], "probabilities": [ACTION_AXIS]}
    trunk = _trunk(graph, sizes, header.memory) if "steer" in graph.layers else ""
    scores = _scores(graph, trunk)
    cooled = graph.op("Div", scores, graph.constant(np.float32(header.temperature)))
    graph.op("Softmax", cooled, name="probabilities")
    if network.has_critic:
        _value(graph, scores, trunk)
        outputs["value"] = []
    if header.memory:
        inputs["memory"], outputs["memories"] = [header.memory], [ACTION_AXIS, header.memory]
    made = helper.make_graph(
        graph.nodes, "bot", _floats(inputs), _floats(outputs), initializer=graph.constants
    )
    # This picks the oldest format that has the opset, which the most runtimes can read.
    return helper.make_model_gen_version(made, opset_imports=[helper.make_opsetid("", OPSET)])


def _floats(shapes: dict[str, list[int | str]]) -> list[onnx.ValueInfoProto]:
    return [
        helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
        for name, shape in shapes.items()
    ]


def _scores(graph: _Graph, trunk: str) -> str:
    context = graph.relu_of({"context": "context"})
    hidden = graph.relu_of(
        {"features": "features", "patch": "patch", "mix": context, "steer": trunk}
    )
    for name in graph.layers:
        if name.startswith("hidden"):
            hidden = graph.relu_of({name: hidden})
    if not trunk:
        return graph.reshape(graph.layer("score", hidden), [-1], "scores")
    plain = graph.reshape(graph.layer("score", hidden), [-1], "ungated")
    gated = graph.op("MatMul", hidden, graph.layer("gate", trunk))
    return graph.op("Add", plain, gated, name="scores")


def _trunk(graph: _Graph, sizes: dict[str, int], memory: int) -> str:
    mean = graph.op("ReduceMean", "features", axes=[0], keepdims=0)
    terms = {"trunk.features": mean, "trunk.context": "context", "trunk.board": "board"}
    if not memory:
        return graph.relu_of({"trunk.hidden": graph.relu_of(terms)})
    # A memory is the GRU's state, and then the features and the patch of the last move.
    width = memory - sizes["features"] - sizes["patch"]
    terms["last.features"] = graph.cut("memory", width, sizes["features"])
    if sizes["patch"]:
        terms["last.patch"] = graph.cut("memory", width + sizes["features"], sizes["patch"])
    first = graph.relu_of(terms)
    state = _gru(graph, first, graph.cut("memory", 0, width), width)
    rows = graph.cut(graph.op("Shape", "features"), 0, 1)
    states = graph.op("Expand", state, graph.op("Concat", rows, graph.constant([width]), axis=0))
    moves = [name for name in FOR_EACH_ACTION if sizes[name]]
    graph.op("Concat", states, *moves, axis=1, name="memories")
    return graph.relu_of({"trunk.hidden": first, "recall": state})


def _gru(graph: _Graph, inputs: str, state: str, width: int) -> str:
    new, old = (
        [graph.cut(gates, gate * width, width) for gate in range(3)]
        for gates in (graph.layer("memory.input", inputs), graph.layer("memory.state", state))
    )
    reset, update = (graph.op("Sigmoid", graph.op("Add", new[at], old[at])) for at in (0, 1))
    candidate = graph.op("Tanh", graph.op("Add", new[2], graph.op("Mul", reset, old[2])))
    return graph.op("Add", candidate, graph.op("Mul", update, graph.op("Sub", state, candidate)))


def _value(graph: _Graph, scores: str, trunk: str) -> None:
    expected = graph.op("MatMul", graph.op("Softmax", scores), "features")
    hidden = graph.relu_of(
        {"critic.features": expected, "critic.context": "context", "critic.trunk": trunk}
    )
    hidden = graph.relu_of({"critic.hidden": hidden})
    graph.reshape(graph.layer("critic.value", hidden), [], "value")
