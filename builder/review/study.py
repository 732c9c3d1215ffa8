"""Plan a listening study: which clips a panel rates, in what order, and how far it has come."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import Field, ValidationError

from builder.dataset.columns import Row
from builder.dataset.kinds import kind_of
from builder.dataset.ratings import QUORUM, Ratings
from builder.errors import VoxflipError
from builder.files import digest, write_atomic
from builder.model import Model
from builder.review.catalogue import ListedClip, Siblings
from builder.spec.faults import counted, suggestion

_FILE = "study.json"
_NAMED_BY = ("id", "scenario_id", "cue_name", "task_name")


class Plan(Model):
    """Hold what the owner of a study asked for."""

    format_version: Literal[1] = 1
    panel: int = Field(default=QUORUM, ge=1, le=100)
    """How many listeners rate each clip."""
    clips: tuple[str, ...] = ()
    """`declared`, or the names of cues, tasks, scenarios or rows. With none, every clip matters."""

    @classmethod
    def read(cls, folder: Path) -> "Plan":
        """Read the plan that lies beside the ratings, or give the default."""
        path = folder / _FILE
        try:
            return cls.model_validate_json(path.read_text("utf-8-sig")) if path.exists() else cls()
        except (ValidationError, UnicodeError) as error:
            raise VoxflipError(f"{path} is damaged. Delete it, and plan the study again") from error

    def write(self, folder: Path) -> None:
        """Keep the plan beside the ratings."""
        write_atomic(folder / _FILE, f"{self.model_dump_json(indent=2)}\n".encode())


class Candidate(NamedTuple):
    """Hold a clip that may be rated, with its matched set."""

    clip: ListedClip
    siblings: Siblings

    @property
    def row(self) -> Row:
        return self.clip.row


class Study:
    """Apply a plan to a dataset's clips and their ratings."""

    def __init__(self, plan: Plan, sets: Sequence[Siblings], ratings: Ratings) -> None:
        self.plan, self._ratings = plan, ratings
        # Train would use up dev's scenarios, so it counts only alone.
        sets = [one for one in sets if one.subset[1] != "train"] or sets
        self.candidates = [
            Candidate(clip, one)
            for one in sets
            for clip in one.clips
            if not clip.row.get("follows") or _is_declared(clip.row)
        ]
        names = {name.lower() for name in plan.clips}
        self._wanted = [one for one in self.candidates if not names or names & _names(one.row)]

    def check(self) -> None:
        """Refuse a plan with a name that fits no clip."""
        known = {name for one in self.candidates for name in _names(one.row)}
        for name in self.plan.clips:
            if name.lower() not in known:
                raise VoxflipError(f"no clip fits `{name:.70}`; {suggestion(name, sorted(known))}")

    def queue(self, rater: str, met: set[str], *, questions: bool) -> list[Candidate]:
        """List one clip of each family that the rater has not met, with the next to rate first."""
        short = [one for one in self._wanted if self._answers(one) < self.plan.panel]
        chosen: dict[str, Candidate] = {}
        for one in [*sorted(short, key=self._urgency), *(self._foils if short or met else ())]:
            if kind_of(one.row).has_tools != questions and family(one.row) not in met:
                chosen.setdefault(family(one.row), one)
        queue = sorted(chosen.values(), key=lambda one: digest(rater, len(met), one.clip.binding))
        # Declared cues come first, mixed with as many others, so that a clip's place tells nothing.
        declared = [one for one in queue if _is_declared(one.row)]
        others = [one for one in queue if not _is_declared(one.row)]
        first = [*declared, *others[: len(declared)]]
        first.sort(key=lambda one: digest(one.clip.binding, rater, len(met)))
        return [*first, *others[len(declared) :]]

    def progress(self) -> dict[str, Any]:
        """Count the clips that have their panel, and the listeners that the rest will take."""
        lacking = [max(0, self.plan.panel - self._answers(one)) for one in self._wanted]
        by_family = Counter[str]()
        for one, count in zip(self._wanted, lacking, strict=True):
            by_family[family(one.row)] += count
        return {
            "clips": len(lacking),
            "finished": lacking.count(0),
            "ratings": len(lacking) * self.plan.panel - sum(lacking),
            "listeners_needed": max(by_family.values(), default=0),
            "foils": len(self._foils),
        }

    def summary(self) -> str:
        """Say how far the study has come, without naming any clip."""
        done = self.progress()
        return (
            f"{done['finished']:,} of {counted(done['clips'], 'clip')} rated by a panel of "
            f"{self.plan.panel}."
        )

    def by_cue(self) -> list[dict[str, Any]]:
        """Sum up the agreement on each cue or task, with declared cues first."""
        groups: dict[tuple[bool, str], list[ListedClip]] = defaultdict(list)
        for clip, _ in (*self._wanted, *self._foils):
            row = clip.row
            groups[not _is_declared(row), row.get("cue_name") or row["task_name"]].append(clip)
        return [
            {"cue": cue, "declared": not measured} | self._agreement(clips)
            for (measured, cue), clips in sorted(groups.items())
        ]

    def _agreement(self, clips: Sequence[ListedClip]) -> dict[str, int]:
        each = [self._ratings.agreement(c.row) for c in clips if self._ratings.of(c.binding)]
        return {
            "clips": len(clips),
            "ratings": sum(one.raters for one in each),
            "right": sum(one.right for one in each),
            "blocked": sum(one.blocks for one in each),
            "heard": sum(self._ratings.cue_evidence(clip.row) == "heard" for clip in clips),
        }

    def _answers(self, one: Candidate) -> int:
        return sum(rating.answer is not None for rating in self._ratings.of(one.clip.binding))

    def _urgency(self, one: Candidate) -> tuple[bool, bool, int, bool, str]:
        """Rank a family's clips, so that one gets its whole panel before the next is begun."""
        offers = len(self._ratings.of(one.clip.binding))
        twin = one.row.get("family") != one.row.get("scenario_id")
        later = twin or not _is_declared(one.row)
        return offers >= self.plan.panel, later, -offers, twin, one.clip.binding

    @cached_property
    def _foils(self) -> list[Candidate]:
        """Choose plain clips of other scenarios, so that a listener cannot count on a cue."""
        wanted = {family(one.row) for one in self._wanted if kind_of(one.row).has_tools}
        plain = {
            family(one.row): one
            for one in self.candidates
            if one.row.get("cue_name") == "none" and family(one.row) not in wanted
        }
        return [plain[name] for name in sorted(plain, key=digest)[: math.ceil(len(wanted) / 2)]]


def family(row: Row) -> str:
    """Name a scenario in all its copies, twins and builds, or a question by its audio."""
    return str(row.get("family") or kind_of(row).scenario(row) or row["audio"]["path"])


def _is_declared(row: Row) -> bool:
    return row["cue_evidence"] in ("declared", "heard")


def _names(row: Row) -> set[str]:
    names: Iterable[str] = filter(None, map(row.get, _NAMED_BY))
    return {name.lower() for name in names} | ({"declared"} if _is_declared(row) else set())
