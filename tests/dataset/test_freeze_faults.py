"""Kill `freeze`, `thaw` and `export`, or fill their disk, at each of their steps."""

import gzip
import re
from itertools import product
from pathlib import Path

import pytest

import voxflip
from builder.dataset.freeze import freeze, thaw
from builder.dataset.manifest import load_manifest
from builder.dataset.version_check import held_out_folder, verify
from tests.dataset.faults import state
from tests.dataset.samples import contents, pair
from tests.faults import each_step
from tests.pipeline.projects import spec, write_specs


def quiet(line):
    """Print nothing, as a full disk would refuse that too."""


@pytest.mark.parametrize(
    ("command", "fault"),
    [*product(["freeze", "thaw"], ["kill", "full-disk"]), ("retitle", "full-disk")],
)
def test_a_version_loses_nothing_and_a_second_run_finishes(build, out, store, command, fault):
    home = held_out_folder(out, "1.0")
    commands = {
        "freeze": lambda: freeze(out, "1.0", ["A team"], say=quiet),
        "retitle": lambda: freeze(out, "1.0", ["A team"], title="Calls", say=quiet),
        "thaw": lambda: thaw(out, quiet),
    }
    for split in ("dev", "test"):
        build(pair(store, split + "s"), split=split)
    rows = state(out)
    if command != "freeze":
        commands["freeze"]()
    before, ends, were_frozen = contents(out), [], set()

    for step in each_step(fault, commands[command]):
        were_frozen.add(is_frozen := bool(load_manifest(out).version))
        assert state(out) | (state(home) if is_frozen else {}) == rows, step
        if fault == "full-disk":
            assert {k: v for k, v in contents(out).items() if k[0] != "."} == before, step
            assert not list(out.parent.rglob("*.partial")), step
            assert command == "freeze" or verify(out, "it"), step
        salt = contents(home).get("salt.txt")

        commands[command]()
        ends.append({name for name in contents(out) if "/." not in name})
        assert salt in (None, contents(home)["salt.txt"]), step
        assert state(out) | state(home) == rows, step
        verify(home if command == "thaw" else out, "it")
        assert not list(home.rglob("*.partial")), step
    commands[command]()
    assert all(names == contents(out).keys() for names in ends)
    assert len(were_frozen) == 1 + (fault == "kill")


@pytest.mark.parametrize(("form", "fault"), [("lhotse", "kill"), ("audiofolder", "full-disk")])
def test_an_exports_lists_are_whole_and_have_their_audio(build, store, form, fault):
    def export():
        voxflip.export(format=form, out=folder)

    def visible():
        return {name: data for name, data in contents(folder).items() if name[0] != "."}

    folder = Path("export")
    write_specs(Path(), spec("rent"))  # or each export would read the whole bank
    build(pair(store, "old"))
    export()
    build(pair(store, "new", "__0"), split="train")
    old, seen, ends = visible(), [], []
    for step in each_step(fault, export):
        seen.append(now := visible())
        assert fault == "kill" or now == old, step
        audio = {Path(name).name.encode() for name in now}
        for name in (name for name in now if ".jsonl" in name):
            text = gzip.decompress(now[name]) if name.endswith(".gz") else now[name]
            assert set(re.findall(rb"[0-9a-f]{64}\.wav", text)) <= audio, step
        export()
        ends.append(contents(folder))
    export()
    new = visible()
    assert all(end == contents(folder) for end in ends)
    assert all(old.items() <= now.items() or new.items() <= now.items() for now in seen)
