"""Does a build of ten times the clips take ten times as long, in the same memory?

Run from the repository's root: python -m benchmarks.scale
"""

import tempfile
from pathlib import Path

import click

from benchmarks.timing import BIN, Cost, run
from builder.dataset.manifest import load_manifest
from builder.paths import packaged
from builder.pipeline.pool import cores
from builder.plan.questions import PER_TASK


def train(folder: Path, specs: Path, times: int, per_task: int) -> tuple[int, Cost, Cost]:
    """The clips of a cold build, its cost, and the cost of building it again with no worker."""
    folder.mkdir()
    size = ("--copies", times, "--per-task", times * per_task)
    command = (BIN / "build-dataset", "--split", "train", "--specs", specs, "--allow-partial")
    cold, again = (run(*command, *size, cwd=folder) for _ in range(2))
    entries = load_manifest(folder / "publish" / "dataset").entries
    return sum(entry.facts.clips for entry in entries), cold, again


def show(name: str, sizes: list[int], costs: list[Cost]) -> None:
    for size, cost in zip(sizes, costs, strict=True):
        print(f"{name:16} {size:7,} {cost.seconds:8.1f} s {cost.peak_mb:7.0f} MB")
    small, large = costs
    print(
        f"{'  ratio':16} {sizes[1] / sizes[0]:6.1f}x {large.seconds / small.seconds:9.1f}x "
        f"{large.peak_mb / small.peak_mb:9.2f}x"
    )


@click.command(help=__doc__)
@click.option("--times", default=10, show_default=True, help="The large size over the small.")
@click.option("--specs", type=click.Path(exists=True, path_type=Path), default=packaged("specs"))
@click.option("--per-task", default=PER_TASK["dev"], show_default=True, help="In the small build.")
def main(times: int, specs: Path, per_task: int) -> None:
    print(f"On {cores()} cores; memory is the peak of the largest process.")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        builds = [train(folder / f"train-{n}", specs.resolve(), n, per_task) for n in (1, times)]
    clips, cold, again = map(list, zip(*builds, strict=True))
    show("cold, clips", clips, cold)
    show("unchanged, clips", clips, again)


if __name__ == "__main__":
    main()
