"""Writes that are killed, starved of disk or raced, each in a fork of one warm interpreter.

Run as `python -m tests.dataset.faults FAULT FOLDER`.
"""

import shutil
import sys
from functools import partial
from pathlib import Path

from builder.dataset import write
from builder.dataset.manifest import find_manifest
from builder.dataset.read import read_rows, subsets
from builder.dataset.write import SplitRows, write_dataset
from tests.dataset.samples import SETTINGS, contents, pair, question
from tests.faults import REFUSED, room_for, start, strike_at, wait


def fork(out, new, prepare=lambda: None):
    return start(prepare, lambda: write_dataset(out, new, SETTINGS))


def state(out):
    """Every row with its audio, which fails unless all the listed shards are whole."""
    if find_manifest(out) is None:
        return {}
    return {part: list(read_rows(out, *part, audio=True)) for part in subsets(out)}


def every_step(fault, root, old, new):
    saved, out = root / "start", root / "out"
    saved.mkdir()
    if old:
        write_dataset(saved, old, SETTINGS)
    write_dataset(shutil.copytree(saved, out), new, SETTINGS)
    before, after, finished = state(saved), state(out), contents(out)
    outcomes = []
    for step in range(100):
        shutil.rmtree(out)
        shutil.copytree(saved, out)
        status = wait(fork(out, new, lambda step=step: strike_at(step, fault, root)))
        outcomes.append([before, after].index(state(out)))
        if fault == "full-disk" and status:
            assert not outcomes[-1], "a build that says it failed has changed nothing"
        if fault != "kill" and not outcomes[-1]:
            assert contents(out) == contents(saved), step
        write_dataset(out, new, SETTINGS)
        assert contents(out) == finished, step
        if status == 0:
            break
    assert status == 0
    assert outcomes.count(0) > 3 and outcomes.count(1) > (fault != "full-disk"), outcomes


def small_disk(root, old, new):
    """The kernel cuts a shard short, and then the card."""
    out = root / "out"
    write_dataset(out, old, SETTINGS)
    before = contents(out)
    wordy = [SplitRows("actions", "dev", new[0].rows, notes=["word " * 40_000])]
    for limit in (5_000, 100_000):
        assert wait(fork(out, wordy, partial(room_for, limit))) == REFUSED
        assert contents(out) == before


def race(root, old, new):
    out = root / "out"
    builds = [[SplitRows("actions", split, new[0].rows)] for split in ("dev", "test", "train")]
    children = [fork(out, each) for each in (*builds, old)]
    assert [wait(pid) for pid in children] == [0] * 4
    found = {part: [row["id"] for row in rows] for part, rows in state(out).items()}
    assert len(found) == 4
    assert found["actions", "dev"] in ([row["id"] for row in each[0].rows] for each in (old, new))
    assert len(list(out.rglob("*.parquet"))) == len(find_manifest(out).shards)


if __name__ == "__main__":
    fault, root = sys.argv[1], Path(sys.argv[2])
    store = root / "store"
    write.SHARD_ROWS = 2
    old = [
        SplitRows("actions", "dev", pair(store)),
        SplitRows("contradictions", "dev", [question(store)]),
    ]
    new = [
        SplitRows("actions", "dev", pair(store, "a") + pair(store, "b")),
        SplitRows("contradictions", "dev", [question(store, 2)]),
    ]
    if fault == "first-kill":
        every_step("kill", root, [], new)
    elif fault in ("kill", "interrupt", "no-space", "full-disk"):
        every_step(fault, root, old, new)
    else:
        {"small-disk": small_disk, "race": race}[fault](root, old, new)
