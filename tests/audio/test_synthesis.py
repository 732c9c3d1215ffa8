"""Our synthesis against WORLD's own, from the same frames."""

import numpy as np
import pytest
import pyworld

from builder.audio import edits, io, levels, spectra, synthesis, vocoder
from builder.audio.sound import Sound
from tests.cues.test_pinned_audio import SPEECH


@pytest.fixture(scope="module")
def frames():
    return vocoder.analyse(io.decode(SPEECH.read_bytes()), [], np.zeros((0, 2)))


def worlds(frames):
    streams = (frames.f0, frames.envelope, frames.aperiodicity)
    arrays = (np.ascontiguousarray(each, np.float64) for each in streams)
    return pyworld.synthesize(*arrays, io.RATE, spectra.HOP_S * 1000)


@pytest.mark.parametrize("semitones", [-12, 0, 9, None])
def test_it_sounds_as_worlds_does(frames, semitones):
    edited = edits.devoice(frames) if semitones is None else edits.shift_pitch(frames, semitones)
    ours, theirs = Sound(synthesis.synthesise(edited)), Sound(worlds(edited))
    assert len(ours.samples) == len(theirs.samples)
    bank = spectra.mel_bank(12, 300, 8000, bins=ours.spectrum.shape[1])
    a, b = (levels.db(sound.spectrum.mean(axis=0) @ bank) for sound in (ours, theirs))
    assert np.abs(a - b).max() < 2
    assert np.corrcoef(levels.db(ours.voice_power), levels.db(theirs.voice_power))[0, 1] > 0.97
    assert np.mean((ours.f0 > 0) == (theirs.f0 > 0)) > 0.9
    if semitones is not None:
        both = (ours.f0 > 0) & (theirs.f0 > 0)
        assert np.median(np.abs(12 * np.log2(ours.f0[both] / theirs.f0[both]))) < 0.2
