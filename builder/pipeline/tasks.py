"""The tasks that a build sends to its workers. Only running one loads the models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from builder.audio.take import Take
from builder.cues.evidence import Ranges
from builder.engines.base import EngineOptions
from builder.render.recipe import Recipe
from builder.store.entries import Store
from builder.verify.records import Group, Outcome

Result_co = TypeVar("Result_co", covariant=True)


class Task(Protocol[Result_co]):
    """A piece of work that can be pickled and run in another process."""

    def run(self, store: Store | None, options: EngineOptions) -> Result_co:
        """Do the work with the build's engine options, and its store if the worker shares it."""


@dataclass(frozen=True)
class Judge:
    """Render a group, and give its outcome and its targets' WAVs."""

    group: Group
    takes: Mapping[str, Take] = field(default_factory=dict)
    until_failure: bool = False
    """Whether to stop at the first clip that fails, since another attempt would follow."""

    def run(self, store: Store | None, options: EngineOptions) -> tuple[Outcome, list[bytes]]:
        from builder.pipeline import work

        return work.judge(self.group, self.takes, store, options, until_failure=self.until_failure)


@dataclass(frozen=True)
class MeasureNeutral:
    """Measure a voice's neutral range over its plain clips."""

    recipes: Sequence[Recipe]
    takes: Mapping[str, Take] = field(default_factory=dict)

    def run(self, store: Store | None, options: EngineOptions) -> Ranges:
        from builder.pipeline import work

        return work.measure_neutral(self.recipes, self.takes, store, options)
