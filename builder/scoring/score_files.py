"""Read predictions and an answer key, score them, and write the reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from builder.dataset.ratings import Ratings
from builder.errors import VoxflipError
from builder.scoring.garbage import collector_paused
from builder.scoring.key import read_key
from builder.scoring.listeners import listeners
from builder.scoring.predictions import Prediction, PredictionSource, gather_predictions
from builder.scoring.report.audio import failed_audio
from builder.scoring.report.junit import write_junit
from builder.scoring.report.output import write_html, write_json
from builder.scoring.requirements import Requirement, check_requirements
from builder.scoring.results import Report, score


@dataclass(frozen=True)
class Reporting:
    """Hold what a report must add and check, and the files in which it is written."""

    name: str | None = None
    by: Sequence[tuple[str, ...]] = ()
    require: Sequence[Requirement] = ()
    report: Path | None = None
    html: Path | None = None
    junit: Path | None = None


@collector_paused()
def score_files(
    predictions: PredictionSource,
    source: Path | str,
    *,
    splits: Sequence[str] = (),
    configs: Sequence[str] = (),
    null: PredictionSource | None = None,
    reporting: Reporting | None = None,
) -> Report:
    """Score predictions from files or dicts, beside any listeners' ratings.

    `source` is a folder of specs if it is a Path, and otherwise names a dataset.
    """
    wanted = reporting or Reporting()
    given, files = gather_predictions(predictions, "predictions")
    words_only, null_files = ([], []) if null is None else gather_predictions(null, "null")
    refuse_clashes([*files, *null_files, Path(source)], [wanted.report, wanted.html, wanted.junit])
    if wanted.name:
        _rename(given, words_only, wanted.name)
    key = read_key(source, splits=splits, configs=configs)
    people = listeners(Ratings(), key, given)
    scored = score(
        given,
        key,
        null=words_only,
        references=people.predictions,
        reference_key=people.key,
        by=wanted.by,
    )
    scored["notes"] += people.notes
    scored["name"] = wanted.name
    scored["by"] = [",".join(names) for names in wanted.by]
    scored["requirements"] = list(check_requirements(scored, wanted.require))
    _write(scored, wanted, None if isinstance(source, Path) else source)
    return scored


def refuse_clashes(inputs: Iterable[Path], outputs: Iterable[Path | None]) -> None:
    """Raise an error if an output would replace an input, or another output."""
    taken = {path.resolve() for path in inputs}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise VoxflipError(f"{path} is already an input or an output. Choose another name.")
        taken.add(path.resolve())


def _rename(given: Sequence[Prediction], null: Sequence[Prediction], name: str) -> None:
    """Give the run's name to its agent, if it has only one."""
    agents = {prediction.agent for prediction in given}
    if len(agents) == 1:
        for prediction in (*given, *null):
            if prediction.agent in agents:
                prediction.agent = name


def _write(report: Report, wanted: Reporting, dataset: str | None) -> None:
    pages = [wanted.html] if wanted.html else []
    if wanted.report and wanted.report.suffix.lower() in (".html", ".htm"):
        pages.append(wanted.report)
    elif wanted.report:
        write_json(report, wanted.report)
    if wanted.junit:
        write_junit(report, wanted.junit)
    for page in pages:
        write_html(report, page, failed_audio(report, dataset))
