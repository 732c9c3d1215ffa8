"""List the clips to review: a dataset's, and the unpublished ones in the store."""

import json
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from builder.dataset.columns import Row, column_names
from builder.dataset.defaults import with_defaults
from builder.dataset.kinds import matched_set
from builder.dataset.manifest import CARD, Entry, find_manifest
from builder.dataset.ratings import binding
from builder.dataset.read import compacted, entry_rows
from builder.dataset.rights import Rights
from builder.errors import VoxflipError
from builder.files import digest, sha256
from builder.store import unpublished
from builder.store.entries import Store

_FROM_RATINGS = ("raters", "agreement", "cue_evidence")


class ShardPosition(NamedTuple):
    """Locate a row within a shard."""

    shard: Path
    group: int
    row: int


@dataclass
class ListedClip:
    """Hold a clip's row, and read its audio on demand."""

    row: Row
    source: ShardPosition | Path
    """A row of a shard if the clip is in the dataset, and otherwise a file in the store."""

    @cached_property
    def binding(self) -> str:
        """Give the hash to which the clip's ratings are bound."""
        return binding(self.row)

    @cached_property
    def verdict(self) -> str:
        """Give the verdict of the build."""
        return str(json.loads(self.row["checks"])["verdict"])

    def read(self) -> bytes:
        """Read the clip's WAV, and check it against its hash."""
        try:
            if isinstance(self.source, Path):
                data = self.source.read_bytes()
            else:
                audio = _audio_column(self.source.shard, self.source.group)
                data = audio[self.source.row]["bytes"].as_py()
        except (OSError, pa.ArrowException):
            data = b""
        if f"{sha256(data)}.wav" != self.row["audio"]["path"]:
            raise VoxflipError("this clip's audio is missing or damaged. Build its split again")
        return data


@dataclass
class Siblings:
    """Hold one matched set: a scenario's variants, or one question."""

    key: str
    subset: tuple[str, str]
    name: str
    published: bool
    clips: list[ListedClip] = field(default_factory=list)

    def same_as(self, other: "Siblings") -> bool:
        """Tell whether two sets have the same rows, apart from what ratings add to them."""
        ours, theirs = (
            [clip.row | dict.fromkeys(_FROM_RATINGS) for clip in one.clips] for one in (self, other)
        )
        return ours == theirs


@dataclass
class Contents:
    """Index clips by matched set and by the name of their audio."""

    published: dict[str, Siblings] = field(default_factory=dict)
    unpublished: dict[str, Siblings] = field(default_factory=dict)
    by_audio: dict[str, ListedClip] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def add(self, subset: tuple[str, str], clip: ListedClip) -> None:
        """Add a clip of a subset. A set has the same key in the dataset and out of it."""
        row, published = clip.row, isinstance(clip.source, ShardPosition)
        name, sets = matched_set(row), self.published if published else self.unpublished
        key = digest(subset, name)[:12]
        sets.setdefault(key, Siblings(key, subset, name, published)).clips.append(clip)
        self.by_audio.setdefault(row["audio"]["path"], clip)


class Catalogue:
    """List the clips as the folders have them, so that a new build shows at once."""

    def __init__(self, dataset: Path, renders: Path, splits: Sequence[str] = ()) -> None:
        self.dataset, self.store, self._splits = dataset, Store(renders), splits
        self._lock = threading.Lock()
        self._stamps: dict[Path, int] = {}
        self._contents = Contents()

    def sets(self) -> dict[str, Siblings]:
        """Give each set as it was last built, whether or not that reached the dataset."""
        contents = self._current()
        return self._allowed(contents.published | contents.unpublished)

    def published(self) -> list[Siblings]:
        """List the dataset's own sets."""
        return list(self._allowed(self._current().published).values())

    def faults(self) -> list[str]:
        """Say which files could not be read. The clips of all others are listed."""
        return self._current().faults

    def clip(self, name: str) -> ListedClip | None:
        """Find a clip by the name of its audio."""
        return self._current().by_audio.get(name)

    def wav(self, clip: ListedClip) -> bytes:
        """Read a clip's audio, unless it may no longer be played."""
        if reason := Rights(self.dataset).objection(clip.row, "local"):
            raise VoxflipError(f"this clip is gone: {reason}. Reload the page")
        return clip.read()

    def _allowed(self, sets: dict[str, Siblings]) -> dict[str, Siblings]:
        """Keep the sets that may be shown. Consent can change with no build, so it is read now."""
        rights = Rights(self.dataset)
        return {
            key: one
            for key, one in sets.items()
            if not any(rights.objection(clip.row, "local") for clip in one.clips)
        }

    def _current(self) -> Contents:
        files = unpublished.files(self.store)
        watched = (path for path in (self.dataset / CARD, *files) if path.is_file())
        with self._lock:
            stamps = {path: path.stat().st_mtime_ns for path in watched}
            if stamps != self._stamps or self._contents.faults:
                self._contents, self._stamps = self._load(files), stamps
            return self._contents

    def _load(self, files: Sequence[Path]) -> Contents:
        contents, manifest = Contents(), find_manifest(self.dataset)
        entries = manifest.filled if manifest else ()
        readers = [
            *(((e.config, e.split), partial(self._of_entry, e)) for e in entries),
            *((_subset(path), partial(self._of_file, path)) for path in files),
        ]
        for subset, read in readers:
            try:
                clips = read() if not self._splits or subset[1] in self._splits else []
            except VoxflipError as error:
                contents.faults.append(str(error))
                continue
            for clip in clips:
                contents.add(subset, clip)
        for key in contents.published.keys() & contents.unpublished.keys():
            if contents.unpublished[key].same_as(contents.published[key]):
                del contents.unpublished[key]
        return contents

    def _of_entry(self, entry: Entry) -> list[ListedClip]:
        rows = list(compacted(entry_rows(self.dataset, entry)))
        return list(map(ListedClip, rows, _positions(self.dataset, entry)))

    def _of_file(self, path: Path) -> list[ListedClip]:
        try:
            names = column_names(_subset(path)[0])
            stored = map(with_defaults, unpublished.read(path))
            rows = [{name: row[name] for name in names} for row in stored]
            return [
                ListedClip(r, self.store.clip_path(Path(r["audio"]["path"]).stem)) for r in rows
            ]
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise VoxflipError(f"{path} is damaged. Delete it, or build again") from error


def _subset(path: Path) -> tuple[str, str]:
    config, _, split = path.stem.rpartition("-")
    return config, split


def _positions(folder: Path, entry: Entry) -> Iterator[ShardPosition]:
    for shard in entry.shards:
        metadata = pq.read_metadata(folder / shard.path)
        for group in range(metadata.num_row_groups):
            for row in range(metadata.row_group(group).num_rows):
                yield ShardPosition(folder / shard.path, group, row)


@lru_cache(maxsize=4)
def _audio_column(shard: Path, group: int) -> Any:
    """Read a row group's audio. Shards are named by content, so the cache stays true."""
    with pq.ParquetFile(shard) as file:
        return file.read_row_group(group, ["audio"], use_threads=False)["audio"]
