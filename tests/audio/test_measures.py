"""Each measure, on signals whose answer is known."""

import numpy as np
import pyloudnorm
import pytest

from builder.audio import edits, io, levels, matching, noises, spectra, synthesis, tones, vocoder
from builder.audio.io import RATE, count
from builder.audio.sound import Sound
from builder.audio.speech import Speech

FORMANTS = (600, 1500, 2700, 3900)


def rng():
    return np.random.default_rng(0)


def vowel(seconds=1.5, hz=150.0, formants=FORMANTS, tilt_db=0, breath=0):
    """Harmonics through four resonances. `hz` may be a function of time."""
    t = np.arange(count(seconds)) / RATE
    pitch = hz(t) if callable(hz) else np.full(len(t), hz)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    source = sum(np.cos(k * phase) / k for k in range(1, int(6000 / pitch.max())))
    source += rng().standard_normal(len(t)) * breath

    def tract(f):
        poles = [c**2 / np.abs(c**2 - f**2 + 1j * f * 120) for c in formants]
        return np.prod(poles, axis=0) * np.where(f >= 1000, levels.gain(tilt_db), 1)

    return levels.faded(levels.at_level(spectra.filtered(source, tract), -30), 0.01)


def silence(seconds):
    return np.zeros(count(seconds))


def speech(*parts, phones=0, scene=None):
    samples = np.concatenate([silence(0.5), *parts, silence(0.7)])
    samples += noises.room_tone(len(samples), rng()) * levels.gain(-73)
    if scene:
        samples += scene(len(samples))
    return Speech(Sound(samples), (0, len(samples) / RATE), phones)


def noise(seconds, level_db):
    return levels.at_level(noises.static(count(seconds), rng()), level_db)


@pytest.mark.parametrize("hz", [85, 150, 240, 400])
def test_pitch(hz):
    assert speech(vowel(hz=hz)).pitch_hz == pytest.approx(hz, rel=0.01)


def test_range_is_the_middle_eight_tenths_of_a_glide():
    glide = speech(vowel(2, hz=lambda t: 120 * 2 ** (5 * t / 12)))
    assert glide.range_st == pytest.approx(8, abs=0.3)
    assert speech(vowel()).range_st < 0.1


@pytest.mark.parametrize(("rate_hz", "depth", "found"), [(6, 1.0, 1.0), (7, 0.5, 0.5), (1.5, 2, 0)])
def test_tremor_is_a_quick_swing_and_not_a_slow_one(rate_hz, depth, found):
    shaken = vowel(4, hz=lambda t: 180 * 2 ** (depth * np.sin(2 * np.pi * rate_hz * t) / 12))
    assert speech(shaken).tremor_st == pytest.approx(found, abs=0.12)


def test_voiced_share():
    assert speech(vowel(1), noise(1, -30)).voiced_share == pytest.approx(0.5, abs=0.05)
    assert speech(noise(2, -30)).voiced_share == 0


def test_emphasis_follows_the_treble():
    assert speech(vowel(tilt_db=8)).emphasis_db - speech(vowel()).emphasis_db == pytest.approx(
        8, abs=0.7
    )


@pytest.mark.parametrize(("hz", "scale"), [(120, 0.95), (210, 1.05), (300, 1.25), (300, 1.0)])
def test_third_formant_follows_the_tract_and_not_the_pitch(hz, scale):
    voice = vowel(
        hz=lambda t: hz * (1 + 0.15 * np.sin(5 * t)),
        breath=0.1,
        formants=[f * scale for f in FORMANTS],
    )
    assert speech(voice).third_formant_hz == pytest.approx(FORMANTS[2] * scale, rel=0.06)


def test_harmonicity_falls_with_noise():
    clean, breathy = speech(vowel()), speech(vowel() + noise(1.5, -40))
    assert breathy.harmonicity_db == pytest.approx(11, abs=2)
    assert clean.harmonicity_db > 25


def test_pauses_are_found_and_left_out_of_the_rate():
    talk = speech(vowel(1), silence(0.1), vowel(0.9), silence(0.9), vowel(1), phones=36)
    assert talk.pauses == [pytest.approx((2.5, 3.4), abs=0.04)]
    assert talk.rate == pytest.approx(12, rel=0.03)


def test_a_breath_is_neither_a_pause_nor_a_consonant():
    parts = (
        vowel(1),
        noise(0.5, -40),
        vowel(1),
        silence(0.5),
        vowel(1),
        noise(0.12, -40),
        vowel(1),
    )
    assert speech(*parts).breaths == 1


def test_articulation_is_less_where_sounds_differ_less():
    def syllables(second):
        share = np.sin(2 * np.pi * 3 * np.arange(count(2)) / RATE) ** 2
        return speech(vowel(2) * share + vowel(2, tilt_db=second) * (1 - share), phones=24)

    assert syllables(-3).articulation_db < 0.85 * syllables(-20).articulation_db


@pytest.mark.parametrize("name", noises.AMBIENCES)
@pytest.mark.parametrize("snr_db", [5, 15])
def test_snr_in_steady_noise(name, snr_db):
    def scene(length):
        return levels.at_level(noises.AMBIENCES[name](length, rng()), -30 - snr_db)

    talk = speech(vowel(1), scene=scene)
    assert talk.level_db - talk.sound.noise_db == pytest.approx(snr_db, abs=3)


def test_too_little_speech_is_not_a_number():
    nothing = speech(silence(1))
    assert np.isnan([nothing.pitch_st, nothing.range_st, nothing.tremor_st]).all()


def test_loudness_agrees_with_a_reference_meter():
    for samples in (
        speech(vowel(3)).sound.samples,
        noise(3, -20),
        noises.traffic(RATE * 3, rng()) / 50,
    ):
        assert levels.loudness(samples) == pytest.approx(
            pyloudnorm.Meter(RATE).integrated_loudness(samples), abs=0.3
        )


def test_beeps_are_found_at_any_phase_and_only_in_their_own_pattern():
    smoke, monoxide = tones.Beeps(3100, 0.5, 3, 4), tones.Beeps(3100, 0.1, 4, 5.7)
    for made, other in ((smoke, monoxide), (monoxide, smoke)):
        sound = speech(
            vowel(8), scene=lambda n, made=made: tones.beeps(n, made, first_s=1.23) / 100
        ).sound
        found = tones.find_beeps(sound.spectrum, made)
        assert (found.share, found.level_db) == (1, pytest.approx(-40, abs=1))
        assert tones.find_beeps(sound.spectrum, other).share < 0.5


def test_a_smoke_alarm_has_its_standard_timing():
    sound = tones.beeps(count(7), tones.Beeps(3100, 0.5, 3, 4), first_s=0)
    pulses = np.array(spectra.runs(spectra.power(sound).sum(axis=1) > 0.5)) * spectra.HOP_S
    assert pulses[:, 0] == pytest.approx([0, 1, 2, 4, 5, 6], abs=0.02)
    assert pulses[:, 1] - pulses[:, 0] == pytest.approx([0.5] * 6, abs=0.02)


def test_a_siren_is_not_a_steady_tone():
    steady = np.sin(2 * np.pi * 1000 * np.arange(count(5)) / RATE)
    assert tones.find_siren(spectra.power(tones.siren(count(5), phase_s=1.3))).share > 0.95
    assert tones.find_siren(spectra.power(steady)).share < 0.3


def test_keypad_tones_decode():
    t = np.arange(count(0.1)) / RATE
    six = np.sin(2 * np.pi * 770 * t) + np.sin(2 * np.pi * 1477 * t)
    assert tones.decode_keypad(np.concatenate([six, silence(0.1), six])) == "66"
    assert tones.decode_keypad(tones.keypad("1234567890*#")) == "1234567890*#"
    assert tones.decode_keypad(np.sin(2 * np.pi * 770 * t)) == ""


def test_a_known_sound_is_found_at_its_level():
    known = noise(3, -30)
    mixed = np.roll(known, 40) / 2 + vowel(3)
    assert spectra.likeness(known, mixed) > 0.1
    assert spectra.likeness(known, vowel(3)) < 0.05
    assert matching.find(known, mixed).gain == pytest.approx(0.5, abs=0.02)
    assert abs(matching.find(known, vowel(3)).gain) < 0.02


def test_vocoder_edits_do_what_they_say():
    times = np.array([[0, 1.0], [1.0, 2.0]])
    frames = vocoder.analyse(vowel(2), ["one", "two"], times)
    edited = edits.stretch(edits.shift_pitch(frames, 7), 1.5)
    edited = edits.insert_before(edited, 1, edits.silence(edited, 1))
    heard = speech(synthesis.synthesise(edited))
    assert heard.pitch_hz == pytest.approx(150 * 2 ** (7 / 12), rel=0.01)
    assert edited.word_times == pytest.approx(np.array([[0, 1.5], [2.5, 4.0]]), abs=0.04)
    assert heard.pauses == [pytest.approx((2.0, 3.0), abs=0.08)]


def test_wav_round_trip():
    wav = io.encode_wav(vowel())
    assert io.decode(wav) == pytest.approx(io.decode_wav(wav))
    assert io.encode_wav(io.decode_wav(wav)) == wav
