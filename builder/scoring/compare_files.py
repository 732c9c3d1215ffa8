"""Open the runs that are to be compared: run folders, reports or predictions."""

from collections.abc import Callable
from pathlib import Path

from builder.errors import VoxflipError
from builder.scoring.analyses.failures import labels_of
from builder.scoring.key import AnswerKey, read_key
from builder.scoring.predictions import read_predictions
from builder.scoring.records import read_records
from builder.scoring.results import FORMAT_VERSION, Report, score


def run_file(path: Path) -> Path:
    """Find the file that holds a run: the path itself, or a folder's report or predictions."""
    for found in (path, path / "report.json", path / "predictions.jsonl"):
        if found.is_file():
            return found
    raise VoxflipError(f"{path} is not a report, a predictions file or a folder with either.")


def open_run(path: Path, key: Callable[[], AnswerKey]) -> Report:
    """Read a report, or score predictions as far as a comparison needs."""
    if path.suffix.lower() in (".html", ".htm", ".xml"):
        raise VoxflipError(f"{path} cannot be compared. Give the JSON report or the predictions.")
    _, first = next(read_records(path), ("", {}))
    if "agents" not in first or "id" in first:
        return score(read_predictions(path), key(), grouped=False)
    lists = all(isinstance(first.get(name), list) for name in ("agents", "cells"))
    if first.get("format_version") != FORMAT_VERSION or not lists:
        raise VoxflipError(f"{path} is not a report that this version of voxflip can read.")
    return first


def clips_of(source: Path | str) -> list[Report]:
    """Describe a dataset's clips, or those of specs, as release 0.2.0's reports did not."""
    key = read_key(source)
    return [labels_of(item) for item in (*key.cells, *key.questions)]
