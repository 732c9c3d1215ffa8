"""Real people through the import and the gates. Only actors of the fitted half are used."""

from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks import real_voices
from builder.audio.io import RATE
from builder.recordings.preparing import prepare, read_audio

FOLDER = (Path(__file__).parents[2] / ".." / "shared" / "real-audio").resolve()
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the real recordings are absent")


def test_an_actors_true_claims_are_admitted_and_a_neutral_take_is_nothing():
    claims = {"angry": "shouting", "fearful": "panicked", "sad": "sad", "neutral2": "happy"}
    scripts = real_voices.actor_scripts(FOLDER, 1, "neutral1", [claims])
    found = real_voices.trials(scripts)
    assert len(found) == 8
    for trial in found:
        neutral = trial.take == "neutral2"
        assert (bool(trial.misses), bool(trial.accepted_as)) == (neutral, not neutral), trial
        assert "flat" not in trial.accepted_as or trial.take == "sad"


def test_sadness_that_raises_the_pitch_is_admitted_but_a_shout_is_not_sad():
    kids, dogs = real_voices.actor_scripts(FOLDER, 3, "neutral1", [{"sad": "sad"}])
    found = real_voices.trials([replace(kids, claims={"angry": "sad"}), dogs])
    assert {trial.take: not trial.misses for trial in found} == {"sad": True, "angry": False}


def test_a_real_whispers_resonances_are_no_pitch():
    assert real_voices.whisper_phonated_share(FOLDER) < 0.1


@pytest.mark.parametrize("take", ["amused", "drunk"])
def test_a_short_first_word_at_the_very_start_of_a_file_is_kept(take):
    sound = read_audio((FOLDER / "german" / f"{take}.flac").read_bytes())
    assert len(prepare(sound, ())) / RATE > len(sound.raw) / sound.rate - 0.25
