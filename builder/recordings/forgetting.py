"""Remove a speaker: their imports, and their clips in every store, dataset and export."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from builder.dataset.columns import Row
from builder.dataset.export_folder import RECORD, is_export
from builder.dataset.manifest import CARD, load_manifest
from builder.dataset.read import entry_rows
from builder.dataset.withdraw import clear_unfinished, withdraw_rows
from builder.engines.recordings import ledger
from builder.engines.recordings.consent import Consents, built_here
from builder.errors import VoxflipError
from builder.recordings import forgetting_store
from builder.recordings.forgetting_exports import withdraw_from_export
from builder.recordings.terms import speaker_name
from builder.spec.faults import counted
from builder.spec.voices import RECORDINGS, recorded_voices
from builder.store import holders
from builder.store.cleaning import without_builds
from builder.store.entries import Store

Say = Callable[[str], object]


def forget(
    speaker: str,
    *,
    renders: Sequence[Path] = (),
    datasets: Sequence[Path] = (),
    say: Say = print,
) -> None:
    """Remove a speaker from all that was made in this folder. A killed run can be run again.

    Their recordings are first marked as withdrawn, so from then on no clip of theirs can leave.
    `datasets` may name exports too.
    """
    speaker = speaker_name(speaker)
    stores = [
        Store(root) for root in _distinct([Path("renders"), *holders.noted("stores"), *renders])
    ]
    with ExitStack() as locks:
        for store in stores:
            locks.enter_context(without_builds(store))
        known = ledger.mark_forgotten(speaker)
        run = _Withdrawal(speaker, {folder.resolve() for folder in datasets}, say)
        found = _distinct([*_below_here(), *holders.noted("datasets"), *holders.noted("exports")])
        folders = _distinct([*found, *datasets])
        exports = [folder for folder in folders if is_export(folder)]
        ours = [folder for folder in folders if folder not in exports and run.survey(folder)]
        known = known or bool(run.clips)
        if not (known or any(forgetting_store.mentions(store, speaker) for store in stores)):
            if not any(run.clear_export(out) for out in exports if out.resolve() in run.named):
                names = ", ".join(recorded_voices()) or "none"
                raise VoxflipError(
                    f"there is no speaker `{speaker}` here; the speakers are: {names}"
                )
            return
        for out in exports:
            run.clear_export(out)
        for folder in ours:
            run.clear_dataset(folder)
        for store in stores:
            run.clear_store(store)
        say(f"Removed {counted(ledger.remove(speaker), 'recording')} by {speaker}.")
    if (RECORDINGS / speaker).exists():
        say(f"Kept the files in {RECORDINGS / speaker} that voxflip did not write.")
    say("Original files, evaluation logs and pushed copies are yours to remove.")
    if run.problems:
        advice = "These may still hold the speaker. Mend or delete them, and run this again:"
        raise VoxflipError("\n".join([advice, *run.problems]))


@dataclass
class _Withdrawal:
    speaker: str
    named: set[Path]
    """The folders that the user named, in which the speaker's name alone is enough."""
    say: Say
    clips: set[str] = field(default_factory=set)
    """The names of the speaker's audio files."""
    spared: set[str] = field(default_factory=set)
    """The uids of rows that were recorded elsewhere, by someone with the same pseudonym."""
    problems: list[str] = field(default_factory=list)

    def survey(self, folder: Path) -> bool:
        """Read a dataset's rows, and say whether it is one to clear."""
        ours = built_here(folder) or folder.resolve() in self.named
        if not any(folder.glob("data/*/*.parquet")):
            with self._noting(folder):
                clear_unfinished(folder)
            return False
        is_theirs, clips, spared = self._matcher(folder), set[str](), set[str]()
        with self._noting(folder, report=ours or self._is_named_in(folder / CARD)):
            for entry in load_manifest(folder).filled:
                for row in entry_rows(folder, entry) if entry.facts.recorded else ():
                    if is_theirs(row):
                        clips.add(row["audio"]["path"])
                    elif self._names(row):
                        spared.add(row["uid"])
            self.clips |= clips
            self.spared |= spared
            if spared:
                self.say(
                    f"Kept {counted(len(spared), 'clip')} in {folder} by a `{self.speaker}` whose "
                    f"recordings are not known here. If that is the same person, run this again "
                    f"with --dataset {folder}."
                )
            if clips and not ours and not spared:
                holders.note("datasets", folder)  # so that a second run sweeps it
            return ours or bool(clips)
        return False

    def clear_dataset(self, folder: Path) -> None:
        with self._noting(folder):
            for performance, clips in withdraw_rows(
                folder, self.speaker, self._matcher(folder)
            ).items():
                self.say(f"Removed {counted(clips, 'clip')} from {performance} in {folder}.")

    def clear_export(self, out: Path) -> bool:
        removed = 0
        with self._noting(out):
            spared = () if out.resolve() in self.named else self.spared
            removed = withdraw_from_export(out, self.speaker, clips=self.clips, spared=spared)
        if removed:
            self.say(f"Removed {counted(removed, 'clip')} from the export in {out}.")
        return bool(removed)

    def clear_store(self, store: Store) -> None:
        with self._noting(store.root):
            clips = forgetting_store.purge(store, self.speaker)
            self.say(f"Removed {counted(clips, 'clip')} from {store.root}.")
            for path in forgetting_store.edited_previews(store):
                self.say(f"Kept {path}, which is your own. Delete it if it holds {self.speaker}.")

    def _names(self, row: Row) -> bool:
        names = (each["speaker"].lower() for each in json.loads(row["consent"] or "[]"))
        return self.speaker.lower() in names

    def _is_named_in(self, card: Path) -> bool:
        return card.is_file() and self.speaker.lower().encode() in card.read_bytes().lower()

    def _matcher(self, folder: Path) -> Callable[[Row], bool]:
        """Make a test of whether a row of this dataset holds the speaker."""
        if built_here(folder) or folder.resolve() in self.named:
            return self._names
        consents = Consents()
        return lambda row: (
            self._names(row)
            and any(
                each.state != "elsewhere"
                for each in consents.of(row)
                if each.consent.speaker.lower() == self.speaker.lower()
            )
        )

    @contextmanager
    def _noting(self, folder: Path, *, report: bool = True) -> Iterator[None]:
        """Note a failure and go on, so that one bad folder does not hold up the others."""
        try:
            yield
        except (VoxflipError, OSError, EOFError, ValueError, KeyError) as error:
            if report:
                self.problems.append(f"{folder}: {error}")


def _distinct(folders: Iterable[Path]) -> list[Path]:
    return list({folder.resolve(): folder for folder in folders if folder.is_dir()}.values())


def _below_here() -> Iterator[Path]:
    """Find datasets and exports at any depth, since release 0.2.0 kept no note of them."""
    for folder, children, files in os.walk("."):
        children[:] = sorted(name for name in children if not name.startswith("."))
        if RECORD in files or (CARD in files and "data" in children):
            yield Path(folder)
