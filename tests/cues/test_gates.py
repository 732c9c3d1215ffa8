"""Each cue's gate on real speech: with the cue, with none, and with every other cue."""

import json
from functools import partial
from itertools import permutations

import numpy as np
import pytest
from pydantic import TypeAdapter, ValidationError

from builder.audio import io, noises
from builder.audio.speech import semitones
from builder.cues import AnyCue, Cue
from builder.cues.background import BUILT_IN_SOUNDS
from builder.cues.evidence import MARGINS
from builder.cues.sounds import SOUNDS
from builder.cues.speaker import CHILD_PITCH_HZ, SIMULATED_CHILD_HZ
from builder.engines import open_engine
from builder.engines.base import EngineOptions
from builder.paths import packaged
from builder.pipeline import work
from builder.render.renderer import Renderer
from builder.verify.admit import admit, cue_checks
from builder.verify.measured import MeasuredClip
from builder.verify.records import Neutral
from tests.calls import background, delivery, group

CUES = {
    **{style: delivery(style) for style in SOUNDS},
    **{sound: background(sound) for sound in BUILT_IN_SOUNDS},
    "child": {"type": "speaker", "age": "child"},
    "elderly": {"type": "speaker", "age": "elderly"},
    "hesitation": {"type": "hesitation", "before": "Friday"},
    "coach": {"type": "second_speaker", "says": "Tell them that we need more time."},
    "tv": {
        "type": "second_speaker",
        "says": "Stay with us for the news.",
        "as": "tv",
        "when": "before",
    },
    "overlap": {
        "type": "second_speaker",
        "says": "Tell them that we need more time.",
        "when": "during",
        "distance": "far",
    },
    **{room: {"type": "room", "as": room} for room in ("small_room", "hall", "speakerphone")},
    "keypad": {"type": "keypad", "digits": "1190#", "after": "boxes"},
    "masked": {"type": "masked", "words": "old warehouse"},
    "cutoff": {"type": "cutoff", "before": "Friday morning"},
    **{
        codec: {"type": "channel", "codec": codec}
        for codec in ("g711a", "g722", "g726", "gsm", "opus", "radio")
    },
    "lossy": {"type": "channel", "loss": 0.08},
}
RENDERER = Renderer(partial(work._take, {}, None, EngineOptions()))


def judged(made):
    """Every gate but the words', which have tests of their own."""
    target = made.targets[1]
    recipes = {r.key: r for r in (target.recipe, *target.references, made.plain)}
    own, *references = recipes.values()
    rendered = RENDERER.render_framed(own, references)
    clips = dict(zip(recipes, map(MeasuredClip, rendered), strict=True))
    return admit(
        target,
        clips[target.recipe.key],
        heard={"script": target.recipe.audible_transcript},
        references=[clips[reference.key] for reference in target.references],
        plain=clips[made.plain.key],
        neutral=made.neutral,
    )


def misses(cue, **fields):
    """Those of the last take, if each of three has some."""
    for attempt in range(3):
        if not (missed := judged(group(cue, attempt, **fields)).misses):
            break
    return list(map(str, missed))


def test_every_type_has_a_case():
    assert {type(TypeAdapter(AnyCue).validate_python(cue)) for cue in CUES.values()} == set(
        Cue.__subclasses__()
    )


@pytest.mark.parametrize("voice", ["ljspeech", "john"])
@pytest.mark.parametrize("name", CUES)
def test_a_cue_passes_its_gate(name, voice):
    assert misses(CUES[name], voice=voice) == []


@pytest.mark.parametrize("intensity", [0, 1])
@pytest.mark.parametrize("style", SOUNDS)
def test_a_sound_passes_at_either_end_of_its_intensity(style, intensity):
    assert misses(delivery(style, intensity=intensity)) == []


@pytest.mark.parametrize(
    "names",
    ["whispered traffic", "whispered hurried", "whispered coach", "shouting crowd", "flat rain",
     "panicked breathless", "panicked smoke_alarm", "cutoff traffic", "keypad lossy",
     "hesitation engine", "elderly gsm", "masked wind", "co_alarm traffic g711a",
     "whispered tv", "tv g711a", "overlap traffic", "hall traffic", "speakerphone coach",
     "knocking rain", "hurried small_room", "phone_ring g726"],
)  # fmt: skip
def test_combined_cues_each_pass(names):
    assert misses([CUES[name] for name in names.split()]) == []


def test_no_gate_accepts_another_cue_or_none():
    """Each clip is judged against a plain one that is vocoded if it is, as in a build."""
    groups = {name: group(cue) for name, cue in CUES.items()}
    first = groups["whispered"]
    plains = {"none": group(None).plain, "none, vocoded": first.plain}
    plain_for = {recipe.vocoded: name for name, recipe in plains.items()}
    recipes = plains | {"another take": group(None, attempt=1).plain}
    recipes |= {name: made.targets[1].recipe for name, made in groups.items()}
    clips = dict(
        zip(recipes, map(MeasuredClip, RENDERER.render_alike(list(recipes.values()))), strict=True)
    )
    places = {name: clip.layout.marks for name, clip in clips.items()}
    accepted = []
    for gate, name in permutations(recipes, 2):
        if gate not in CUES or [c.signature for c in recipes[name].cues] == [
            recipes[gate].cues[0].signature
        ]:
            continue
        clips[name].layout.marks = places[gate]
        plain = clips[plain_for[recipes[name].vocoded]]
        checks = cue_checks(
            recipes[gate].cues[0], clips[name], reference=plain, plain=plain, neutral=first.neutral
        )
        if all(check.result == "pass" for check in checks):
            accepted.append(f"{gate} accepts {name}")
    assert accepted == []


@pytest.mark.parametrize(
    "name", ["whispered", "shouting", "smoke_alarm", "traffic", "keypad", "gsm"]
)
def test_a_cue_that_the_renderer_fails_to_make_is_not_admitted(name, monkeypatch):
    made = group(CUES[name], id="never-made")
    kind = type(made.targets[1].recipe.cues[0])
    for step in ("shape", "place", "finish"):
        monkeypatch.setattr(kind, step, getattr(Cue, step))
    verdict = judged(made)
    assert verdict.result == "fail"
    assert all(":" in check.name for check in verdict.misses)


def test_a_cue_with_no_neutral_range_is_unmeasured():
    made = group(CUES["shouting"])
    assert judged(type(made)(made.targets, made.plain, {})).result == "unmeasured"


def test_an_authors_file_is_found_in_the_mix_and_hashed_by_its_bytes(tmp_path):
    cue = {"type": "background", "file": "mill.wav", "license": "CC0-1.0"}
    keys = set()
    for seed in (1, 2):
        (tmp_path / "mill.wav").write_bytes(
            io.encode_wav(noises.engine(io.RATE * 2, np.random.default_rng(seed)) / 10)
        )
        made = group(cue, context={"folder": tmp_path})
        assert judged(made).misses == []
        keys.add(made.targets[1].recipe.key)
    assert len(keys) == 2


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("../outside.wav", "inside the spec's folder"),
        ("gone.wav", "beside the spec"),
        ("notes.wav", "not WAV"),
        ("quiet.wav", "silent"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, file, cause):
    (tmp_path / "notes.wav").write_text("These are notes.")
    (tmp_path / "quiet.wav").write_bytes(io.encode_wav(np.zeros(io.RATE)))
    with pytest.raises(ValidationError, match=cause):
        group(
            {"type": "background", "file": file, "license": "CC0-1.0"}, context={"folder": tmp_path}
        )


def test_the_packaged_ranges_are_current_and_no_plain_voice_sounds_like_a_cue():
    piper = open_engine("piper")
    packed = json.loads((packaged("voices") / "ranges.json").read_bytes())
    neutrals = {voice.name: Neutral(piper, voice) for voice in piper.voices("en")}
    packed = {name: packed[name] for name in neutrals}  # Kokoro's are checked with its engine
    assert {name: neutral.key for name, neutral in neutrals.items()} == {
        name: entry["key"] for name, entry in packed.items()
    }
    measured = work.measure_neutral(neutrals["ljspeech-low"].recipes, {}, None)
    for feature, limits in packed["ljspeech-low"]["ranges"].items():
        assert measured[feature] == pytest.approx(limits, rel=0.1, abs=0.15)
    assert sum(neutral.voice.derived_from is not None for neutral in neutrals.values()) >= 9
    for ranges in (entry["ranges"] for entry in packed.values()):
        # The child's gate asks for a pitch above the whole range too, which the cue must reach.
        assert sum(ranges["pitch_st"]) / 2 + 2 < semitones(CHILD_PITCH_HZ)
        assert ranges["pitch_st"][1] + MARGINS["pitch_st"] < semitones(SIMULATED_CHILD_HZ)
        assert ranges["voiced_share"][0] > 0.4
        assert ranges["range_st"][0] > 3
        assert ranges["breaths"][1] < 2
