"""On real audio, each claim holds for the true answer and for no other."""

from dataclasses import replace
from itertools import combinations

import pytest

from builder.contradictions import measures
from builder.contradictions.base import changed
from builder.contradictions.comparisons import DIMENSIONS
from builder.contradictions.speakers import SAME_VOICE, Speakers
from builder.engines import open_engine
from builder.engines.base import Utterance
from builder.paths import packaged
from builder.pipeline import work
from builder.pipeline.attempts import Progress, Runner
from builder.plan.retakes import ATTEMPTS
from builder.render.casting import segment
from builder.render.recipe import Recipe
from builder.spec.voices import load_catalogue
from builder.store.entries import Store
from builder.verify.records import Group, Target
from tests.contradictions.planning import by_task, plans, recipe


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return Store(tmp_path_factory.mktemp("takes"))


@pytest.fixture(scope="module")
def tasks():
    return by_task(plans(specs=packaged("specs"))["contradictions"])


def listen(made, store):
    return work.render(Group((Target("clip", made),)), {}, store)[made.key]


def misses(claim, clip, neutral=None):
    return [check.name for check in claim.evidence(clip, neutral or {}) if check.result != "pass"]


def claim_of(question, attempt=0):
    (claim,) = question.group(attempt).targets[0].claims
    return claim


def says(voice, words):
    return segment(open_engine("piper"), Utterance(load_catalogue()[voice], words))[0]


@pytest.mark.parametrize(
    "task",
    [
        *(f"{dimension}_comparison" for dimension in DIMENSIONS),
        "intonation_perception",
        "gender_prediction",
        "speaker_identity_recognition",
        "total_speaker_counting",
    ],
)
def test_a_clip_rules_out_every_wrong_answer(task, tasks, store):
    """An attempt may miss its own claim, and be retaken. It may never meet another's."""
    for question in tasks[task][:3]:
        others = {q.answer: q for q in tasks[task] if q.answer != question.answer}
        assert len(others) == len(question.setting.form.voices) - 1
        for attempt in range(ATTEMPTS):
            clip = listen(recipe(question, attempt), store)
            assert all(misses(claim_of(wrong), clip) for wrong in others.values()), question.id
            if not misses(claim_of(question, attempt), clip):
                break
        else:
            pytest.fail(f"{question.id} never met its own claim")


@pytest.mark.parametrize("task", ["gender_prediction", "speaker_identity_recognition"])
def test_a_voice_is_told_from_another_on_the_telephone(task, tasks, store):
    for question in tasks[task][:2]:
        others = [q for q in tasks[task] if q.answer != question.answer]
        for attempt in range(3 * ATTEMPTS):
            clip = listen(recipe(question, attempt).model_copy(update={"codec": "g711u"}), store)
            assert all(misses(claim_of(wrong), clip) for wrong in others), question.id
            if not misses(claim_of(question, attempt), clip):
                break
        else:
            pytest.fail(f"{question.id} never met its own claim")


@pytest.mark.parametrize(
    ("change", "missed"),
    [
        ({"pitch_st": 2}, "pitch_st, spread"),
        ({"duration_scale": 1.1}, "speed_percent, spread"),
        ({"range_scale": 0.3}, "vocal_range_st, spread"),
        ({"level_db": 3}, "volume_db, medium over low"),
    ],
)
def test_a_comparison_needs_its_margin_and_the_rest_level(change, missed, tasks, store):
    question = replace(
        tasks["volume_comparison"][0], answer="low-medium-high", voice=load_catalogue()["john"]
    )
    attempts = (recipe(question, attempt) for attempt in range(ATTEMPTS))
    made = next(
        (one for one in attempts if not misses(claim_of(question), listen(one, store))), None
    )
    assert made, "no attempt met its own claim"
    segments = list(made.segments)
    segments[1] = changed(segments[1], **change)
    spoilt = made.model_copy(update={"segments": tuple(segments)})
    assert missed in misses(claim_of(question), listen(spoilt, store))


@pytest.mark.parametrize("task", ["age_prediction", "emotion_recognition"])
def test_a_clip_with_a_cue_cannot_pass_as_plain(task, tasks, store):
    base = replace(tasks[task][0], voice=load_catalogue()["ljspeech"])
    neutral = Runner(store, None, None).group(
        Progress(base, ATTEMPTS)
    ).neutral or work.measure_neutral(base.neutral.recipes, {}, store)
    options = base.setting.form.options
    (plain,) = (replace(base, answer=text) for text in options if options[text].cue is None)
    for text, option in options.items():
        clip = listen(recipe(replace(base, answer=text)), store)
        found = misses(claim_of(plain), clip, neutral)
        assert option.cue.name in found if option.cue else not found


def test_duration_follows_a_known_stretch_at_any_level(store):
    line = says("john", "The morning was mild.")
    turns = (line, changed(line, duration_scale=1.2), changed(line, level_db=-15))
    plain, slow, soft = map(measures.sounding_s, listen(Recipe(segments=turns), store).turns)
    assert (slow / plain, soft / plain) == pytest.approx((1.2, 1), abs=0.03)


def test_voice_distance_tells_the_two_women_apart_on_new_sentences(store):
    sentences = (
        "Our cousin sells wooden toys.",
        "Nobody locked the gate.",
        "The bus stops at the harbour.",
        "I have mended your scarf.",
        "Fresh snow covered the field.",
    )
    people = [voice for voice in ("ljspeech", "cori") for _ in sentences]
    made = Recipe(segments=tuple(map(says, people, sentences * 2)))
    clip = listen(made, store)
    distances = measures.voice_distances(clip.turns)
    pairs = list(combinations(range(len(people)), 2))
    right = sum((distances[a, b] < SAME_VOICE) == (people[a] == people[b]) for a, b in pairs)
    assert right >= 0.9 * len(pairs)
    assert not misses(Speakers(people=(0,) * 5 + (1,) * 5), clip)
    assert misses(Speakers(people=(0,) * 4 + (1,) * 6), clip)
    assert misses(Speakers(people=(0,) * 3 + (2,) * 2 + (1,) * 5), clip)


@pytest.mark.parametrize("task", ["age_prediction", "emotion_recognition"])
def test_every_answer_is_spoken_at_one_pace(task, tasks, store):
    base = replace(tasks[task][0], voice=load_catalogue()["ljspeech"])
    clips = (listen(recipe(replace(base, answer=text)), store) for text in base.options)
    lengths_s = [end - start for clip in clips for start, end in clip.layout.turns]
    assert max(lengths_s) / min(lengths_s) < 1.04
