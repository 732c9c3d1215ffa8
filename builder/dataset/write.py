"""Write subsets into a dataset folder, which is at every moment the old dataset or the new one.

Shards are named by their content, so new ones never disturb the old. Replacing the card, which
lists them, is the commit. Whatever of ours the card does not list is then removed.
"""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from builder import audio
from builder.dataset.columns import COLUMNS, FORMAT_VERSION, SPLITS, Row, duration_s
from builder.dataset.facts import Tally
from builder.dataset.manifest import (
    CARD,
    SHARD_PATH,
    Entry,
    Manifest,
    Shard,
    find_manifest,
    hash_file,
    read_card,
    was_edited,
)
from builder.dataset.ownership import named
from builder.dataset.read import STAGING, shard_rows, staged_rows
from builder.dataset.recovery import recover, shard_names
from builder.dataset.rights import by_reason
from builder.dataset.version_files import VERSION_FILES, generate, is_generated
from builder.errors import VoxflipError
from builder.files import digest, leftovers, sha256, write_together
from builder.spec.faults import counted
from builder.store import holders

if TYPE_CHECKING:
    from builder.spec.settings import Settings

SHARD_ROWS = 500
LOCK = ".voxflip.lock"
PARTIAL_SHARD = ".voxflip.partial"


@dataclass
class SplitRows:
    """Hold the rows of one subset, which is one split of one config.

    In each row, `audio` is the path of a WAV named `<sha256>.wav`, and JSON columns are strings.
    `left_out` maps a scenario or question to the reason; it and `notes` go into the card.
    """

    config: str
    split: str
    rows: Iterable[Row]
    left_out: Mapping[str, str] = field(default_factory=dict)
    notes: Sequence[str] = ()


def check_out(out: Path) -> None:
    """Refuse a folder that holds someone else's files and no dataset of ours."""
    nearest = next(path for path in (out, *out.parents) if path.exists() or path.is_symlink())
    if not nearest.is_dir():
        raise VoxflipError(f"{nearest} is not a folder. Choose another --out")
    foreign = next(_foreign_files(out, out), None) if out.is_dir() else None
    # The card is looked for last, since another build may be committing its first one just now.
    if find_manifest(out) is None and foreign:
        raise VoxflipError(
            f"{out} holds files that voxflip did not write, such as {foreign}. "
            "Choose a new or empty folder with --out"
        )


def write_dataset(
    out: Path,
    subsets: Sequence[SplitRows],
    settings: Settings,
    say: Callable[[str], object] = print,
) -> None:
    """Replace these subsets, keep the others, rewrite the card, and name the rows dropped."""
    check_out(out)
    out.mkdir(parents=True, exist_ok=True)
    holders.note("datasets", out)
    with FileLock(out / LOCK):
        listed, found = find_manifest(out), shard_names(out)
        replaced = [f"{subset.config}/{subset.split}" for subset in subsets]
        old = listed.entries if listed else recover(out, settings, replaced=replaced)
        known = {shard.key: shard for entry in old for shard in entry.shards}
        try:
            new = [write_subset(out, subset, known, settings) for subset in subsets]
            if listed and listed.version:
                _check_unchanged(out, listed, new)
                return
            if listed is None and old:
                held = [entry.name for entry in old]
                new = [entry for entry in new if entry.shards or entry.name not in held]
                say(f"{out} had no {CARD}; its shards of {', '.join(held)} were found again.")
            manifest = Manifest(
                name="", license="", permissions=dict(settings.permissions), entries=tuple(new)
            ).beside(old)
            entries = tuple(migrated(out, entry, settings) for entry in manifest.entries)
            manifest = manifest.model_copy(update={"entries": entries})
            now = {entry.name: entry for entry in manifest.entries}
            losses = [_dropped(out, entry, now[entry.name]) for entry in old]
            commit(out, named(manifest, settings))
        except OSError as error:
            raise VoxflipError(f"could not write the dataset in {out}: {error}") from error
        finally:
            sweep(out, found)
    for line in filter(None, losses):
        say(line)


def _check_unchanged(out: Path, frozen: Manifest, new: Sequence[Entry]) -> None:
    """Refuse a build that would change a frozen dataset's rows."""
    built = frozen.model_copy(update={"entries": new}).beside(frozen.entries)
    if built.shards_hash != frozen.shards_hash:
        raise VoxflipError(
            f"{out} is frozen as {frozen.label}, and this build would change it. Run `voxflip "
            "thaw` to work on the next version, or choose another --out. Finished clips are kept"
        )


def migrated(out: Path, entry: Entry, settings: Settings) -> Entry:
    """Write an earlier release's subset again with today's columns, which the card will list."""
    if entry.columns == len(COLUMNS[entry.config]) or not all(s.intact(out) for s in entry.shards):
        return entry
    subset = SplitRows(entry.config, entry.split, staged_rows(out, entry))
    new = write_subset(out, subset, {}, settings)
    return entry.model_copy(update={"shards": new.shards, "columns": new.columns})


def _dropped(out: Path, old: Entry, new: Entry) -> str | None:
    """Name the rows that a subset had and has no longer. Only shards that changed are read."""

    def ids(entry: Entry, other: Entry) -> list[str]:
        shared = {shard.path for shard in other.shards}
        changed = (shard.path for shard in entry.shards if shard.path not in shared)
        return [row["id"] for path in changed for row in shard_rows(out, path)]

    try:
        had = ids(old, new)
    except VoxflipError:  # a damaged shard, which this build mends
        fewer = old.facts.clips - new.facts.clips
        return f"Dropped {counted(fewer, 'row')} that {old.name} had." if fewer > 0 else None
    kept = set(ids(new, old)) if had else set()
    gone = [name for name in had if name not in kept]
    lead = f"Dropped {counted(len(gone), 'row')} that {old.name} had"
    return by_reason({lead: gone})[0] if gone else None


def _foreign_files(out: Path, folder: Path) -> Iterator[Path]:
    """Yield the visible files that an interrupted first build would not have left."""
    for path in sorted(folder.glob("[!.]*")):
        name = path.relative_to(out)
        if name.parts[0] == "data" and len(name.parts) <= 2 and path.is_dir():
            yield from _foreign_files(out, path)
        elif not (re.match(SHARD_PATH, name.as_posix()) or is_generated(path)):
            yield name


def write_subset(
    out: Path, subset: SplitRows, known: Mapping[str, Shard], settings: Settings
) -> Entry:
    """Write a subset's shards, reusing those of `known` that are unchanged."""
    if subset.config not in COLUMNS or subset.split not in SPLITS:
        raise ValueError(f"no such subset: {subset.config}/{subset.split}")
    tally = Tally()
    rows = _checked(subset, tally)
    shards = []
    for index in count():
        if not (batch := list(islice(rows, SHARD_ROWS))):
            break
        stem = f"data/{subset.config}/{subset.split}-{index:05d}"
        key = digest(FORMAT_VERSION, stem, [{**row, "audio": row["audio"].name} for row in batch])
        unchanged = key in known and known[key].intact(out)
        shards.append(known[key] if unchanged else _new_shard(out, stem, key, subset.config, batch))
    return Entry(
        config=subset.config,
        split=subset.split,
        shards=tuple(shards),
        columns=len(COLUMNS[subset.config]),
        facts=tally.facts(),
        seed=settings.seed,
        canary=settings.canary or "",
        left_out=dict(sorted(subset.left_out.items())),
        notes=tuple(subset.notes),
    )


def _checked(subset: SplitRows, tally: Tally) -> Iterator[Row]:
    """Yield a subset's rows, checking their columns, which Arrow would fill in or drop."""
    names = {column.name for column in COLUMNS[subset.config]}
    required = [column.name for column in COLUMNS[subset.config] if not column.nullable]
    seen: set[str] = set()
    for row in subset.rows:
        if wrong := sorted(names ^ row.keys()) or [name for name in required if row[name] is None]:
            raise ValueError(f"row {row.get('id')}: missing, null or unknown columns {wrong}")
        if row["id"] in seen:
            raise VoxflipError(
                f"two rows of {subset.config}/{subset.split} have the id {row['id']}"
            )
        seen.add(row["id"])
        tally.add(row)
        yield row


def _new_shard(out: Path, stem: str, key: str, config: str, rows: Sequence[Row]) -> Shard:
    from builder.dataset.shards import write_shard  # an unchanged build never loads pyarrow

    partial = out / PARTIAL_SHARD
    write_shard(partial, config, rows)
    checksum = hash_file(partial)
    shard = Shard(
        path=f"{stem}-{checksum[:16]}.parquet",
        key=key,
        sha256=checksum,
        size=partial.stat().st_size,
        seconds=duration_s(sum(audio.io.wav_header(row["audio"]).frames for row in rows)),
    )
    (out / shard.path).parent.mkdir(parents=True, exist_ok=True)
    partial.replace(out / shard.path)
    return shard


def commit(out: Path, manifest: Manifest) -> None:
    """Write the card and the files beside it, keeping a copy of a card that was edited.

    A version's files are there before the card names it, and until the card no longer does.
    """
    changed = {}
    if was_edited(read_card(out / CARD)):
        edited = (out / CARD).read_bytes()
        changed[out / f"README.edited-{sha256(edited)[:8]}.md"] = edited
    files = generate(manifest)
    for name in reversed(files) if manifest.version else files:
        path = out / name
        if path.exists() and name != CARD and not is_generated(path):
            continue
        if not path.exists() or path.read_bytes() != files[name]:
            changed[path] = files[name]
    write_together(changed)
    for name in VERSION_FILES:
        if name not in files and is_generated(out / name):
            (out / name).unlink()


def sweep(out: Path, found: Collection[str] | None = None) -> None:
    """Remove our files that the card on disk does not list: old ones, or a failed build's.

    With no card, shards go only if the build has said which it `found`, and those stay.
    """
    manifest = find_manifest(out)
    kept = {shard.path for shard in manifest.shards} if manifest else found
    for name in shard_names(out):
        if kept is not None and name not in kept:
            (out / name).unlink()
    for path in (out / PARTIAL_SHARD, *leftovers(out)):
        path.unlink(missing_ok=True)
    shutil.rmtree(out / STAGING, ignore_errors=True)
