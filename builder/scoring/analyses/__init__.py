"""Add the breakdowns, comparisons and lists of failures to a report."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from builder.scoring.analyses.conditions import by_condition
from builder.scoring.analyses.failures import clip_labels, failures, unanswered
from builder.scoring.analyses.groups import Groups, acute_less_quiet, breakdowns
from builder.scoring.analyses.listener_gap import listener_gap
from builder.scoring.analyses.ranking import ranking
from builder.scoring.analyses.reliability import pass_k
from builder.scoring.bounds import Bounds
from builder.scoring.grading import GradedRun
from builder.scoring.statistics import Indices
from builder.scoring.summary import RunSummary


def add_analyses(
    report: dict[str, Any],
    agents: Sequence[GradedRun],
    *,
    references: Sequence[GradedRun],
    nulls: Sequence[GradedRun],
    gains: Mapping[GradedRun, Bounds],
    leaks: Mapping[GradedRun, Mapping[str, Indices]],
    by: Sequence[tuple[str, ...]] = (),
    grouped: bool = True,
) -> None:
    """Fill in a report whose entries are in the order of these runs.

    `by` names the pairs of breakdowns to cross. Every single one is made, if `grouped` is true.
    """
    runs = {"agents": agents, "references": references, "null": nulls}
    groups = cache(lambda arrays: Groups(arrays.cells))
    for key, some in runs.items():
        for entry, graded in zip(report[key], some, strict=True):
            if graded.run.cells and grouped:
                summary = RunSummary(graded, gains.get(graded))
                entry["breakdowns"] = breakdowns(
                    summary, groups(graded.arrays), leaks.get(graded, {}), by
                )
            entry["analyses"] = {
                **by_condition([graded]),
                "acute_less_quiet": acute_less_quiet(entry["breakdowns"].get("state", {})),
            }
    for entry, graded in zip(report["agents"], agents, strict=True):
        entry["analyses"]["pass_k"] = pass_k(graded)
        entry["analyses"]["listener_gap"] = listener_gap(graded, references)
        entry["failures"] = failures(graded)
        entry["unanswered"] = unanswered(graded)
    acting = [graded for graded in agents if graded.run.cells]
    report["pooled"] = by_condition(acting) if len(acting) > 1 else None
    report["ranking"] = ranking(agents)
    report["clips"] = clip_labels(agents)
