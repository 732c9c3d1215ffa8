"""Run jobs until each is admitted or has used its attempts. Outcomes in the store cost nothing."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from builder.engines.base import TakeRequest
from builder.errors import MissingVoiceError
from builder.pipeline.pool import Pool
from builder.pipeline.ranges import NeutralRanges
from builder.pipeline.takes import Refusal, TakeSource
from builder.pipeline.tasks import Judge
from builder.plan.jobs import CastJob, Job
from builder.store.entries import Store
from builder.verify.records import Group, Outcome, requests_of

_FETCHED_AHEAD = 24
"""For how many jobs a hosted engine's takes are ordered before a worker needs them."""


@dataclass(slots=True)
class Progress:
    """How far one job has come. It holds no recipe or outcome, so that memory stays flat."""

    planned: Job
    most_attempts: int
    attempt: int = 0
    admitted: bool = False
    refusal: Refusal | None = None
    """Why the latest attempt had no take to judge."""
    rendered: int = 0
    """Clips made in this run, retakes included."""

    @property
    def id(self) -> str:
        return self.planned.id

    @property
    def has_retakes(self) -> bool:
        """Whether another attempt would follow this one."""
        return self.attempt + 1 < self.most_attempts

    @property
    def job(self) -> CastJob:
        """Give the job as it is cast for this attempt."""
        return self.planned.cast_for(self.attempt)


@dataclass
class Runner:
    """Send each job's attempts to a pool, and store their outcomes."""

    store: Store
    source: TakeSource
    pool: Pool

    @cached_property
    def _ranges(self) -> NeutralRanges:
        return NeutralRanges(self.store, self.source, self.pool)

    def group(self, progress: Progress) -> Group:
        job = progress.job
        return replace(job.group(progress.attempt), neutral=self._ranges.known(job.neutral))

    def outcome(self, group: Group) -> Outcome | None:
        stored = self.store.get("outcomes", group.key)
        return None if stored is None else Outcome.model_validate(stored)

    def catch_up(self, progress: Progress) -> bool:
        """Move past the attempts that the store holds, and say whether the job is finished."""
        while outcome := self.outcome(group := self.group(progress)):
            if self._is_final(progress, outcome):
                kept = sum(self.store.has_clip(clip.audio) for clip in outcome.clips)
                whole = kept == len(group.targets)
                progress.admitted = whole and outcome.admitted
                return whole
            progress.attempt += 1
        return False

    def requests_needed(self, waiting: Sequence[Progress]) -> Iterator[TakeRequest]:
        """List the requests of each job's next attempt, and of the unmeasured ranges."""
        for neutral in self._ranges.unknown(progress.job.neutral for progress in waiting):
            yield from requests_of(neutral.recipes)
        for progress in waiting:
            yield from progress.job.group(progress.attempt).requests()

    def run(self, waiting: Sequence[Progress], on_finished: Callable[[int], object]) -> None:
        """Run the jobs, and tell `on_finished` how many are admitted or given up so far."""
        self._ranges.measure(progress.job.neutral for progress in waiting)
        queue = deque(waiting)
        running: dict[Future[Any], tuple[Progress, Group]] = {}
        while queue or running:
            if queue and len(running) < 2 * self.pool.size:
                running |= self._start(queue.popleft(), soon=islice(queue, _FETCHED_AHEAD))
            else:
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    progress, group = running.pop(future)
                    try:
                        self._keep(progress, group, *future.result())
                    except MissingVoiceError as error:
                        progress.refusal = self.source.do_without(error)
                        continue
                    if not self.catch_up(progress):
                        queue.appendleft(progress)
            on_finished(len(waiting) - len(queue) - len(running))

    def _start(
        self, progress: Progress, soon: Iterable[Progress]
    ) -> dict[Future[Any], tuple[Progress, Group]]:
        """Send the job off if its takes can be had. If not, it stays unmeasured in this run."""
        self._ranges.measure([progress.job.neutral])  # of a recast voice
        progress.refusal = self._ranges.refusal(progress.job.neutral)
        if progress.refusal:
            return {}
        group = self.group(progress)
        next_up = (one for one in soon if not self._ranges.refusal(one.job.neutral))
        takes = self.source.for_worker(
            group.requests(),
            soon=(request for one in next_up for request in self.requests_needed([one])),
        )
        if isinstance(takes, Refusal):
            progress.refusal = takes
            return {}
        return {self.pool.submit(Judge(group, takes, progress.has_retakes)): (progress, group)}

    def _keep(self, progress: Progress, group: Group, outcome: Outcome, wavs: list[bytes]) -> None:
        """Store an outcome, after its audio if this attempt is the last."""
        for wav in wavs if self._is_final(progress, outcome) else ():
            self.store.put_clip(wav)
        self.store.put("outcomes", group.key, outcome.model_dump(mode="json"))
        progress.rendered += len(wavs)

    def _is_final(self, progress: Progress, outcome: Outcome) -> bool:
        return outcome.admitted or not progress.has_retakes
