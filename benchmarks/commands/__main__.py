"""Time each command on a small input, and on one that is ten times as large.

Run from the repository's root: python -m benchmarks.commands [NAME...]

It needs Linux, the `eval` extra, and a dataset with dev built. Importing recordings takes 200
plain clips, so it needs test too.
"""

import tempfile
from pathlib import Path

import click

from benchmarks.commands import jobs
from benchmarks.commands.inputs import Inputs
from benchmarks.commands.page import review
from benchmarks.timing import Cost

JOBS = {
    "validate": jobs.validate,
    "trials": jobs.score_trials,
    "clips": jobs.score_clips,
    "evaluate": jobs.evaluate,
    "import": jobs.import_recordings,
    "export": jobs.export,
    "review": review,
}
_HEADINGS = ("Job", "Sizes", "Wall s", "CPU s", "CPU ratio", "Peak MB")


def _cells(name: str, sizes: tuple[int, int], small: Cost, large: Cost) -> list[str]:
    return [
        name,
        f"{sizes[0]:,} / {sizes[1]:,}",
        f"{small.seconds:.2f} / {large.seconds:.2f}",
        f"{small.cpu_s:.2f} / {large.cpu_s:.2f}",
        f"{large.cpu_s / small.cpu_s:.1f}x" if small.cpu_s else "",
        f"{small.peak_mb:.0f} / {large.peak_mb:.0f}",
    ]


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(JOBS)))
@click.option(
    "--dataset",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    default="publish/dataset",
    show_default=True,
    help="The built dataset whose rows are repeated. It is only read.",
)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Keep the inputs in this folder, and use those that an earlier run left there.",
)
def main(names: tuple[str, ...], dataset: Path, keep: Path | None) -> None:
    print(f"| {' | '.join(_HEADINGS)} |\n{'|---' * len(_HEADINGS)}|")
    with tempfile.TemporaryDirectory() as temporary:
        inputs = Inputs(dataset, keep or Path(temporary))
        for name in names or JOBS:
            small, large = (_measure(JOBS[name], inputs, times) for times in (1, 10))
            for one, other in zip(small, large, strict=True):
                cells = _cells(one.name, (one.size, other.size), one.cost, other.cost)
                print(f"| {' | '.join(cells)} |", flush=True)


def _measure(job: jobs.Job, inputs: Inputs, times: int) -> list[jobs.Timing]:
    """Run a job in an empty working folder."""
    with tempfile.TemporaryDirectory() as folder:
        return list(job(inputs, times, Path(folder)))


if __name__ == "__main__":
    main()
