"""Rewrite a Piper voice to be seeded, to report its phoneme durations, and to run faster."""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import GraphProto, NodeProto, TensorProto, helper, numpy_helper
from piper.patch_voice_with_alignment import add_alignment_output


def rewrite(source: Path, target: Path) -> None:
    model = onnx.load(source)
    add_alignment_output(model)
    for name, value in {"zero": [0], "two": [2], "row0": 0, "row1": 1}.items():
        model.graph.initializer.append(numpy_helper.from_array(np.array(value, np.int64), name))
    for step in (_noise_as_input, _decoder_in_2d):
        nodes = step(model.graph)
        del model.graph.node[:]
        model.graph.node.extend(nodes)
    del model.graph.value_info[:]
    # The optimisations that hold on any processor are done once, which halves each later load.
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(target)
    options.add_session_config_entry(  # a file of weights is mapped into memory, not copied
        "session.optimized_model_external_initializers_file_name", f"{target.stem}.weights"
    )
    onnxruntime.InferenceSession(model.SerializeToString(), options)


def _noise_as_input(graph: GraphProto) -> list[NodeProto]:
    """Each of the two random nodes becomes a slice of one row of the new input `noise`."""
    graph.input.append(helper.make_tensor_value_info("noise", TensorProto.FLOAT, [2, "draws"]))
    nodes, rows = [], iter(("row0", "row1"))
    for node in graph.node:
        if node.op_type != "RandomNormalLike":
            nodes.append(node)
            continue
        row = next(rows)
        nodes += [
            helper.make_node("Shape", [node.input[0]], [f"{row}_shape"]),
            helper.make_node("ReduceProd", [f"{row}_shape"], [f"{row}_size"]),
            helper.make_node("Gather", ["noise", row], [f"{row}_all"]),
            helper.make_node("Slice", [f"{row}_all", "zero", f"{row}_size"], [f"{row}_flat"]),
            helper.make_node("Reshape", [f"{row}_flat", f"{row}_shape"], [node.output[0]]),
        ]
    return nodes


def _decoder_in_2d(graph: GraphProto) -> list[NodeProto]:
    """The same arithmetic on images one row high, for which ONNX Runtime has direct kernels."""
    weights = {tensor.name: tensor for tensor in graph.initializer}
    inside = {out for node in graph.node if node.name.startswith("/dec/") for out in node.output}
    nodes = []
    for node in graph.node:
        in_decoder = node.name.startswith("/dec/")
        if in_decoder and node.op_type in ("Conv", "ConvTranspose"):
            weights[node.input[1]].dims.insert(2, 1)
            for attribute in node.attribute:
                if attribute.name == "pads":
                    attribute.ints[:] = [0, attribute.ints[0], 0, attribute.ints[1]]
                elif attribute.name in ("dilations", "kernel_shape", "strides"):
                    attribute.ints.insert(0, 1)
            if node.input[0] not in inside:
                lifted = f"{node.name}_2d"
                nodes.append(helper.make_node("Unsqueeze", [node.input[0], "two"], [lifted]))
                node.input[0] = lifted
        elif not in_decoder and inside.intersection(node.input):
            lowered = f"{node.name}_1d"
            nodes.append(helper.make_node("Squeeze", [node.input[0], "two"], [lowered]))
            node.input[0] = lowered
        nodes.append(node)
    return nodes
