"""Put a whole build on one telephone line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from builder.cues import Cue
from builder.cues.channel import Channel
from builder.engines.base import Engine
from builder.errors import VoxflipError
from builder.plan.families import Family, caller_turns
from builder.plan.jobs import CastJob, Columns, ConfigPlan, Job
from builder.plan.retakes import attempts_on_a_line
from builder.render.recipe import Recipe
from builder.spec import contrast
from builder.spec.models import Scenario
from builder.spec.voices import Voice
from builder.verify.records import Group, Neutral, Outcome, Target


def as_channel(codec: Any) -> Channel:
    """Give the cue that a line amounts to, or raise an error that lists the codecs."""
    codecs = get_args(Channel.model_fields["codec"].annotation)
    if codec not in codecs:
        raise VoxflipError(f"`{codec}` is no codec for --line. Choose from {', '.join(codecs)}")
    return Channel(type="channel", codec=codec)


def on_line(plan: ConfigPlan, codec: str, engines: Sequence[Engine]) -> ConfigPlan:
    """Send every clip of a plan down the line, and say so in its audit."""

    def audit(rows: Iterable[Columns]) -> list[str]:
        return [f"Every clip is on a {codec} line, and was verified there.", *plan.audit(rows)]

    jobs = [_Job(job, codec) for job in plan.jobs]
    return replace(
        plan, jobs=jobs, audit=audit, attempts=attempts_on_a_line(plan.attempts, engines)
    )


def for_line(family: Family, codec: str) -> Family | str:
    """Drop the decoys that the line would hide, or say why the family cannot go on it."""
    line, sounds = as_channel(codec), contrast.authored(family[0])
    turns = caller_turns(family[0])
    hidden = [str(turn.variant) for turn in turns if any(_hides(line, cue) for cue in turn.cues)]
    if not hidden:
        return family
    for name in hidden:
        decides = name not in sounds or not all(
            contrast.is_decoy(one, name, sounds) for one in family
        )
        if decides or len(sounds) - len(hidden) < 2:
            return f"its point is the line of `{name}`, and every clip is on a {codec} line"
    return [_without(scenario, hidden) for scenario in family]


def _hides(line: Channel, cue: Cue) -> bool:
    """Tell whether a cue is a line that sounds no different, or not as it says, on this one."""
    if not isinstance(cue, Channel):
        return False
    wide, on_wide = cue.codec == "g722", line.codec == "g722"
    return (wide and not on_wide) or (wide == on_wide and not cue.loss)


def _without(scenario: Scenario, names: Sequence[str]) -> Scenario:
    """Remove variants, and an authored probe, whose options may name the line."""
    variants = {name: one for name, one in scenario.variants.items() if name not in names}
    return scenario.model_copy(update={"variants": variants, "probe": None})


@dataclass(frozen=True, slots=True)
class _Job:
    job: Job
    codec: str

    @property
    def id(self) -> str:
        return self.job.id

    def cast_for(self, attempt: int) -> CastJob:
        return _CastJob(self.job.cast_for(attempt), self.codec)


@dataclass(frozen=True, slots=True)
class _CastJob:
    job: CastJob
    codec: str

    @property
    def neutral(self) -> Neutral | None:
        neutral = self.job.neutral
        return neutral and replace(neutral, codec=self.codec)

    @property
    def voices(self) -> Mapping[str, Voice]:
        return self.job.voices

    def group(self, attempt: int) -> Group:
        group = self.job.group(attempt)
        targets = tuple(map(self._target, group.targets))
        return replace(group, targets=targets, plain=group.plain and self._sent(group.plain))

    def labels(self, group: Group, outcome: Outcome) -> list[Columns]:
        return self.job.labels(group, outcome)

    def _target(self, target: Target) -> Target:
        references = tuple(map(self._sent, target.references))
        plain = target.plain and self._sent(target.plain)
        return replace(target, recipe=self._sent(target.recipe), references=references, plain=plain)

    def _sent(self, recipe: Recipe) -> Recipe:
        return recipe.model_copy(update={"codec": self.codec})
