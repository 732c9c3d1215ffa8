"""Take rows out of a built dataset, with no render and no change to the rows that stay."""

import re
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from builder.dataset.columns import Row
from builder.dataset.kinds import family_set
from builder.dataset.manifest import Entry, load_manifest
from builder.dataset.read import STAGING, entry_rows, staged_rows
from builder.dataset.write import LOCK, PARTIAL_SHARD, SplitRows, commit, sweep, write_subset
from builder.spec.settings import Settings

_WITHDREW = "a speaker withdrew"


def withdraw_rows(folder: Path, speaker: str, is_theirs: Callable[[Row], bool]) -> dict[str, int]:
    """Remove every matched set that holds a speaker, and count the clips by subset.

    Half of a set would teach that the words decide.
    """
    named = re.compile(rf"(?<![\w-]){re.escape(speaker)}(?![\w-])", re.IGNORECASE)

    def without_speaker(entry: Entry) -> Entry:
        rows = entry_rows(folder, entry) if entry.facts.recorded else ()
        entry = without_sets(
            folder, entry, {family_set(r) for r in rows if is_theirs(r)}, _WITHDREW
        )
        reasons = {k: _WITHDREW if named.search(why) else why for k, why in entry.left_out.items()}
        return entry.model_copy(update={"left_out": reasons})

    return revise(folder, without_speaker)


def revise(folder: Path, change: Callable[[Entry], Entry]) -> dict[str, int]:
    """Replace each subset by what `change` makes of it, and count the clips that each subset lost.

    The card is replaced in one step, so a run that is killed leaves a whole dataset, and the next
    run removes what is left over.
    """
    with FileLock(folder / LOCK):
        old = load_manifest(folder)
        try:
            entries = tuple(map(change, old.entries))
            if entries != old.entries or (folder / STAGING).exists():  # a killed run's, too
                commit(folder, old.model_copy(update={"entries": entries}))
        finally:
            sweep(folder)
    return {
        before.name: before.facts.clips - after.facts.clips
        for before, after in zip(old.entries, entries, strict=True)
        if before.facts.clips != after.facts.clips
    }


def clear_unfinished(folder: Path) -> None:
    """Remove the audio that a killed command left in a folder before it had a shard there."""
    if (folder / PARTIAL_SHARD).exists() or (folder / STAGING).exists():
        with FileLock(folder / LOCK):
            sweep(folder)


def without_sets(folder: Path, entry: Entry, sets: set[str], reason: str) -> Entry:
    """Write a subset again without the matched sets of these names. Call it from `revise`.

    The audit's notes go too, since their figures count rows that are gone.
    """
    if not sets:
        return entry
    subset = SplitRows(
        entry.config,
        entry.split,
        staged_rows(folder, entry, lambda row: family_set(row) not in sets),
        entry.left_out | dict.fromkeys(sets, reason),
        [f"Clips were removed after the build, because {reason}."],
    )
    new = write_subset(folder, subset, {shard.key: shard for shard in entry.shards}, Settings())
    changed = ("shards", "columns", "facts", "left_out", "notes")
    return entry.model_copy(update={name: getattr(new, name) for name in changed})
