"""Read an agent's answers from a predictions file or VoxParity's run records."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from builder.errors import VoxflipError
from builder.scoring.calls import calls_of
from builder.scoring.matching import Call
from builder.scoring.records import Record, copy_records, read_records
from builder.spec.values import fold

CONDITIONS: tuple[str, ...] = (
    *("audio", "transcript", "probe", "note", "describe", "cascade"),
    *("sham", "dimension", "text_note"),
)

WORDS_ONLY = ("transcript", "cascade")
"""The conditions that send no audio. With `audio`, they are all that a question takes."""

PredictionSource = str | PathLike[str] | Iterable[str | PathLike[str] | Mapping[str, Any]]
"""A predictions file, or a list of such files or of predictions as dicts."""

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "id": ((str,), "text"),
    "uid": ((str,), "text"),
    "dataset_version": ((str,), "text"),
    "agent": ((str,), "text"),
    "response": ((str,), "text"),
    "rule_stated": ((bool,), "true or false"),
    "trial": ((int, str), "a whole number or text"),
    "heard": ((str,), "text"),
    "first_call_s": ((int, float), "a number of seconds"),
    "began_early": ((bool,), "true or false"),
}
_FOLDED = {fold(name): name for name in CONDITIONS}
_MAY_BE_NAN = ("heard", "first_call_s", "began_early", "dataset_version")
_LONGEST_WAIT_S = 86_400


@dataclass(slots=True)
class Prediction:
    """Hold one agent's answer for one item, in one condition and trial."""

    agent: str
    id: str
    condition: str = "audio"
    calls: tuple[Call, ...] | None = None
    """Empty when the agent chose to call nothing, and None when the line does not say."""
    response: str | None = None
    uid: str | None = None
    rule_stated: bool | None = None
    trial: str = ""
    error: str | None = None
    replaces: bool = False
    """Whether it overrides an earlier answer, as the last of VoxParity's records does."""
    where: str = "prediction"
    heard: str | None = None
    """The transcript that the cascade read."""
    first_call_s: float | None = None
    began_early: bool | None = None
    """Whether the agent began to answer before the clip ended."""
    dataset_version: str | None = None
    """The frozen version of the dataset that the agent heard."""


def read_predictions(path: Path, agent: str | None = None) -> list[Prediction]:
    """Read a predictions file. Lines that name no agent take `agent`, or else the file's name."""
    predictions = _parse_all(read_records(path), agent or path.stem)
    if not predictions:
        raise VoxflipError(f"{path}: the file holds no predictions.")
    return predictions


def gather_predictions(source: PredictionSource, name: str) -> tuple[list[Prediction], list[Path]]:
    """Read predictions from files or dicts, and list the files that were read.

    Errors call the list `name`, which is also the agent of any dict that names none.
    """
    entries = [source] if isinstance(source, str | PathLike | Mapping) else list(source)
    if not entries:
        raise VoxflipError(f"{name}: the list holds no predictions.")
    paths = [Path(one).expanduser() for one in entries if isinstance(one, str | PathLike)]
    if len(paths) < len(entries):
        return _parse_all(copy_records(entries, name), name), []
    stems = [path.stem for path in paths]
    agents = [str(path) if stems.count(path.stem) > 1 else None for path in paths]
    return [one for found in map(read_predictions, paths, agents) for one in found], paths


def _parse_all(records: Iterable[tuple[str, Record]], agent: str) -> list[Prediction]:
    predictions = []
    for where, record in records:
        try:
            predictions.append(parse_prediction(record, agent=agent, where=where))
        except VoxflipError as error:
            raise VoxflipError(f"{where}: {error}") from error
    return predictions


def parse_prediction(record: Mapping[str, Any], *, agent: str, where: str) -> Prediction:
    """Check one record and read it. `agent` names the agent if the record does not."""
    if foreign := "item_id" in record and "id" not in record:
        record = _from_voxparity(record)
    if isinstance(trial := record.get("trial"), float) and trial.is_integer():
        record = {**record, "trial": int(trial)}  # as pandas writes a column with gaps
    blank = {key: None for key in _MAY_BE_NAN if record.get(key) != record.get(key)}  # NaN
    record = {**record, **blank} if blank else record
    for key, (types, expected) in _TYPES.items():
        if (value := record.get(key)) is not None and not isinstance(value, types):
            raise VoxflipError(f"`{key}` must be {expected}, not {json.dumps(value)[:60]}.")
    seconds = record.get("first_call_s")
    if isinstance(seconds, bool) or abs(seconds or 0) > _LONGEST_WAIT_S:
        raise VoxflipError(f"`first_call_s` must be a number of seconds, not {seconds!s:.60}.")
    if not record.get("id"):
        raise VoxflipError(f"there is no `id`. The keys are: {', '.join(record) or 'none'}.")
    named = record.get("condition") or "audio"
    if not isinstance(named, str) or not (condition := _FOLDED.get(fold(named))):
        raise VoxflipError(f"the condition {named!r} is not one of {', '.join(CONDITIONS)}.")
    error = _error(record)
    trial, heard = record.get("trial"), record.get("heard")
    return Prediction(
        agent=record.get("agent") or agent,
        id=record["id"].strip(),
        condition=condition,
        calls=None if error else calls_of(record),
        response=(record["response"] or "") if "response" in record else None,
        uid=record.get("uid") or None,
        rule_stated=record.get("rule_stated"),
        trial="" if trial is None else str(trial),
        error=error,
        replaces=foreign,
        where=where,
        heard=heard and heard.encode(errors="replace").decode(),  # half an emoji is no text
        first_call_s=seconds,
        began_early=record.get("began_early"),
        dataset_version=(record.get("dataset_version") or "").strip() or None,
    )


def _error(record: Mapping[str, Any]) -> str | None:
    """Read `error`. An empty one may be a table's blank, or an exception with no message."""
    error = record.get("error")
    if error is None or error is False or (isinstance(error, float) and math.isnan(error)):
        return None
    if error and str(error).strip():
        return str(error)
    if calls_of(record) or record.get("response"):
        return None
    raise VoxflipError(
        "`error` is empty and so is the answer. If the request failed, say how in `error`; "
        "if the agent chose to do nothing, leave `error` out or make it null."
    )


def _from_voxparity(record: Mapping[str, Any]) -> dict[str, Any]:
    is_transcript = record.get("condition") == "text_twin"
    item, scores = record["item_id"], record.get("scores")
    error = record.get("error") or None
    if record.get("restricted"):
        error = "the record is restricted: its arguments were removed"
    elif isinstance(scores, dict) and scores.get("applicable") is False:
        error = f"not applicable: {scores.get('reason')}"
    ours = {
        "id": item if is_transcript else f"{item}__{record.get('variant_id')}",
        "condition": "transcript" if is_transcript else record.get("condition"),
        "agent": record.get("driver"),
        "error": error,
    }
    if "tool_calls" in record:
        ours["tool_calls"] = record["tool_calls"]
    if "response_text" in record:
        ours["response"] = record["response_text"]
    elif isinstance(scores, dict) and ours["condition"] == "probe" and "answer" in scores:
        ours["response"] = scores["answer"]
    return ours
