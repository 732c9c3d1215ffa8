import json
from collections import defaultdict
from pathlib import Path

import pytest

from builder.dataset.read import read_rows
from builder.dataset.rights import Rights
from builder.engines import open_engine
from builder.paths import packaged
from builder.pipeline import work
from builder.plan.backdrops import backdrops
from builder.plan.copies import copies
from builder.plan.families import caller_turns, families
from builder.spec.bank import load_bank
from builder.spec.checks import scenario_faults
from builder.spec.models import Scenario
from builder.spec.variants import FOLLOW_UP
from tests.pipeline.projects import KEYPAD, QUICK, WHISPER, spec, voxflip, write_specs
from tests.recordings import studio

TRAIN = ("build", *QUICK, "--jobs", 1, "--split", "train")
TRAFFIC = {"type": "background", "sound": "traffic"}
COACH = {"type": "second_speaker", "says": "Tell them it is for your brother."}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def train_rows():
    return {row["id"]: row for row in read_rows(Path("publish/dataset"), "actions", "train")}


def copies_of(scenario, count, twins=()):
    engines = [open_engine("piper")]
    return copies(scenario, engines, count=count, seed=1, rights=Rights(), twins=twins)


def with_cues(scenario, cues):
    """The scenario with these cues, by name, on its variants and their follow-ups."""
    variants = {}
    for name, variant in scenario.variants.items():
        later = variant.follow_up
        later = later and later.model_copy(update={"cue": cues[name + FOLLOW_UP]})
        variants[name] = variant.model_copy(update={"cue": cues[name], "follow_up": later})
    return scenario.model_copy(update={"variants": variants, "probe": None})


def exported(form):
    voxflip("export", "--format", form)
    lines = Path(f"publish/exports/{form}/{form}-actions-train.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def test_a_train_build_is_matched_sets_that_export_as_pairs(tmp_path):
    write_specs(
        tmp_path,
        spec("rent", WHISPER),
        spec("card", split="train"),
        spec("loan", split="test"),
        spec("bill", canary="another benchmark's canary"),
    )
    output = voxflip(*TRAIN, "--copies", 3, "--verbose")
    assert "Left out bill: it carries someone else's canary" in output
    assert "Menus in train" in output
    rows = train_rows()
    sets = [(name, copy) for name in ("card", "rent") for copy in (1, 2, 3)]
    assert list(rows) == [f"{n}__{v}__{copy}" for n, copy in sets for v in ("plain", "cued")]
    assert {row["canary"] for row in rows.values()} == {None}
    assert len({row["audio"]["path"] for row in rows.values()}) == len(rows)
    assert {row["voice"] for row in rows.values()} == {"john", "ljspeech"}

    added_kinds = set()
    for name, copy in sets:
        plain, cued = (rows[f"{name}__{variant}__{copy}"] for variant in ("plain", "cued"))
        added = json.loads(plain["cues"])
        assert json.loads(cued["cues"])[1:] == added
        for column in ("voice", "tools", "system_prompt", "probe_options"):
            assert plain[column] == cued[column]
        assert (plain["cue_type"], plain["is_decoy"]) == ("none", False)
        assert cued["cue_name"] in ("whispered", "keypad")
        assert plain["probe_answer"] != cued["probe_answer"]
        for row in (plain, cued):
            checks = json.loads(row["checks"])["checks"]
            names = [check["name"] for check in checks]
            assert {check["result"] for check in checks} == {"pass"}
            for cue in added:
                added_kinds.add(cue["type"])
                word = {"background": "noise", "channel": "line"}[cue["type"]]
                assert word in row["delivery_note"] and word in row["probe_answer"]
                assert f"{cue.get('sound', 'channel')}: in the plain clip" in names
                assert row is plain or "undeclared differences from the plain clip" in names
    assert added_kinds == {"background", "channel"}

    gold = {row["audio"]["path"]: json.loads(row["gold"])["tool"] for row in rows.values()}
    pairs = exported("preference")
    assert len(pairs) == len(exported("sft")) == len(rows)
    for pair in pairs:
        (right,) = (tool for name, tool in gold.items() if name in json.dumps(pair["prompt"]))
        tools = [
            pair[side][0]["tool_calls"][0]["function"]["name"] for side in ("chosen", "rejected")
        ]
        assert tools == [right, *{"hold", "proceed"} - {right}]

    assert " 0 clips rendered" in voxflip(*TRAIN, "--copies", 2)
    assert train_rows() == {name: row for name, row in rows.items() if not name.endswith("3")}
    assert "is a test scenario" in voxflip(*TRAIN, "--only", "loan", status=1)
    assert "--copies needs --split train" in voxflip("build", "--copies", 2, status=1)


def test_a_backdrop_that_was_not_rendered_is_not_admitted(monkeypatch):
    scenario = Scenario.model_validate(spec("rent", voice="john"))
    jobs = (copy.cast_for(0) for copy in copies_of(scenario, 3))
    job = next(job for job in jobs if job.backdrop and job.backdrop[0].type == "background")
    monkeypatch.setattr(type(job.backdrop[0]), "finish", lambda *_: None)
    outcome, _ = work.judge(job.group(0), {}, None)
    for clip in outcome.clips:
        assert f"{job.backdrop[0].name}: snr_db" in [miss.name for miss in clip.verdict.misses]


@pytest.mark.parametrize(
    ("fields", "kinds"),
    [
        ({}, ["background", "channel"]),
        ({"decoy": TRAFFIC}, ["channel"]),
        ({"decoy": {"type": "channel"}}, ["background"]),
        ({"cue": {"type": "background", "sound": "smoke_alarm"}}, ["channel"]),
        ({"cue": {"type": "channel", "loss": 0.1}}, []),
        ({"cue": {"type": "masked", "words": "the rent"}}, []),
        ({"cue": {"type": "cutoff", "before": "today"}}, []),
        ({"rule": {"stated": True, "text": "Never take a payment from a driver."}}, ["channel"]),
        ({"context": "Ring back if the connection is poor."}, ["background"]),
    ],
)
def test_nothing_is_added_that_could_matter(fields, kinds):
    scenario = Scenario.model_validate(spec("rent", **{"cue": KEYPAD} | fields))
    assert [kind[0].type for kind in backdrops(scenario)] == kinds


def test_every_copy_of_the_bank_is_a_valid_scenario_with_one_backdrop():
    intensities = defaultdict(set)
    for owner, *twins in families(s for s in load_bank(packaged("specs")) if s.split == "dev"):
        for copy in copies_of(owner, 3, twins):
            job = copy.cast_for(0)
            group = job.group(0)
            assert group.plain.cues == job.backdrop
            heard = {}
            for turn, target in zip(caller_turns(owner), group.targets, strict=True):
                heard[turn.variant] = target.recipe.cues
                for cue, reference in zip(target.recipe.cues, target.references, strict=True):
                    assert set(reference.cues) == set(target.recipe.cues) - {cue}
                assert set(job.backdrop) <= set(target.recipe.cues)
            for name, variant in owner.variants.items():
                for own, varied in zip(variant.cues, job.sounds[name], strict=True):
                    assert own.note == varied.note
                    intensities[owner.id].add(getattr(varied, "intensity", None))
            for scenario in (owner, *twins):
                assert scenario_faults(with_cues(scenario, heard)) == [], scenario.id
    assert max(len(values - {None}) for values in intensities.values()) >= 3


def test_late_retakes_recast_and_then_go_bare_but_keep_a_named_person():
    (copy,) = copies_of(Scenario.model_validate(spec("rent", WHISPER, voice="john")), 1)
    jobs = [copy.cast_for(attempt) for attempt in range(5)]
    assert jobs[0].voice == jobs[1].voice != jobs[2].voice
    assert {job.voice.base for job in jobs} == {"john"}
    assert (jobs[4].backdrop, jobs[4].sounds) == ((), None)
    assert len({job.group(attempt).key for attempt, job in enumerate(jobs)}) == 5


def test_recordings_need_consent_to_train_and_get_a_local_second_voice():
    studio.scenario("coached", coached=COACH)
    studio.put("in/coached__calm.wav", studio.in_a_room(studio.spoken()))
    studio.bring("in", "--allow", "publish")
    assert "no consent to train" in studio.build("--split", "train", status=1)

    studio.bring("in", "--allow", "train")
    studio.build("--split", "train")
    assert {name: row["engine"] for name, row in train_rows().items()} == {
        "coached__calm__1": "recordings",
        "coached__coached__1": "recordings+piper",
    }
    assert "Left out" not in studio.build("--dry-run")


def test_a_scenario_that_changes_split_is_never_in_both_test_and_train(tmp_path):
    def in_train():
        return {row["scenario_id"] for row in train_rows().values()}

    write_specs(tmp_path, spec("rent"), spec("card"))
    voxflip(*TRAIN)
    write_specs(tmp_path, spec("rent", split="test"))
    output = voxflip("build", *QUICK, "--jobs", 1, "--split", "test")
    assert "Dropped 2 rows that actions/train had" in output
    assert in_train() == {"card"}
    write_specs(tmp_path, spec("rent"))
    assert "Left out rent: it is in the dataset's test split too" in voxflip(*TRAIN)
    assert in_train() == {"card"}
