"""Analyse speech into WORLD frames: pitch, spectral envelope and aperiodicity."""

from dataclasses import dataclass

import numpy as np
import pyworld

from builder.audio import spectra
from builder.audio.io import RATE, Samples, resample
from builder.audio.spectra import HOP_S

LOWEST_HZ = 60
_PITCH_RATE = 6000
_APERIODICITY_EVERY = 6
"""Aperiodicity is the costliest estimate and changes slowly, so it skips frames."""


@dataclass(frozen=True)
class Frames:
    """Hold speech as vocoder frames, with the times of its words."""

    f0: Samples
    """Hz per frame; 0 where unvoiced."""
    envelope: Samples
    aperiodicity: Samples
    words: list[str]
    word_times: Samples
    """Words x (start, end), in seconds."""
    pitch_shift_st: float = 0
    formant_scale: float = 1
    """With `pitch_shift_st`, how far the voice has been moved from the take's own."""

    @property
    def voiced(self) -> np.typing.NDArray[np.bool_]:
        """Flag the frames that have a pitch."""
        return self.f0 > 0

    @property
    def times(self) -> Samples:
        """Give each frame's time in seconds."""
        return np.arange(len(self.f0)) * HOP_S

    @property
    def pitch_hz(self) -> float:
        """Give the median pitch, or 0 if no frame is voiced."""
        return float(np.median(self.f0[self.voiced])) if self.voiced.any() else 0.0

    @property
    def range_st(self) -> float:
        """Give the melody's range from the 10th percentile to the 90th, or 0 if it has none."""
        if not self.voiced.any():
            return 0.0
        low, high = np.percentile(self.f0[self.voiced], [10, 90])
        return float(12 * np.log2(high / low))


def _track_pitch(signal: Samples) -> tuple[Samples, Samples]:
    """Track the pitch. Creaky vowels, which DIO loses, take their neighbours' pitch."""
    narrow = resample(signal, target=_PITCH_RATE).astype(np.float64)
    rough, times = pyworld.dio(
        narrow,
        _PITCH_RATE,
        f0_floor=LOWEST_HZ,
        f0_ceil=600,
        frame_period=HOP_S * 1000,
        allowed_range=0.2,
    )
    f0 = pyworld.stonemask(narrow, rough, times, _PITCH_RATE)
    spectrum = spectra.power(signal)[: len(f0)]
    f0, times = f0[: len(spectrum)], times[: len(spectrum)]
    low, high = spectra.band(spectrum, 80, 1200), spectra.band(spectrum, 3500, 8000)
    f0[high > 0.5 * low] = 0
    if f0.any():
        f0[np.abs(np.log2(np.maximum(f0, 1) / np.median(f0[f0 > 0]))) > 1] = 0
    if len(found := np.flatnonzero(f0)):
        vowel = (low > 20 * high) & (low > np.percentile(low, 95) / 100)
        f0[vowel] = np.interp(np.flatnonzero(vowel), found, f0[found])
    return f0, times


def analyse(samples: Samples, words: list[str], word_times: Samples) -> Frames:
    """Analyse speech into vocoder frames."""
    signal = np.ascontiguousarray(samples, dtype=np.float64)
    f0, times = _track_pitch(signal)
    envelope = pyworld.cheaptrick(signal, f0, times, RATE).astype(np.float32)
    aperiodicity = np.ones_like(envelope)
    voiced = np.flatnonzero(f0)
    if len(voiced):
        chosen = voiced[::_APERIODICITY_EVERY]
        sparse = pyworld.d4c(signal, f0[chosen], times[chosen], RATE, threshold=0.0)
        nearest = np.rint(np.interp(voiced, chosen, np.arange(len(chosen)))).astype(int)
        aperiodicity[voiced] = sparse[nearest]
    return Frames(f0, envelope, aperiodicity, words, word_times)
