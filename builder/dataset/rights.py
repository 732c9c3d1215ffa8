"""Decide whether a row may be put to a use. Every command that hands rows on asks here."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from builder.dataset import held_out
from builder.dataset.manifest import find_manifest
from builder.dataset.ratings import Ratings
from builder.engines.provenance import Consent
from builder.engines.recordings.consent import Consents
from builder.spec.settings import BANK_CANARY, Settings, load_settings
from builder.spec.voices import RECORDED

Use = Literal["publish", "train", "export", "evaluate", "local"]
"""The Hub; training; an export for evaluation; a hosted model; the page or one's own agent."""

_CONSENT_NEEDED: dict[Use, tuple[str, ...]] = {
    "publish": ("publish",),
    "train": ("train",),
    "export": ("publish", "evaluate"),
    "evaluate": ("evaluate",),
}
"""A speaker must have allowed one of these."""

_BARRED_BY_TERMS: dict[str, tuple[Use, ...]] = {
    "elevenlabs": ("publish", "train", "export", "evaluate"),  # datasets that train or test AI
    "gemini": ("train",),  # developing models that compete with it
}
_NAMED = 20


class Rights:
    """Judge rows by the consent, splits, ratings and permissions that apply now.

    Each is read once, when it is first needed, so make a new instance for each command or request.

    Args:
        dataset: The folder that the rows come from. Its test rows are kept out of other splits.
        specs: The scenarios' folder; by default specs/, or else the packaged bank.
    """

    def __init__(self, dataset: Path | None = None, *, specs: Path | None = None) -> None:
        self._dataset, self._specs = dataset, specs
        self._consents = Consents(dataset)

    def objection(self, row: Mapping[str, Any], use: Use, *, split: str = "") -> str | None:
        """Say why a row may not be put to a use, or give None if it may.

        `split` is the one that holds the row. It matters to `publish` and `export`.
        """
        standings = self._consents.of(row) if row["consent"] else ()
        if gone := {each.consent.speaker for each in standings if each.state == "forgotten"}:
            return f"{', '.join(sorted(gone))} withdrew consent"
        if use == "local":
            return None
        consents = [each.consent for each in standings]
        return (
            self.of_sources(row["engine"].split("+"), consents, row["canary"], use)
            or self.of_split(row, use, split=split)
            or self._ratings.objection(row)
            or (self._unconfirmed(row) if use == "train" else None)
        )

    def _unconfirmed(self, row: Mapping[str, Any]) -> str | None:
        declared = self._ratings.cue_evidence(row) == "declared"
        return "no listener has confirmed its declared cue; rate it first" if declared else None

    def of_sources(
        self,
        engines: Collection[str],
        consents: Sequence[Consent],
        canary: str | None,
        use: Use,
    ) -> str | None:
        """Judge what a row is made from, as a build does before it renders training copies."""
        if use == "train" and canary and canary not in self._own_canaries:
            return "someone else's canary"
        if RECORDED in engines and not consents:
            return "a recording with no record of consent"
        needed = _CONSENT_NEEDED[use]
        if refusing := {one.speaker for one in consents if set(needed).isdisjoint(one.allow)}:
            return f"no consent to {' or '.join(needed)} from {', '.join(sorted(refusing))}"
        for engine in engines:
            if use in _BARRED_BY_TERMS.get(engine, ()) and engine not in self._settings.permissions:
                return (
                    f"{engine} audio, whose terms bar this use, with no "
                    f"`permissions: {{{engine}: ...}}` in publish/dataset.yaml"
                )
        return None

    def of_split(self, row: Mapping[str, Any], use: Use, *, split: str) -> str | None:
        """Keep what is in test out of training, and from leaving under another split's name."""
        if use == "evaluate" or (split == "test" and use != "train"):
            return None
        marks = held_out.marks(row)
        if marks & self._test_specs:
            return "the specs now put it in test; build this split again"
        if marks & self._test_rows:
            return "it is in the dataset's test split too; build test again"
        return None

    @cached_property
    def _settings(self) -> Settings:
        return load_settings()

    @cached_property
    def _ratings(self) -> Ratings:
        return Ratings()

    @cached_property
    def _test_specs(self) -> set[held_out.Mark]:
        return held_out.in_specs(self._specs)

    @cached_property
    def _test_rows(self) -> set[held_out.Mark]:
        return held_out.in_dataset(self._dataset) if self._dataset else set()

    @cached_property
    def _own_canaries(self) -> set[str | None]:
        manifest = find_manifest(self._dataset) if self._dataset else None
        built_with = (entry.canary for entry in (manifest.entries if manifest else ()))
        return {BANK_CANARY, self._settings.canary, *built_with}


def by_reason(rows: Mapping[str, Sequence[str]]) -> list[str]:
    """Write one line for each reason, naming its rows."""
    return [
        f"{reason}: {', '.join(names[:_NAMED])}"
        + (f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else "")
        for reason, names in rows.items()
    ]
