"""Write an export's folder, replacing an earlier export but never anyone else's files.

Files are collected in a hidden folder. Writing their list is the commit: from then on they are
moved into place, by this run or, if it is killed, by the next command that opens the folder.
"""

import gzip
import io
import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from filelock import FileLock

from builder.dataset.columns import Row
from builder.errors import VoxflipError
from builder.files import leftovers, sha256, write_together
from builder.store import holders

RECORD = ".voxflip-export"
_STAGING = f"{RECORD}.partial"
_NEXT_RECORD = f"{RECORD}.next"


class ExportFolder:
    """Collect files in a hidden folder. Names are relative to `out`, their destination."""

    def __init__(self, out: Path, stack: ExitStack) -> None:
        self.out = out
        self.staging = out / _STAGING
        self._stack = stack
        self._open: dict[str, IO[str]] = {}

    def audio(self, row: Row, folder: str = "audio") -> str:
        """Save a row's audio under its hash, which says nothing of its label."""
        data = row["audio"]["bytes"]
        name = f"{folder}/{sha256(data)}.wav"
        self._path(name).write_bytes(data)
        return name

    def file(self, name: str) -> IO[str]:
        """Open a text file, or give the one of this name that is already open."""
        if name not in self._open:
            path = self._path(name)
            raw = gzip.GzipFile(path, "wb", mtime=0) if name.endswith(".gz") else path.open("wb")
            text = io.TextIOWrapper(raw, encoding="utf-8", newline="\n")
            self._open[name] = self._stack.enter_context(text)
        return self._open[name]

    def line(self, name: str, record: Row) -> None:
        """Append a record to a file of JSON lines."""
        self.file(name).write(json.dumps(record) + "\n")

    def _path(self, name: str) -> Path:
        path = self.staging / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


@contextmanager
def export_folder(out: Path) -> Iterator[ExportFolder]:
    """Open an export, whose files reach `out` only once all have been written."""
    _earlier_export(out)
    out.mkdir(parents=True, exist_ok=True)
    holders.note("exports", out)
    with locked(out):
        stack = ExitStack()
        try:
            with stack:
                yield ExportFolder(out, stack)
            old, new = _earlier_export(out), set(_files(out / _STAGING))
            write_together({out / RECORD: _text(old | new), out / _NEXT_RECORD: _text(new)})
        finally:
            _settle(out)


def is_export(folder: Path) -> bool:
    """Tell whether a folder holds an export, be it only the start of one that was killed."""
    return (folder / RECORD).is_file() or (folder / _STAGING).is_dir()


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Lock an export's folder, and first finish or discard what a killed export left in it."""
    with FileLock(out / f"{RECORD}.lock"):
        _settle(out)
        yield


def _settle(out: Path) -> None:
    if (out / _NEXT_RECORD).is_file():
        _move_in(out)
    shutil.rmtree(out / _STAGING, ignore_errors=True)
    for path in leftovers(out):
        path.unlink()


def _move_in(out: Path) -> None:
    """Put a committed export in place, in an order in which no list ever lacks its audio."""
    staging, old = out / _STAGING, recorded(out / RECORD) - recorded(out / _NEXT_RECORD)
    for name in sorted(_files(staging), key=lambda name: not name.endswith(".wav")):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(out / name)
    for name in sorted(old.intersection(_files(out)), key=lambda name: name.endswith(".wav")):
        (out / name).unlink()
    parents = {name.partition("/")[0] for name in old}
    for folder in (folder for folder in out.glob("[!.]*/") if folder.name in parents):
        with suppress(OSError):  # it is still in use
            folder.rmdir()
    (out / _NEXT_RECORD).replace(out / RECORD)


def recorded(record: Path) -> set[str]:
    """Read the names of an export's files from its record."""
    return set(record.read_text(encoding="utf-8-sig").split("\n")) if record.is_file() else set()


def _text(names: set[str]) -> bytes:
    return "\n".join(sorted(names)).encode()


def _earlier_export(out: Path) -> set[str]:
    """List the files in `out`, all of which must be from an earlier export."""
    if out.exists() and not out.is_dir():
        raise VoxflipError(f"{out} is not a folder. Choose another --out")
    ours, found = recorded(out / RECORD), set()
    for name in _files(out):
        if name not in ours:
            raise VoxflipError(
                f"{out} holds files that are not from an export, such as {name}. "
                "Choose a new or empty folder with --out"
            )
        found.add(name)
    return found


def _files(folder: Path, prefix: str = "") -> Iterator[str]:
    for path in folder.glob("[!.]*"):
        if path.is_dir() and not path.is_symlink():
            yield from _files(path, f"{prefix}{path.name}/")
        else:
            yield prefix + path.name
