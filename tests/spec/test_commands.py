"""`validate` and `new`, and the rules that span a bank."""

import json
import os
import random
import re
import subprocess
import sys

import jsonschema
import pytest
import yaml

from builder.errors import VoxflipError
from builder.paths import packaged
from builder.spec import duplicates
from builder.spec.bank import load_bank, specs_dir
from builder.spec.schemas import MODELS, schema_text
from builder.spec.settings import Settings, load_settings
from tests.spec.helpers import SPEC, WORDS, edited, load, run, write


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_validate_prints_coverage_and_the_audit(tmp_path):
    write(tmp_path, SPEC, "specs/a/one.yaml")
    write(tmp_path, edited("parcel-", "b-", WORDS, "Send both to my neighbor."), "specs/two.yml")
    write(tmp_path, "another: format", "specs/contradictions/x.yaml")
    assert [scenario.id for scenario in load_bank(tmp_path)] == ["b-redirect", "parcel-redirect"]
    result = run("validate", "specs/a", "specs/two.yml", "specs/a/one.yaml")
    assert result.exit_code == 0
    for heading in ("logistics", "second_speaker", "stated", "with a decoy"):
        assert re.search(rf"  {heading} +2 +2\n", result.output)
    assert "95% interval" in result.output


def test_validate_lists_the_faults_of_every_file(tmp_path):
    write(tmp_path, SPEC, "specs/a.yaml")
    write(tmp_path, edited("parcel-", "Parcel-"), "specs/b.yaml")
    write(tmp_path, "id: [", "specs/c.yaml")
    (tmp_path / "empty").mkdir()
    result = run("validate", "specs", "missing.yaml", "empty")
    assert result.exit_code == 1
    places = set(re.findall(r"(?m)^\S+:\d+(?=: )", result.output))
    assert places == {"specs/b.yaml:1", "specs/c.yaml:1", "missing.yaml:1", "empty:1"}
    assert "already used by specs/a.yaml" in result.output
    assert load_bank(tmp_path / "empty") == []
    with pytest.raises(VoxflipError, match="no folder"):
        load_bank(tmp_path / "missing")


@pytest.mark.parametrize(("split", "exit_code"), [("dev", 0), ("test", 1)])
def test_near_duplicates_fail_across_splits(tmp_path, split, exit_code):
    write(tmp_path, SPEC, "a.yaml")
    copy = edited("parcel-redirect", f"b\nsplit: {split}", "my office.", "the OFFICE!")
    result = run("validate", "a.yaml", write(tmp_path, copy, "b.yaml"))
    assert result.exit_code == exit_code
    assert re.search(r"b.yaml:6: .*near-duplicate \(92%\) of a.yaml", result.output)


def test_near_duplicates_are_found_in_a_linear_number_of_comparisons(tmp_path, monkeypatch):
    rng, scenario = random.Random(0), load(tmp_path)
    scripts = [
        "I would like to " + " ".join(f"w{rng.randrange(300)}" for _ in range(10))
        for _ in range(2000)
    ]
    scripts.append(scripts[3].replace("would like", "want"))
    compared, similarity = [], duplicates._similarity
    monkeypatch.setattr(
        duplicates, "_similarity", lambda a, b: compared.append(1) or similarity(a, b)
    )
    found = duplicates.near_duplicates([scenario.model_copy(update={"words": s}) for s in scripts])
    assert [(match.later, match.earlier) for match in found] == [(2000, 3)]
    assert len(compared) <= 3 * len(scripts)


def test_validating_one_file_loads_no_heavy_library(tmp_path):
    code = (
        "import sys; from builder.cli.main import main;"
        "main(['validate', sys.argv[1]], standalone_mode=False);"
        "print({'numpy', 'onnxruntime', 'tokenizers', 'pyarrow', 'jsonschema'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", code, write(tmp_path, SPEC)], text=True)
    assert output.splitlines()[-2:] == ["No faults.", "set()"]


def test_new_writes_a_valid_spec_that_its_schema_accepts(tmp_path):
    assert specs_dir(None) == packaged("specs")
    assert run("new", "no/007").exit_code == 0
    (scenario,) = load_bank(specs_dir(None))
    assert (scenario.sector, scenario.id) == ("no", "007")
    path = tmp_path / "specs/no/007.yaml"
    schema = path.parent / path.read_text().splitlines()[0].partition("$schema=")[2]
    validator = jsonschema.Draft202012Validator(json.loads(schema.read_text()))
    spec = yaml.safe_load(path.read_text())
    assert validator.is_valid(spec)
    assert not validator.is_valid({**spec, "wrods": "x"})


@pytest.mark.parametrize("name", ["taken", "b/TAKEN", "../x", "a/..", "/x", "contradictions/x"])
def test_new_refuses_and_changes_nothing(tmp_path, name):
    mine = write(tmp_path, "mine", "specs/a/taken.yaml")
    assert run("new", name).exit_code == 1
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("name", MODELS)
def test_schemas_are_current(name):
    stored = (packaged("schemas") / name).read_text()
    assert stored == schema_text(MODELS[name]), "run `python -m builder.spec.schemas`"


def test_settings(tmp_path):
    assert load_settings() == Settings()
    write(tmp_path, "seed: 7\nname: 2027", "publish/dataset.yaml")
    assert load_settings() == Settings(seed=7, name="2027")
    write(tmp_path, "name: x\nsead: 7", "publish/dataset.yaml")
    assert "dataset.yaml:2: unknown key `sead`" in run("validate").output


def test_output_that_the_locale_cannot_spell_is_escaped(tmp_path):
    path = write(tmp_path, SPEC.replace("sector: ", "sector: café "))
    command = [sys.executable, "-c", "from builder.cli.main import main; main()", "validate", path]
    environment = os.environ | {"PYTHONIOENCODING": "cp1251"}
    assert b"caf\\xe9" in subprocess.check_output(command, env=environment)
