"""Run an agent through Inspect in every condition asked for, and keep its predictions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from inspect_ai import eval_set
from inspect_ai.log import (
    EvalLog,
    EvalSample,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
)
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from builder.credentials import redact
from builder.dataset.kinds import KINDS
from builder.dataset.rights import Use
from builder.errors import VoxflipError
from builder.evaluation.dialogue import MAX_STEPS, Connect
from builder.evaluation.event_loop import outside_event_loop
from builder.evaluation.rows import EvaluationSet
from builder.evaluation.run_folder import RunFolder
from builder.evaluation.stages import Evaluation, Stage, list_stages
from builder.evaluation.systems import OpenSystem, open_system
from builder.evaluation.tasks import ANSWER, ERROR, FOLLOW_UP, NOT_TRIED, build_task
from builder.scoring.predictions import WORDS_ONLY
from builder.scoring.records import Record
from builder.scoring.results import Report
from builder.scoring.score_files import Reporting, score_files

_REQUEST_RETRIES = 4
_SAMPLES_AT_ONCE = 500


def evaluate(
    evaluation: Evaluation,
    out: Path,
    reporting: Reporting,
    *,
    resume: bool = False,
    progress: bool = False,
) -> Report:
    """Run an evaluation, and write predictions.jsonl, the reports and Inspect's logs in `out`.

    `resume` asks only what an earlier run in `out` left, and `progress` shows a bar for each stage.
    """
    stages = list_stages(evaluation)
    roles = {"predictions": evaluation.system, "null": evaluation.null}
    systems = {role: open_system(system, evaluation) for role, system in roles.items() if system}
    if reporting.name:
        systems["predictions"] = replace(systems["predictions"], name=reporting.name)
    use: Use = "local" if all(systems[stage.role].is_local for stage in stages) else "evaluate"
    data = EvaluationSet(
        evaluation.dataset, evaluation.splits, evaluation.configs, evaluation.rule, use=use
    )
    if not data.cases:
        raise VoxflipError(f"no scenario in this dataset can have its rule {evaluation.rule}")
    _check_text_path(stages, systems)
    # A base URL is left out: it may hold a password, and a restarted server may have moved.
    identity = {
        "agent": systems["predictions"].name,
        "null": evaluation.null and evaluation.null.name,
        "rule": evaluation.rule,
        "trials": evaluation.trials,
        "clips": data.version,
        **_version_field(data),
        **({} if evaluation.max_steps == MAX_STEPS else {"max_steps": evaluation.max_steps}),
        **({} if evaluation.takes_text else {"takes_text": False}),
    }
    folder = RunFolder(out, identity, resume=resume)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, refresh_per_second=2, disable=not progress) as bars:
        for stage in stages:
            system = systems[stage.role]
            run = partial(_run, stage, system, data, evaluation, folder, bars)
            found = outside_event_loop(run, system.subject.connect)
            folder.add(stage.role, found)
            if all("error" in record for record in found):
                raise VoxflipError(_no_answer(stage, system.name, found, out))
    return score_files(
        folder.file("predictions"),
        evaluation.dataset,
        splits=evaluation.splits,
        configs=evaluation.configs,
        null=folder.file("null") if folder.records["null"] else None,
        reporting=replace(reporting, report=out / "report.json", html=out / "report.html"),
    )


def _check_text_path(stages: Sequence[Stage], systems: Mapping[str, OpenSystem]) -> None:
    """Refuse a note or a question for an agent that takes no text. Words alone can be spoken."""
    for stage in stages:
        system = systems[stage.role]
        spoken = KINDS[stage.config].has_tools and stage.condition in ("audio", *WORDS_ONLY)
        if not system.subject.takes_text and not spoken:
            raise VoxflipError(
                f"{system.name} takes no text, which {stage.config} needs in the "
                f"{stage.condition} condition. Run actions in audio, transcript and cascade"
            )


def _no_answer(stage: Stage, name: str, found: Sequence[Record], out: Path) -> str:
    cause = next((record["error"] for record in found if record["error"] != NOT_TRIED), "")
    advice = "leave the condition out with --condition"
    if stage.role == "predictions" and stage.condition in WORDS_ONLY:
        advice = "if it takes no text, use --no-text, or --condition audio with a --null-model"
    return (
        f"{name} gave no answer in the {stage.condition} condition: {cause}\n"
        f"Inspect's logs are in {out}. Put that right and run again with --out {out} --resume, "
        f"or {advice}."
    )


def _run(
    stage: Stage,
    system: OpenSystem,
    data: EvaluationSet,
    evaluation: Evaluation,
    folder: RunFolder,
    progress: Progress,
    connect: Connect,
) -> list[Record]:
    name = f"{'null-' * (stage.role == 'null')}{stage.config}-{stage.condition}"
    total = len(data.select(stage.config, stage.condition)) * evaluation.trials
    bar = progress.add_task(name, total=total)
    done = partial(progress.advance, bar)
    subject = replace(system.subject, connect=connect)

    def saved(uid: str, epoch: int) -> Record | None:
        # Inspect reuses its own log only while it, voxflip and the model's arguments are unchanged.
        trial = epoch if evaluation.trials > 1 else None
        return folder.records[stage.role].get((uid, stage.condition, trial))

    task = build_task(
        data, stage.config, stage.condition, subject, done=done, saved=saved, name=name
    )
    concurrency = evaluation.concurrency or system.concurrency
    _, (log,) = eval_set(
        task,
        log_dir=str(folder.logs(name, stage.condition)),
        log_dir_allow_dirty=True,
        model=system.model or "none/none",
        epochs=evaluation.trials,
        max_samples=concurrency,
        max_connections=concurrency,
        max_retries=_REQUEST_RETRIES,
        attempt_timeout=max(1, round(evaluation.timeout_s)),
        retry_attempts=1,  # counts the first attempt: failed samples wait for --resume
        retry_immediate=False,
        continue_on_fail=True,
        log_images=False,
        log_realtime=False,
        ctl_server=False,
        display="none",
    )
    if log.status not in ("success", "error"):
        raise VoxflipError(f"the run was stopped. Go on with --out {folder.path} --resume")
    progress.update(bar, completed=total)
    samples = _samples(log)
    found = [one for sample in samples for one in _records(sample, system.name, evaluation.trials)]
    if not found:
        raise VoxflipError(
            redact(f"Inspect could not run {name}: {log.error and log.error.message}")
        )
    return [record | _version_field(data) for record in found]


def _samples(log: EvalLog) -> Iterator[EvalSample]:
    """Read a log's samples in the order asked, in batches, since each read parses its index."""
    places = {name: at for at, name in enumerate(log.eval.dataset.sample_ids or ())}
    logged = {(one.id, one.epoch) for one in read_eval_log_sample_summaries(log.location)}
    keys = sorted(logged, key=lambda key: (places[key[0]], key[1]))
    for start in range(0, len(keys), _SAMPLES_AT_ONCE):
        yield from read_eval_log_samples_by_id(log.location, keys[start : start + _SAMPLES_AT_ONCE])


def _version_field(data: EvaluationSet) -> dict[str, str]:
    """Name the dataset's version, if it is frozen."""
    return {"dataset_version": data.dataset_version} if data.dataset_version else {}


def _records(sample: EvalSample, agent: str, trials: int) -> list[Record]:
    record = {**sample.metadata["prediction"], "agent": agent}
    if trials > 1:
        record["trial"] = sample.epoch
    if answer := sample.store.get(ANSWER):
        return [{**record, **one} for one in (answer, sample.store.get(FOLLOW_UP)) if one]
    message = sample.error.message if sample.error else "the sample did not finish"
    return [{**record, "error": sample.store.get(ERROR) or redact(message)[:500]}]
