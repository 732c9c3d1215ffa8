"""Script files: finding, reading and checking them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from builder.contradictions.base import LANGUAGE, Task
from builder.contradictions.tasks import TASKS
from builder.files import digest
from builder.model import Model
from builder.paths import packaged
from builder.spec.bank import CONTRADICTIONS, specs_dir, yaml_files
from builder.spec.document import read_document
from builder.spec.faults import Fault, Finding, SpecError, counted, suggestion
from builder.spec.files import script_files
from builder.spec.loading import build
from builder.spec.models import Text
from builder.spec.spoken import spoken_faults
from builder.spec.values import fold

EVERY_TASK = "all"
NO_CLAIM = "none"
MAX_WORDS = 20


class _Splits(Model):
    dev: dict[str, tuple[Text, ...]] = {}  # noqa: RUF012
    test: dict[str, tuple[Text, ...]] = {}  # noqa: RUF012
    train: dict[str, tuple[Text, ...]] = {}  # noqa: RUF012


class _File(Model):
    format: Literal[1] = 1
    task: Text
    questions: tuple[Text, ...] = ()
    scripts: _Splits = _Splits()


@dataclass
class Library:
    """The scripts and questions of some files. Several files may add to one task."""

    questions: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    scripts: dict[tuple[str, str], dict[str, list[str]]] = field(default_factory=dict)
    """By task and split, then by claim."""
    faults: list[Fault] = field(default_factory=list)
    _first: dict[str, tuple[str, Fault]] = field(default_factory=dict)

    def everyday(self, split: str) -> list[str]:
        return self.scripts.get((EVERY_TASK, split), {}).get(NO_CLAIM, [])

    def read(self, path: Path) -> None:
        try:
            document = read_document(path)
        except SpecError as error:
            self.faults += error.faults
            return
        file, findings = build(document, _File)
        if file is not None and file.task not in (*TASKS, EVERY_TASK):
            choices = suggestion(file.task, [*TASKS, EVERY_TASK])
            findings.append((("task",), f"there is no task `{file.task}`; {choices}"))
        elif file is not None:
            findings += _faults(file)
            self.questions[file.task] += file.questions
            for split, claims in file.scripts:
                for claim, scripts in claims.items():
                    for index, words in enumerate(scripts):
                        here = document.fault(("scripts", split, claim, index), "")
                        self._add(file.task, split, claim, " ".join(words.split()), here)
        self.faults += [*document.faults, *(document.fault(*found) for found in findings)]

    def _add(self, task: str, split: str, claim: str, words: str, here: Fault) -> None:
        if fold(words) in self._first:
            first_split, first = self._first[fold(words)]
            advice = "remove one" if first_split == split else "splits share no script"
            message = f"these words are already in {first_split} at {first.path}:{first.line}"
            self.faults.append(here._replace(message=f"{message}; {advice}"))
            return
        self._first[fold(words)] = split, here
        self.scripts.setdefault((task, split), {}).setdefault(claim, []).append(words)


def script_id(words: str) -> str:
    """Identify a script by its words, whatever their case and punctuation."""
    return digest(fold(words))[:12]


def read_library(files: Iterable[Path]) -> Library:
    """Read script files into one library."""
    library = Library()
    for path in files:
        library.read(path)
    return library


def load_library(specs: Path) -> Library:
    """Load the folder's scripts, or the packaged ones if it has none. Raises `SpecError`."""
    folder = specs / CONTRADICTIONS
    library = read_library(
        yaml_files(folder if folder.is_dir() else packaged("specs") / CONTRADICTIONS)
    )
    if library.faults:
        raise SpecError(library.faults)
    return library


def script_report(paths: Sequence[Path]) -> tuple[list[str], list[str]]:
    """List the faults of the script files at these paths, with a summary."""
    files = script_files(paths or [specs_dir(None)])
    library = read_library(files)
    if library.faults or not files:
        return [str(fault) for fault in sorted(set(library.faults))], []
    count = sum(len(scripts) for claims in library.scripts.values() for scripts in claims.values())
    return [], [f"Checked {counted(count, 'contradiction script')}."]


def _faults(file: _File) -> Iterator[Finding]:
    task = TASKS.get(file.task)
    known = list(task.claims) if task else [NO_CLAIM]
    if task is None and file.questions:
        yield ("questions",), "a question belongs to one task; move it to that task's file"
    for split, claims in file.scripts:
        for claim, scripts in claims.items():
            where = ("scripts", split, claim)
            if claim not in known:
                yield where, f"`{file.task}` has no claim `{claim}`; {suggestion(claim, known)}"
                continue
            for index, words in enumerate(scripts):
                if fault := _shape_fault(words) or _claim_fault(task, claim, fold(words)):
                    yield (*where, index), fault


def _shape_fault(words: str) -> str | None:
    if not fold(words):
        return "there is nothing to pronounce here; write a sentence"
    if len(words.split()) > MAX_WORDS:
        return f"a script has at most {MAX_WORDS} words, and this has {len(words.split())}"
    if re.search(r"[.!?]\s+\w", words):
        return "a script is one sentence, with no full stop inside it; join or shorten it"
    if faults := spoken_faults(words, LANGUAGE):  # their advice is to use `say`, which has no place
        return f"{faults[0].partition(';')[0]}; write it in words"
    return None


def _claim_fault(task: Task | None, claim: str, words: str) -> str | None:
    """Find a script that is filed under the wrong claim, which would mislabel its questions."""
    if task is None:
        for other in TASKS.values():
            if all(_told(tells, words) for tells in other.tells):
                return f"these words could be taken for a claim in {other.name}; reword them"
        return None
    for tells, part in zip(task.tells, task.claims[claim], strict=True):
        if (told := _told(tells, words)) and part not in told:
            return f"these words say `{told[0]}`, but stand under `{claim}`; move or reword them"
    return None


def _told(tells: Mapping[str, str], words: str) -> list[str]:
    return [value for value, pattern in tells.items() if re.search(rf"\b({pattern})\b", words)]
