"""An evaluation that is killed, or whose disk fills, at some of its steps."""

import json
from pathlib import Path
from xml.etree import ElementTree

import voxflip
from builder.dataset.write import SplitRows, write_dataset
from tests.dataset.samples import SETTINGS, pair
from tests.faults import FAULTS, each_step
from tests.pipeline.projects import spec, write_specs


@FAULTS
def test_every_file_is_whole_and_a_second_run_finishes(tmp_path, monkeypatch, fault):
    def evaluate(**options):
        return voxflip.evaluate(
            lambda turn: {"tool": "hold"}, conditions="audio", out="run", junit="run.xml", **options
        )

    write_specs(work := tmp_path / "work", spec("rent"))
    monkeypatch.chdir(work)
    write_dataset(
        Path("publish/dataset"), [SplitRows("actions", "dev", pair(Path("store")))], SETTINGS
    )
    for step in each_step(fault, evaluate, first=2, stride=9):
        for path in Path("run").glob("*.json"):
            assert json.loads(path.read_bytes()), step
        for path in Path().glob("*.xml"):
            assert ElementTree.parse(path).findall(".//testcase"), step
        result = evaluate(resume=Path("run/run.json").exists())
        assert result.report["agents"][0]["coverage"]["audio"]["scored"] == 2, step
