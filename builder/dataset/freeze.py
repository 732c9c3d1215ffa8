"""Freeze a dataset as a named version, and thaw it to work on the next.

The held-out split moves to a folder of its own, so the frozen folder holds nothing secret. That
folder is finished first, and replacing the dataset's card is then the one step that freezes it.
"""

import datetime
import re
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from builder.dataset.citation import name_parts
from builder.dataset.freeze_split import split_off
from builder.dataset.manifest import CARD, CROISSANT, Entry, Manifest, find_manifest, load_manifest
from builder.dataset.ownership import UNTITLED, is_from_bank, named
from builder.dataset.read import check_shards, entry_rows
from builder.dataset.recovery import shard_names
from builder.dataset.version import SALT, Version, check_tag
from builder.dataset.version_check import commit_to, held_out_folder
from builder.dataset.version_files import VERSION_FILES, is_generated
from builder.dataset.write import LOCK, PARTIAL_SHARD, commit, migrated, sweep
from builder.engines.recordings.consent import built_here
from builder.errors import VoxflipError
from builder.files import write_atomic
from builder.spec.settings import BANK_CANARY, BANK_NAME, load_settings
from builder.store import holders

Say = Callable[[str], object]

_THAWED = ".voxflip.thawed"
"""Has a file for each earlier version, which holds its label, so that no name is used twice."""


def freeze(
    folder: Path,
    name: str,
    authors: Sequence[str],
    *,
    title: str | None = None,
    url: str | None = None,
    hold_out: bool = True,
    say: Say = print,
) -> Manifest:
    """Freeze a dataset. For one that already has this name, write its citation and files again."""
    check_tag(name, "a version's name")
    cited = {"authors": _authors(authors), "url": _url(url)}
    with _locked(folder) as manifest:
        for path in (folder / file for file in (CROISSANT, *VERSION_FILES)):
            if path.exists() and not is_generated(path):
                raise VoxflipError(f"voxflip did not write {path}. Move it away, and run again")
        for entry in manifest.filled:
            check_shards(folder, entry)
        home = held_out_folder(folder, name)
        if manifest.version:
            held = _held_out_again(folder, manifest, manifest.version, name, hold_out=hold_out)
            cited["url"] = cited["url"] or manifest.version.url
        else:
            manifest, held = _first_freeze(folder, manifest, name, hold_out=hold_out)
        title = " ".join((title or "").split()) or manifest.name
        if held:
            with FileLock(home / LOCK):
                commit(home, _cited(held, title, cited))
                sweep(home)
        manifest = _cited(manifest, title, cited)
        commit(folder, manifest)
    say(f"Froze {folder} as {manifest.label}.")
    if held:
        say(f"The test split is held out in {home}, with its salt. Back that folder up.")
    if title == UNTITLED:
        say(f'It is cited as "{UNTITLED}". To name it, run this again with --title.')
    return manifest


def thaw(folder: Path, say: Say = print) -> None:
    """Take a dataset's version away, and copy its held-out split back. That folder is kept."""
    with _locked(folder) as manifest:
        version = manifest.version
        if version is None:
            commit(folder, manifest)  # a killed run may have left the version's files
            say(f"{folder} is not frozen.")
            return
        home, held = held_out_folder(folder, version.name), _held_out(folder, version)
        if held:
            _copy_shards(held.filled, home, folder)
        write_atomic(folder / _THAWED / version.name, version.label.encode())
        whole = manifest.beside(held.entries if held else ())
        commit(folder, whole.model_copy(update={"version": None}))
    say(f"{folder} is no longer version {version.name}, and can be built again.")
    if held:
        say(f"It has its test split again, and {home} is as it was.")
    elif version.commitments:
        say(f"Its held-out split is not in {home}, so build test again before the next freeze.")


@contextmanager
def _locked(folder: Path) -> Iterator[Manifest]:
    """Lock a dataset and give its manifest, and afterwards remove what its card does not list."""
    version = load_manifest(folder).version
    if version and version.held_out_shards:
        raise VoxflipError(f"{folder} is the held-out split of {version.name}, and stays as it is")
    with FileLock(folder / LOCK):
        try:
            yield load_manifest(folder)
        finally:
            sweep(folder)


def _authors(given: Sequence[str]) -> tuple[str, ...]:
    authors = tuple(dict.fromkeys(" ".join(author.split()) for author in given))
    if not authors or not all(part for one in authors for part in name_parts(one).values()):
        raise VoxflipError(
            'a citation needs its authors\' names. Give each as --author "Family, Given", or give '
            "a team's name"
        )
    return authors


def _url(url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[^\s{}<>\\`]+", url.strip()):
        raise VoxflipError(f"{url!r:.80} is not a web address. Begin it with https://")
    return url and url.strip()


def _cited(manifest: Manifest, title: str, cited: Mapping[str, object]) -> Manifest:
    version = manifest.version and manifest.version.model_copy(update=cited)
    return manifest.model_copy(update={"name": title, "version": version})


def _held_out(folder: Path, version: Version) -> Manifest | None:
    """Read the manifest of a version's held-out split, if that is at home."""
    held = find_manifest(held_out_folder(folder, version.name))
    return held if held and held.version and held.version.label == version.label else None


def _held_out_again(
    folder: Path, manifest: Manifest, version: Version, name: str, *, hold_out: bool
) -> Manifest | None:
    """Check that freezing a frozen dataset would change only its citation."""
    if name != version.name or manifest.is_changed or (version.commitments and not hold_out):
        raise VoxflipError(
            f"{folder} is already frozen as {manifest.label}. To make another version, run "
            "`voxflip thaw`, and freeze it under a new name"
        )
    return _held_out(folder, version)


def _first_freeze(
    folder: Path, manifest: Manifest, name: str, *, hold_out: bool
) -> tuple[Manifest, Manifest | None]:
    """Give the public and the held-out manifest, and put the salt and held-out shards in place."""
    if not manifest.filled:
        raise VoxflipError(f"{folder} has no rows to freeze")
    settings, home = load_settings(), held_out_folder(folder, name)
    entries = (_recounted(folder, migrated(folder, one, settings)) for one in manifest.entries)
    manifest = manifest.model_copy(update={"entries": tuple(entries)})
    as_bank = manifest.name == BANK_NAME or any(e.canary == BANK_CANARY for e in manifest.entries)
    if as_bank or manifest.name == UNTITLED:
        manifest = named(manifest, settings)
    public, held = split_off(folder, manifest) if hold_out else (manifest, None)
    has_salt = (home / SALT).is_file()
    salt = (home / SALT).read_bytes() if has_salt else secrets.token_hex(32).encode()
    version = Version(
        name=name,
        date=datetime.date.today(),
        authors=(),
        shards=public.shards_hash,
        commitments=commit_to(held.entries if held else (), salt),
    )
    _check_unused(folder, version, held)
    if held:
        write_atomic(home / ".gitignore", b"*\n")
        if built_here(folder):
            holders.note("datasets", home)
        if not has_salt:
            write_atomic(home / SALT, salt)
        _copy_shards(held.filled, folder, home)
        own = version.model_copy(update={"held_out_shards": held.shards_hash})
        held = held.model_copy(update={"version": own})
    return public.model_copy(update={"version": version}), held


def _recounted(folder: Path, entry: Entry) -> Entry:
    """Count the rows that are the user's own, which release 0.2.0 took for the bank's."""
    own = sum(not is_from_bank(row) for row in entry_rows(folder, entry))
    facts = entry.facts.model_copy(update={"own": own, "uses_bank": own < entry.facts.clips})
    return entry.model_copy(update={"facts": facts})


def _check_unused(folder: Path, version: Version, held: Manifest | None) -> None:
    """Refuse a name that other rows have had, and so leave their held-out split alone."""
    home, thawed = held_out_folder(folder, version.name), folder / _THAWED / version.name
    earlier = find_manifest(home)
    others = set(shard_names(home)) - {shard.path for shard in (held.shards if held else ())}
    if others or (earlier.label != version.label if earlier else (home / CARD).exists()):
        raise VoxflipError(f"{home} holds another version called {version.name}. Choose a new name")
    if thawed.is_file() and thawed.read_bytes() != version.label.encode():
        raise VoxflipError(f"{version.name} was the name of other rows. Choose a new name")


def _copy_shards(entries: Iterable[Entry], source: Path, target: Path) -> None:
    for entry in entries:
        check_shards(source, entry)
        for shard in entry.shards:
            if not shard.intact(target):
                (target / shard.path).parent.mkdir(parents=True, exist_ok=True)
                try:
                    shutil.copyfile(source / shard.path, target / PARTIAL_SHARD)
                    (target / PARTIAL_SHARD).replace(target / shard.path)
                finally:
                    (target / PARTIAL_SHARD).unlink(missing_ok=True)
