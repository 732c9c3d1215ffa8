"""One config's finished jobs: their rows, their failures and their summary."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO

from builder.dataset.columns import Row
from builder.dataset.ratings import Ratings
from builder.dataset.rows import make_row
from builder.errors import VoxflipError
from builder.pipeline.attempts import Progress, Runner
from builder.plan.jobs import TARGET, ConfigPlan
from builder.spec.faults import counted
from builder.spec.settings import Settings
from builder.spec.voices import RECORDED


class Spool:
    """Rows that are made once and kept in a file, so that those audited are those written."""

    def __init__(self, rows: Iterable[Row], file: IO[bytes]) -> None:
        self._file, self._count = file, 0
        for row in rows:
            pickle.dump(row, file)
            self._count += 1

    def __iter__(self) -> Iterator[Row]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))


@dataclass
class Results:
    plan: ConfigPlan
    split: str
    progress: list[Progress]
    runner: Runner
    settings: Settings
    ratings: Ratings | None = None
    blocked: dict[str, str] = field(default_factory=dict)

    @property
    def admitted(self) -> list[Progress]:
        return [one for one in self.progress if one.admitted]

    @property
    def failed(self) -> list[Progress]:
        return [one for one in self.progress if not one.admitted]

    def apply_ratings(self, ratings: Ratings) -> None:
        """Put ratings in the rows, and withdraw each job with a clip that raters mostly miss."""
        if not ratings:
            return
        self.ratings = ratings
        for one in self.admitted:
            agreements = {row["id"]: ratings.agreement(row) for row in self.rows([one])}
            if missed := [f"{name}: {each}." for name, each in agreements.items() if each.blocks]:
                one.admitted = False
                self.blocked[one.id] = f"blocked by ratings, with no retake. {' '.join(missed)}"

    def rows(self, chosen: Iterable[Progress]) -> Iterator[Row]:
        """Make the rows of each job's last attempt, whatever its verdict."""
        for progress in chosen:
            group = self.runner.group(progress)
            if (outcome := self.runner.outcome(group)) is None:
                if progress.admitted:
                    raise VoxflipError(f"{progress.id} left the store in mid-build; build again")
                continue
            job = progress.job
            labels, voices = job.labels(group, outcome), job.voices
            for position, label in enumerate(labels):
                index = label.pop(TARGET, position)
                row = make_row(
                    label,
                    group.targets[index].recipe,
                    outcome.clips[index],
                    part=(self.plan.config, self.split),
                    attempt=progress.attempt,
                    audio=self.runner.store.clip_path(outcome.clips[index].audio),
                    voices=voices,
                    settings=self.settings,
                )
                if self.ratings:
                    agreement = self.ratings.agreement(row)
                    row |= {"raters": agreement.raters, "agreement": agreement.share}
                    row["cue_evidence"] = self.ratings.cue_evidence(row)
                yield row

    def why_failed(self, progress: Progress) -> str:
        """Name each clip of the last attempt that missed, with the figure."""
        if progress.id in self.blocked:
            return self.blocked[progress.id]
        group = self.runner.group(progress)
        outcome = self.runner.outcome(group)
        if outcome is None:
            return f"unmeasured: {progress.refusal.reason if progress.refusal else 'not rendered'}"
        misses = [
            f"{target.name}: {'; '.join(map(str, clip.verdict.misses))} "
            f'(heard "{clip.verdict.heard}")'
            for target, clip in zip(group.targets, outcome.clips, strict=False)
            if clip.verdict.misses
        ]
        if self._is_recorded(progress):
            return f"its recording was not admitted. {' '.join(misses)}"
        return f"not admitted in {progress.attempt + 1} attempts. {' '.join(misses)}"

    def remedy(self, progress: Progress) -> str:
        """Say what the user can do about a job that failed."""
        if progress.refusal:
            return "run again for what is unmeasured"
        return "record what failed again" if self._is_recorded(progress) else "reword what failed"

    def _is_recorded(self, progress: Progress) -> bool:
        recipe = self.runner.group(progress).targets[0].recipe
        return recipe.segments[recipe.caller].request.engine == RECORDED

    def summary(self, *, verbose: bool) -> str:
        """Say how many jobs were admitted, and how many clips that took."""
        admitted = self.admitted
        retaken = f", {sum(one.attempt > 0 for one in admitted)} after a retake" * verbose
        rendered = counted(sum(one.rendered for one in self.progress), "clip")
        included = ", retakes included" * any(one.attempt and one.rendered for one in self.progress)
        return (
            f"{self.plan.config}/{self.split}: {len(admitted)} of {len(self.progress)} "
            f"{self.plan.unit} passed every check{retaken}; "
            f"{rendered} rendered in this run{included}."
        )
