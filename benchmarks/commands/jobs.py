"""Run the commands as a user would. A job takes the size, as a multiple of the small one."""

import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.commands.inputs import Inputs
from benchmarks.timing import BIN, Cost, run
from builder.dataset.manifest import load_manifest

VOXFLIP = BIN / "voxflip"

_SCORE_DICTS = """
import json, sys, voxflip
voxflip.score([json.loads(line) for line in open(sys.argv[1])], dataset=sys.argv[2])
"""
_READ_ROWS = """
import sys, voxflip
for row in voxflip.read_rows(sys.argv[1], "actions", "train", audio=True): pass
"""


class Timing(NamedTuple):
    """Hold what one command cost, and how many specs, predictions or clips it was given."""

    name: str
    size: int
    cost: Cost


Job = Callable[[Inputs, int, Path], Iterator[Timing]]


def validate(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Validate specs that share an agent file."""
    size = 400 * times
    yield Timing("`validate`", size, run(VOXFLIP, "validate", inputs.specs(size), cwd=folder))


def score_trials(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Score many trials on each clip of dev."""
    old, new = (inputs.predictions(1, 8 * times, seed) for seed in (1, 2))
    yield from _score("many trials", inputs.source, old, new, folder)
    cost = run(sys.executable, "-c", _SCORE_DICTS, new, inputs.source, cwd=folder)
    yield Timing("`voxflip.score` on dicts, many trials", _lines(new), cost)


def score_clips(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Score one trial on each of many distinct clips."""
    copies = 8 * times
    (dev,) = (one for one in load_manifest(inputs.source).filled if one.name == "actions/dev")
    dataset = inputs.dataset("actions", "dev", copies * dev.facts.clips, whole=0)
    old, new = (inputs.predictions(copies, 1, seed) for seed in (1, 2))
    yield from _score("many clips", dataset, old, new, folder)


def _score(shape: str, dataset: Path, old: Path, new: Path, folder: Path) -> Iterator[Timing]:
    source = ("--dataset", dataset, "--split", "dev")
    everything = ("--html", "new.html", "--junit", "new.xml", "--by", "cue,sector", "--full")
    commands = {
        "`score` with every report": ("score", new, *source, "--report", "new.json", *everything),
        "`compare` reports": ("compare", "new.json", "new.json"),
        "`compare` predictions": ("compare", old, new, *source),
    }
    for name, command in commands.items():
        yield Timing(f"{name}, {shape}", _lines(new), run(VOXFLIP, *command, cwd=folder))


def _lines(path: Path) -> int:
    with path.open() as file:
        return sum(1 for _ in file)


def evaluate(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Put each clip's audio to an agent that answers at once."""
    size = 100 * times
    dataset = inputs.dataset("actions", "dev", size, whole=size)
    (folder / "agent.py").write_text("def answer(turn):\n    return []\n")
    options = ("--agent", "agent.py:answer", "--condition", "audio", "--dataset", dataset)
    yield Timing("`evaluate`", size, run(VOXFLIP, "evaluate", *options, cwd=folder))


def import_recordings(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Import one speaker's recordings. They are attested, so that a mishearing refuses none."""
    files = inputs.recordings(20 * times)
    terms = ("--speaker", "sam", "--license", "CC0-1.0", "--consent", "For a benchmark.")
    command = (VOXFLIP, "import-recordings", files, *terms, "--attested-by", "sam")
    yield Timing("`import-recordings`", len(list(files.iterdir())), run(*command, cwd=folder))


def export(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Export a training split in each format, and read it through the Python API."""
    size = 200 * times
    actions, questions = (
        inputs.dataset(config, "train", size, whole=size)
        for config in ("actions", "contradictions")
    )
    for form in ("preference", "sft", "audiofolder", "lhotse", "voxparadox"):
        dataset = questions if form == "voxparadox" else actions
        options = ("--format", form, "--dataset", dataset, "--split", "train", "--out", form)
        yield Timing(f"`export`, {form}", size, run(VOXFLIP, "export", *options, cwd=folder))
        shutil.rmtree(folder / form)
    cost = run(sys.executable, "-c", _READ_ROWS, actions, cwd=folder)
    yield Timing("`voxflip.read_rows` with audio", size, cost)
