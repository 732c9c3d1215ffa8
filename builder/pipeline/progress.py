"""Show how far a build has come: as a bar on a terminal, and otherwise as a line now and then."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate

from builder.pipeline.attempts import Progress, Runner
from builder.progress import Meter
from builder.spec.faults import counted

LINE_EVERY_S = 30


def run_with_progress(
    runner: Runner, waiting: Sequence[Progress], say: Callable[[str], object]
) -> None:
    """Run the jobs, and count them in clips, since a scenario takes longer than a question.

    Jobs end in nearly the order in which they start, so the first ones count as the finished.
    """
    clips = list(accumulate((len(runner.group(one).targets) for one in waiting), initial=0))
    total = clips[-1]
    say(f"Rendering and checking {counted(total, 'clip')}.")
    with _meter(total, say) as meter:
        runner.run(waiting, lambda finished: meter.update(clips[finished]))


@contextmanager
def _meter(total: int, say: Callable[[str], object]) -> Iterator[Meter]:
    def state(done: int, left: str) -> str:
        return f"{done} of {total} clips, {left}"

    if not sys.stderr.isatty():
        yield Meter(total, lambda *now: say(f"Done {state(*now)}."), every_s=LINE_EVERY_S)
        return
    from rich import console, progress

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.description}"),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
        refresh_per_second=2,
    ) as bar:
        task = bar.add_task(state(0, "starting"), total=total)

        def show(done: int, left: str) -> None:
            bar.update(task, completed=done, description=state(done, left))

        yield Meter(total, show, every_s=0)
