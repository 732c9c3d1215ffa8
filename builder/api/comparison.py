"""Compare two runs of an agent."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from builder.api.arguments import Names, StrPath, as_names, as_path, checked
from builder.api.scoring import Scores, answer_source, parse_each, unmet

if TYPE_CHECKING:
    from builder.scoring.results import Report


@dataclass(frozen=True, repr=False)
class Comparison:
    """The paired differences between two runs. It is true when no requirement is unmet."""

    report: "Report"
    """Every figure, and the clips that got worse."""

    @property
    def worse(self) -> list[str]:
        """The ids of the clips that got worse, worst first for each agent."""
        return [clip["id"] for agent in self.report["agents"] for clip in agent["worse"]]

    @property
    def unmet(self) -> list[str]:
        """A sentence for each requirement in `require` that the new run did not meet."""
        return unmet(self.report)

    def show(self, *, full: bool = False) -> None:
        """Print what `voxflip compare` prints. `full` lists every clip that got worse."""
        from builder.scoring.report.changes import print_comparison

        print_comparison(self.report, full=full)

    def __bool__(self) -> bool:
        return not self.unmet

    def __repr__(self) -> str:
        return f"Comparison(worse={len(self.worse)}, unmet={self.unmet})"


@checked
def compare(
    old: StrPath | Scores,
    new: StrPath | Scores,
    *,
    dataset: StrPath | None = None,
    specs: StrPath | None = None,
    splits: Names = (),
    configs: Names = (),
    require: Names = (),
    report: StrPath | None = None,
    junit: StrPath | None = None,
) -> Comparison:
    """Compare a new run with an old one, on the clips that both were asked.

    Args:
        old: A run's folder, a JSON report, a predictions file, or the result of `score`.
        new: The same, for the run to be judged.
        dataset: The dataset against which predictions are scored. By default, publish/dataset.
        specs: A folder of scenarios, in place of `dataset`.
        splits: The splits in which predictions are scored.
        configs: The only configs in which to look for their ids.
        require: "no-worse", "pass", or limits on a change such as "cue_credit>=-0.05" and
            "newly_unsafe<=0". The result's `unmet` lists those that the new run did not meet.
        report: A file in which to write the comparison as JSON.
        junit: A file in which to write JUnit XML, where a clip fails if it got worse.

    Returns:
        The differences and the clips that got worse. A worse run is a result, not an error.

    Raises:
        VoxflipError: A run cannot be read, the two share no clip, or there is no such figure.

    Example:
        >>> assert voxflip.compare("logs/main", "logs/branch", require="no-worse")
    """
    from builder.scoring.compare_files import clips_of, open_run, run_file
    from builder.scoring.comparison import FIGURES, WORDS, compare_reports
    from builder.scoring.garbage import collector_paused
    from builder.scoring.key import read_key
    from builder.scoring.report.changes import write_comparison_junit
    from builder.scoring.report.output import write_json
    from builder.scoring.requirements import parse_requirement
    from builder.scoring.score_files import refuse_clashes

    limits = parse_each(
        "require", require, partial(parse_requirement, figures=FIGURES, words=WORDS)
    )
    source = answer_source(dataset, specs)
    runs = [one if isinstance(one, Scores) else run_file(as_path(one)) for one in (old, new)]
    refuse_clashes((one for one in runs if isinstance(one, Path)), map(as_path, (report, junit)))
    key = cache(partial(read_key, source, splits=as_names(splits), configs=as_names(configs)))
    with collector_paused():
        before, after = (
            one.report if isinstance(one, Scores) else open_run(one, key) for one in runs
        )
        if "clips" not in after:
            after = after | {"clips": before.get("clips") or clips_of(source)}
        found = compare_reports(before, after, limits)
    for side, given, scored in (("old", old, before), ("new", new, after)):
        found[side] = scored.get("name") or (side if isinstance(given, Scores) else str(given))
    if report:
        write_json(found, as_path(report))
    if junit:
        write_comparison_junit(found, as_path(junit))
    return Comparison(found)
