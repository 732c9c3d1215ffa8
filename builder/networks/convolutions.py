"""Replace a graph's wide convolutions over time with matrix products that cost less.

Each product works on rows of time x channels. ONNX Runtime cancels the transposes between two.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, NodeProto, numpy_helper

from builder.networks.graphs import RUNTIME, Nodes, attribute, quantise

Weights = NDArray[np.float32]
Method = Callable[[Nodes, str, NodeProto, Weights], str]
"""Adds the nodes that compute a convolution with a kernel over rows, and names their output."""

_WINDOW = 32


class Shape(NamedTuple):
    """A convolution's channels in and out, and the length of its kernel."""

    inputs: int
    outputs: int
    taps: int


def replaced(
    graph: GraphProto, choose: Callable[[NodeProto, Shape], Method | None]
) -> list[NodeProto]:
    """List the graph's nodes, with each convolution made by the method that `choose` gives, if any.

    A convolution may be over time, or over an image one row high.
    """
    weights = {tensor.name: tensor for tensor in graph.initializer}
    nodes = []
    for node in graph.node:
        if node.op_type not in ("Conv", "ConvTranspose") or node.input[1] not in weights:
            nodes.append(node)
            continue
        kernel = weights[node.input[1]]
        first, second, *sides = kernel.dims
        inputs, outputs = (second, first) if node.op_type == "Conv" else (first, second)
        if not (method := choose(node, Shape(inputs, outputs, sides[-1]))):
            nodes.append(node)
            continue
        new, axes = Nodes(graph, node.name), list(range(1, len(sides) + 1))
        x = new.op("Transpose", node.input[0], perm=[0, *(axis + 1 for axis in axes), 1])
        array = numpy_helper.to_array(kernel).reshape(first, second, -1)
        x = method(new, new.op("Reshape", x, [-1, inputs]), node, array)
        x = new.op("Reshape", x, [1] * len(sides) + [-1, outputs])
        new.op("Transpose", x, perm=[0, len(sides) + 1, *axes])
        nodes += new.in_place_of(node)
    return nodes


def in_int8(new: Nodes, rows: str, conv: NodeProto, kernel: Weights) -> str:
    """Compute a convolution of stride 1 as one product over windows of bytes."""
    table = kernel.transpose(0, 2, 1).reshape(len(kernel), -1)
    pads, dilation = attribute(conv, "pads"), attribute(conv, "dilations")[-1]
    offsets = np.arange(kernel.shape[2]) * dilation
    return _int8_product(new, rows, offsets, pads[-1], table, conv.input[2])


def upsampled_in_int8(new: Nodes, rows: str, conv: NodeProto, kernel: Weights) -> str:
    """Compute a transposed convolution whose kernel is two strides long, as one product.

    Each two neighbouring rows give one stride of the output.
    """
    inputs, outputs, taps = kernel.shape
    stride, trimmed = taps // 2, attribute(conv, "pads")[-1]
    halves = kernel.reshape(inputs, outputs, 2, stride)[:, :, ::-1]
    table = halves.transpose(3, 1, 2, 0).reshape(stride * outputs, 2 * inputs)
    bias = new.op("Tile", conv.input[2], [stride])
    strides = _int8_product(new, rows, np.arange(2), 1, table, bias)
    return new.op("Slice", new.op("Reshape", strides, [-1, outputs]), [trimmed], [-trimmed], [0])


def _int8_product(
    new: Nodes, rows: str, offsets: Any, margin: int, table: Weights, bias: str
) -> str:
    """Multiply a table by each window of rows at these offsets, with a margin of zeros."""
    scale, zero = f"{rows}/scale", f"{rows}/zero"
    x = new.op("DynamicQuantizeLinear", rows, also=[scale, zero])
    if len(offsets) > 1:
        x = new.op("Pad", x, [margin, 0, margin, 0], zero)
        count = new.op("Sub", new.op("Gather", new.op("Shape", x), 0), offsets[-1])
        starts = new.op("Unsqueeze", new.op("Range", 0, count, 1), [1])
        x = new.op("Reshape", new.op("Gather", x, new.op("Add", starts, offsets)), [0, -1])
    integers, scales = quantise(table)
    scaling = (scale, scales, zero, np.int8(0))
    return new.op("MatMulIntegerToFloat", x, integers, *scaling, bias, domain=RUNTIME)


def in_frequency_domain(new: Nodes, rows: str, conv: NodeProto, kernel: Weights) -> str:
    """Compute a convolution that keeps its length and channels, by the overlap-save method.

    A kernel of 11 taps then takes about two multiplications for each sample and pair of channels,
    in place of 11. The result is the same but for rounding.
    """
    channels, _, taps = kernel.shape
    dilation, kept = attribute(conv, "dilations")[-1], _WINDOW - taps + 1
    margin, stride = taps // 2 * dilation, kept * dilation
    of_window, of_kernel, inverse = _transforms()
    op = new.op
    length = op("Shape", rows, end=1)
    rows = op("Pad", rows, [margin, 0, margin + stride, 0])
    starts = op("Unsqueeze", op("Range", 0, op("Squeeze", length), stride), [1])
    offsets = np.arange(_WINDOW * dilation).reshape(_WINDOW, 1, dilation)
    windows = op("Reshape", op("Gather", rows, op("Add", starts, offsets)), [_WINDOW, -1])
    spectra = op("Reshape", op("MatMul", of_window, windows), [len(of_window), -1, channels])
    products = op("MatMul", spectra, np.tensordot(of_kernel[:, :taps], kernel.T, 1))
    blocks = op("MatMul", inverse[:kept], op("Reshape", products, [len(of_window), -1]))
    blocks = op("Reshape", blocks, [kept, -1, dilation * channels])
    rows = op("Reshape", op("Transpose", blocks, perm=[1, 0, 2]), [-1, channels])
    return op("Add", op("Slice", rows, [0], length, [0]), conv.input[2])


def _transforms() -> tuple[Any, Any, Any]:
    """Give the matrices that transform a window and a kernel, and that invert their product.

    Each complex product is three real ones (Gauss's method), so all three matrices are real.
    """
    forward = np.fft.rfft(np.eye(_WINDOW), axis=0)
    bins = np.eye(len(forward))
    real, imaginary = (np.fft.irfft(unit * bins, axis=0) for unit in (1, 1j))
    window = np.concatenate([forward.real + forward.imag, forward.real, forward.imag])
    kernel = np.concatenate(
        [forward.real, -forward.imag - forward.real, forward.real - forward.imag]
    )
    return window, kernel, np.concatenate([real + imaginary, imaginary, -real], axis=1)
