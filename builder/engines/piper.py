"""The default engine: Piper voices, seeded, with word times from their own phoneme durations."""

from __future__ import annotations

import json
import re
import shutil
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from builder import audio
from builder.audio.take import Take
from builder.downloads import fetch, prepared
from builder.engines import phonemes
from builder.engines.base import Engine, TakeRequest, Utterance
from builder.engines.sentences import BRISK_SENTENCES, NEUTRAL_SENTENCES
from builder.errors import VoxflipError

if TYPE_CHECKING:
    from builder.audio.io import Samples

REPO = "rhasspy/piper-voices"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
VERSION = 3
"""Raised by any change here that changes a take."""

_SENTENCE_GAP_S = 0.2
_NOISE_PER_ID = 192 * 12  # latent channels, times more frames than any sentence averages per id


class Piper(Engine):
    """Speak with Piper voices on this machine."""

    name = "piper"
    model = f"{REPO}@{REVISION}"
    neutral_sentences = NEUTRAL_SENTENCES | {"en": (*NEUTRAL_SENTENCES["en"], *BRISK_SENTENCES)}

    def request(self, utterance: Utterance) -> TakeRequest | None:
        request = super().request(utterance)
        settings = {"version": VERSION, "speaker": utterance.voice.speaker or 0}
        return request and request.model_copy(update={"settings": settings})

    def speak(self, request: TakeRequest) -> Take:
        import numpy as np

        _, config = _load(request.voice)
        espeak_voice, rate = config["espeak"]["voice"], config["audio"]["sample_rate"]
        rng = np.random.default_rng(request.seed)
        pieces: list[Samples] = []
        timed: list[tuple[str, float, float]] = []
        for sentence in phonemes.phonemise(request.words, espeak_voice):
            known = [phoneme for phoneme in sentence if phoneme in config["phoneme_id_map"]]
            samples, edges = _say(request, known, rng)
            edges = (edges + sum(map(len, pieces))) / rate
            timed += [
                t for t in zip(known, edges[:-1], edges[1:], strict=True) if phonemes.is_sound(t[0])
            ]
            pieces += [samples, np.zeros(round(_SENTENCE_GAP_S * rate), np.float32)]
        if not timed:
            raise VoxflipError(f"there is nothing to pronounce in `{request.words}`")
        samples = audio.io.resample(np.concatenate(pieces), source=rate)
        return Take(samples, phonemes.word_times(request.words, timed, espeak_voice))


def _prepare(name: str, folder: Path) -> None:
    from builder.engines.piper_graph import rewrite

    locale, person, quality = name.split("-")
    path = f"{locale.split('_')[0]}/{locale}/{person}/{quality}/{name}.onnx"
    shutil.copyfile(fetch(REPO, REVISION, f"{path}.json"), folder / "voice.json")
    rewrite(fetch(REPO, REVISION, path), folder / "voice.onnx")


@cache
def _load(name: str) -> tuple[Any, dict[str, Any]]:
    from builder.networks import runtime

    if not re.fullmatch(r"\w+-\w+-\w+", name):
        raise VoxflipError(f"`{name}` is not the name of a Piper voice, such as en_US-john-medium")
    folder = prepared(f"piper-{name}-{REVISION[:8]}-{VERSION}", partial(_prepare, name))
    return runtime.load(folder / "voice.onnx"), json.loads((folder / "voice.json").read_bytes())


def _say(request: TakeRequest, sentence: list[str], rng: Any) -> tuple[Samples, Samples]:
    """Synthesise a sentence, and give its samples and its phonemes' boundaries in samples."""
    import numpy as np

    session, config = _load(request.voice)
    table, scales = config["phoneme_id_map"], config["inference"]
    blank = table["_"]
    groups = [table["^"] + blank, *(table[phoneme] + blank for phoneme in sentence), table["$"]]
    ids = [index for group in groups for index in group]
    inputs = {
        "input": np.array([ids]),
        "input_lengths": np.array([len(ids)]),
        "scales": np.array(
            [scales[k] for k in ("noise_scale", "length_scale", "noise_w")], np.float32
        ),
        "noise": rng.standard_normal((2, (len(ids) + 40) * _NOISE_PER_ID), dtype=np.float32),
    }
    if config["num_speakers"] > 1:
        if int(request.settings["speaker"]) >= config["num_speakers"]:
            raise VoxflipError(f"{request.voice} has speakers 0 to {config['num_speakers'] - 1}")
        inputs["sid"] = np.array([request.settings["speaker"]])
    samples, durations = (output.ravel() for output in session.run(None, inputs))
    ends = np.cumsum(durations) * len(samples) / durations.sum()
    blanks = np.cumsum([len(group) for group in groups[:-1]]) - 1
    return samples, (ends[blanks] + ends[blanks - 1]) / 2  # a blank is shared by its neighbours
