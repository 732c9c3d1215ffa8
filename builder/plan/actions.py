"""Plan and audit the `actions` config."""

from collections import Counter
from collections.abc import Iterable, Sequence

from builder.engines.base import Engine
from builder.errors import WARNING, VoxflipError
from builder.plan.copies import TrainingRights, copies
from builder.plan.families import Family, families
from builder.plan.jobs import Columns, ConfigPlan, Job
from builder.plan.line import for_line
from builder.plan.options import BuildOptions
from builder.plan.scenarios import cast
from builder.spec.audit import audit_menus
from builder.spec.bank import load_bank, specs_dir
from builder.spec.faults import counted
from builder.spec.models import Scenario
from builder.spec.settings import Settings

_SOURCES = {"dev": ("dev",), "test": ("test",), "train": ("dev", "train")}
"""The splits of the scenarios that each split is made from."""


def plan_actions(
    options: BuildOptions,
    engines: Sequence[Engine],
    settings: Settings,
    rights: TrainingRights,
) -> ConfigPlan:
    """Cast each scenario of the split, or in train its copies."""
    seed, chosen = settings.seed, _chosen(options)
    scenarios = [scenario for family in chosen for scenario in family]
    jobs: list[Job] = []
    unit = "copies" if options.split == "train" else "scenarios"
    if options.split != "train" and len(scenarios) > len(chosen):
        unit = "scenarios, with their context twins,"
    notes: list[str] = []

    def audit(rows: Iterable[Columns]) -> list[str]:
        return [*notes, *audit_actions(scenarios, rows, seed=seed)]

    plan = ConfigPlan("actions", jobs, audit, unit=unit)
    dropped = 0
    for family in chosen:
        kept = for_line(family, options.line) if options.line else family
        made = kept if isinstance(kept, str) else _jobs(kept, options, engines, seed, rights)
        if isinstance(made, str):
            plan.left_out |= dict.fromkeys((scenario.id for scenario in family), made)
        else:
            jobs += made
            dropped += kept != family
    if dropped:
        notes.append(
            f"{WARNING}Decoys that are only a phone line were left out of "
            f"{counted(dropped, 'scenario')}."
        )
    return plan


def _jobs(
    family: Family,
    options: BuildOptions,
    engines: Sequence[Engine],
    seed: int,
    rights: TrainingRights,
) -> Sequence[Job] | str:
    owner, *twins = family
    if options.split == "train":
        count, on_line = options.copies or 1, options.line is not None
        return copies(
            owner, engines, count=count, seed=seed, rights=rights, twins=twins, on_line=on_line
        )
    job = cast(owner, engines, seed=seed, twins=twins)
    return job if isinstance(job, str) else [job]


def _chosen(options: BuildOptions) -> list[Family]:
    """Choose whole families, each by its owner's split, so that no twins are ever parted."""
    folder, sources = specs_dir(options.specs), _SOURCES[options.split]
    bank, only = load_bank(folder), set(options.only)
    if unknown := only - {scenario.id for scenario in bank}:
        raise VoxflipError(f"there is no scenario `{min(unknown)}` in {folder}")
    chosen = [
        family
        for family in families(bank)
        if (any(one.id in only for one in family) if only else family[0].split in sources)
    ]
    if options.split != "train":
        return chosen
    if held_out := [family[0].id for family in chosen if family[0].split not in sources]:
        raise VoxflipError(f"`{held_out[0]}` is a test scenario, so it has no copies in train")
    return [[one.model_copy(update={"split": "train"}) for one in family] for family in chosen]


def audit_actions(
    scenarios: Sequence[Scenario], rows: Iterable[Columns], *, seed: int
) -> list[str]:
    """Audit the finished rows' menus and voices. Raises if a menu is out of order."""
    voices = Counter[str]()

    def noted(row: Columns) -> Columns:
        voices[row["voice"]] += 1
        return row

    audit = audit_menus(scenarios, map(noted, rows), seed=seed)
    if audit.faults:
        raise VoxflipError("\n".join(audit.faults))
    shares = (f"{voice} {clips / voices.total():.0%}" for voice, clips in sorted(voices.items()))
    return [*audit.lines(), f"Share of clips by voice: {', '.join(shares)}."]
