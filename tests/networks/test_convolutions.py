"""A convolution that is replaced by matrix products gives what ONNX Runtime's own does."""

from functools import partial

import numpy as np
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

from builder.networks import convolutions, graphs


def run(graph, signal):
    opsets = [helper.make_opsetid("", 20), helper.make_opsetid(graphs.RUNTIME, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": signal})[0]


def error(method, kind, kernel_shape, signal_shape, **attributes):
    """The size of the replacement's error, as a share of the output's."""
    rng = np.random.default_rng(0)
    shapes = (kernel_shape, kernel_shape[kind == "ConvTranspose"], signal_shape)
    kernel, bias, signal = (rng.standard_normal(shape, np.float32) for shape in shapes)
    conv = helper.make_node(kind, ["x", "w", "b"], ["y"], "conv", **attributes)
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in "xy")
    weights = [numpy_helper.from_array(kernel, "w"), numpy_helper.from_array(bias, "b")]
    graph = helper.make_graph([conv], "graph", [x], [y], weights)
    expected = run(graph, signal)

    graphs.apply(graph, partial(convolutions.replaced, choose=lambda node, shape: method))
    assert kind not in {node.op_type for node in graph.node}
    found = run(graph, signal)
    assert found.shape == expected.shape
    return np.linalg.norm(found - expected) / np.linalg.norm(expected)


@pytest.mark.parametrize(
    ("method", "most"), [(convolutions.in_frequency_domain, 1e-5), (convolutions.in_int8, 0.02)]
)
@pytest.mark.parametrize(
    ("taps", "dilation", "length"), [(7, 1, 26), (11, 5, 333), (11, 3, 1), (7, 3, 79), (1, 1, 9)]
)
def test_a_convolution_is_the_same(method, most, taps, dilation, length):
    attributes = {"dilations": [dilation], "pads": [taps // 2 * dilation] * 2}
    assert error(method, "Conv", (128, 128, taps), (1, 128, length), **attributes) < most


@pytest.mark.parametrize("length", [1, 40])
def test_an_upsampling_of_an_image_one_row_high_is_the_same(length):
    shapes, attributes = ((128, 64, 1, 16), (1, 128, 1, length)), {"pads": [0, 4, 0, 4]}
    method = convolutions.upsampled_in_int8
    assert error(method, "ConvTranspose", *shapes, strides=[1, 8], **attributes) < 0.02


def test_no_two_neighbouring_weights_can_saturate_a_sum_of_16_bits():
    integers, _ = graphs.quantise(np.random.default_rng(0).normal(1, 1, (64, 512)).astype("f"))
    pairs = integers.astype(int).reshape(-1, 2, 64)
    assert max(pairs.clip(min=0).sum(axis=1).max(), -pairs.clip(max=0).sum(axis=1).min()) <= 128
