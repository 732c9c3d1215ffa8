"""Add nodes to ONNX graphs, and quantise their weights."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, NodeProto, helper, numpy_helper

RUNTIME = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""


class Nodes:
    """Make a run of nodes for a graph, one operator at a time.

    Values are known by their names, and an array or a number given as an input becomes a constant.
    """

    def __init__(self, graph: GraphProto, name: str) -> None:
        self.made: list[NodeProto] = []
        self._graph, self._name = graph, name

    def op(self, kind: str, *inputs: Any, also: Iterable[str] = (), **attributes: Any) -> str:
        """Add a node, and name its first output. `also` names the others."""
        output = f"{self._name}/{len(self.made)}"
        names = [
            each if isinstance(each, str) else self._constant(f"{output}/{index}", each)
            for index, each in enumerate(inputs)
        ]
        self.made.append(helper.make_node(kind, names, [output, *also], output, **attributes))
        return output

    def in_place_of(self, node: NodeProto) -> list[NodeProto]:
        """Give the nodes, the last of which takes over another node's output."""
        self.made[-1].output[:] = node.output
        return self.made

    def _constant(self, name: str, value: Any) -> str:
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        self._graph.initializer.append(numpy_helper.from_array(array, name))
        return name


def apply(graph: GraphProto, *steps: Callable[[GraphProto], list[NodeProto]]) -> None:
    """Give a graph the nodes that each step lists, and drop the weights that none of them uses."""
    for step in steps:
        nodes = step(graph)
        del graph.node[:]
        graph.node.extend(nodes)
    used = {name for node in graph.node for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in used:
            del graph.initializer[index]


def attribute(node: NodeProto, name: str) -> Any:
    """Read one of a node's attributes."""
    return helper.get_node_attr_value(node, name)


def quantise(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Turn weights of outputs x inputs into integers of inputs x outputs, and each output's scale.

    An x86 processor without VNNI adds the products of each two neighbouring inputs in 16 bits,
    which can saturate. So two neighbouring weights sum to at most 128, and since 128 x 255 fits,
    the fastest product is exact on every processor.
    """
    pairs = matrix[:, ::2] + matrix[:, 1::2]
    scales = np.maximum(np.abs(np.hstack([matrix, pairs])).max(axis=1), 1e-12) / 127
    return np.rint(matrix / scales[:, None]).astype(np.int8).T, scales
