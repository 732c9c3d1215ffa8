import gzip
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

import voxflip
from builder.dataset.manifest import load_manifest
from builder.dataset.read import check_shards, read_rows, subsets
from builder.dataset.rights import Rights
from builder.dataset.write import SplitRows, write_dataset
from builder.engines.recordings.consent import Consents
from builder.errors import VoxflipError
from builder.recordings.forgetting import forget
from builder.review.record import keep_take, narrow_takes, scripts
from builder.spec.settings import Settings
from builder.store.cleaning import building
from builder.store.entries import Store
from tests.faults import FAULTS, each_step
from tests.recordings.studio import bring, build, in_a_room, put, rows, run, scenario, spoken

PHONE = {"type": "channel"}
CHILD = {"type": "speaker", "age": "child"}
ALL_USES = ("--allow", "publish,train,evaluate")
FORMS = ("sft", "preference", "lhotse", "audiofolder")
DATASET = Path("publish/dataset")
NOT_ANA_B = {"hers__calm", "hers__phone", "young__child"}
BY = ("--listener", "Lee")
FORM = {"speaker": "ana-b", "license": "CC0-1.0", "consent": "I agree.", "performance": "his__calm"}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """`ana` and `ana-b` have a scenario each, and `kit` has one clip in another of ana-b's."""
    folder = tmp_path_factory.mktemp("forget")
    with chdir(folder):
        scenario("hers", phone=PHONE)
        scenario("his", phone=PHONE)
        scenario("young", child=CHILD)
        put("ana/hers__calm.wav", in_a_room(spoken()))
        put("ana-b/his__calm.wav", in_a_room(spoken(voice="john")))
        put("ana-b/young__calm.wav", in_a_room(spoken(seed=3)))
        put("kit/young__child.wav", in_a_room(spoken(CHILD, seed=2)))
        bring("ana", *ALL_USES)
        bring("ana-b", *ALL_USES, speaker="ana-b")
        bring("kit", *ALL_USES, "--attested-by", "Lee", speaker="kit")
        build()
        build("--only", "hers", "--only", "his")
        for form in FORMS:
            run("export", "--format", form)
    return folder


@pytest.fixture
def project(made, tmp_path, monkeypatch):
    folder = shutil.copytree(made, tmp_path / "project")
    monkeypatch.chdir(folder)
    return folder


def files(folder="."):
    paths = (path for path in Path(folder).rglob("*") if path.is_file() and path.suffix != ".lock")
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def held(folder=DATASET):
    return {
        row["id"]: row for part in subsets(folder) for row in read_rows(folder, *part, audio=True)
    }


def exported(folder):
    """The lines of each list in an export, and the names of its audio files."""
    lists = {
        name: (gzip.decompress(data) if name.endswith(".gz") else data).splitlines()
        for name, data in files(folder).items()
        if ".jsonl" in name
    }
    return lists, {path.name for path in Path(folder).rglob("*.wav")}


def test_one_speaker_goes_from_every_dataset_and_the_others_rows_are_unchanged(project):
    outside, deep = project.parent / "outside", Path("a/b/c/older")
    build("--out", outside)
    shutil.copytree(DATASET, deep)  # as release 0.2.0 left one, with no note of it
    before = held()
    sound = before["hers__calm"]["audio"]["bytes"][-20_000:]

    output = run("forget", "ANA")
    kept = {name: row for name, row in before.items() if not name.startswith("hers")}
    for folder in (DATASET, outside, deep):
        assert f"Removed 2 clips from actions/dev in {folder}." in output
        assert held(folder) == kept
        (entry,) = load_manifest(folder).entries
        check_shards(folder, entry)
        assert (entry.facts.clips, entry.left_out["hers"]) == (4, "a speaker withdrew")
        assert "ana" not in entry.facts.counts["voice"]
    left = files(project.parent)
    assert not [name for name, data in left.items() if sound in data or b'"ana"' in data]


def test_a_matched_set_goes_whole(project):
    run("forget", "kit")
    assert set(held()) == {"hers__calm", "hers__phone", "his__calm", "his__phone"}
    for form in FORMS:
        lists, audio = exported(f"publish/exports/{form}")
        assert {len(lines) for lines in lists.values()} == {4}
        assert audio == {row["audio"]["path"] for row in held().values()}


def test_the_last_speaker_leaves_an_empty_dataset_and_empty_exports(project):
    for speaker in ("ana", "ana-b"):
        run("forget", speaker)
    assert subsets(DATASET) == []
    assert not [*Path("publish").rglob("*.parquet"), *Path("publish").rglob("*.wav")]
    assert not list(Path("publish").rglob("*.jsonl*"))
    run("forget", "ana")
    assert "no speaker `anna`" in run("forget", "anna", status=1)


@pytest.mark.parametrize("form", FORMS)
def test_an_export_becomes_what_the_rest_would_export(project, form):
    out = project.parent / "export"
    run("export", "--format", form, "--out", out)
    shutil.move(DATASET, project.parent / "gone")
    assert f"Removed 2 clips from the export in {out}." in run("forget", "ana")
    cleared = exported(out), (out / "CREDITS").read_text(), (out / ".voxflip-export").read_text()

    build()
    run("export", "--format", form, "--out", out)
    fresh = exported(out), (out / "CREDITS").read_text(), (out / ".voxflip-export").read_text()
    assert cleared == fresh


def test_only_voxflips_files_are_deleted_or_overwritten(project):
    mine = (
        "renders/clips/01/interview.wav",
        "renders/outcomes/01/notes.json",
        "renders/heard/01/notes.txt",
        "renders/failed/mine.jsonl",
        "renders/previews/hers__calm.wav",
        "voices/recordings/ana/release.pdf",
        "voices/recordings/ana/hers/rehearsal.wav",
        "publish/dataset/data/actions/mine.parquet",
        "publish/exports/sft/audio/mine.wav",
        "publish/exports/sft/mine.jsonl",
    )
    for name in mine:
        put(name, b"precious")
    assert "previews/hers__calm-2.wav" in build("--only", "hers")

    output = run("forget", "ana")
    assert {Path(name).read_bytes() for name in mine} == {b"precious"}
    assert "Kept renders/previews/hers__calm.wav, which is your own" in output
    assert set(files("renders/previews")) == {"hers__calm.wav", "his__calm.wav", "his__phone.wav"}
    assert set(files("voices/recordings/ana")) == {"release.pdf", "hers/rehearsal.wav"}


def test_someone_else_with_the_same_pseudonym_stays_until_the_dataset_is_named(project):
    shutil.rmtree("voices/recordings")
    shutil.move(DATASET, "theirs")
    put("other/hers__calm.wav", in_a_room(spoken(seed=4)))
    bring("other")
    before = files("theirs"), files("publish/exports")
    assert [
        each.state for each in Consents(Path("theirs")).of(held(Path("theirs"))["hers__calm"])
    ] == ["elsewhere"]

    assert "--dataset theirs" in run("forget", "ana")
    assert (files("theirs"), files("publish/exports")) == before
    run("forget", "ana", "--dataset", "theirs")
    assert "hers__calm" not in held(Path("theirs"))


def test_a_damaged_dataset_is_named_and_the_rest_are_cleared(project):
    shutil.copytree(DATASET, "damaged")
    next(Path("damaged").rglob("*.parquet")).write_bytes(b"cut")
    put("voices/recordings/ana/hers/0002.json", b"{")
    assert "\ndamaged: " in run("forget", "ana", status=1)
    assert "hers__calm" not in held()
    assert not Path("voices/recordings/ana").exists()


def test_nothing_is_removed_while_a_build_runs(project):
    before = files()
    with building(Store(Path("renders"))):
        assert "a build is using renders" in run("forget", "ana", status=1)
    assert files() == before


def publishable():
    rights = Rights(DATASET)
    return {name for name, row in rows().items() if not rights.objection(row, "publish")}


@FAULTS
def test_a_run_that_is_cut_short_anywhere_is_finished_by_the_next(project, fault):
    def visible():
        return {name: data for name, data in files().items() if not name.startswith("voices/rec")}

    def forgetting():
        forget("ana-b", say=lambda line: None)

    with chdir(shutil.copytree(project, project.parent / "whole")):
        forgetting()
        wanted = visible()
    before, everyone, theirs = visible(), publishable(), Path("voices/recordings/.forgotten")
    for step in each_step(fault, forgetting, stride=1 if fault == "kill" else 3):
        assert len(held()) in (2, 6), step
        if any(theirs.glob("*/*")):
            assert publishable() - {"young__child"} == {"hers__calm", "hers__phone"}, step
        else:
            assert (visible(), publishable()) == (before, everyone), step
        forgetting()
        assert visible() == wanted, step
        assert not Path("voices/recordings/ana-b").exists(), step
    assert step > (30 if fault == "kill" else 8)


def test_nothing_but_an_import_undoes_a_withdrawal_that_was_cut_short(project):
    for _ in each_step("kill", lambda: forget("ana-b")):
        if len(list(Path("voices/recordings/.forgotten").glob("*/*"))) == 2:
            break
    assert "has no recording" in run("attest", "his__calm", "--speaker", "ana-b", *BY, status=1)
    narrow_takes(FORM | {"agreed": "yes", "publish": "yes", "returning": "yes"})
    assert publishable() == NOT_ANA_B
    assert "Left out his" in build("--out", "again")

    bring("ana-b/his__calm.wav", *ALL_USES, speaker="ana-b")
    assert publishable() == NOT_ANA_B | {"his__calm", "his__phone"}


@pytest.mark.parametrize("command", ["build", "export", "freeze"])
def test_what_a_killed_command_left_behind_is_forgotten_or_named(project, command):
    sound = held()["hers__calm"]["audio"]["bytes"][-20_000:]

    def outside(row):
        return row | {"audio": put(project.parent / row["audio"]["path"], row["audio"]["bytes"])}

    subset = SplitRows("actions", "test", list(map(outside, held().values())))
    shutil.rmtree("publish/exports")
    if command == "freeze":
        write_dataset(DATASET, [subset, SplitRows("actions", "dev", [])], Settings())
    action = {
        "build": lambda: write_dataset(Path("first"), [subset], Settings()),
        "export": lambda: voxflip.export("lhotse"),
        "freeze": lambda: voxflip.freeze("1.0", authors="A team"),
    }[command]
    for step in each_step("kill", action):
        named = ""
        try:
            forget("ana", say=lambda line: None)
        except VoxflipError as error:
            named = str(error)
        for name in (name for name, data in files().items() if sound in data):
            assert any(f"{folder}: " in named for folder in Path(name).parents), (step, name)


def allowed(row):
    (standing,) = Consents(DATASET).of(row)
    return standing.state, standing.consent.allow


def test_importing_again_narrows_every_row_of_that_recording(project):
    scenario("same", phone=PHONE)
    shutil.copy("ana/hers__calm.wav", "same__calm.wav")
    bring("same__calm.wav", *ALL_USES)
    build()
    built = rows()
    assert allowed(built["hers__phone"]) == ("held", ("publish", "train", "evaluate"))

    bring("ana", "--allow", "evaluate")
    for name in ("hers__calm", "hers__phone", "same__calm", "same__phone"):
        assert allowed(built[name]) == ("held", ("evaluate",))
    assert allowed(built["his__calm"]) == ("held", ("publish", "train", "evaluate"))

    put("ana/hers__calm.wav", in_a_room(spoken(seed=4)))
    bring("ana", "--allow", "train")
    assert allowed(built["hers__phone"]) == ("held", ()), "a new take narrows, and never widens"

    run("forget", "ana")
    assert Consents().of(built["hers__calm"])[0].state == "forgotten"
    bring("same__calm.wav", "--allow", "train")
    assert allowed(built["same__calm"]) == ("held", ("train",))


def test_the_record_page_takes_each_use_and_narrows_earlier_takes_when_asked(project):
    ticks = {"agreed": "yes", "evaluate": "yes", "returning": "yes"}
    keep_take(Path("ana-b/his__calm.wav").read_bytes(), FORM | ticks, None)
    assert len(set(scripts(None, "Ana-B")["takes"])) == 2
    narrow_takes(FORM | ticks)
    assert set(scripts(None, "ana-b")["takes"]) == {("evaluate",)}
    assert allowed(rows()["his__phone"]) == ("held", ("evaluate",))
