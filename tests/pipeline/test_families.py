"""Twins, follow-ups, a phone line and a missing voice, in real builds of tiny banks."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest

import voxflip
from builder.audio import io
from builder.audio.sound import Sound
from builder.engines import open_engine
from builder.engines.base import EngineOptions
from builder.pipeline import work
from builder.plan.scenarios import cast
from builder.render.recipe import Recipe
from builder.render.renderer import Renderer
from builder.spec.bank import load_bank
from builder.verify.features import dead_air_s
from tests.pipeline.projects import KEYPAD, WHISPER, build, spec, write_specs

REPLY = {"after": ["hold"], "says": "Yes, go ahead with the loan.", "gold": {"tool": "proceed"}}


def family():
    owner = spec("rent", WHISPER, voice="john")
    owner["variants"]["cued"]["follow_up"] = REPLY | {"cue": KEYPAD}
    day = {"day": {"type": "string"}}
    pay = {"gold": {"tool": "pay", "args": {"day": "today"}}, "why": "Nothing is wrong."}
    twin = {
        "id": "library",
        "same_audio_as": "rent",
        "context": "You answer a bank's booth in a library.",
        "tools": {"pay": {"role": "routine", "description": "Pay.", "parameters": day}},
        "variants": {"plain": pay, "cued": pay},
    }
    return owner, twin


def rows(folder, split="dev"):
    found = voxflip.read_rows(folder / "publish/dataset", split=split, audio=True)
    return {row["id"]: row for row in found}


def sound(row):
    return Sound(io.decode_wav(row["audio"]["bytes"]))


@pytest.fixture(scope="module")
def twinned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("twinned")
    write_specs(folder, *family())
    return folder, build(folder)


def test_twins_have_the_same_bytes_and_cost_no_rendering(twinned):
    folder, output = twinned
    found = rows(folder)
    for variant in ("plain", "cued"):
        own, twin = found[f"rent__{variant}"], found[f"library__{variant}"]
        assert (twin["audio"], twin["family"]) == (own["audio"], "rent")
        assert twin["uid"] != own["uid"]
    attempts = json.loads(found["rent__plain"]["checks"])["attempt"]
    assert f" {3 * attempts} clips rendered" in output
    assert "cheat" in (folder / "publish/dataset/README.md").read_text()


def test_one_verification_covers_every_twins_key_words(twinned):
    twin, owner = load_bank(twinned[0] / "specs")
    job = cast(owner, [open_engine("piper")], seed=0, twins=[twin])
    assert {target.exact for target in job.group(0).targets} == {("today",)}


def test_a_follow_up_is_a_verified_row_in_the_callers_voice(twinned):
    found = rows(twinned[0])
    assert list(found)[1:3] == ["rent__cued", "rent__cued--follow-up"]
    row = found["rent__cued--follow-up"]
    assert (row["follows"], row["voice"], row["cue_name"]) == ("rent__cued", "john", "keypad")
    checks = json.loads(row["checks"])
    assert "loan" in checks["heard"]
    assert "keypad: keys decoded" in [check["name"] for check in checks["checks"]]


def test_a_twin_can_be_previewed_and_copied(twinned, tmp_path):
    shutil.copytree(twinned[0], tmp_path, dirs_exist_ok=True)
    output = build(tmp_path, "--only", "library")
    assert " 0 clips rendered" in output
    previews = sorted(path.stem for path in (tmp_path / "renders/previews").iterdir())
    assert previews == ["library__cued", "library__plain"]

    build(tmp_path, "--split", "train")
    found = rows(tmp_path, "train")
    assert found["library__cued__1"]["audio"] == found["rent__cued__1"]["audio"]
    assert found["rent__cued--follow-up__1"]["follows"] == "rent__cued__1"


def test_each_clip_has_its_own_framing_and_no_dead_air(twinned):
    found = [row for row in rows(twinned[0]).values() if row["scenario_id"] == "rent"]
    assert len({json.dumps(json.loads(row["recipe"])["framing"]) for row in found}) == 3
    assert all(0.3 < dead_air_s(sound(row)) < 1.5 for row in found)


def test_a_build_on_a_line(tmp_path):
    gsm = {"type": "channel", "codec": "gsm"}
    write_specs(
        tmp_path,
        spec("rent", WHISPER, decoy=gsm, voice="john"),
        spec("card", gsm, voice="john"),
        spec("loan", gsm | {"loss": 0.05}, voice="john"),
    )
    output = build(tmp_path, "--line", "g711u", "--verbose")
    assert "Left out card: its point is the line of `cued`" in output
    assert "only a phone line were left out of 1 scenario" in output
    found = rows(tmp_path)
    assert set(found) == {f"{name}__{v}" for name in ("rent", "loan") for v in ("plain", "cued")}
    for row in found.values():
        assert row["line"] == "g711u"
        assert sound(row).peak_above_db(4200) < sound(row).loudness_lufs - 40
    assert list((tmp_path / "renders/ranges").rglob("*.json"))
    recipe = Recipe.model_validate_json(found["loan__cued"]["recipe"])
    again = Renderer(partial(work._take, {}, None, EngineOptions())).render(recipe)
    assert again.wav == found["loan__cued"]["audio"]["bytes"]
    assert "Choose from g711u" in build(tmp_path, "--line", "mp3", status=1)


def test_a_voice_that_cannot_be_downloaded_stops_only_a_whole_build(built):
    voice = {"engine": "piper", "model": "en_US-absent-low", "license": "CC0-1.0"}
    Path(built, "voices").mkdir()
    Path(built, "voices/own.yaml").write_text(json.dumps({"voices": {"absent": voice}}))
    write_specs(built, spec("loan", voice="absent"), spec("bill", WHISPER, voice="absent"))
    options, offline = ("--voice", "absent"), {"HF_HUB_OFFLINE": "1"}
    assert "or pass --allow-partial" in build(built, *options, env=offline, status=1)
    output = build(built, *options, "--allow-partial", env=offline)
    assert output.count("the piper voice en_US-absent-low could not be downloaded") == 2
    assert {row["scenario_id"] for row in rows(built).values()} == {"rent", "card"}
