import numpy as np
import pytest

from builder.asr import alignment, whisper, window
from builder.asr.normalise import tokens
from builder.audio import io, levels
from builder.engines import open_engine
from builder.engines.base import Utterance
from builder.pipeline import work
from builder.spec.voices import load_catalogue
from tests.calls import WORDS, background, delivery, group


def spoken(words, voice="ljspeech"):
    piper = open_engine("piper")
    return piper.speak(piper.request(Utterance(load_catalogue()[voice], words, "en")))


@pytest.mark.parametrize(
    "cue", [delivery("whispered"), delivery("slurred"), background("crowd", snr_db=-5)]
)
def test_no_guess_changes_what_is_heard(cue):
    made = group(cue)
    samples = work.render(made, {}, None)[made.targets[1].recipe.key].sound.samples
    unaided = whisper.transcribe(samples)
    guesses = (
        WORDS,
        unaided,
        f"Do not {WORDS}",
        f"{unaided}<|endoftext|> and more",
        "Other words.",
    )
    assert unaided
    assert {whisper.transcribe(samples, guess=guess) for guess in guesses} == {unaided}


@pytest.mark.parametrize("size", whisper.REVISIONS)
def test_a_guess_that_is_nearly_right_is_not_heard(size):
    samples = spoken("Please do send fifteen dollars today.").samples
    heard = whisper.transcribe(samples, size=size, guess="Please do not send $50 today.")
    assert tokens(heard, "en") == ("please", "do", "send", "15", "dollar", "today")


@pytest.mark.parametrize("voice", ["john", "ljspeech"])
@pytest.mark.parametrize("words", ["Send it now.", "Call me.", "That is right."])
def test_a_short_line_is_heard_once(words, voice):
    assert tokens(whisper.transcribe(spoken(words, voice).samples), "en") == tokens(words, "en")


@pytest.mark.parametrize("seconds", [29.9, 30, 31])
def test_the_end_of_a_long_clip_is_heard(seconds):
    first, last = (spoken(words).samples for words in ("The door is open.", "The window is shut."))
    samples = np.concatenate([first, np.zeros(io.count(seconds) - len(first) - len(last)), last])
    assert "window is shut" in whisper.transcribe(samples)


def test_whispers_word_times_are_close_to_pipers():
    take = spoken(WORDS)
    errors = np.abs(np.array(alignment.word_times(take.samples, WORDS)) - take.word_times)
    assert np.median(errors) < 0.08
    assert errors.max() < 0.3


def test_a_transcript_that_loops_gives_way_to_the_whole_windows(monkeypatch):
    encoder, decoder, rest = whisper._load("base")
    none = {name: x[:, :0] for name, x in rest.items()}  # so Whisper misses the clip's end
    monkeypatch.setattr(whisper, "_load", lambda size: (encoder, decoder, none))
    samples = spoken("Help me.").samples
    short = whisper.Decoder(window.log_mel(samples), "base")
    looped = whisper._decode(short, "en", "", 64, in_words=False)
    assert whisper.tokenizer().decode(looped).lower().count("help") > 1
    assert tokens(whisper.transcribe(samples), "en") == ("help", "me")


def test_a_silence_is_shortened_but_a_faint_word_is_heard():
    first, last = (spoken(words, "john").samples for words in (WORDS, "Call the police."))
    samples = np.concatenate([first, np.zeros(io.count(10)), last * levels.gain(-15)])
    mel = window.log_mel(samples)
    assert len(window.without_long_silences(mel)) < len(mel) / 2
    assert "police" in whisper.transcribe(samples)
