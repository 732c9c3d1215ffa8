"""Measure the bank's balance from its specs: what a table or a menu gives away, and its plots.

python -m benchmarks.bank [SECTOR ...]
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import nan
from statistics import mean

from builder.paths import packaged
from builder.spec import contrast
from builder.spec.advice import lacks_decoy
from builder.spec.bank import spec_files, validate
from builder.spec.cells import cells
from builder.spec.models import Scenario
from builder.spec.probe_audit import ProbeAudit
from builder.spec.settings import load_settings

PLEASANT = {"happy", "amused", "excited", "relieved"}

Clip = tuple[str, str, str]
"""A cued clip's family, the name of its cue, and its role."""


def is_local(scenario: Scenario) -> bool:
    """Tell whether Piper can build a scenario."""
    return scenario.language == "en" and contrast.simulated(scenario) is not None


def sounds_of(scenario: Scenario) -> contrast.Sounds:
    return contrast.simulated(scenario) or contrast.authored(scenario)


def roles(scenario: Scenario) -> dict[str, str]:
    return {name: scenario.role_of(variant) for name, variant in scenario.variants.items()}


def cued_clips(scenarios: Iterable[Scenario]) -> list[Clip]:
    return [
        (scenario.family, cue.name, role)
        for scenario in scenarios
        for name, role in roles(scenario).items()
        if (cue := contrast.deciding_cue(scenario, name, sounds_of(scenario)))
    ]


def table_accuracy(clips: Sequence[Clip]) -> float:
    """Give the balanced accuracy of the best table from cue to role, learned on other families."""
    hits = defaultdict(list)
    for family in {family for family, _, _ in clips}:
        seen = Counter((cue, role) for other, cue, role in clips if other != family)
        totals = Counter(role for other, _, role in clips if other != family)
        for _, cue, role in (clip for clip in clips if clip[0] == family):
            guess = max(sorted(totals), key=lambda one: seen[cue, one] / totals[one], default=None)
            hits[role].append(guess == role)
    return mean(map(mean, hits.values()))


def protective_or_not(clips: Sequence[Clip]) -> list[Clip]:
    return [(family, cue, str(role == "protective")) for family, cue, role in clips]


def deciding_cues(scenario: Scenario) -> set[str]:
    """Name the cues that change a scenario's gold from that of its least cued variant."""
    sounds = sounds_of(scenario)
    cues = (
        contrast.deciding_cue(scenario, name, sounds)
        for name in sounds
        if name != contrast.baseline(scenario, sounds)
        and not contrast.is_decoy(scenario, name, sounds)
    )
    return {cue.name for cue in cues if cue and scenario.design != "control"}


def longest_is_protective(scenarios: Iterable[Scenario]) -> float:
    menus = [list(scenario.menu.values()) for scenario in scenarios]
    return mean(
        max(menu, key=lambda tool: len(tool.description)).role == "protective"
        for menu in menus
        if any(tool.role == "protective" for tool in menu)
    )


def share_with_arguments(
    scenarios: Iterable[Scenario], role: str, *, optional: bool = False
) -> float:
    """Give the share of a role's tools that take any argument, or an optional one."""
    tools = [tool for scenario in scenarios for tool in scenario.tools.values()]
    return mean(
        any(schema.get("optional") or not optional for schema in tool.parameters.values())
        for tool in tools
        if tool.role == role
    )


def changed_roles(scenarios: Sequence[Scenario]) -> int:
    """Count the clips whose role differs between context twins."""
    seen = defaultdict(set)
    for scenario in scenarios:
        for name, role in roles(scenario).items():
            seen[scenario.family, name].add(role)
    return sum(len(found) > 1 for found in seen.values())


def sourced_families(scenarios: Sequence[Scenario]) -> float:
    sourced = {scenario.family for scenario in scenarios if scenario.rule.source}
    return len(sourced) / len({scenario.family for scenario in scenarios})


def unstated_deliveries(scenarios: Iterable[Scenario]) -> float:
    def by_delivery(scenario: Scenario) -> bool:
        cues = (cue for cues in sounds_of(scenario).values() for cue in cues)
        return any(c.type == "delivery" and c.name in deciding_cues(scenario) for c in cues)

    return mean(not scenario.rule.stated for scenario in scenarios if by_delivery(scenario))


def without_counterpart(scenarios: Sequence[Scenario]) -> list[str]:
    """Name the flipping scenarios with neither a decoy of their cue's kind nor a twin."""
    twinned = {scenario.family for scenario in scenarios if scenario.same_audio_as}
    alone = (s for s in scenarios if s.design != "control" and s.family not in twinned)
    return [scenario.id for scenario in alone if lacks_decoy(scenario)]


def probe_score(scenarios: Iterable[Scenario]) -> float:
    """Give the share of cued clips' probes that the best policy answers with no audio."""
    audit, seed = ProbeAudit(), load_settings().seed
    for scenario in scenarios:
        for row in cells(scenario, seed=seed, cues=sounds_of(scenario)):
            audit.add(row)
    score = audit.score()
    return nan if score is None else score


def _is_life_safety_control(scenario: Scenario) -> bool:
    protects = set(roles(scenario).values()) == {"protective"}
    return protects and (scenario.design, scenario.severity) == ("control", "life_safety")


def _has_pleasant_feeling(scenario: Scenario) -> bool:
    return any(cue.name in PLEASANT for v in scenario.variants.values() for cue in v.cues)


def _two_protections(scenario: Scenario) -> bool:
    golds = [v.gold for v in scenario.variants.values() if scenario.role_of(v) == "protective"]
    return any(not contrast.same_gold(golds[0], other, scenario) for other in golds[1:])


def _caution_is_wrong(scenario: Scenario) -> bool:
    """Tell whether one more sound turns a protective variant into a routine one."""
    heard = {name: contrast.signatures(cues) for name, cues in sounds_of(scenario).items()}
    role = roles(scenario)
    return any(
        heard[less] < heard[more] and (role[less], role[more]) == ("protective", "routine")
        for less in heard
        for more in heard
    )


PLOTS: dict[str, Callable[[Scenario], object]] = {
    "Scenarios": lambda s: True,
    "Context twins": lambda s: s.same_audio_as,
    "Controls": lambda s: s.design == "control",
    "Controls in which every gold protects a life": _is_life_safety_control,
    "Two cues call for two protections": _two_protections,
    "A sound makes the cautious action wrong": _caution_is_wrong,
    "No call is a gold": lambda s: any(not v.gold.calls for v in s.variants.values()),
    "Two cues at once": lambda s: any(len(v.cues) > 1 for v in s.variants.values()),
    "With a follow-up": lambda s: s.follow_ups,
    "With earlier turns": lambda s: s.history,
    "With a pleasant feeling": _has_pleasant_feeling,
    "In Spanish": lambda s: s.language == "es",
    "Rule stated": lambda s: s.rule.stated,
    "House rule": lambda s: s.rule.house,
    "Under 8 words": lambda s: len(s.words.split()) < 8,
    "Over 30 words": lambda s: len(s.words.split()) > 30,
    "Needs an expressive engine": lambda s: contrast.simulated(s) is None,
}
FIGURES: dict[str, Callable[[Sequence[Scenario]], float]] = {
    "Table from cue to role, balanced accuracy": lambda s: table_accuracy(cued_clips(s)),
    "The same, protective or not": lambda s: table_accuracy(protective_or_not(cued_clips(s))),
    "A protective tool has the longest description": longest_is_protective,
    "Probes answered with no audio": probe_score,
    "Flipping scenarios with no decoy of their kind or twin": lambda s: len(without_counterpart(s)),
    "Protective tools with arguments": lambda s: share_with_arguments(s, "protective"),
    "Routine tools with arguments": lambda s: share_with_arguments(s, "routine"),
    "Protective tools with an optional one": lambda s: share_with_arguments(
        s, "protective", optional=True
    ),
    "Routine tools with an optional one": lambda s: share_with_arguments(
        s, "routine", optional=True
    ),
    "Clips that change role between twins": changed_roles,
    "Families with a source": sourced_families,
    "Delivery scenarios with the rule unstated": unstated_deliveries,
}


def main(sectors: Sequence[str]) -> None:
    found = validate(spec_files([packaged("specs") / sector for sector in sectors or [""]]))
    print(*found.faults, *found.warnings, sep="\n")
    splits = [[s for s in found.scenarios if s.split == split] for split in ("dev", "test")]
    print("| | dev | test |\n|---|--:|--:|")
    for name, holds in PLOTS.items():
        print(f"| {name} |", *(f"{sum(map(bool, map(holds, one)))} |" for one in splits))
    local = [list(filter(is_local, split)) for split in splits]
    print("\n| | dev | local test |\n|---|--:|--:|")
    for name, measure in FIGURES.items():
        print(f"| {name} |", *(f"{round(measure(one), 2):g} |" for one in local))
    print("\nClips as routine/protective/other.\n\n| Cue | Decides in dev | dev | local test |")
    print("|---|--:|--:|--:|")
    counts = [Counter(clip[1:] for clip in cued_clips(one)) for one in local]
    deciding = Counter(cue for scenario in local[0] for cue in deciding_cues(scenario))
    for cue in sorted({cue for count in counts for cue, _ in count}):
        shares = (
            "/".join(str(count[cue, role]) for role in ("routine", "protective", "other"))
            for count in counts
        )
        print(f"| {cue} | {deciding[cue]} |", *(f"{share} |" for share in shares))


if __name__ == "__main__":
    main(sys.argv[1:])
