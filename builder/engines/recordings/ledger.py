"""Imported recordings on disk. Entries are only ever added: the newest of a kind is the one used.

voices/recordings/<speaker>/<scenario>/<number>.json      an entry
voices/recordings/<speaker>/<scenario>/<name>-<hash>.wav  its audio
voices/recordings/.forgotten/<hash of speaker>/<hash>     marks audio that was withdrawn
voices/recordings/.forgotten/<hash of speaker>/.all       stands for those marks until all are made
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from builder.cues import Cue
from builder.engines.base import TakeRequest
from builder.engines.provenance import Attestation, Consent
from builder.errors import VoxflipError
from builder.files import digest, sha256, write_atomic
from builder.model import Model
from builder.spec.models import Name
from builder.spec.voices import RECORDED, RECORDINGS

_OUR_FILE = re.compile(r"\.?(\d{4,}\.json|[\w-]+-[0-9a-f]{12}\.wav)(\.[0-9a-f]{8}\.partial)?")
_AUDIO_FIELD = re.compile(rb'"audio": *"([0-9a-f]{64})"')
_ALL = ".all"


class Recording(Model):
    """One entry of the ledger: a performance of a script, and its terms."""

    format: Literal[1] = 1
    scenario: Name
    variant: Name
    """Its name when it was imported. Words and cues, not names, decide where it is used."""
    words: str
    language: str
    cues: tuple[str, ...]
    """The `cue_key` of each cue in the recording, sorted."""
    audio: str = Field(pattern=r"^[0-9a-f]{64}$")
    source: str
    """A hash of the sound as it was given, before it was trimmed and levelled."""
    pitch_hz: float | None
    heard: str
    consent: Consent
    attestation: Attestation | None = None

    @property
    def id(self) -> str:
        return f"{self.scenario}__{self.variant}"

    @property
    def script(self) -> tuple[str, str, tuple[str, ...]]:
        """What was performed. A later take of one script supersedes the earlier."""
        return self.words, self.language, self.cues

    @property
    def path(self) -> Path:
        folder = RECORDINGS / self.consent.speaker / self.scenario
        return folder / f"{self.variant}-{self.audio[:12]}.wav"

    def wav(self) -> bytes:
        data = self.path.read_bytes() if self.path.is_file() else b""
        if sha256(data) != self.audio:
            raise VoxflipError(
                f"{self.path} is missing or was changed after its import. Import the recording "
                f"of {self.id} again"
            )
        return data


_UNKEYED_DEFAULTS: dict[str, dict[str, object]] = {
    "second_speaker": {"distance": "near"},
    "background": {"once": False, "at": None},
}
"""Settings that stored keys lack, by cue type. They count only when they have another value."""


def cue_key(cue: Cue) -> str:
    """Name a cue by all that a performer was asked for, which omits a feeling's fallback."""
    unkeyed = _UNKEYED_DEFAULTS.get(cue.type, {}).items()
    settings = cue.audible_settings().items()
    asked = {k: v for k, v in settings if k != "fallback" and (k, v) not in unkeyed}
    return f"{cue.name} {digest(asked)[:12]}"


def cue_keys(cues: Iterable[Cue]) -> tuple[str, ...]:
    return tuple(sorted(map(cue_key, cues)))


def scenarios_of(speaker: str) -> list[str]:
    return sorted(path.name for path in (RECORDINGS / speaker).glob("[!.]*/"))


def history(speaker: str, scenario: str) -> list[Recording]:
    """List every entry that has not been withdrawn, oldest first."""
    entries = [_read(path, speaker, scenario) for path in _entries(speaker, scenario)]
    return [entry for entry in entries if not is_forgotten(speaker, entry.audio)]


def current(speaker: str, scenario: str) -> list[Recording]:
    """List the newest take of each script."""
    return list({entry.script: entry for entry in history(speaker, scenario)}.values())


def add(recording: Recording, wav: bytes) -> None:
    """Add a recording. Its audio is written first, so that no entry is ever without it."""
    from filelock import FileLock

    speaker = recording.consent.speaker
    if (forgotten_folder(speaker) / _ALL).exists():  # a withdrawal was cut short
        mark_forgotten(speaker)
    write_atomic(recording.path, wav)
    with FileLock(RECORDINGS / ".lock"):
        if recording not in current(speaker, recording.scenario):
            last = max(
                (int(path.stem) for path in _entries(speaker, recording.scenario)), default=0
            )
            path = recording.path.with_name(f"{last + 1:04}.json")
            write_atomic(path, f"{recording.model_dump_json(indent=2)}\n".encode())
        (forgotten_folder(speaker) / recording.audio).unlink(missing_ok=True)


def forgotten_folder(speaker: str) -> Path:
    """Give the folder that has an empty file for each withdrawn recording, named by its hash."""
    return RECORDINGS / ".forgotten" / digest(speaker.lower())[:32]


def is_forgotten(speaker: str, audio: str) -> bool:
    """Tell whether the speaker has withdrawn the recording that has this hash."""
    marks = forgotten_folder(speaker)
    return (marks / _ALL).exists() or (marks / audio).is_file()


def mark_forgotten(speaker: str) -> bool:
    """Mark all of a speaker's audio as withdrawn in one step, and say if the ledger knew them."""
    marks, files = forgotten_folder(speaker), _files(speaker)
    if files:
        marks.mkdir(parents=True, exist_ok=True)
        (marks / _ALL).touch()
    for path in files:
        data = path.read_bytes()  # searched, not parsed: a damaged entry must not stop this
        hashes = [sha256(data).encode()] if path.suffix == ".wav" else _AUDIO_FIELD.findall(data)
        for audio in hashes:
            (marks / audio.decode()).touch()
    (marks / _ALL).unlink(missing_ok=True)
    return marks.is_dir() or (RECORDINGS / speaker).is_dir()


def remove(speaker: str) -> int:
    """Delete a speaker's entries and audio, but no file of the user's, and count the takes."""
    files = sorted(_files(speaker), key=lambda path: path.suffix)
    for path in files:
        path.unlink()
    for folder in (*(RECORDINGS / speaker).glob("*/"), RECORDINGS / speaker):
        with suppress(OSError):  # it holds the user's files
            folder.rmdir()
    return sum(path.suffix == ".wav" for path in files)


def behind(request: TakeRequest) -> Recording | None:
    """Find the recording that a request plays, with its present terms; None for other engines."""
    if request.engine != RECORDED:
        return None
    played = (
        request.settings["audio"],
        (request.words, request.language, cue_keys(request.performed)),
    )
    for entry in reversed(history(request.voice, str(request.settings["scenario"]))):
        if (entry.audio, entry.script) == played:
            return entry
    raise VoxflipError(
        f"a recording by {request.voice} was removed while the build ran; build again"
    )


def attestation(request: TakeRequest) -> Attestation | None:
    entry = behind(request)
    given = entry and entry.attestation
    return given if entry and given and given.recording == entry.audio else None


def _files(speaker: str) -> list[Path]:
    paths = (RECORDINGS / speaker).glob("*/*")
    return [path for path in paths if _OUR_FILE.fullmatch(path.name) and path.is_file()]


def _entries(speaker: str, scenario: str) -> list[Path]:
    paths = (RECORDINGS / speaker / scenario).glob("*.json")
    return sorted((path for path in paths if path.stem.isdecimal()), key=lambda p: int(p.stem))


def _read(path: Path, speaker: str, scenario: str) -> Recording:
    try:
        entry = Recording.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise VoxflipError(
            f"{path} is damaged, or is from another version of voxflip. Move it away and import "
            "the recording again"
        ) from error
    if (entry.consent.speaker, entry.scenario) != (speaker, scenario):
        raise VoxflipError(f"{path} belongs in {entry.path.parent}; move its folder back")
    return entry
