"""`voxflip import-calls`: a sheet of openings, cues and right calls, as an agent's scenarios."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from builder.errors import VoxflipError
from builder.files import digest
from builder.spec.agents import Agent, load_agent
from builder.spec.bank import validate
from builder.spec.document import parse_document
from builder.spec.faults import Fault, counted
from builder.spec.files import spec_files
from builder.spec.script_checks import MAX_VARIANTS
from builder.spec.sheet_cells import read_cues, read_gold, slug
from builder.spec.sheets import TableRow, read_table
from builder.spec.values import fold
from builder.spec.writing import path_from, spec_text, write_new

MAX_CELL = 4000
"""The most characters in a cell of cues, calls or arguments."""

_HEADINGS = {
    "id": ("scenario", "scenarioid", "id", "name"),
    "words": ("words", "opening", "openingline", "callersays", "says", "utterance", "transcript"),
    "cue": ("cue", "cues", "sound"),
    "call": ("call", "rightcall", "gold", "tool", "righttool", "expectedcall", "expectedtool"),
    "args": ("args", "arguments"),
    "variant": ("variant", "variantname"),
    "why": ("why", "reason"),
    "same_audio_as": ("sameaudioas",),
    **{key: (key,) for key in ("context", "sector", "severity", "split", "language", "voice")},
}
_SHARED = ("same_audio_as", "sector", "severity", "split", "language", "voice", "context", "words")
_ID_WORDS = 6
_NAME_LETTERS = 48

_RowFault = tuple[int, str]


@dataclass
class _Draft:
    """A scenario as its rows have given it so far."""

    first_row: int
    shared: dict[str, str] = field(default_factory=dict)
    variants: dict[str, dict[str, Any]] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)
    """The row of each variant."""

    def add(self, row: TableRow, agent: Agent) -> None:
        """Take a row as one more variant. Raises `ValueError` if it cannot be read."""
        cells = row.cells
        for key in (key for key in _SHARED if key in cells):
            if self.shared.setdefault(key, value := _shared_value(key, cells[key])) != value:
                raise ValueError(f"`{key}` differs from the rest of its scenario; match them")
        if row.overflows:
            raise ValueError("it has more cells than headings; put quotes around its text")
        if "call" not in cells:
            raise ValueError("it has no right call; name a tool, or write `none` for no call")
        if long := [key for key in ("cue", "call", "args") if len(cells.get(key, "")) > MAX_CELL]:
            raise ValueError(f"its `{long[0]}` is longer than the limit of {MAX_CELL:,} characters")
        if len(self.variants) > MAX_VARIANTS:
            return  # one too many is enough for validation to refuse the scenario
        cues = read_cues(cells.get("cue", ""))
        gold = read_gold(cells["call"], cells.get("args", ""), agent.tools)
        name = self._name(cells.get("variant"), cues)
        variant = {"cue": _single(cues), "gold": _single(gold), "why": cells.get("why")}
        self.variants[name] = {key: value for key, value in variant.items() if value}
        self.rows[name] = row.number

    def _name(self, given: str | None, cues: list[dict[str, Any]]) -> str:
        if given:
            if (name := _as_name(given, "_")) in self.rows:
                raise ValueError(f"row {self.rows[name]} is also the variant `{name}`; rename one")
            return name
        keys = ("style", "sound", "age", "type")
        parts = (next((str(cue[key]) for key in keys if key in cue), "cue") for cue in cues)
        name = stem = slug(" ".join(parts)) or "plain"
        count = 1
        while name in self.rows:
            name = f"{stem}_{(count := count + 1)}"
        return name


def import_sheet(
    sheet: Path, agent_file: Path, out: Path, *, say: Callable[[str], None]
) -> list[Path]:
    """Write one spec per scenario of the sheet. If any row has a fault, nothing is written."""
    agent = load_agent(agent_file)
    try:
        table = read_table(sheet, _HEADINGS, needs=("words", "cue", "call"))
    except VoxflipError as error:
        raise VoxflipError(f"{sheet}: {error}") from None
    if not table.rows:
        raise VoxflipError(f"{sheet}: the sheet lists no calls")
    if table.unknown:
        say(f"These columns are not read: {', '.join(table.unknown)}.")
    drafts, faults, spoilt = dict[str, _Draft](), list[_RowFault](), set[str]()
    for name, row in _by_scenario(table.rows):
        try:
            drafts.setdefault(name, _Draft(row.number)).add(row, agent)
        except ValueError as error:
            faults.append((row.number, str(error)))
            spoilt.add(name)
    whole = {out / f"{name}.yaml": draft for name, draft in drafts.items() if name not in spoilt}
    texts = {path: _text(path, draft, agent_file) for path, draft in whole.items()}
    others = [path for path in spec_files([out]) if path not in texts] if out.is_dir() else []
    result = validate([*others, *texts], texts)
    faults += [_at_row(f, whole[f.path], texts[f.path]) for f in result.faults if f.path in texts]
    if faults:
        lines = (f"{sheet}: row {number}: {message}" for number, message in sorted(set(faults)))
        start = f"nothing was written; {counted(len(set(faults)), 'fault')} to fix:"
        raise VoxflipError("\n".join([start, *lines]))
    write_new(texts)
    for warning in result.warnings:
        if warning.path in texts:
            say(str(warning))
    clips = counted(len(table.rows), "clip")
    say(f"Wrote {counted(len(texts), 'scenario')} of {clips} to {out}.")
    return list(texts)


def _by_scenario(rows: Iterable[TableRow]) -> Iterator[tuple[str, TableRow]]:
    """Give each row its scenario's id. A row with no id and no new words continues the last."""
    name, words, made = "call", "", dict[str, str]()
    for row in rows:
        own = _shared_value("words", row.cells.get("words", ""))
        if "id" in row.cells:
            named = _as_name(row.cells["id"], "-")
            name, words = named, own or (words if named == name else "")
        elif own and own != words:
            name, words = _as_name(" ".join(own.split()[:_ID_WORDS]) + ".", "-"), own
            if made.setdefault(name, own) != own:
                name = f"{name}-{digest(own)[:6]}"
        yield name, row


def _as_name(text: str, joiner: str) -> str:
    """Keep a name that can be a file's. Otherwise join its words, and hash any that are lost."""
    if re.fullmatch(r"[A-Za-z0-9_-]+", text):
        return text
    words = fold(text).split()
    name = joiner.join(word for word in words if word.isascii())[:_NAME_LETTERS].rstrip(joiner)
    whole = name and name == joiner.join(words)
    return name if whole else f"{name or 'call'}{joiner}{digest(text)[:6]}"


def _shared_value(key: str, text: str) -> str:
    if key in ("severity", "split", "language"):
        return text.lower().replace(" ", "_")
    if key == "same_audio_as":
        return _as_name(text, "-")
    return " ".join(text.split()) if key == "words" else text


def _single(items: list[dict[str, Any]]) -> Any:
    return items[0] if len(items) == 1 else items


def _text(path: Path, draft: _Draft, agent_file: Path) -> str:
    shared = {key: draft.shared[key] for key in _SHARED if key in draft.shared}
    head = {"id": path.stem, "agent": path_from(path, agent_file)}
    return spec_text(head | shared | {"variants": draft.variants})


def _at_row(fault: Fault, draft: _Draft, text: str) -> _RowFault:
    """Find the row from which the faulty line of a spec came."""
    try:
        lines = parse_document(fault.path, text).lines
    except VoxflipError:
        return draft.first_row, fault.message
    above = (row for name, row in draft.rows.items() if lines["variants", name] <= fault.line)
    return max(above, default=draft.first_row), fault.message
