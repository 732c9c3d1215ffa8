"""Read the answer key from a dataset, from specs or from VoxParadox's metadata."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from builder.dataset.kinds import kind_of
from builder.dataset.ratings import Ratings
from builder.dataset.ratings import labels as rated_labels
from builder.dataset.version import is_named_by
from builder.errors import VoxflipError
from builder.scoring.cells import ITEM_TYPES, Cell, QuestionItem, ScoredItem, Subset
from builder.scoring.predictions import Prediction
from builder.scoring.records import read_records

Rows = Iterable[tuple[Subset, Mapping[str, Any]]]


class AnswerKey:
    """Hold every item's right answer, and find the items that a prediction answers.

    `expected_splits` count in full, even if a run has no answer in them. `version` is the
    label of a frozen dataset.
    """

    def __init__(
        self,
        rows: Rows,
        *,
        source: str,
        expected_splits: Sequence[str] = (),
        version: str | None = None,
    ) -> None:
        self.source = source
        self.version = version
        self.expected_splits = frozenset(expected_splits)
        self.rows: list[tuple[Subset, Mapping[str, Any]]] = []
        self._items: dict[type[ScoredItem], list[Any]] = {Cell: [], QuestionItem: []}
        self.cells: list[Cell] = self._items[Cell]
        self.questions: list[QuestionItem] = self._items[QuestionItem]
        self.follow_ups: list[Cell] = []
        """Second turns, which are not among `cells` or `rows`."""
        self._by_id: dict[str, list[ScoredItem]] = defaultdict(list)
        self._by_transcript_id: dict[str, list[ScoredItem]] = defaultdict(list)
        self._by_uid: dict[str, ScoredItem] = {}
        for subset, row in rows:
            item_type = ITEM_TYPES[kind_of(row)]
            items: list[Any] = self.follow_ups if row.get("follows") else self._items[item_type]
            items.append(item := item_type.of(row, len(items), subset))
            if items is not self.follow_ups:
                self.rows.append((subset, rated_labels(row)))
            self._by_id[item.id].append(item)
            self._by_transcript_id[item.transcript_id].append(item)
            if item.uid:
                self._by_uid[item.uid] = item
        self._by_scenario: dict[str, list[Cell]] = defaultdict(list)
        for cell in self.cells:
            self._by_scenario[cell.scenario].append(cell)
        for cell in self.follow_ups:
            cell.variants = [cell]
        link(self.cells)

    def find(self, prediction: Prediction) -> Sequence[ScoredItem]:
        """Find the items that a prediction answers: one, or a whole scenario for a transcript."""
        claimed = prediction.dataset_version
        if claimed and not is_named_by(claimed, self.version):
            actual = f"version {self.version}" if self.version else "not a frozen dataset"
            raise VoxflipError(
                f"{prediction.where}: this answer belongs to version {claimed:.250}, and "
                f"{self.source} is {actual}. Give --dataset the version that the agent heard."
            )
        index = self._by_transcript_id if prediction.condition == "transcript" else self._by_id
        items: Sequence[ScoredItem] = index.get(prediction.id, ())
        if not items:
            raise VoxflipError(f"{prediction.where}: {self._unknown(prediction)}")
        if prediction.uid and self._by_uid:
            named = self._by_uid.get(prediction.uid)
            if named is None or named not in items:
                raise VoxflipError(
                    f"{prediction.where}: the uid {prediction.uid!r} is not that of "
                    f"{prediction.id} in {self.source}, so it comes from another clip or build. "
                    "Score against the dataset that the agent heard."
                )
            return [item for item in items if item.subset == named.subset]
        if len(items) > 1 and len(subsets := {item.subset for item in items}) > 1:
            raise VoxflipError(
                f"{prediction.where}: the id {prediction.id!r} is ambiguous: it is in "
                f"{' and '.join(sorted(map('/'.join, subsets)))}. Choose with --split and "
                "--config, or add each row's `uid` to its prediction."
            )
        return items

    def _unknown(self, prediction: Prediction) -> str:
        name = prediction.id
        if name in self._by_scenario:
            return (
                f"{name!r} is a scenario's id, which only the transcript condition takes. "
                f"Give a clip's id, such as {self._by_scenario[name][0].id!r}."
            )
        if name in self._by_id:
            return f"the transcript condition takes a scenario's id, and {name!r} is a clip's."
        known = self._by_scenario if prediction.condition == "transcript" else self._by_id
        near = difflib.get_close_matches(name[:200], list(known)[:5000], n=1, cutoff=0.85)
        subsets = sorted({"/".join(items[0].subset) for items in self._by_id.values()})
        hint = f"Did you mean {near[0]!r}?" if near else "Check --dataset, --split and --config."
        return f"unknown id {name!r}: it is not in {self.source} ({', '.join(subsets)}). {hint}"


def link(cells: Sequence[Cell]) -> None:
    """Give each cell its siblings and its twins, from among these."""
    siblings: dict[tuple[object, ...], list[Cell]] = defaultdict(list)
    clips: dict[tuple[object, ...], list[Cell]] = defaultdict(list)
    for cell in cells:
        clips[cell.subset, cell.family, cell.copy, cell.variant, cell.audio].append(cell)
        cell.variants = siblings[cell.subset, cell.scenario, cell.copy]
        cell.variants.append(cell)
    for same in clips.values():
        for cell in same:
            cell.twins = [other for other in same if other is not cell]


def choose_subsets(
    available: Sequence[Subset], splits: Sequence[str], configs: Sequence[str], *, source: str
) -> list[Subset]:
    """Pick the subsets asked for. Train counts only when it is named, or is all there is."""
    chosen = [
        (config, split)
        for config, split in available
        if (not configs or config in configs) and (not splits or split in splits)
    ]
    present = {name for subset in chosen for name in subset}
    if absent := [name for name in (*configs, *splits) if name not in present]:
        has = ", ".join(map("/".join, available)) or "no rows"
        raise VoxflipError(f"{source} has no rows for {', '.join(absent)}. It has {has}.")
    return chosen if splits else [subset for subset in chosen if subset[1] != "train"] or chosen


def read_key(
    source: Path | str, *, splits: Sequence[str] = (), configs: Sequence[str] = ()
) -> AnswerKey:
    """Read the key of a folder of specs if `source` is a Path, and otherwise of a dataset."""
    if isinstance(source, Path):
        return key_from_specs(source, splits=splits)
    return key_from_dataset(source, splits=splits, configs=configs)


def key_from_dataset(
    source: str, *, splits: Sequence[str] = (), configs: Sequence[str] = ()
) -> AnswerKey:
    """Read the key of a dataset's folder or Hub repository, or of VoxParadox's metadata."""
    from builder.dataset.manifest import find_manifest
    from builder.dataset.read import compacted, locate, read_rows
    from builder.dataset.read import subsets as list_subsets
    from builder.dataset.version_check import checked_label

    path = Path(source).expanduser()
    if (path / "metadata.jsonl").is_file() and find_manifest(path) is None:
        path /= "metadata.jsonl"
    if path.is_file() and path.suffix.lower() in (".jsonl", ".json"):
        return AnswerKey(_voxparadox_rows(path), source=str(path))
    folder = locate(source)
    chosen = choose_subsets(list_subsets(folder), splits, configs, source=source)
    ratings = Ratings()
    rows = (
        (subset, row | {"cue_evidence": ratings.cue_evidence(row)})
        for subset in chosen
        for row in compacted(read_rows(folder, *subset))
    )
    return AnswerKey(rows, source=source, expected_splits=splits, version=checked_label(folder))


def key_from_specs(folder: Path, *, splits: Sequence[str] = ()) -> AnswerKey:
    """Make the key of a folder of scenarios, which need not have been built."""
    from builder.spec.bank import load_bank
    from builder.spec.cells import cells
    from builder.spec.settings import load_settings

    scenarios, seed = load_bank(folder), load_settings().seed
    available = sorted({("actions", str(scenario.split)) for scenario in scenarios})
    chosen = choose_subsets(available, splits, (), source=str(folder))
    rows = (
        (subset, row)
        for scenario in scenarios
        if (subset := ("actions", str(scenario.split))) in chosen
        for row in cells(scenario, seed=seed)
    )
    return AnswerKey(rows, source=str(folder), expected_splits=splits)


def _voxparadox_rows(path: Path) -> Rows:
    seen = set()
    for where, row in read_records(path):
        for name in ("id", "task_name", "choice_a", "choice_b", "answer_gt"):
            if not isinstance(row.get(name), str):
                raise VoxflipError(f"{where}: a row of VoxParadox metadata needs `{name}` as text.")
        labels = row.get("adversarial_labels") or []
        if not isinstance(labels, list | str) or not all(isinstance(one, str) for one in labels):
            raise VoxflipError(f"{where}: `adversarial_labels` must be a list of options.")
        question = QuestionItem.of(row, 0, ("", ""))
        if question.answer not in question.options:
            raise VoxflipError(f"{where}: `answer_gt` is not one of the choices.")
        if row["id"] in seen:
            raise VoxflipError(f"{where}: the id {row['id']!r} is used twice.")
        seen.add(row["id"])
        yield ("contradictions", "metadata"), row
