"""What the tasks measure beyond `Speech`. Only workers import this."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import parselmouth

from builder.audio import levels, spectra
from builder.audio.io import Samples, resample
from builder.audio.sound import Sound
from builder.audio.spectra import HOP_S
from builder.audio.speech import Speech
from builder.verify.measured import MeasuredClip

_AUDIBLE_DB = 25
_PITCH_WEIGHT = 0.2


class Band(NamedTuple):
    """Where a voice's traits are measured."""

    formant_ceiling_hz: int
    formants_below: float
    formants: tuple[int, ...]
    """Those from which the spacing is worked out."""
    timbre_hz: tuple[int, int]
    timbre_bands: int
    cepstra: range


FULL_BAND = Band(5000, 5, (3, 4), (2000, 11_000), 64, range(2, 21))
TELEPHONE_BAND = Band(3500, 3.5, (3,), (1800, 3400), 20, range(1, 10))


def band_of(clip: MeasuredClip) -> Band:
    """Choose the band that reaches a listener to this clip."""
    return TELEPHONE_BAND if clip.recipe.codec else FULL_BAND


def alone(speech: Speech) -> Speech:
    """Cut one turn out as a clip of its own, so that a louder neighbour hides none of it."""
    first_s, last_s = speech.span
    return Speech(Sound(speech.sound.part(speech.span)), (0, last_s - first_s), speech.phones)


def sounding_s(speech: Speech) -> float:
    """Measure a turn's length from how its sound is spread in time, ignoring faint edges."""
    power = speech.sound.spectrum[speech.sound.frames(speech.span)].sum(axis=1)
    level = levels.db(spectra.smooth(power, 5))
    weights = np.maximum(level - level.max() + _AUDIBLE_DB, 0)
    return float(np.sqrt(12 * np.cov(np.arange(len(level)), aweights=weights, ddof=0))) * HOP_S


def fifths_st(speech: Speech) -> list[float]:
    """Measure the median pitch in each fifth of the time between the outer voiced frames."""
    voiced = np.flatnonzero(np.isfinite(speech.melody_st))
    if not len(voiced):
        return [np.nan] * 5
    fifth = (voiced - voiced[0]) * 5 // (voiced[-1] - voiced[0] + 1)
    parts = (speech.melody_st[voiced[fifth == index]] for index in range(5))
    return [float(np.median(part)) if len(part) >= 3 else np.nan for part in parts]


def formant_spacing_hz(speech: Speech, band: Band = FULL_BAND) -> float:
    """Estimate the spacing of the higher formants: about 1,000 Hz for a tract of 17.5 cm."""
    rate = 2 * band.formant_ceiling_hz
    sound = parselmouth.Sound(resample(speech.sound.samples, target=rate).astype(float), rate)
    formants = sound.to_formant_burg(2 * HOP_S, band.formants_below, band.formant_ceiling_hz)
    times = np.flatnonzero(speech.voiced)[::2] * HOP_S
    spacings = np.array(
        [[formants.get_value_at_time(n, time) / (n - 0.5) for time in times] for n in band.formants]
    )
    whole = spacings[:, np.isfinite(spacings).all(axis=0)]
    return float(np.median(whole, axis=1).mean()) if whole.shape[1] >= 5 else np.nan


def voiceprint(speech: Speech, band: Band = FULL_BAND) -> Samples:
    """Describe a voice by its pitch and its higher frequencies, where words matter least.

    Overall level is left out, and finer ripples, which are smaller, weigh more.
    """
    bands, cepstra = band.timbre_bands, np.array(band.cepstra)
    if not speech.active.any():
        return np.full(len(cepstra) + 1, np.nan)
    spectrum = speech.sound.spectrum[speech.active]
    bank = spectra.mel_bank(bands, *band.timbre_hz, bins=spectrum.shape[1])
    basis = np.cos(np.pi * np.outer(np.arange(bands) + 0.5, cepstra) / bands) * cepstra**0.7
    basis /= np.sqrt(bands * (basis**2).sum() / cepstra[-1])
    shape = levels.db(spectrum @ bank).mean(axis=0) @ basis
    return np.append(shape, _PITCH_WEIGHT * speech.pitch_st)


def voice_distances(turns: Sequence[Speech], band: Band = FULL_BAND) -> Samples:
    """Measure how unlike each two voices are, as turns x turns."""
    prints = np.stack([voiceprint(turn, band) for turn in turns])
    return np.asarray(np.linalg.norm(prints[:, None] - prints, axis=-1))


def within_and_between(
    turns: Sequence[Speech], people: Sequence[int], band: Band = FULL_BAND
) -> tuple[float | None, float | None]:
    """Average the voice distances within and between people; None where no pair exists.

    The first is of the turn least like its speaker's others, the second of the two speakers most
    alike. Means are used because a turn is too short for a single distance to be trusted.
    """
    distances, who = voice_distances(turns, band), np.array(people)
    within = [
        distances[turn, who == person].sum() / others
        for turn, person in enumerate(people)
        if (others := people.count(person) - 1)
    ]
    between = [distances[who == a][:, who == b].mean() for a, b in combinations(set(people), 2)]
    return float(np.max(within)) if within else None, float(np.min(between)) if between else None
