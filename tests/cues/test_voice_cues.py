"""The voice cues on a telephone line, in pairs, and against speech that is only nearly right."""

from functools import cache

import numpy as np
import pytest
from pydantic import TypeAdapter

from builder.audio import formants, io, levels, spectra
from builder.audio.mix import Layout
from builder.audio.sound import Sound
from builder.audio.speech import Speech
from builder.cues import AnyCue
from builder.cues.base import cue_evidence
from builder.cues.evidence import Observation
from builder.cues.sounds import SOUNDS
from builder.render.recipe import Prosody
from builder.verify.admit import cue_checks
from builder.verify.measured import MeasuredClip
from tests.calls import background, delivery, group
from tests.cues.test_gates import CUES, RENDERER

VOICE_CUES = [*SOUNDS, "child", "elderly", "hesitation"]
parsed = TypeAdapter(AnyCue).validate_python


def misses(cue, codec=None):
    """What the cues' own gates miss in the last take, if they miss something in each of three."""
    for attempt in range(3):
        made = group(cue, attempt)
        target = made.targets[1]
        clip, plain, *references = (
            MeasuredClip(RENDERER.render(recipe.model_copy(update={"codec": codec})))
            for recipe in (target.recipe, made.plain, *target.references)
        )
        missed = [
            str(check)
            for one, without in zip(target.recipe.cues, references, strict=True)
            for check in cue_checks(one, clip, reference=without, plain=plain, neutral=made.neutral)
            if check.result != "pass"
        ]
        if not missed:
            break
    return missed


@cache
def changed(codec=None, voice="ljspeech", **prosody):
    """A plain clip with a change of prosody, and the neutral ranges of its voice."""
    made = group(None, voice=voice)
    segment = made.plain.segments[0].model_copy(update={"prosody": Prosody(**prosody)})
    recipe = made.plain.model_copy(update={"segments": (segment,), "codec": codec, "vocoded": True})
    return MeasuredClip(RENDERER.render(recipe)), made.neutral


def refusals(name, codec=None, **prosody):
    (plain, neutral), (clip, _) = changed(codec), changed(codec, **prosody)
    checks = cue_checks(parsed(CUES[name]), clip, reference=plain, plain=plain, neutral=neutral)
    return [check.name for check in checks if check.result != "pass"]


@pytest.mark.parametrize("name", VOICE_CUES)
def test_a_voice_cue_is_proved_on_the_phone(name):
    assert misses(CUES[name], "g711u") == []


def test_a_high_adult_voice_on_the_phone_is_no_child():
    assert refusals("child", "g711u", pitch_st=9) == ["child: formant scale"]


@pytest.mark.parametrize(("voice", "scale"), [("ljspeech", 0.9), ("ljspeech", 1.2), ("john", 1.4)])
def test_a_known_formant_scale_is_found_on_the_phone(voice, scale):
    plain, _ = changed("g711u", voice)
    clip, _ = changed("g711u", voice, pitch_st=7, formant_scale=scale)
    found, fit = formants.scale_between(clip.caller, plain.caller)
    assert found == pytest.approx(scale, abs=0.03)
    assert fit > 0.8


@pytest.mark.parametrize("name", ["elderly", "flat", "slurred"])
def test_slow_speech_alone_is_refused(name):
    assert refusals(name, duration_scale=1.45)


@pytest.mark.parametrize(
    "names",
    ["child panicked", "child shouting", "child traffic", "elderly hesitation", "shouting slurred",
     "trembling hesitation", "whispered hesitation", "lively hurried"],
)  # fmt: skip
def test_two_cues_are_each_proved(names):
    first, second = cues = [CUES[name] for name in names.split()]
    assert parsed(first).clashes([parsed(second)]) == []
    assert misses(cues) == []


@pytest.mark.parametrize("names", ["child whispered", "slurred breathless", "lively flat"])
def test_two_cues_that_cannot_be_proved_together_clash(names):
    first, second = (parsed(CUES[name]) for name in names.split())
    assert first.clashes([second])


def test_a_pleasant_feeling_has_a_sound_to_stand_in():
    happy = delivery("happy", fallback="lively", intensity=0.2)
    assert misses(happy) == []
    assert cue_evidence(group(happy).targets[1].recipe.cues) == "measured"


@pytest.mark.parametrize(
    ("cue", "made", "recorded"),
    [
        (delivery("shouting"), "measured", "measured"),
        (delivery("panicked"), "measured", "declared"),
        (delivery("hurried"), "measured", "declared"),
        (delivery("lively"), "measured", "declared"),
        (delivery("angry"), "declared", "declared"),
        (CUES["child"], "measured", "declared"),
    ],
)
def test_what_a_gate_proves_depends_on_how_the_cue_was_made(cue, made, recorded):
    cue, rain = parsed(cue), parsed(background("rain"))
    assert (cue_evidence([cue, rain]), cue_evidence([cue.as_recorded()])) == (made, recorded)
    assert "effect" not in cue.as_recorded().note
    assert not (cue.declared and "effect" in cue.note)


def test_a_breath_does_not_break_a_stall():
    clip, _ = changed()
    hiss = np.random.default_rng(1).standard_normal(io.count(0.3))
    breath = levels.at_level(hiss, clip.caller.level_db - 14)
    vowel = 100 + int(clip.sound.voice_power[100:300].argmax())  # far from any pause of its own
    at = io.count(vowel * spectra.HOP_S)
    samples = np.insert(clip.sound.samples, at, np.pad(breath, io.count(0.4)))
    speech = Speech(Sound(samples), (0, len(samples) / io.RATE))
    assert speech.longest_pause_s < 0.7
    assert max(end - start for start, end in speech.stalls) == pytest.approx(1.1, abs=0.15)


@pytest.mark.parametrize(("word_s", "result"), [(0.04, "pass"), (0.3, "fail")])
def test_a_pause_after_the_quoted_word_counts_only_if_that_word_had_no_time(word_s, result):
    made = group(CUES["hesitation"])
    clip = MeasuredClip(RENDERER.render(made.targets[1].recipe))
    start, end = max(clip.caller.stalls, key=lambda stall: stall[1] - stall[0])
    times, friday = clip.layout.word_times.copy(), clip.layout.words.index("Friday")
    times[friday - 1 : friday + 2] = [
        (start - 0.7, start - word_s),
        (start - word_s, start),
        (end, end + 0.5),
    ]
    layout = Layout(words=clip.layout.words, word_times=times)
    observed = Observation(clip.caller, changed()[0].caller, layout, made.neutral)
    assert parsed(CUES["hesitation"]).evidence(observed)[-1].result == result
