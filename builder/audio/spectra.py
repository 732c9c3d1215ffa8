"""Compute short-time spectra, mel bands and filters."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from builder.audio.io import RATE, Samples

HOP_S = 0.01
"""Every frame-wise measure has one value per hop; frame `i` is centred at `i * HOP_S`."""


def power(samples: Samples, *, size: int = 512, rate: int = RATE, hop_s: float = HOP_S) -> Samples:
    """Compute a power spectrum, frames x bins, in which a frame sums to its mean square."""
    window = np.hanning(size + 1)[:-1].astype(np.float32)
    padded = np.pad(np.asarray(samples, dtype=np.float32), size // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, size)[:: round(rate * hop_s)]
    spectrum = np.fft.rfft(frames * window)
    return np.asarray((spectrum.real**2 + spectrum.imag**2) * (2 / size / (window @ window)))


def frequencies(spectrum: Samples, *, rate: int = RATE) -> Samples:
    """Give the frequency of each bin in Hz."""
    return np.linspace(0, rate / 2, spectrum.shape[-1])


def band(spectrum: Samples, low_hz: float, high_hz: float) -> Samples:
    """Sum each frame's power between two frequencies."""
    hz = frequencies(spectrum)
    return np.asarray(spectrum[..., (hz >= low_hz) & (hz < high_hz)].sum(axis=-1))


@cache
def mel_bank(bands: int, low_hz: float, high_hz: float, *, bins: int, rate: int = RATE) -> Samples:
    """Make bins x bands of unit-area triangles on Slaney's mel scale."""
    step = np.log(6.4) / 27
    ends = [hz * 0.015 if hz < 1000 else 15 + np.log(hz / 1000) / step for hz in (low_hz, high_hz)]
    mels = np.linspace(ends[0], ends[1], bands + 2)
    edges = np.where(mels < 15, mels / 0.015, 1000 * np.exp(step * (mels - 15)))
    hz = np.linspace(0, rate / 2, bins)
    triangles = np.stack([np.interp(hz, edges[i : i + 3], [0, 1, 0]) for i in range(bands)], axis=1)
    return np.asarray(triangles * 2 / (edges[2:] - edges[:-2]), dtype=np.float32)


def fft_size(length: int) -> int:
    """Round a length up to one whose Fourier transform is quick."""
    return min(odd << max(0, -(-length // odd) - 1).bit_length() for odd in (1, 3, 5))


def correlation(known: Samples, samples: Samples, most: int) -> Samples:
    """Correlate two signals at each delay of `known` from `-most` to `most` samples."""
    size = fft_size(max(len(known), len(samples)) + most + 1)
    products = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(known, size).conj(), size)
    return np.asarray(products[np.arange(-most, most + 1)])


def filtered(samples: Samples, gain: Callable[[Samples], Samples]) -> Samples:
    """Apply a zero-phase filter, given as amplitude against frequency in Hz."""
    size = -(-(len(samples) + 2048) // 8192) * 8192  # padded so that the end cannot wrap round
    spectrum = np.fft.rfft(samples, size)
    return np.fft.irfft(spectrum * gain(frequencies(spectrum.real)), size)[: len(samples)]


def band_pass(samples: Samples, low_hz: float, high_hz: float, *, order: int = 4) -> Samples:
    """Apply a zero-phase band-pass filter with Butterworth slopes."""
    return filtered(samples, lambda hz: _butterworth(len(hz), low_hz, high_hz, order))


@lru_cache(maxsize=32)
def _butterworth(bins: int, low_hz: float, high_hz: float, order: int) -> Samples:
    hz = np.linspace(0, RATE / 2, bins)
    below, above = low_hz / np.maximum(hz, 1), hz / high_hz
    return np.asarray(((1 + below ** (2 * order)) * (1 + above ** (2 * order))) ** -0.5)


def runs(flags: np.typing.NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Find each stretch of true values, as (first, one past the last)."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def smooth(values: Samples, width: int) -> Samples:
    """Take a centred moving average over the first axis. `width` is odd."""
    margins = [(width // 2 + 1, width // 2)] + [(0, 0)] * (values.ndim - 1)
    totals = np.cumsum(np.pad(values, margins, mode="edge"), axis=0, dtype=np.float64)
    return (totals[width:] - totals[:-width]) / width


def likeness(known: Samples, samples: Samples) -> float:
    """Measure how much of a signal is a known one, from 0 to 1.

    The search covers the voice band, and delays of up to 10 ms either way.
    """
    if not len(known):
        return float("nan")
    wanted, heard = (band_pass(signal, 300, 3400) for signal in (known, samples))
    best = np.abs(correlation(wanted, heard, round(RATE * 0.01))).max()
    return float(best / ((wanted @ wanted + 1e-14) * (heard @ heard + 1e-14)) ** 0.5)
