"""Build an Inspect task for one config and one condition."""

import json
import traceback
from collections.abc import Callable
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.log import transcript
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

from builder.credentials import redact
from builder.dataset.kinds import KINDS
from builder.errors import VoxflipError
from builder.evaluation.conditions import CONVERSATIONS, Answer, Subject
from builder.evaluation.rows import EvaluationSet
from builder.scoring.predictions import parse_prediction
from builder.scoring.records import Record

ANSWER = "voxflip:answer"
"""Where a sample's store keeps the agent's reply, in the form of a prediction."""
FOLLOW_UP = "voxflip:follow-up"
"""Where it keeps the reply to a follow-up, with that row's id and uid, if one was played."""
ERROR = "voxflip:error"
"""Where it keeps the cause, if there is no reply."""

GIVE_UP_AFTER = 5
NOT_TRIED = f"not tried, because the first {GIVE_UP_AFTER} requests all failed"


def build_task(
    data: EvaluationSet,
    config: str,
    condition: str,
    subject: Subject,
    *,
    done: Callable[[], None] = lambda: None,
    saved: Callable[[str, int], Record | None] = lambda uid, epoch: None,
    **options: Any,
) -> Task:
    """Build the task that puts each row to `subject`, and gives its answer credit.

    `done` is called as each sample ends, and a row whose answer `saved` gives is not asked.
    `options` go to Inspect's `Task`.
    """
    selected = data.select(config, condition)
    kind = KINDS[config]
    converse = CONVERSATIONS[kind]
    samples = []
    for name, (case, *_) in selected.items():
        row = case.row
        record = {"id": name.partition("/")[2], "uid": row["uid"], "condition": condition}
        if kind.has_tools:
            record["rule_stated"] = row["rule_stated"]
        metadata = {"prediction": record, "cluster": kind.scenario(row) or name}
        samples.append(Sample(input=f"{name} ({condition})", id=name, metadata=metadata))
    outcomes = {"answered": 0, "failed": 0}

    @solver(name="first_turn")
    def first_turn() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            case = selected[str(state.sample_id)][0]
            try:
                if earlier := saved(case.row["uid"], state.epoch):
                    state.store.set(ANSWER, earlier)
                    return state
                if outcomes["failed"] >= GIVE_UP_AFTER and not outcomes["answered"]:
                    raise VoxflipError(NOT_TRIED)
                first, *later = await converse(subject, case, condition)
                for answer in later:
                    names = {name: answer.case.row[name] for name in ("id", "uid")}
                    state.store.set(FOLLOW_UP, names | _as_prediction(answer, condition))
                state.store.set(ANSWER, _as_prediction(first, condition))
                outcomes["answered"] += 1
                return state
            except Exception as error:
                outcomes["failed"] += 1
                state.store.set(ERROR, _describe(error))
            finally:
                done()
            # Inspect gets a new exception: the first may hold a key, or pass for one of its own.
            raise VoxflipError(state.store.get(ERROR))

        return solve

    @scorer(name="credit", metrics=[mean(), stderr(cluster="cluster")])
    def credit() -> Scorer:
        async def grade(state: TaskState, target: Target) -> Score:
            answer = state.store.get(ANSWER)
            record = {**state.metadata["prediction"], **answer}
            prediction = parse_prediction(record, agent="agent", where=str(state.sample_id))
            items = [case.item for case in selected[str(state.sample_id)]]
            value = sum(item.credit(prediction) for item in items) / len(items)
            return Score(value=value, answer=json.dumps(answer))

        return grade

    dataset = MemoryDataset(samples, name=config)
    return Task(dataset, solver=first_turn(), scorer=credit(), version=data.version, **options)


def _describe(error: Exception) -> str:
    """Give an error's message without keys, and log the traceback of an unexpected one."""
    if isinstance(error, VoxflipError):
        return redact(str(error))[:500]
    transcript().info(redact("".join(traceback.format_exception(error))), source="voxflip")
    return redact(f"{type(error).__name__}: {error}").removesuffix(": ")[:500]


def _as_prediction(answer: Answer, condition: str) -> dict[str, Any]:
    step = answer.step
    if answer.case.item.wants_text(condition):
        return {"response": redact(step.text)}
    facts = {
        "first_call_s": step.first_call_s and round(step.first_call_s, 3),
        "began_early": step.began_early,
        "heard": answer.heard,
    }
    known = {name: value for name, value in facts.items() if value is not None}
    calls = [
        {"tool": call.tool, "args": "(not a JSON object)" if call.args is None else call.args}
        for call in step.calls
    ]
    try:
        return {"tool_calls": json.loads(json.dumps(calls, allow_nan=False)), **known}
    except (TypeError, ValueError) as error:
        raise VoxflipError(f"the agent's arguments are not JSON values: {error}") from error
