"""A build from end to end."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import SpooledTemporaryFile

from builder.dataset.kinds import KINDS
from builder.dataset.manifest import find_manifest
from builder.dataset.ratings import Ratings
from builder.dataset.rights import Rights
from builder.dataset.separate import clear_train
from builder.dataset.write import SplitRows, check_out, write_dataset
from builder.downloads import is_no_room
from builder.engines.base import Engine
from builder.engines.lineup import open_engines
from builder.errors import VoxflipError
from builder.pipeline import summary, unpublished
from builder.pipeline.attempts import Progress, Runner
from builder.pipeline.cheats import cheat_notes
from builder.pipeline.pool import Pool, local_pool
from builder.pipeline.progress import run_with_progress
from builder.pipeline.results import Results, Spool
from builder.pipeline.takes import TakeSource
from builder.plan.configs import plan_build
from builder.plan.jobs import ConfigPlan
from builder.plan.options import BuildOptions
from builder.spec.bank import specs_dir
from builder.spec.settings import Settings, load_settings
from builder.store.cleaning import building, write_preview
from builder.store.entries import Store
from builder.store.holders import note

Say = Callable[[str], object]

_SPOOL_BYTES = 4 << 20


@dataclass(frozen=True)
class BuildResult:
    """What a build wrote, and what it left out."""

    dataset: Path | None = None
    """The dataset's folder; None after a preview or a dry run."""
    previews: dict[str, Path] = field(default_factory=dict)
    """The WAV file of each previewed clip, by its id."""
    left_out: dict[str, str] = field(default_factory=dict)
    """Why each scenario, question or task that is not in the dataset was left out."""
    to_render: int = 0
    """How many scenarios and questions the store lacked when the build began."""


def build(options: BuildOptions, say: Say = print, *, verbose: bool = False) -> BuildResult:
    """Plan, render, verify and retake; write the dataset only if every clip was admitted."""
    started = time.monotonic()
    if options.copies and options.split != "train":
        raise VoxflipError("--copies needs --split train")
    if options.jobs and options.scheduler:
        raise VoxflipError("--jobs counts this machine's workers; leave it out with --scheduler")
    settings = load_settings()
    engines = open_engines(options.engines, options.engine_options)
    plans = _plans(options, engines, settings, say, verbose=verbose)
    left_out = {name: why for plan in plans for name, why in plan.left_out.items()}
    store = Store(options.renders)
    try:
        with nullcontext() if options.dry_run else building(store):
            subsets, to_render = _render(plans, options, engines, store, settings, say)
            if options.dry_run:
                return BuildResult(left_out=left_out, to_render=to_render)
            for subset in subsets:
                say(subset.summary(verbose=verbose))
            failures = [
                {one.id: subset.why_failed(one) for one in subset.failed} for subset in subsets
            ]
            if options.only:
                previews = _preview(subsets, options.only, store, say)
                _refuse(failures, "")
                return BuildResult(previews=previews, left_out=left_out, to_render=to_render)
            notes = _publish(subsets, failures, options, store, settings, say)
    except OSError as error:
        if not is_no_room(error):
            raise
        raise VoxflipError(
            f"there is no room to write ({error.strerror}). Make room for the store in "
            f"{store.root} and for the models, and run again: finished clips are kept, and the "
            f"dataset in {options.out} is as it was"
        ) from error
    left_out |= {name: why for failed in failures for name, why in failed.items()}
    closing = summary.closing_lines(
        options, left_out=len(left_out), took_s=time.monotonic() - started
    )
    for line in (*summary.audit_lines(notes, verbose=verbose), *closing):
        say(line)
    return BuildResult(options.out, left_out=left_out, to_render=to_render)


def _plans(
    options: BuildOptions, engines: Sequence[Engine], settings: Settings, say: Say, *, verbose: bool
) -> list[ConfigPlan]:
    plans = plan_build(options, engines, settings, Rights(options.out, specs=options.specs))
    if not options.only:
        check_out(options.out)
    left_out = dict.fromkeys(one for plan in plans for one in plan.left_out.items())
    for line in summary.left_out_lines(list(left_out), verbose=verbose):
        say(line)
    if not any(plan.jobs for plan in plans):
        raise VoxflipError(
            f"there is nothing to build for the split {options.split} from "
            f"{specs_dir(options.specs)} with {', '.join(options.engines)}"
        )
    return plans


def _pool(options: BuildOptions, store: Store) -> AbstractContextManager[Pool]:
    if options.scheduler is None:
        return local_pool(store, options.jobs, options.engine_options)
    from builder.pipeline.cluster import cluster_pool

    return cluster_pool(options.scheduler, options.engine_options)


def _render(
    plans: Sequence[ConfigPlan],
    options: BuildOptions,
    engines: Sequence[Engine],
    store: Store,
    settings: Settings,
    say: Say,
) -> tuple[list[Results], int]:
    """Run the jobs that the store lacks, and give each config's results and the jobs' count."""
    ratings = Ratings()
    if any(engine.source == "recorded" for engine in engines):
        note("stores", store.root)
    source = TakeSource(engines, store, options.limits, allow_partial=options.allow_partial)
    with source, _pool(options, store) as pool:
        runner = Runner(store, source, pool)
        subsets = [
            Results(
                plan,
                options.split,
                [Progress(job, plan.attempts) for job in plan.jobs],
                runner,
                settings,
            )
            for plan in plans
        ]
        every = [progress for subset in subsets for progress in subset.progress]
        waiting = [progress for progress in every if not runner.catch_up(progress)]
        if options.dry_run:
            say(f"{len(waiting)} of {len(every)} scenarios and questions are still to render.")
            for line in source.estimate(runner.requests_needed(waiting)):
                say(line)
            return [], len(waiting)
        if waiting:
            source.agree(runner.requests_needed(waiting), say)
            run_with_progress(runner, waiting, say)
        for line in source.receipts():
            say(line)
        if unmeasured := [progress for progress in waiting if progress.refusal]:
            untouched = "" if options.only else f"The dataset in {options.out} is as it was."
            left = f"Unmeasured: {len(unmeasured)} of {len(every)} scenarios and questions."
            source.check_service(runner.requests_needed(unmeasured), f"{left} {untouched}")

    for subset in subsets:
        subset.apply_ratings(ratings)
    return subsets, len(waiting)


def _publish(
    subsets: Sequence[Results],
    failures: Sequence[dict[str, str]],
    options: BuildOptions,
    store: Store,
    settings: Settings,
    say: Say,
) -> list[str]:
    """Write the dataset, and give the audits' notes."""
    for subset in subsets:
        unpublished.keep_failed_and_mended(subset)
    if not options.allow_partial or not any(subset.admitted for subset in subsets):
        remedies = dict.fromkeys(subset.remedy(one) for subset in subsets for one in subset.failed)
        advice = f"{', '.join(remedies).capitalize()}, or pass --allow-partial to leave it out."
        _refuse(failures, f"The dataset in {options.out} is as it was. {advice}")
    manifest = find_manifest(options.out)
    built = {(entry.config, entry.split) for entry in manifest.filled} if manifest else set()
    with ExitStack() as files:
        written = []
        for subset, failed in zip(subsets, failures, strict=True):
            plan = subset.plan
            if plan.left_out and not plan.jobs and (plan.config, subset.split) in built:
                say(f"Kept {plan.config}/{subset.split} as it was: this build can make none of it.")
                continue
            file = files.enter_context(SpooledTemporaryFile(_SPOOL_BYTES, dir=str(store.root)))
            written.append(_audited(subset, Spool(subset.rows(subset.admitted), file), failed, say))
        write_dataset(options.out, written, settings, say)
    for subset in subsets:
        unpublished.keep_failed(subset)
    if options.split == "test":
        clear_train(options.out, say)
    return [note for subset in written for note in subset.notes]


def _refuse(failures: Sequence[dict[str, str]], advice: str) -> None:
    if lines := [f"{name}: {why}" for failed in failures for name, why in failed.items()]:
        raise VoxflipError(
            "\n".join([f"{len(lines)} could not be verified.", *lines, advice]).strip()
        )


def _audited(subset: Results, rows: Spool, failed: dict[str, str], say: Say) -> SplitRows:
    notes = subset.plan.audit(rows) if subset.admitted else []
    if subset.admitted and KINDS[subset.plan.config].has_tools:
        notes += cheat_notes(rows, subset.runner.store)
    for name, why in failed.items():
        say(f"Dropped {name}: {why}")
    return SplitRows(subset.plan.config, subset.split, rows, subset.plan.left_out | failed, notes)


def _preview(
    subsets: Sequence[Results], only: Sequence[str], store: Store, say: Say
) -> dict[str, Path]:
    previews = {}
    for subset in subsets:
        unpublished.keep_previewed(subset)
        for row in (row for row in subset.rows(subset.progress) if row["scenario_id"] in only):
            previews[row["id"]] = path = write_preview(store, row["id"], row["audio"])
            say(f"{json.loads(row['checks'])['verdict']}: {path}")
    return previews
