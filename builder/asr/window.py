"""Put a clip into Whisper's window of 30 s, and spare the encoder the empty rest of it.

Whisper needs that rest: without it, it repeats itself or writes nothing. But the rest is much the
same after any clip, so a sample of it is encoded once, when the model is converted.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from builder.audio import spectra
from builder.audio.io import Samples, count, resample

WINDOW_S = 30
FRAME_S = 0.02
"""The encoder has one frame for each two hops of the spectrogram."""

_MODEL_RATE = 16_000
_FRAMES = round(WINDOW_S / FRAME_S)
_NOISES_S = (1, 3, 6, 12)
_NEAR_FRAMES, _FAR_FRAMES = 30, 6
_ENCODER_SEES_ONE_IN = 3
_EMPTY_HOPS = 12
_DB_PER_UNIT = 40
_SILENT_BELOW_DB = 50
_KEPT_BESIDE_SOUND_HOPS = 7
_SILENCE_KEPT_ONE_IN = 8


def log_mel(samples: Samples) -> Samples:
    """Compute Whisper's spectrogram, as hops x bands. Its last hops are empty."""
    speech = resample(samples, target=_MODEL_RATE)
    spectrum = spectra.power(speech, size=400, rate=_MODEL_RATE) * 30_000  # as an unscaled FFT
    mel = spectrum @ spectra.mel_bank(80, 0, 8000, bins=201, rate=_MODEL_RATE)
    logs = np.log10(np.maximum(np.pad(mel, [(0, _EMPTY_HOPS), (0, 0)]), 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, dtype=np.float32)


def without_long_silences(mel: Samples) -> Samples:
    """Drop most of the hops in which every band is far below the clip's loudest."""
    sounding = mel.max(axis=1) > mel.max() - _SILENT_BELOW_DB / _DB_PER_UNIT
    kept = spectra.smooth(sounding * 1.0, 2 * _KEPT_BESIDE_SOUND_HOPS + 1) > 0
    kept[::_SILENCE_KEPT_ONE_IN] = kept[-_EMPTY_HOPS:] = True
    return mel[kept]


def opening(mel: Samples, rest: Mapping[str, Samples]) -> dict[str, Any]:
    """Give the encoder's inputs for a spectrogram alone, followed by the stored rest."""
    mel = mel[: 2 * _FRAMES]
    return {"mel": mel[None], "positions": np.arange(-(-len(mel) // 2)), **rest}


def whole(mel: Samples, encoder: Any) -> dict[str, Any]:
    """Give the encoder's inputs for a spectrogram that is padded to the whole window."""
    names = (each for each in encoder.get_inputs() if each.name.startswith("rest_"))
    nothing = {each.name: np.zeros((1, 0, each.shape[2]), np.float32) for each in names}
    return opening(np.pad(mel, [(0, 2 * _FRAMES), (0, 0)], mode="edge"), nothing)


def outputs(encoder: Any, inputs: Mapping[str, Any], prefix: str) -> dict[str, Samples]:
    """Run the encoder, and give the outputs whose names have this prefix, without it."""
    names = [each.name for each in encoder.get_outputs() if each.name.startswith(prefix)]
    found = zip(names, encoder.run(names, inputs), strict=True)
    return {name.removeprefix(prefix): x for name, x in found}


def empty_rest(encoder: Any) -> dict[str, Samples]:
    """Encode windows that open with noise, and sample the keys and values of what follows it.

    Most of the sample is from just after the noise, since such frames tell Whisper to stop. The
    window's last frame is left out, as it makes Whisper stop before a faint word.
    """
    noise = np.random.default_rng(0).standard_normal(count(max(_NOISES_S))) / 10
    pieces = defaultdict(list)
    for seconds in _NOISES_S:
        end = round(seconds / FRAME_S)
        near = np.linspace(end + 2, end + 60, _NEAR_FRAMES, dtype=int)
        far = np.linspace(end + 200, _FRAMES, _FAR_FRAMES, endpoint=False, dtype=int)
        inputs = whole(log_mel(noise[: count(seconds)]), encoder)
        for name, x in outputs(encoder, inputs, "own_").items():
            step = 1 if name.startswith("audio") else _ENCODER_SEES_ONE_IN
            pieces[f"rest_{name}"].append(x[:, np.r_[near, far][::step]])
    return {name: np.ascontiguousarray(np.hstack(each)) for name, each in pieces.items()}
