"""Measure and set levels and loudness."""

from typing import overload

import numpy as np

from builder.audio import spectra
from builder.audio.io import Samples, count

VOICE_BAND_HZ = (300, 3400)
"""Signal-to-noise ratios are set and measured in this band, which every channel passes."""

# ITU-R BS.1770's two K-weighting stages, as numerator and denominator at 48 kHz.
_K_WEIGHTING = (
    ((1.535124860, -2.691696189, 1.198392811), (1, -1.690659293, 0.732480774)),
    ((1, -2, 1), (1, -1.990047455, 0.990072250)),
)


@overload
def db(power: float) -> float: ...
@overload
def db(power: Samples) -> Samples: ...
def db(power: float | Samples) -> float | Samples:
    """Convert power to decibels."""
    level = 10 * np.log10(np.maximum(power, 1e-14))
    return level if np.ndim(level) else float(level)


def gain(level_db: float) -> float:
    """Convert decibels to an amplitude factor."""
    return float(10 ** (level_db / 20))


def active_level(powers: Samples) -> float:
    """Give the mean level of the frames within 25 dB of the loud ones."""
    if not len(powers):
        return float("nan")
    return db(float(powers[powers >= np.percentile(powers, 98) * 10**-2.5].mean()))


def active_db(samples: Samples) -> float:
    """Measure a signal's active level in the voice band."""
    return active_level(spectra.band(spectra.power(samples), *VOICE_BAND_HZ))


def at_level(samples: Samples, level_db: float) -> Samples:
    """Scale a signal to an active level."""
    return samples * gain(level_db - active_db(samples))


def loudness(samples: Samples) -> float:
    """Measure gated loudness in LUFS (ITU-R BS.1770). Silence gives -70."""
    spectrum = spectra.power(samples, size=1024, hop_s=0.02)
    delay = np.exp(-2j * np.pi * spectra.frequencies(spectrum) / 48_000)
    stages = [np.polyval(b[::-1], delay) / np.polyval(a[::-1], delay) for b, a in _K_WEIGHTING]
    frames = spectrum @ np.abs(stages[0] * stages[1]).astype(np.float32) ** 2
    blocks = np.lib.stride_tricks.sliding_window_view(frames, min(20, len(frames)))[::5].mean(1)
    blocks = blocks[db(blocks) - 0.691 > -70]
    if not len(blocks):
        return -70.0
    return db(float(blocks[blocks > blocks.mean() / 10].mean())) - 0.691


def faded(samples: Samples, seconds: float = 0.005) -> Samples:
    """Ramp both ends of a signal, so that it starts and stops without a click."""
    ramp = (
        np.sin(np.arange(min(count(seconds), len(samples) // 2)) / count(seconds) * np.pi / 2) ** 2
    )
    result = samples.copy()
    result[: len(ramp)] *= ramp
    result[len(result) - len(ramp) :] *= ramp[::-1]
    return result


def sounding(samples: Samples) -> tuple[int, int]:
    """Find the first and last sample of a signal without the silence at its ends."""
    level = db(spectra.smooth(spectra.power(samples).sum(axis=1), 3))
    found = np.flatnonzero(level >= np.percentile(level, 98) - 36)
    return count(max(0, found[0] - 2) * spectra.HOP_S), count((found[-1] + 3) * spectra.HOP_S)


def excerpt_start(samples: Samples, length: int) -> int:
    """Find where to start an excerpt of `length` samples so that it holds the signal's sound.

    The opening serves if it is nearly as good as any part.
    """
    hop = count(spectra.HOP_S)
    if len(samples) < length + hop:
        return 0
    totals = np.cumsum(_salience(samples), dtype=np.float64)
    starts = np.arange((len(samples) - length) // hop + 1)
    held = totals[starts + length // hop] - totals[starts]
    if held[0] >= 0.8 * held.max():
        return 0
    first, last = spectra.runs(held >= 0.98 * held.max())[0]
    return (first + last - 1) // 2 * hop  # a short sound lies in the middle


def event(samples: Samples, longest: int) -> Samples:
    """Cut out a recording's sound, of at most `longest` samples, from its onset to its end."""
    salience, hop = _salience(samples), count(spectra.HOP_S)
    loud, floor = salience.max(), np.percentile(salience, 10)
    above = salience >= (max(loud / 300, 4 * floor) if loud > 10 * floor else 0)
    onsets = [
        first for first, last in spectra.runs(above) if salience[first:last].max() > loud / 10
    ]
    totals = np.cumsum(np.pad(salience * above, (1, longest // hop)), dtype=np.float64)
    first = max(onsets, key=lambda at: totals[at + longest // hop] - totals[at], default=0)
    if above[first : first + longest // hop].all():  # a long sound may start softly
        first += excerpt_start(samples[first * hop :], longest) // hop
    last = first + np.flatnonzero(above[first : first + longest // hop]).max(initial=0)
    return faded(samples[max(0, first - 1) * hop : (last + 8) * hop][:longest], 0.01)


def _salience(samples: Samples) -> Samples:
    """Weigh each frame by how much of a recording's sound it holds.

    A frame counts by its strongest frequency, so that hiss counts for little, and by no more than
    the signal keeps up for 0.1 s, so that a click does too.
    """
    spectrum = spectra.power(samples)
    peaks = spectrum[:, spectra.frequencies(spectrum) >= VOICE_BAND_HZ[0]].max(axis=1)
    ceiling = np.sort(peaks[peaks > 0])[-round(0.1 / spectra.HOP_S) :].min(initial=np.inf)
    return np.asarray(np.minimum(peaks, ceiling))
