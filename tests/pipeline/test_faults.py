"""Builds that are killed or interrupted, that lose workers, or that run side by side."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from builder.dataset.manifest import CARD, load_manifest
from builder.errors import VoxflipError
from builder.pipeline.pool import DEATHS_PER_TASK, local_pool
from builder.store.entries import Store
from tests.pipeline.projects import (
    QUICK,
    WHISPER,
    build,
    dataset,
    files,
    finish,
    is_gone,
    spec,
    start,
    until,
    workers,
    write_specs,
)

KILLS = 20

DOOMED = """
import os, signal, sys
from builder.cli.main import main

left = int(sys.argv.pop(1))

def count_down(event, arguments):
    global left
    if event in ("open", "os.mkdir", "os.rename", "os.remove"):
        if str(arguments[0]).startswith(("renders", "publish")):
            left -= 1
            if left == 0:
                os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(count_down)
try:
    main()
finally:
    print(-left)
"""
"""A build that is killed at its Nth step in the store or the dataset. With 0, it counts them."""


def doomed(folder, step):
    command = [sys.executable, "-c", DOOMED, str(step), "build", *QUICK, "--jobs", "1"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def card_of_a_whole_dataset(folder):
    out = folder / "publish" / "dataset"
    assert all(shard.intact(out) for shard in load_manifest(out).shards)
    return (out / CARD).read_bytes()


def test_kill_9_at_20_points_leaves_the_old_dataset_or_the_new_one(reference, built):
    """A build starts from the old dataset, on the store as the last kill left it."""
    out, old = built / "publish", built / "old"
    (built / "specs/card.yaml").rename(built / "card.yaml")
    build(built)
    (built / "card.yaml").rename(built / "specs/card.yaml")
    shutil.copytree(out, old)
    before, after = card_of_a_whole_dataset(built), card_of_a_whole_dataset(reference)
    rng, seen = random.Random(9), []

    def kill_at(step):
        result = doomed(built, step)  # returns only once the workers have closed its stderr
        assert (result.returncode, result.stderr) == (-signal.SIGKILL, "")
        seen.append(card_of_a_whole_dataset(built))
        if seen[-1] == after:
            shutil.rmtree(out)
            shutil.copytree(old, out)

    steps = int(doomed(built, 0).stdout.split()[-1])
    shutil.rmtree(out)
    shutil.copytree(old, out)
    for area in ("outcomes", "clips"):
        shutil.rmtree(built / "renders" / area)
    for step in sorted(rng.sample(range(12, 36), 4)):  # while results are being stored
        kill_at(step)
    assert len(list(built.glob("renders/clips/*/*.wav"))) > 0
    build(built, "--out", "elsewhere")
    for step in rng.sample(range(1, steps - 2), KILLS - 5):
        kill_at(step)
    shutil.rmtree(out)
    shutil.copytree(old, out)
    kill_at(steps - 2)

    assert len(seen) == KILLS
    assert set(seen) == {before, after}
    assert " 0 clips rendered" in build(built)
    assert dataset(built) == dataset(reference)
    assert not list(out.rglob("*.partial"))


def test_ctrl_c_and_kill_9_in_mid_task_leave_no_worker_and_the_build_resumes(reference, unbuilt):
    process = start(unbuilt, "--jobs", 1)
    (worker,) = until(lambda: workers(process))
    os.killpg(process.pid, signal.SIGINT)  # while the worker is still starting
    assert finish(process, 1).split("clips.")[-1].strip() == "Aborted!"
    assert is_gone(worker)

    for takes, (stop, status) in enumerate([(signal.SIGINT, 1), (signal.SIGKILL, -signal.SIGKILL)]):
        shutil.rmtree(unbuilt / "renders/takes", ignore_errors=True)
        process = start(unbuilt, "--jobs", 1)
        (worker,) = until(lambda: workers(process))  # noqa: B023
        until(lambda: list(unbuilt.glob("renders/takes/*/*.zip")))
        os.killpg(process.pid, stop)
        finish(process, status)
        until(lambda: is_gone(worker))  # noqa: B023
        assert not (unbuilt / "publish").exists(), takes

    process = start(unbuilt, "--jobs", 1)
    until(lambda: workers(process) and list(unbuilt.glob("renders/heard/*/*.json")))
    workers(process)[0].kill()
    finish(process)
    assert dataset(unbuilt) == dataset(reference)


def test_a_worker_that_dies_while_it_measures_a_range_is_replaced(tmp_path):
    voices = {"john-high": {"derived_from": "john", "pitch_st": 1}}
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices/mine.yaml").write_text(json.dumps({"voices": voices}))
    write_specs(tmp_path, spec("rent", WHISPER, voice="john-high"))
    process = start(tmp_path, "--jobs", 1, "--voice", "john-high")
    until(lambda: list(tmp_path.glob("renders/takes/*/*.zip")))
    assert not (tmp_path / "renders/ranges").exists()
    workers(process)[0].kill()
    assert "1 of 1 scenarios passed every check" in finish(process)

    (entry,) = tmp_path.glob("renders/ranges/*/*.json")
    measured, first = entry.read_bytes(), dataset(tmp_path)
    entry.write_bytes(measured.replace(b"pitch_st", b"pitch_hz"))
    build(tmp_path, "--voice", "john-high")
    assert (entry.read_bytes(), dataset(tmp_path)) == (measured, first)


class Fatal:
    """Ends the process that unpickles it, after leaving a mark."""

    def __init__(self, marks):
        self.marks = marks

    def __reduce__(self):
        return exec, (f"import os; open({str(self.marks)!r}, 'a').write('x'); os._exit(9)",)


def test_a_task_that_kills_every_worker_ends_the_build(tmp_path):
    with local_pool(Store(tmp_path), 1) as pool, pytest.raises(VoxflipError, match="keep dying"):
        pool.submit(Fatal(tmp_path / "marks")).result()
    assert Path(tmp_path, "marks").read_text() == "x" * DEATHS_PER_TASK


def test_two_builds_at_once_share_a_store_and_a_dataset(reference, unbuilt):
    for process in [start(unbuilt, "--jobs", 1) for _ in range(2)]:
        finish(process)
    assert dataset(unbuilt) == dataset(reference)
    assert files(unbuilt / "renders/clips") == files(reference / "renders/clips")
