"""Turn vocoder frames into sound, by filtering pulses and noise with each frame's envelope.

This is WORLD's model of speech. It is computed for all frames at once, not pulse by pulse.
"""

import numpy as np

from builder.audio.io import RATE, Samples, count
from builder.audio.spectra import HOP_S
from builder.audio.vocoder import LOWEST_HZ, Frames

_HOP = count(HOP_S)
_PULSE_TAPS = np.arange(-7, 9)


def synthesise(frames: Frames) -> Samples:
    """Turn frames into samples."""
    length, size = len(frames.f0) * _HOP, 2 * (frames.envelope.shape[1] - 1)
    noisy = np.where(frames.voiced[:, None], frames.aperiodicity.clip(0.001, 1), 1).astype("f")
    noise = np.random.default_rng(0).standard_normal(length, np.float32)
    source = _spectra(noise, size) * noisy
    if frames.voiced.any():
        source += _spectra(_pulses(frames), size) * np.sqrt(1 - noisy**2)
    responses = np.fft.irfft(source * _minimum_phase(frames.envelope))
    samples = np.zeros((len(responses) + size // _HOP, _HOP), np.float32)
    for hop in range(size // _HOP):
        samples[hop : hop + len(responses)] += responses[:, hop * _HOP : (hop + 1) * _HOP]
    return samples.ravel()[_HOP : _HOP + length]


def _pulses(frames: Frames) -> Samples:
    """Make a pulse for each period of the pitch, at unit power and with no offset."""
    times = np.arange(len(frames.f0) * _HOP) / RATE
    pitch_hz = np.maximum(frames.f0[frames.voiced], LOWEST_HZ)
    steps = np.interp(times, frames.times[frames.voiced], pitch_hz) / RATE
    periods = np.cumsum(steps)
    at = np.interp(np.arange(1, periods[-1]), periods, np.arange(len(times)))
    near = at.astype(int)[:, None] + _PULSE_TAPS
    apart = near - at[:, None]  # a pulse lies between samples
    shapes = np.sinc(apart) * np.sinc(apart / _PULSE_TAPS[-1])
    pulses = np.bincount(near.clip(0, len(times) - 1).ravel(), shapes.ravel(), len(times))
    return np.asarray((pulses - steps) / np.sqrt(steps), np.float32)


def _spectra(signal: Samples, size: int) -> np.typing.NDArray[np.complex64]:
    """Transform the two hops around each frame, in windows that add up to one."""
    window = np.hanning(2 * _HOP + 1)[:-1].astype(np.float32)
    pairs = np.lib.stride_tricks.sliding_window_view(np.pad(signal, (_HOP, 0)), 2 * _HOP)[::_HOP]
    return np.asarray(np.fft.rfft(pairs * window, size))


def _minimum_phase(envelope: Samples) -> np.typing.NDArray[np.complex64]:
    """Give the causal filters that have these powers, by way of the cepstrum."""
    gains = np.sqrt(np.maximum(envelope, 1e-16, dtype=np.float32))
    cepstra = np.fft.irfft(np.log(gains))
    phases = 2 * np.fft.rfft(cepstra[:, : gains.shape[1] - 1], cepstra.shape[1]).imag
    return np.asarray(gains * np.cos(phases) + 1j * (gains * np.sin(phases)))
