"""Import files, folders and sheets. A bad file is refused by name, and the rest go on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from builder.engines.provenance import Consent
from builder.errors import UnavailableError, VoxflipError
from builder.recordings import preparing
from builder.recordings.importing import import_take
from builder.recordings.preparing import RawAudio
from builder.recordings.script import Performance, Performances, performances
from builder.recordings.sheets import SheetRow, read_sheet
from builder.recordings.speakers import SpeakerTakes
from builder.recordings.terms import allowed_uses, consent_of
from builder.spec.bank import load_bank, specs_dir
from builder.spec.faults import counted
from builder.spec.voices import RECORDINGS

_AUDIO = (".wav", ".flac", ".mp3", ".m4a", ".mp4", ".aac", ".ogg", ".oga", ".opus", ".webm")
_SHEETS = (".csv", ".tsv", ".xlsx")
_WORKBOOKS = (".xls", ".ods", ".numbers")
_TERMS = ("speaker", "license", "consent", "allow")


@dataclass(frozen=True)
class _ExpectedTake:
    """Describe one take that a file should hold."""

    performance: Performance
    consent: Consent
    listener: str | None


@dataclass
class _Batch:
    known: Performances
    given: Mapping[str, str]
    """The terms and the listener from the command line, under the names of a sheet's columns."""
    split_takes: bool
    say: Callable[[str], object]
    refusals: list[str] = field(default_factory=list)
    sources: dict[tuple[str, str], str] = field(default_factory=dict)
    """Where each speaker's take of each performance came from."""
    index_of: Callable[[str], SpeakerTakes] = field(default_factory=lambda: cache(SpeakerTakes))

    @contextmanager
    def refusing(self, name: object) -> Iterator[None]:
        try:
            yield
        except UnavailableError:
            raise
        except VoxflipError as error:
            self.refusals.append(f"{name}: {error}")
        except OSError as error:
            self.refusals.append(f"{name}: {error.strerror or error}")

    def add_path(self, path: Path) -> None:
        if path.is_dir():
            self.add_folder(path)
        elif path.suffix.lower() in _SHEETS:
            self.add_sheet(path)
        elif path.suffix.lower() in _WORKBOOKS:
            raise VoxflipError('save the sheet as "CSV UTF-8" or as .xlsx, and import that')
        else:
            self.add_named(path)

    def add_folder(self, folder: Path) -> None:
        files = [
            path
            for path in sorted(folder.rglob("*"))
            if (path.suffix.lower() in _AUDIO or "__" in path.stem)
            and not any(name.startswith(".") for name in path.relative_to(folder).parts)
            and not path.resolve().is_relative_to(RECORDINGS.resolve())
            and not path.is_dir()
        ]
        if not files:
            raise VoxflipError("the folder holds no recordings")
        for path in files:
            with self.refusing(path):
                self.add_named(path)

    def add_named(self, path: Path) -> None:
        name = _clip_name(path)
        if self.split_takes and "__" not in name:
            held = [
                performance
                for performance in performances(self.known.scenario(name))
                if performance.needed
            ]
        else:
            held = [self.known.performance(name)]
        self.add_file(path, [self.wanted(performance, {}) for performance in held])

    def add_sheet(self, sheet: Path) -> None:
        files: dict[Path, list[SheetRow]] = {}
        for row in read_sheet(sheet):
            with self.refusing(f"{sheet}:{row.line}"):
                files.setdefault(row.file(), []).append(row)
        for path, rows in files.items():
            wanted = []
            for row in rows:
                with self.refusing(f"{sheet}:{row.line}: {path.name}"):
                    performance = self.known.performance(row.clip() or _clip_name(path))
                    wanted.append(self.wanted(performance, row.cells))
            if len(wanted) == len(rows):
                with self.refusing(f"{sheet}:{rows[0].line}: {path.name}"):
                    self.add_file(path, wanted)

    def wanted(self, performance: Performance, cells: Mapping[str, str]) -> _ExpectedTake:
        """Join a row's terms to the options. If they disagree, consent is not guessed."""
        for name in _TERMS:
            if cells.get(name) and self.given.get(name):
                read: Callable[[str], object] = allowed_uses if name == "allow" else str.lower
                if read(cells[name]) != read(self.given[name].strip()):
                    raise VoxflipError(f"the row's {name} differs from --{name}; give only one")
        terms = {**self.given, **cells}
        consent = consent_of(*(terms.get(name, "") for name in _TERMS))
        return _ExpectedTake(performance, consent, terms.get("attested_by"))

    def add_file(self, path: Path, wanted: Sequence[_ExpectedTake]) -> None:
        if not path.is_file():
            raise VoxflipError("there is no such file")
        preparing.check_size(path.stat().st_size)
        if len(wanted) == 1 and not self.split_takes:
            self.add_take(str(path), preparing.read_audio(path.read_bytes()), wanted[0])
            return
        takes = preparing.split_takes(
            preparing.read_audio(path.read_bytes(), limit_s=preparing.MAX_SESSION_S)
        )
        if not takes:
            raise VoxflipError("it is silent; check which microphone was used")
        if len(wanted) > 1 and len(takes) != len(wanted):
            raise VoxflipError(
                f"it holds {counted(len(takes), 'take')} but should hold {len(wanted)} "
                f"({', '.join(one.performance.id for one in wanted)}), with at least "
                f"{preparing.TAKE_GAP_S:g} s of silence between them"
            )
        numbered = list(enumerate(takes, 1))
        for (number, take), one in zip(numbered[-len(wanted) :], wanted, strict=True):
            with self.refusing(name := f"{path} (take {number} of {len(takes)})"):
                self.add_take(name, take, one)

    def add_take(self, source: str, sound: RawAudio, wanted: _ExpectedTake) -> None:
        speaker = wanted.consent.speaker
        key = (speaker, wanted.performance.id)
        if self.sources.get(key, source) != source:
            raise VoxflipError(f"{self.sources[key]} was already given for {wanted.performance.id}")
        imported = import_take(
            sound,
            wanted.performance,
            wanted.consent,
            listener=wanted.listener,
            index_of=self.index_of,
        )
        self.sources[key] = source
        self.say(f"{source}: {wanted.performance.id} by {speaker}, {imported.note}")


def _clip_name(path: Path) -> str:
    """Read a clip's name from a file's. Names hold no dot, so `a.wav.m4a` is `a`."""
    return path.name.partition(".")[0].strip()


def import_paths(
    paths: Sequence[Path],
    given: Mapping[str, str],
    *,
    specs: Path | None = None,
    split_takes: bool = False,
    say: Callable[[str], object] = print,
) -> None:
    """Import all that is good, then raise if anything was refused.

    `given` may hold `speaker`, `license`, `consent`, `allow` and `attested_by`.
    """
    if not all(path.suffix.lower() in _SHEETS + _WORKBOOKS for path in paths):
        consent_of(*(given.get(name, "") for name in _TERMS))
    batch = _Batch(Performances(load_bank(specs_dir(specs))), given, split_takes, say)
    for path in dict.fromkeys(paths):
        with batch.refusing(path):
            batch.add_path(path)
    say(f"Accepted {counted(len(batch.sources), 'recording')}.")
    if batch.refusals:
        raise VoxflipError("\n".join([f"{len(batch.refusals)} refused:", *batch.refusals]))
