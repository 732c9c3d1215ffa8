"""Plan a whole build: each config that was asked for."""

from collections.abc import Sequence

from builder.engines.base import Engine
from builder.plan.actions import plan_actions
from builder.plan.copies import TrainingRights
from builder.plan.jobs import ConfigPlan
from builder.plan.line import as_channel, on_line
from builder.plan.options import BuildOptions
from builder.plan.questions import plan_questions
from builder.spec.settings import Settings


def plan_build(
    options: BuildOptions, engines: Sequence[Engine], settings: Settings, rights: TrainingRights
) -> list[ConfigPlan]:
    """Make a plan for each config that the options ask for, in the order of the dataset."""
    if options.line is not None:
        as_channel(options.line)
    actions = options.only or "actions" in (options.configs or ("actions",))
    plans = [plan_actions(options, engines, settings, rights)] if actions else []
    plans += plan_questions(options, engines, seed=settings.seed)
    return [on_line(plan, options.line, engines) for plan in plans] if options.line else plans
