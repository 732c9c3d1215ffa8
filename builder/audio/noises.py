"""Make steady noises from filtered random numbers. Their level is for the caller to set."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np
from numpy.random import Generator

from builder.audio import spectra
from builder.audio.io import RATE, Samples

_ROOM_S = 20


def coloured(length: int, rng: Generator, levels_db: Mapping[float, float]) -> Samples:
    """Make noise of unit power whose spectrum runs through the given points."""

    def gain(hz: Samples) -> Samples:
        return np.asarray(10 ** (np.interp(hz, list(levels_db), list(levels_db.values())) / 20))

    noise = spectra.filtered(rng.standard_normal(length, dtype=np.float32), gain)
    return np.asarray(noise / noise.std())


def _wander(length: int, rng: Generator, *, rate_hz: float, depth_db: float) -> Samples:
    """Make a gain that drifts at random."""
    knots = rng.uniform(-depth_db, depth_db, int(length / RATE * rate_hz) + 2)
    return np.interp(np.arange(length) * rate_hz / RATE, np.arange(len(knots)), 10 ** (knots / 20))


def room_tone(length: int, rng: Generator) -> Samples:
    """Give the faint noise of a quiet room, from a random place in one long stretch of it."""
    return np.resize(np.roll(_room(), rng.integers(len(_room()))), length)


@cache
def _room() -> Samples:
    levels_db: dict[float, float] = {0: -10, 80: 0, 500: -6, 4000: -16, 12_000: -26}
    return coloured(_ROOM_S * RATE, np.random.default_rng(0), levels_db).astype(np.float32)


def static(length: int, rng: Generator) -> Samples:
    """Make the hiss of a bad telephone line."""
    return coloured(length, rng, {0: -20, 200: 0, 4000: -3, 12_000: -20})


def traffic(length: int, rng: Generator) -> Samples:
    """Make a low rumble under the hiss of passing tyres."""
    rumble = coloured(length, rng, {0: -10, 70: 0, 300: -10, 1000: -20, 4000: -45, 12_000: -70})
    tyres = coloured(length, rng, {0: -30, 400: -6, 950: 0, 2500: -12, 12_000: -40})
    return rumble + 0.6 * tyres * _wander(length, rng, rate_hz=0.6, depth_db=2)


def crowd(length: int, rng: Generator) -> Samples:
    """Make a murmur of vowel-like resonances that come and go at the pace of syllables."""
    murmur = 1.5 * coloured(
        length, rng, {0: -20, 150: -3, 450: 0, 1500: -11, 4000: -24, 12_000: -50}
    )
    for centre, level in (
        (330, 1.0),
        (520, 1.0),
        (750, 0.8),
        (1150, 0.55),
        (1700, 0.4),
        (2500, 0.25),
    ):
        resonance = coloured(length, rng, {centre * 0.6: -50, centre: 0, centre * 1.5: -50})
        murmur += 0.4 * level * resonance * _wander(length, rng, rate_hz=7, depth_db=6)
    return murmur


def engine(length: int, rng: Generator) -> Samples:
    """Make noise that throbs at a motor's firing rate."""
    turns = np.cumsum(rng.uniform(26, 34) * _wander(length, rng, rate_hz=0.5, depth_db=0.3)) / RATE
    body = coloured(length, rng, {0: -10, 90: 0, 400: -6, 1200: -14, 4000: -28, 12_000: -55})
    return np.asarray(
        body * (1 + 0.7 * np.sin(2 * np.pi * turns)) + 0.5 * np.sin(4 * np.pi * turns)
    )


def rain(length: int, rng: Generator) -> Samples:
    """Make a wash of fine drops, with a few heavier ones."""
    drops = (rng.random(length) < 120 / RATE) * rng.uniform(-7, 7, length)
    wash = coloured(length, rng, {0: -25, 400: -6, 2000: 0, 6000: -4, 12_000: -16})
    return wash + spectra.band_pass(drops, 900, 6000, order=1)


def wind(length: int, rng: Generator) -> Samples:
    """Make low noise that comes in gusts."""
    gusts = coloured(length, rng, {0: -10, 120: 0, 500: -4, 1500: -20, 5000: -40, 12_000: -60})
    return gusts * _wander(length, rng, rate_hz=1.5, depth_db=2)


AMBIENCES: dict[str, Callable[[int, Generator], Samples]] = {
    noise.__name__: noise for noise in (traffic, crowd, engine, rain, wind)
}
