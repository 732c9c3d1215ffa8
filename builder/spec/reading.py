"""Read scenario files whole: each with its agent file, or the scenario whose audio it shares."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from builder.cues.sound_files import ListedSound
from builder.files import real_path
from builder.spec import twins
from builder.spec.agents import Agent, beside, is_agent_file, load_agent
from builder.spec.checks import scenario_faults, voice_faults, voice_warnings
from builder.spec.document import Document, parse_document, read_document
from builder.spec.faults import Fault, Finding, SpecError, closest
from builder.spec.files import spec_files, specs_around
from builder.spec.loading import build
from builder.spec.models import NO_CONTEXT, Scenario
from builder.spec.partial import load_partly
from builder.spec.sound_lists import load_sounds, nearest_list
from builder.spec.voices import load_catalogue

NO_REASON = "No reason is given."


class Entry(NamedTuple):
    """A scenario whose id, words and split could be read, and where it stands."""

    scenario: Scenario
    sound: bool
    """Whether its file is free of faults."""
    path: Path
    id_line: int
    words_line: int


class Reader:
    """Reads scenarios and gathers their faults. A file that several share is read once."""

    def __init__(self, drafts: Mapping[Path, str] | None = None) -> None:
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._drafts = drafts or {}
        self._voices = load_catalogue()
        self._agents: dict[Path, Agent | None] = {}
        self._nearest_list = cache(nearest_list)
        self._sound_lists: dict[Path | None, dict[str, ListedSound]] = {None: {}}
        self._originals: dict[str, Entry | None] = {}
        self._searched: dict[Path, dict[str, Path]] = {}

    def entries(self, files: Iterable[Path]) -> list[Entry]:
        """Read the files, twins last."""
        entries, waiting = [], []
        for document in self._documents(files):
            if _text(document, "same_audio_as"):
                waiting.append(document)
            else:
                entries.append(self._entry(document))
                self._originals.setdefault(_id(document), entries[-1])
        twin_ids = {_id(document) for document in waiting}
        entries += [self._twin(document, twin_ids) for document in waiting]
        tool_lists = {agent.tools_file.resolve() for agent in self._agents.values() if agent}
        self.faults = [fault for fault in self.faults if real_path(fault.path) not in tool_lists]
        return [entry for entry in entries if entry]

    def _documents(self, files: Iterable[Path]) -> Iterator[Document]:
        for path in files:
            try:
                draft = self._drafts.get(path)
                document = read_document(path) if draft is None else parse_document(path, draft)
            except SpecError as error:
                self.faults += error.faults
                continue
            if is_agent_file(document):
                self._agent(path)
            else:
                yield document

    def _agent(self, path: Path) -> Agent | None:
        if (real := path.resolve()) not in self._agents:
            self._agents[real] = None
            try:
                self._agents[real] = load_agent(_shown(real))
            except SpecError as error:
                self.faults += error.faults
        return self._agents[real]

    def _sounds(self, folder: Path) -> dict[str, ListedSound]:
        if (path := self._nearest_list(folder)) and path not in self._sound_lists:
            self._sound_lists[path] = {}
            try:
                self._sound_lists[path] = load_sounds(_shown(path))
            except SpecError as error:
                self.faults += error.faults
        return self._sound_lists[path]

    def _twin(self, document: Document, twin_ids: set[str]) -> Entry | None:
        name = _text(document, "same_audio_as")
        key = name.lower()
        if key not in self._originals and (path := self._search(document.path).get(key)):
            for found in self._documents([path]):
                if _text(found, "same_audio_as"):
                    twin_ids.add(key)
                else:
                    self._originals[key] = self._entry(found)
        if (original := self._originals.get(key)) and original.sound:
            return self._entry(document, original.scenario)
        if key in self._originals:
            message = f"`{name}` has faults, so this twin is not checked; fix those first"
        elif key in twin_ids:
            message = f"`{name}` is itself a twin; name the scenario that has the words and cues"
        else:
            likely = closest(name, {*self._originals, *self._search(document.path)})
            fix = f"did you mean `{likely}`?" if likely else "give the id of one in the same bank"
            message = f"there is no scenario `{name}`; {fix}"
        self.faults += document.error([(("same_audio_as",), message)]).faults
        return None

    def _search(self, near: Path) -> dict[str, Path]:
        """List by id the scenarios around a file, for a twin that is checked alone."""
        if (folder := specs_around(near)) not in self._searched:
            found = self._searched[folder] = {}
            for path in spec_files([folder]) if folder.is_dir() else ():
                with suppress(SpecError):
                    found.setdefault(_id(read_document(path)), _shown(path))
        return self._searched[folder]

    def _entry(self, document: Document, original: Scenario | None = None) -> Entry | None:
        if original:
            twins.inherit(document.data, original)
        agent, findings = self._agent_of(document)
        document.context["sounds"] = self._sounds(document.path.parent)
        scenario, unbuilt = build(document, Scenario)
        findings += unbuilt
        broken: set[str] = set()
        if scenario is None:
            scenario, broken = load_partly(document, (where for where, _ in unbuilt))
        if scenario and agent:
            scenario = scenario.with_agent(agent.prompt, agent.tools, agent.results)
            scenario.retype_golds(document.written)
        elif scenario and scenario.agent:
            broken.add("tools")
        if scenario and original:
            findings += () if broken else twins.audio_faults(scenario, original)
            scenario = None if findings or broken else twins.completed(scenario, original)
        if scenario is not None:
            findings += scenario_faults(scenario, broken)
            if original:
                findings += twins.contrast_faults(scenario, original)
            elif "language" not in broken:
                findings += voice_faults(scenario, self._voices)
                unspoken = voice_warnings(scenario, self._voices)
                self.warnings += [document.fault(*finding) for finding in unspoken]
        self.faults += document.error(findings).faults
        if scenario is None or broken & {"id", "words", "split"}:
            return None
        lines = (document.lines.get((key,), 1) for key in ("id", "words"))
        return Entry(scenario, not (findings or broken or document.faults), document.path, *lines)

    def _agent_of(self, document: Document) -> tuple[Agent | None, list[Finding]]:
        """Load the agent file that a scenario names, and give the scenario its defaults."""
        if not (name := _text(document, "agent")):
            return None, []
        findings: list[Finding] = []
        if "tools" in document.data:
            findings.append((("tools",), "the agent file gives the tools; remove these"))
        _fill_defaults(document.data, document.path)
        path = beside(document.path, name)
        with suppress(OSError):
            if real_path(path).is_file():
                return self._agent(path), findings
        message = f"there is no agent file at {path!s:.120}; give its path from this file's folder"
        return None, [*findings, (("agent",), message)]


def _fill_defaults(data: dict[str, Any], path: Path) -> None:
    data["tools"] = {}
    sector = path.resolve().parent.name or "general"
    defaults = {"id": path.stem, "sector": sector, "severity": "service", "standing_tools": False}
    for key, value in defaults.items():
        data.setdefault(key, value)
    if data.get("context") in (None, ""):
        data["context"] = NO_CONTEXT
    variants = data.get("variants")
    for variant in variants.values() if isinstance(variants, dict) else ():
        if isinstance(variant, dict):
            variant.setdefault("why", NO_REASON)


def _text(document: Document, key: str) -> str:
    """Give a key's value as it was typed, or nothing if the file lacks it."""
    value = document.data.get(key) if isinstance(document.data, dict) else None
    if value is None or isinstance(value, dict | list):
        return ""
    return document.written.get((key,), str(value)).strip()


def _id(document: Document) -> str:
    return (_text(document, "id") or document.path.stem).lower()


def _shown(path: Path) -> Path:
    """Shorten a path for messages, if it lies in the working directory."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
