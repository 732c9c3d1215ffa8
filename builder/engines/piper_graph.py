"""Rewrite a Piper voice to be seeded, to report its phoneme durations, and to run faster."""

from functools import partial
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import GraphProto, NodeProto, TensorProto, helper
from piper.patch_voice_with_alignment import add_alignment_output

from builder.networks import convolutions, graphs
from builder.networks.convolutions import Shape
from builder.networks.graphs import RUNTIME, Nodes

_FEWEST_INT8_CHANNELS = 128
"""A narrower convolution is quicker in floats."""


def rewrite(source: Path, target: Path) -> None:
    model = onnx.load(source)
    add_alignment_output(model)
    del model.graph.value_info[:]
    graphs.apply(model.graph, _noise_as_input, _decoder_in_2d, _narrow_in_one_layout, _wide_in_int8)
    model.opset_import.append(helper.make_opsetid(RUNTIME, 1))
    # The optimisations that hold on any processor are done once, which halves each later load.
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.log_severity_level = 3  # it would warn of each constant that is no longer used
    options.optimized_model_filepath = str(target)
    options.add_session_config_entry(  # a file of weights is mapped into memory, not copied
        "session.optimized_model_external_initializers_file_name", f"{target.stem}.weights"
    )
    onnxruntime.InferenceSession(model.SerializeToString(), options)


def _noise_as_input(graph: GraphProto) -> list[NodeProto]:
    """Replace each of the two random nodes with a slice of one row of the new input `noise`."""
    graph.input.append(helper.make_tensor_value_info("noise", TensorProto.FLOAT, [2, "draws"]))
    nodes, rows = [], iter((0, 1))
    for node in graph.node:
        if node.op_type != "RandomNormalLike":
            nodes.append(node)
            continue
        new = Nodes(graph, node.name)
        shape, row = new.op("Shape", node.input[0]), new.op("Gather", "noise", next(rows))
        new.op("Reshape", new.op("Slice", row, [0], new.op("ReduceProd", shape)), shape)
        nodes += new.in_place_of(node)
    return nodes


def _decoder_in_2d(graph: GraphProto) -> list[NodeProto]:
    """Run the decoder on images one row high, for which ONNX Runtime has direct kernels."""
    weights = {tensor.name: tensor for tensor in graph.initializer}
    inside = {out for node in graph.node if node.name.startswith("/dec/") for out in node.output}
    nodes = []
    for node in graph.node:
        new = Nodes(graph, f"{node.name}/axis")
        in_decoder = node.name.startswith("/dec/")
        if in_decoder and node.op_type in ("Conv", "ConvTranspose"):
            weights[node.input[1]].dims.insert(2, 1)
            for attribute in node.attribute:
                if attribute.name == "pads":
                    attribute.ints[:] = [0, attribute.ints[0], 0, attribute.ints[1]]
                elif attribute.name in ("dilations", "kernel_shape", "strides"):
                    attribute.ints.insert(0, 1)
            if node.input[0] not in inside:
                node.input[0] = new.op("Unsqueeze", node.input[0], [2])
        elif not in_decoder and inside.intersection(node.input):
            node.input[0] = new.op("Squeeze", node.input[0], [2])
        nodes += [*new.made, node]
    return nodes


def _wide_in_int8(graph: GraphProto) -> list[NodeProto]:
    """Quantise the wide convolutions, but not those that predict the durations."""

    def choose(node: NodeProto, shape: Shape) -> convolutions.Method | None:
        if node.name.startswith("/dp/") or shape.inputs < _FEWEST_INT8_CHANNELS:
            return None
        if node.op_type == "Conv":
            return convolutions.in_int8 if shape.outputs >= _FEWEST_INT8_CHANNELS else None
        fits = shape.taps == 2 * graphs.attribute(node, "strides")[-1]
        return convolutions.upsampled_in_int8 if fits else None

    return convolutions.replaced(graph, choose)


def _narrow_in_one_layout(graph: GraphProto) -> list[NodeProto]:
    """Let ONNX Runtime keep the narrow layers in the layout of its direct kernels.

    It does so through an activation only if a convolution comes first, so one that merely copies
    is put there. It adds a layer's input inside the kernel only if it is told the shapes.
    """
    weights = {tensor.name: tensor for tensor in graph.initializer}
    convolved = {node.output[0] for node in graph.node if node.op_type == "Conv"}
    nodes, channels = [], _FEWEST_INT8_CHANNELS
    for node in graph.node:
        new = Nodes(graph, f"{node.name}/copy")
        if node.op_type == "ConvTranspose":
            channels = weights[node.input[1]].dims[1]
        if not node.name.startswith("/dec/") or channels >= _FEWEST_INT8_CHANNELS:
            nodes.append(node)
            continue
        copy = partial(new.op, "Conv", group=channels)
        ones = np.ones((channels, 1, 1, 1))
        if node.op_type == "LeakyRelu" and node.input[0] not in convolved:
            node.input[0] = copy(node.input[0], ones)
            nodes += [*new.made, node]
        elif node.op_type == "ConvTranspose":
            copy(f"{node.name}/out", ones)
            nodes += [node, *new.in_place_of(node)]
            node.output[0] = f"{node.name}/out"
        elif node.op_type == "Div":
            convolved.add(node.output[0])
            copy(node.input[0], new.op("Div", ones, node.input[1]))
            nodes += new.in_place_of(node)
        else:
            nodes.append(node)
        if node.op_type in ("Add", "Conv", "ConvTranspose") and "conv_post" not in node.name:
            shape: list[int | str] = [1, channels, 1, f"samples{channels}"]
            graph.value_info.append(
                helper.make_tensor_value_info(nodes[-1].output[0], TensorProto.FLOAT, shape)
            )
    return nodes
