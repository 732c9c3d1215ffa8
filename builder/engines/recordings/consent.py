"""The consent of the people in a built row, as the ledger has it now."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from builder.engines.provenance import Consent
from builder.engines.recordings import ledger
from builder.spec.voices import RECORDED
from builder.store import holders

_DEFAULT_DATASET = Path("publish", "dataset")


@dataclass(frozen=True)
class Standing:
    """One recording in a row, and the terms that now apply to it."""

    consent: Consent
    state: Literal["held", "forgotten", "elsewhere"]
    """`held` has the ledger's terms, `forgotten` allows nothing, and `elsewhere`, a recording
    that this folder never had, keeps the terms in the row."""


def built_here(dataset: Path) -> bool:
    """Whether a build from this folder is known to have written this dataset.

    Release 0.2.0 noted only the stores of builds with recordings, so the default folder counts
    wherever there is such a note.
    """
    known = [*holders.noted("datasets"), *([_DEFAULT_DATASET] if holders.noted("stores") else [])]
    return dataset.resolve() in {folder.resolve() for folder in known}


class Consents:
    """Look up rows' consent. It reads the ledger once, so make one for each command or request.

    Give the rows' `dataset`: if it was built here, a recording that has left the ledger in any
    way counts as forgotten.
    """

    def __init__(self, dataset: Path | None = None) -> None:
        self._built_here = dataset is not None and built_here(dataset)
        self._history = cache(ledger.history)

    def of(self, row: Mapping[str, Any]) -> list[Standing]:
        """Give the standing of each entry in the row's `consent` column."""
        given = [Consent.model_validate(each) for each in json.loads(row["consent"] or "[]")]
        if not given:
            return []
        requests = [
            segment["line"] for segment in (json.loads(row["recipe"]) or {}).get("segments", ())
        ]
        played = [request["settings"] for request in requests if request["engine"] == RECORDED]
        if len(played) != len(given):
            return [Standing(consent, "elsewhere") for consent in given]
        return [
            self._standing(consent, take["scenario"], take["audio"])
            for consent, take in zip(given, played, strict=True)
        ]

    def _standing(self, given: Consent, scenario: str, audio: str) -> Standing:
        """Find present terms. A later take of the script or sound narrows them, never widens."""
        forgotten = Standing(given.model_copy(update={"allow": ()}), "forgotten")
        if ledger.is_forgotten(given.speaker, audio):
            return forgotten
        newest_first = self._history(given.speaker, scenario)[::-1]
        own = next((entry for entry in newest_first if entry.audio == audio), None)
        if own is None:
            return forgotten if self._built_here else Standing(given, "elsewhere")
        latest = next(e for e in newest_first if e.script == own.script or e.source == own.source)
        return Standing(own.consent.within(latest.consent), "held")
