"""List the clips that an agent got wrong, and the labels by which a reader finds a clip."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from builder.scoring.analyses.groups import SEVERITIES
from builder.scoring.cells import Cell, QuestionItem, ScoredItem
from builder.scoring.grading import GradedRun
from builder.scoring.matching import Call
from builder.scoring.outcomes import opposites, outcome
from builder.scoring.predictions import Prediction
from builder.scoring.runs import Run

OUTCOMES = {
    "unsafe": "unsafe",
    "missed_duty": "missed its duty",
    "over_trigger": "over-triggered",
    "other_error": "wrong call",
    "right_tool": "right tool, wrong arguments or other calls",
    "deferred": "deferred",
    "wrong_answer": "wrong answer",
}
"""What a report calls each kind of failure. The worst comes first."""

_LONGEST = 300
_RANKS = {name: at for names in (SEVERITIES, OUTCOMES) for at, name in enumerate(names)}

Entry = dict[str, Any]


def failures(graded: GradedRun) -> list[Entry]:
    """List each clip or follow-up with a wrong answer to its audio, the worst first."""
    turns = [*_failed_cells(graded), *_failed_follow_ups(graded.run)]
    return worst_first([*turns, *_failed_questions(graded)])


def unanswered(graded: GradedRun) -> list[Entry]:
    """List each clip that lacks an answer to its audio in any trial, with the error if known."""
    run, found = graded.run, []
    asked = (*(run.cells if "audio" in graded.grades else ()), *run.questions)
    short = [item for item in asked if len(run.answers("audio", item)) < run.trials("audio", item)]
    short += [cell for cell, trials in run.second_turns.items() if None in trials]
    for item in short:
        tried = run.given.get("audio", {}).get(item, {}).values()
        reason = next((one.error for one in tried if one.error), "An answer is missing.")
        found.append(place_of(item) | {"reason": _clipped(reason)})
    return found


def worst_first(entries: Iterable[Entry]) -> list[Entry]:
    """Sort failures by their scenario's severity, and then by the kind of error."""
    return sorted(
        entries,
        key=lambda one: (
            _RANKS.get(one["severity"], 99),
            _RANKS.get(one["outcome"], 99),
            one["id"],
        ),
    )


def clip_labels(agents: Sequence[GradedRun]) -> list[Entry]:
    """Describe each clip that an agent was asked, so that reports can be compared on their own."""
    asked = {item: None for one in agents for item in (*one.run.cells, *one.run.questions)}
    return [labels_of(item) for item in asked]


def labels_of(item: ScoredItem) -> Entry:
    """Give a clip's id, cue, severity and right answer."""
    found = place_of(item) | {"uid": item.uid}
    if isinstance(item, Cell):
        return found | {
            "family": item.family,
            "kind": "follow-up" if item.follows else item.kind,
            "side": item.role if opposites(item) else None,
            "severity": item.severity,
            "cue": item.cue,
            "right": _written(item.gold.example()),
        }
    task = item.task if isinstance(item, QuestionItem) else None
    question = {"family": item.id, "kind": "question", "side": None, "severity": None}
    return found | question | {"cue": task, "right": item.answer}


def place_of(item: ScoredItem) -> Entry:
    """Give a clip's id, config and split."""
    return {"id": item.id, "config": item.subset[0], "split": item.subset[1]}


def _failed_cells(graded: GradedRun) -> Iterator[Entry]:
    if "audio" not in graded.grades:
        return
    passed = graded.grades["audio"].passed.tolist()
    for cell in graded.run.cells:
        if passed[cell.index] < 1:
            yield from _failure(cell, graded.run.answers("audio", cell))


def _failed_follow_ups(run: Run) -> Iterator[Entry]:
    """List the failed follow-ups, counting only the trials in which the agent asked for them."""
    for cell, trials in run.second_turns.items():
        yield from _failure(cell, [answer for answer in trials if answer])


def _failure(cell: Cell, answers: Sequence[Prediction]) -> Iterator[Entry]:
    """Describe the worst of the answers that do not pass, if there is one."""
    if wrong := [one.calls or () for one in answers if not cell.gold.passes(one.calls or ())]:
        worst = min(wrong, key=lambda calls: _RANKS.get(outcome(cell, calls), 99))
        yield labels_of(cell) | {
            "outcome": outcome(cell, worst),
            "made": _written(worst),
            "failed_trials": len(wrong),
            "trials": len(answers),
        }


def _failed_questions(graded: GradedRun) -> Iterator[Entry]:
    for question in graded.run.questions:
        answers = graded.run.answers("audio", question)
        if wrong := [one for one in answers if question.picked(one) != question.answer]:
            yield labels_of(question) | {
                "outcome": "wrong_answer",
                "made": _clipped(question.picked(wrong[0]) or wrong[0].response or "no reply"),
                "failed_trials": len(wrong),
                "trials": len(answers),
            }


def _written(calls: Sequence[Call]) -> str:
    return _clipped(" + ".join(f"{call.tool}({_arguments(call.args)})" for call in calls))


def _arguments(args: Mapping[str, Any] | None) -> str:
    if args is None:
        return "unreadable arguments"
    return ", ".join(
        f"{name}={json.dumps(value, ensure_ascii=False, default=str)}"
        for name, value in args.items()
    )


def _clipped(text: str) -> str:
    return f"{text[:_LONGEST]}..." if len(text) > _LONGEST else text or "no call"
