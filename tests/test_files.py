"""Commands that write a user's files, killed or out of room at each step."""

from functools import partial
from pathlib import Path

import pytest

import voxflip
from builder.files import write_atomic
from builder.spec.bank import load_bank
from tests.faults import FAULTS, FINISHED, each_step, room_for, start, wait
from tests.pipeline.projects import files
from tests.spec.helpers import write_agent
from tests.spec.test_import_calls import SHEET


@pytest.fixture(autouse=True)
def _workdir(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_full_disk_names_the_file_and_keeps_the_old_one():
    def write():
        with pytest.raises(OSError, match=r"'report\.json'"):
            write_atomic(Path("report.json"), bytes(100))

    Path("report.json").write_text("old")
    assert wait(start(partial(room_for, 10), write)) == FINISHED
    assert [path.read_text() for path in Path().iterdir()] == ["old"]


@FAULTS
def test_scenarios_from_a_sheet_are_whole_and_a_second_run_writes_the_rest(fault):
    write_agent(Path())
    Path("calls.csv").write_text(SHEET, encoding="utf-8")
    bring = partial(voxflip.import_calls, "calls.csv", agent="agent/agent.yaml", out="specs/calls")
    for step in each_step(fault, bring):
        left = files("specs")
        assert fault == "kill" or not left, step
        bring()
        assert left.items() <= files("specs").items(), step
        assert len(load_bank(Path("specs"))) == 2, step
