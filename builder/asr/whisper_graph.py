"""Convert OpenAI's Whisper weights to two int8 ONNX graphs, without torch.

Each row of activations is quantised alone, so a token's result owes nothing to later tokens.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper
from safetensors import safe_open

from builder.downloads import fetch
from builder.networks.graphs import RUNTIME, Nodes, quantise

Axes = Sequence[int | None]
"""The length of each of an input's axes, or None where it varies."""

_HEAD = 64
"""The width of an attention head, in every size of Whisper."""


def convert(repo: str, revision: str, folder: Path) -> None:
    config = json.loads(fetch(repo, revision, "config.json").read_bytes())
    generation = json.loads(fetch(repo, revision, "generation_config.json").read_bytes())
    with safe_open(fetch(repo, revision, "model.safetensors"), "numpy") as weights:
        _encoder(_Graph(weights, config), folder / "encoder.onnx")
        _decoder(_Graph(weights, config), generation, folder / "decoder.onnx")


def _encoder(graph: "_Graph", target: Path) -> None:
    """Write the graph that encodes a spectrogram, of hops x bands, at the start of the window.

    Attention also sees the keys and values that are given for the rest of the window.
    """
    x = graph.convolve(graph.convolve("mel", "encoder.conv1", 1), "encoder.conv2", 2)
    x = graph.placed(x, "encoder")
    inputs: dict[str, Axes] = {"mel": [1, None, None]}
    outputs = dict[str, str]()

    def with_rest(flat: str, name: str) -> str:
        inputs[f"rest_{name}"], outputs[f"own_{name}"] = [1, None, graph.config["d_model"]], flat
        return graph.op("Concat", flat, f"rest_{name}", axis=1)

    for layer in range(graph.config["encoder_layers"]):
        name = f"encoder.layers.{layer}.self_attn"
        rows = graph.quantised(graph.norm(x, f"{name}_layer_norm"))
        query, *own = (graph.linear(rows, f"{name}.{part}_proj") for part in "qkv")
        seen = map(with_rest, own, (f"k{layer}", f"v{layer}"))
        x = graph.attend(x, name, query, *seen)
        x = graph.feed_forward(x, f"encoder.layers.{layer}")
    rows = graph.quantised(graph.norm(x, "encoder.layer_norm"))
    for layer in range(graph.config["decoder_layers"]):
        for part in "kv":
            flat = graph.linear(rows, f"decoder.layers.{layer}.encoder_attn.{part}_proj")
            heads = graph.op("Reshape", with_rest(flat, f"audio_{part}{layer}"), [0, 0, -1, _HEAD])
            outputs[f"audio_{part}{layer}"] = graph.op("Transpose", heads, perm=[0, 2, 1, 3])
    graph.save(target, inputs, {"positions": [None]}, outputs)


def _decoder(graph: "_Graph", generation: Mapping[str, Any], target: Path) -> None:
    """Write the graph that scores what follows each of `tokens`, given the audio and the past."""
    table, scales = quantise(graph.weight("decoder.embed_tokens.weight"))
    x = graph.op("Cast", graph.op("Gather", table.T, "tokens"), to=TensorProto.FLOAT)
    x = graph.placed(graph.op("Mul", x, graph.op("Gather", scales[:, None], "tokens")), "decoder")
    inputs = dict[str, Axes]()
    outputs = dict[str, str]()
    for layer in range(graph.config["decoder_layers"]):
        name = f"decoder.layers.{layer}.self_attn"
        past, audio = ([f"{side}_{part}{layer}" for part in "kv"] for side in ("past", "audio"))
        present = {f"next_{one}": f"{one}_and_new" for one in past}
        rows = graph.quantised(graph.norm(x, f"{name}_layer_norm"))
        own = [graph.linear(rows, f"{name}.{part}_proj") for part in "qkv"]
        x = graph.attend(x, name, *own, "", "", "", *past, also=present.values(), unidirectional=1)
        name = f"decoder.layers.{layer}.encoder_attn"
        query = graph.linear(graph.quantised(graph.norm(x, f"{name}_layer_norm")), f"{name}.q_proj")
        x = graph.attend(x, name, query, *audio)
        x = graph.feed_forward(x, f"decoder.layers.{layer}")
        inputs |= dict.fromkeys(past + audio, [None] * 4)
        outputs |= {f"query{layer}": query} | present
    words = generation["eos_token_id"] + 1  # what follows is never part of a transcript
    banned = np.where(np.isin(np.arange(words), generation["suppress_tokens"]), -1e9, 0)
    x, _ = graph.quantised(graph.norm(x, "decoder.layer_norm"))  # a row's scale keeps its order
    outputs["scores"] = graph.product(x, table[:, :words], scales[:words], banned.astype("f"))
    graph.save(target, inputs, {"tokens": [1, None], "positions": [None]}, outputs)


class _Graph(Nodes):
    """Build an ONNX graph from Whisper's weights, one layer at a time."""

    def __init__(self, weights: Any, config: Mapping[str, Any]) -> None:
        self.config, self._weights = config, weights
        self._model = helper.make_model(
            onnx.GraphProto(name="whisper"),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(RUNTIME, 1)],
            ir_version=9,
        )
        super().__init__(self._model.graph, "value")

    def weight(self, name: str) -> Any:
        return self._weights.get_tensor(f"model.{name}")

    def convolve(self, x: str, name: str, stride: int) -> str:
        """Convolve over three rows at a time, and activate."""
        x = self.op("Pad", x, [0, 1, 0, 0, 1, 0])
        ends = (-2, -1, np.iinfo(np.int64).max)
        taps = [self.op("Slice", x, [at], [end], [1], [stride]) for at, end in enumerate(ends)]
        kernel = self.weight(f"{name}.weight").transpose(0, 2, 1)
        rows, table = self.op("Concat", *taps, axis=2), kernel.reshape(len(kernel), -1)
        return self.op("Gelu", self.linear(self.quantised(rows), name, table))

    def placed(self, x: str, side: str) -> str:
        table = self.weight(f"{side}.embed_positions.weight")
        return self.op("Add", x, self.op("Gather", table, "positions"))

    def norm(self, x: str, name: str) -> str:
        return self.op(
            "LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        )

    def quantised(self, x: str) -> tuple[str, str]:
        """Quantise each row to bytes about 128, and return them with each row's scale."""
        peaks = self.op("ReduceMax", self.op("Abs", x), [-1])
        scales = self.op("Mul", self.op("Max", peaks, 1e-12), 1 / 127)
        return self.op("QuantizeLinear", self.op("Div", x, scales), 1.0, np.uint8(128)), scales

    def product(self, rows: str, table: Any, scales: Any, bias: Any = "") -> str:
        scaling = (np.float32(1), scales, np.uint8(128), np.int8(0))
        return self.op("MatMulIntegerToFloat", rows, table, *scaling, bias, domain=RUNTIME)

    def linear(self, quantised: tuple[str, str], name: str, table: Any = None) -> str:
        rows, scales = quantised
        table = self.weight(f"{name}.weight") if table is None else table
        y = self.op("Mul", self.product(rows, *quantise(table)), scales)
        return y if name.endswith("k_proj") else self.op("Add", y, self.weight(f"{name}.bias"))

    def attend(self, x: str, name: str, *inputs: str, **options: Any) -> str:
        heads = self.config["d_model"] // _HEAD
        found = self.op("MultiHeadAttention", *inputs, num_heads=heads, domain=RUNTIME, **options)
        return self.op("Add", x, self.linear(self.quantised(found), f"{name}.out_proj"))

    def feed_forward(self, x: str, name: str) -> str:
        rows = self.quantised(self.norm(x, f"{name}.final_layer_norm"))
        rows = self.quantised(self.op("Gelu", self.linear(rows, f"{name}.fc1")))
        return self.op("Add", x, self.linear(rows, f"{name}.fc2"))

    def save(
        self,
        target: Path,
        floats: Mapping[str, Axes],
        integers: Mapping[str, Axes],
        outputs: Mapping[str, str],
    ) -> None:
        """Write the graph, given each input's axes and each output's value."""
        graph = self._model.graph
        graph.node.extend(self.made)
        for kind, inputs in ((TensorProto.FLOAT, floats), (TensorProto.INT64, integers)):
            for name, axes in inputs.items():
                graph.input.append(helper.make_tensor_value_info(name, kind, axes))
        for name, value in outputs.items():
            graph.node.append(helper.make_node("Identity", [value], [name]))
            graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))
        weights = f"{target.stem}.weights"  # mapped into memory, where the graph's file is copied
        onnx.save(self._model, target, save_as_external_data=True, location=weights)
