"""Score predictions against an answer key, and assemble the report as plain JSON data."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from builder.scoring.analyses import add_analyses
from builder.scoring.baselines import baseline_runs
from builder.scoring.bounds import Bounds
from builder.scoring.caveats import caveats, untested
from builder.scoring.cells import QuestionItem, ScoredItem
from builder.scoring.cheats import sample, try_cheats, warning
from builder.scoring.grading import CellArrays, GradedRun
from builder.scoring.key import AnswerKey
from builder.scoring.leaks import find_leaks, leak_groups
from builder.scoring.null_test import compare
from builder.scoring.predictions import Prediction
from builder.scoring.questions import QuestionGrade, grade_questions, headline, summarise_questions
from builder.scoring.runs import Run, sort_into_runs
from builder.scoring.statistics import difference
from builder.scoring.summary import RunSummary, estimates
from builder.scoring.turns import follow_ups, timing
from builder.scoring.verdict import verdicts

FORMAT_VERSION = 1

Report = dict[str, Any]


def score(
    predictions: Iterable[Prediction],
    key: AnswerKey,
    *,
    null: Iterable[Prediction] = (),
    references: Iterable[Prediction] = (),
    reference_key: AnswerKey | None = None,
    by: Sequence[tuple[str, ...]] = (),
    grouped: bool = True,
) -> Report:
    """Score each agent's predictions, and test it against the words-only run in `null`.

    `references`, such as listeners, are scored beside the agents but take no null test. They
    count only the clips that they answered, and may have a key of their own. `by` names pairs
    of breakdowns to cross. Without `grouped` there are no breakdowns, and no leaks are sought.
    """
    arrays = CellArrays(key.cells)
    agents, nulls = (
        [GradedRun(run, arrays) for run in sort_into_runs(group, key)]
        for group in (predictions, null)
    )
    others = list(_on_answered_clips(references, reference_key or key))
    comparisons = [found for graded in agents if (found := compare(graded, nulls))]
    gains = {comparison.agent: comparison.gain for comparison in comparisons}
    tests = dict(zip(gains, verdicts(comparisons), strict=True))
    tried = CellArrays(sample(list({cell: cell for one in agents for cell in one.run.cells})))
    cheats = try_cheats(tried.cells)
    for result in tests.values():
        if result["passed"]:
            result["verdict"] += warning(cheats)
    report: Report = {
        "format_version": FORMAT_VERSION,
        "source": key.source,
        "dataset_version": key.version,
        "parts": sorted({"/".join(subset) for graded in agents for subset in graded.run.subsets}),
        "incomplete": [line for graded in (*agents, *nulls) for line in graded.run.shortfalls],
        "notes": list(caveats(agents)),
        "agents": [],
        "references": [_run_result(graded, grade_questions(graded.run)) for graded in others],
        "null": [_run_result(graded, grade_questions(graded.run)) for graded in nulls],
        "baselines": [
            {"name": run.name, "figures": RunSummary(GradedRun(run, tried)).figures()}
            for run in baseline_runs(tried.cells)
        ],
        "cheats": cheats,
        "rule_effects": list(_rule_effects(agents)),
        "cells": [],
    }
    leaked = {}
    for graded in agents:
        answered = grade_questions(graded.run)
        leaks = find_leaks(graded.run, [null.run for null in nulls]) if grouped else {}
        leaked[graded] = leak_groups(leaks)
        entry = _run_result(graded, answered, gains.get(graded))
        entry["leaks"] = {"n": len(leaks), "ids": [cell.id for cell in leaks if leaks[cell]]}
        test = tests.get(graded)
        why = untested(graded) if graded.run.cells and not test else None
        report["agents"].append({**entry, "null_test": test, "no_null_test": why})
        report["cells"] += _item_results(graded, answered)
    add_analyses(
        report,
        agents,
        references=others,
        nulls=nulls,
        gains=gains,
        leaks=leaked,
        by=by,
        grouped=grouped,
    )
    return report


def _on_answered_clips(predictions: Iterable[Prediction], key: AnswerKey) -> Iterator[GradedRun]:
    for run in sort_into_runs(predictions, key):
        answered = {item for items in run.given.values() for item in items}
        run.cells = [cell for cell in run.cells if cell in answered]
        run.questions = [question for question in run.questions if question in answered]
        run.follow_ups = []
        run.sampled = True
        yield GradedRun(run, CellArrays(key.cells))


def _run_result(
    graded: GradedRun,
    answered: dict[QuestionItem, QuestionGrade],
    gain: Bounds | None = None,
) -> Report:
    run = graded.run
    entry: Report = {
        "name": run.name,
        "coverage": {name: run.coverage(name, run.cells) for name in run.conditions},
        "complete": not run.shortfalls,
        "unknown_tools": graded.unknown_tools,
        "errors": run.failures(),
        "unparsed_probes": graded.unparsed_probes(),
        "figures": None,
        "cue_credit_by_condition": {},
        "breakdowns": {},
        "questions": summarise_questions(run, answered),
        "question_headline": headline(answered),
        "follow_ups": follow_ups(run),
        "timing": timing(run),
    }
    if run.cells:
        summary = RunSummary(graded, gain)
        entry["figures"] = summary.figures()
        entry["cue_credit_by_condition"] = summary.by_condition()
    return entry


def _item_results(
    graded: GradedRun, answered: dict[QuestionItem, QuestionGrade]
) -> Iterator[Report]:
    run = graded.run
    for condition, grades in graded.grades.items():
        passed, credit = grades.passed.tolist(), grades.credit.tolist()
        for cell in run.cells:
            entry = _item_result(run, condition, cell, passed[cell.index], credit[cell.index])
            if condition != "probe":
                entry["outcomes"] = graded.trial_outcomes[condition][cell]
            yield entry
    for question, grade in answered.items():
        yield _item_result(run, "audio", question, grade.right, grade.right)


def _item_result(
    run: Run, condition: str, item: ScoredItem, passed: float, credit: float
) -> Report:
    status = run.status(condition, item)
    scored = status == "scored"
    return {
        "id": item.id,
        "condition": condition,
        "passed": (bool(passed) if passed in (0, 1) else passed) if scored else None,
        "credit": credit if scored else None,
        "status": status,
        "agent": run.name,
        "config": item.subset[0],
        "split": item.subset[1],
    }


def _rule_effects(agents: Sequence[GradedRun]) -> Iterator[Report]:
    """Estimate credit with the rule stated less credit without it, on the same clips."""
    unstated = {graded.run.agent: graded for graded in agents if graded.run.arm is False}
    for graded in agents:
        if graded.run.arm:
            arrays = graded.arrays
            change = graded.credit("audio") - unstated[graded.run.agent].credit("audio")
            kinds = {"cue_credit": arrays.cued, "plain_credit": arrays.kind == "plain"}
            changes = {name: change.where(cells) for name, cells in kinds.items()}
            yield {"agent": graded.run.agent} | estimates(changes, arrays.family, difference)
