"""Fetch and load Kokoro's networks, its table of phonemes and its voices."""

import json
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from builder.audio.io import Samples
from builder.downloads import fetch, prepared
from builder.engines.kokoro.engine import REPO, REVISION, VERSION
from builder.errors import VoxflipError
from builder.networks import runtime

_ESPEAK_VOICES = {"a": "en-us", "b": "en", "e": "es", "f": "fr"}
"""By the first letter of a Kokoro voice's name. eSpeak's `en` is British."""
_STYLES_SHAPE = (510, 1, 256)


def run(network: str, **inputs: Any) -> list[Samples]:
    """Run the encoder, the predictor or the decoder."""
    return list(_session(network).run(None, inputs))


@cache
def token_ids() -> dict[str, int]:
    """Give the number of each phoneme and punctuation mark that Kokoro knows."""
    return dict(json.loads((_folder() / "tokenizer.json").read_bytes())["model"]["vocab"])


def espeak_voice(voice: str) -> str:
    """Name the eSpeak voice that has the accent of a Kokoro voice."""
    if not re.fullmatch(rf"[{''.join(_ESPEAK_VOICES)}][fm]_\w+", voice):
        raise VoxflipError(
            f"`{voice}` is not the name of an English, Spanish or French Kokoro voice, "
            "such as af_heart"
        )
    return _ESPEAK_VOICES[voice[0]]


@cache
def styles(voice: str) -> Samples:
    """Load a voice: one style vector for each length of passage, counted in tokens."""
    file = fetch(REPO, REVISION, f"voices/{voice}.bin")
    values = np.fromfile(file, "<f4")
    if values.size != np.prod(_STYLES_SHAPE):
        raise VoxflipError(f"{file} is not a whole Kokoro voice; delete it or copy it again")
    return values.reshape(_STYLES_SHAPE)


@cache
def _session(network: str) -> Any:
    return runtime.load(_folder() / f"{network}.onnx")


def _folder() -> Path:
    return prepared(f"kokoro-{REVISION[:8]}-{VERSION}", _prepare)


def _prepare(folder: Path) -> None:
    from builder.engines.kokoro.graph import rewrite

    shutil.copyfile(fetch(REPO, REVISION, "tokenizer.json"), folder / "tokenizer.json")
    rewrite(fetch(REPO, REVISION, "onnx/model.onnx"), folder)
