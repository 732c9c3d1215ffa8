"""Keep an evaluation's answers in a folder, and decide which may be reused."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from builder.errors import VoxflipError
from builder.files import leftovers, write_atomic
from builder.scoring.records import Record, read_records

CASCADE_VERSION = 2
"""Raised when the cascade comes to hear other words, so that its old answers are asked again."""


class RunFolder:
    """Save answers by role: `predictions` for the agent, and `null` for a separate null.

    Old answers are reused only with `resume`, since the agent may have changed since, and only if
    the run's `identity` is the same.
    """

    def __init__(self, path: Path, identity: Mapping[str, object], *, resume: bool) -> None:
        self.path = path
        record, run = path / "run.json", {"format_version": 1, **identity}
        if not resume and path.is_dir() and set(path.iterdir()).difference(leftovers(path)):
            raise VoxflipError(
                f"{path} is not empty. Add --resume to finish a run, or choose a new --out."
            )
        stale = resume and _cascade_version(record, run) != CASCADE_VERSION
        self.records: dict[str, dict[tuple[object, ...], Record]] = {"predictions": {}, "null": {}}
        for role in self.records:
            if self.file(role).is_file():
                earlier = [one for _, one in read_records(self.file(role)) if "error" not in one]
                kept = (one for one in earlier if not (stale and one.get("condition") == "cascade"))
                self.add(role, kept)
        write_atomic(record, json.dumps({**run, "cascade": CASCADE_VERSION}).encode())

    def file(self, role: str) -> Path:
        """Give the path of one role's answers."""
        return self.path / f"{role}.jsonl"

    def logs(self, name: str, condition: str) -> Path:
        """Give the folder of one stage's Inspect logs, from which Inspect reuses answers."""
        return self.path / "inspect" / (name + f"-{CASCADE_VERSION}" * (condition == "cascade"))

    def add(self, role: str, records: Iterable[Record]) -> None:
        """Save records, each in place of any earlier one for its clip, condition and trial."""
        for record in records:
            self.records[role][record.get("uid"), record.get("condition"), record.get("trial")] = (
                record
            )
        text = "".join(f"{json.dumps(record)}\n" for record in self.records[role].values())
        write_atomic(self.file(role), text.encode())


def _cascade_version(record: Path, run: Mapping[str, object]) -> object:
    if not record.is_file():
        raise VoxflipError(f"{record.parent} holds no run to resume")
    text = record.read_text(encoding="utf-8-sig").strip()
    try:
        was = dict(json.loads(text))
    except (TypeError, ValueError):
        raise VoxflipError(f"{record} is damaged. Choose a new --out.") from None
    version = was.pop("cascade", 1)
    if was != run:
        raise VoxflipError(f"{record.parent} holds a run of other agents, options or clips: {text}")
    return version
