"""Cut Kokoro's graph into three networks, so that pitch and timing can be set between them."""

from functools import partial
from pathlib import Path

import onnx
from onnx import GraphProto, NodeProto, TensorProto, helper, numpy_helper
from onnx.utils import Extractor

from builder.networks import convolutions, graphs
from builder.networks.convolutions import Shape
from builder.networks.graphs import Nodes

_FEWEST_TAPS = 7
_FEWEST_CHANNELS = 128
_NAMES = {
    "/encoder/predictor/ReduceSum_output_0": "durations",
    "/encoder/Transpose_output_0": "prosody_by_token",
    "/encoder/text_encoder/Transpose_2_output_0": "text_by_token",
    "/encoder/MatMul_output_0": "prosody_by_frame",
    "/encoder/MatMul_1_output_0": "text_by_frame",
    "/encoder/F0_proj/Conv_output_0": "pitch",
    "/encoder/N_proj/Conv_output_0": "energy",
}
_NETWORKS = {
    "encoder": (["input_ids", "style"], ["durations", "prosody_by_token", "text_by_token"]),
    "predictor": (["prosody_by_frame", "style"], ["pitch", "energy"]),
    "decoder": (["text_by_frame", "pitch", "energy", "style"], ["waveform"]),
}


def rewrite(source: Path, folder: Path) -> None:
    """Write the encoder, the predictor and the decoder into the folder."""
    whole = onnx.load(source)
    for node in whole.graph.node:
        node.input[:] = [_NAMES.get(name, name) for name in node.input]
        node.output[:] = [_NAMES.get(name, name) for name in node.output]
    del whole.graph.value_info[:]
    whole.graph.value_info.extend(
        helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in _NAMES.values()
    )
    for name, (inputs, outputs) in _NETWORKS.items():
        model = Extractor(whole).extract_model(inputs, outputs)
        if name == "decoder":
            graphs.apply(model.graph, _fused_norms, partial(convolutions.replaced, choose=_method))
            model = Extractor(model).extract_model(inputs, outputs)  # drops what is now unused
        weights = f"{name}.weights"  # a file of weights is mapped into memory, not copied
        onnx.save(model, folder / f"{name}.onnx", save_as_external_data=True, location=weights)


def _method(node: NodeProto, shape: Shape) -> convolutions.Method | None:
    """Compute the long, wide convolutions in the frequency domain."""
    wide = node.op_type == "Conv" and min(shape.inputs, shape.outputs) >= _FEWEST_CHANNELS
    return convolutions.in_frequency_domain if wide and shape.taps >= _FEWEST_TAPS else None


def _fused_norms(graph: GraphProto) -> list[NodeProto]:
    """Replace each `scale * (x - mean) / deviation + shift`, which is nine nodes, with one."""
    made_by = {node.output[0]: node for node in graph.node}
    constants = {tensor.name: tensor for tensor in graph.initializer}
    nodes = []
    for node in graph.node:
        scaled = made_by.get(node.input[0])
        if not (node.op_type == "Add" and "/adain" in node.name and _is(scaled, "Mul")):
            nodes.append(node)
            continue
        assert scaled is not None
        centred, deviation = (made_by[name] for name in made_by[scaled.input[1]].input)
        epsilon = numpy_helper.to_array(constants[made_by[deviation.input[0]].input[1]])
        new = Nodes(graph, node.name)
        scale, shift = (new.op("Reshape", x, [-1]) for x in (scaled.input[0], node.input[1]))
        new.op("InstanceNormalization", centred.input[0], scale, shift, epsilon=float(epsilon))
        nodes += new.in_place_of(node)
    return nodes


def _is(node: NodeProto | None, kind: str) -> bool:
    return node is not None and node.op_type == kind
