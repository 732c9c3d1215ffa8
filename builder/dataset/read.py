"""Read a built dataset, from a folder or the Hub, without the datasets library."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from builder.dataset.columns import Row, column_names
from builder.dataset.defaults import with_defaults
from builder.dataset.manifest import Entry, load_manifest, shard_subset
from builder.errors import VoxflipError

REPO = r"(?a)(\w[\w.-]*)/(\w[\w.-]*)"
STAGING = ".voxflip.withdrawing"


def locate(source: str) -> Path:
    """Find a dataset's folder, given a path or OWNER/NAME[@REVISION] on the Hub."""
    folder = Path(source).expanduser()
    if folder.is_dir():
        load_manifest(folder)
        return folder
    if folder.exists():
        raise VoxflipError(f"{source} is a file. Give the dataset's folder, with its README.md")
    repo = re.fullmatch(rf"{REPO}(?:@(\S+))?", source)
    if repo is None or (not repo[3] and (repo[1] == "publish" or Path(repo[1]).is_dir())):
        hint = f", or write {source}@main for a Hub repository" if repo else ""
        raise VoxflipError(
            f"there is no folder {source}. Check the path, or build the dataset with "
            f"`build-dataset --split dev`{hint}"
        )
    from builder.dataset.hub import download

    return download(f"{repo[1]}/{repo[2]}", repo[3])


def subsets(folder: Path) -> list[tuple[str, str]]:
    """List each subset, as (config, split), that has rows."""
    return [(entry.config, entry.split) for entry in load_manifest(folder).filled]


def read_rows(folder: Path, config: str, split: str, *, audio: bool = False) -> Iterator[Row]:
    """Read a subset's rows in order. `row["audio"]` has `path`, and with `audio`, `bytes`."""
    filled = {entry.name: entry for entry in load_manifest(folder).filled}
    name = f"{config}/{split}"
    if name not in filled:
        raise VoxflipError(
            f"{folder} has no {name} (it has {', '.join(filled) or 'no rows'}). "
            f"Build it with `build-dataset --split {split} --config {config}`"
        )
    return entry_rows(folder, filled[name], audio=audio)


def entry_rows(folder: Path, entry: Entry, *, audio: bool = False) -> Iterator[Row]:
    """Read the rows of a manifest's entry, for a caller who has checked that manifest."""
    for shard in entry.shards:
        yield from shard_rows(folder, shard.path, audio=audio)


def shard_rows(folder: Path, path: str, *, audio: bool = False) -> Iterator[Row]:
    """Read the rows of the shard at a path within the folder."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    names = column_names(shard_subset(path)[0])
    try:
        with pq.ParquetFile(folder / path, page_checksum_verification=True) as file:
            held = [name for name in names if name in file.schema_arrow.names]
            columns = ["audio.path" if name == "audio" and not audio else name for name in held]
            for group in range(file.num_row_groups):
                rows = file.read_row_group(group, columns, use_threads=False).to_pylist()
                yield from rows if held == names else map(with_defaults, rows)
    except (OSError, KeyError, ValueError, pa.ArrowException) as error:
        raise _damaged(folder, path) from error


def compacted(rows: Iterable[Row]) -> Iterator[Row]:
    """Make each row share the text that it repeats from the one before, for rows that are kept.

    Siblings lie together, and have the same prompt, menu and words.
    """
    last: Row = {}
    for row in rows:
        same = {n: text for n, text in last.items() if type(text) is str and row.get(n) == text}
        yield (last := row | same)


def staged_rows(folder: Path, entry: Entry, keep: Callable[[Row], bool] = bool) -> Iterator[Row]:
    """Read rows as the writer takes them, with their audio in files under `STAGING`."""
    (folder / STAGING).mkdir(exist_ok=True)
    for row in filter(keep, entry_rows(folder, entry, audio=True)):
        path = folder / STAGING / Path(row["audio"]["path"]).name
        path.write_bytes(row["audio"]["bytes"])
        yield row | {"audio": path}


def check_shards(folder: Path, entry: Entry) -> None:
    """Raise an error if one of a subset's shards is missing or damaged."""
    for shard in entry.shards:
        if not shard.intact(folder):
            raise _damaged(folder, shard.path)


def _damaged(folder: Path, path: str) -> VoxflipError:
    config, split = shard_subset(path)
    return VoxflipError(
        f"{folder / path} is missing or does not match its checksum. Write it again with "
        f"`build-dataset --split {split} --config {config}`"
    )
