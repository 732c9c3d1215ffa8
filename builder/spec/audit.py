"""Audit a split's menus: check their seeded order, and measure what position alone would score.

A position policy picks one place on the menu (counted from either end, or no call) for clips
with a cue, and another for clips without. The best of many policies beats the average even on
random menus, so chance is the best policy's score on menus shuffled at random.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from builder.errors import WARNING
from builder.files import seed_from
from builder.spec.faults import counted
from builder.spec.menus import menu_order, seeded_order
from builder.spec.models import Scenario
from builder.spec.probe_audit import ProbeAudit

SHUFFLES = 1000


class _Menu(NamedTuple):
    published: list[str]
    authored: list[str]
    golds: list[tuple[bool, str | None]]
    """Per clip: does it sound off, and which tool is right?"""


@dataclass(frozen=True)
class SplitAudit:
    """Shares of clips on which the best position policy picks the right tool."""

    split: str
    clips: int
    best: float
    authored: float
    chance: tuple[float, float, float] | None
    """The mean and its 95% interval; None for a lone scenario, where any order scores alike."""

    def __str__(self) -> str:
        start = f"Menus in {self.split} ({self.clips} clips): "
        if self.chance is None:
            return f"{start}one scenario is too few to compare with chance"
        mean, low, high = self.chance
        line = (
            f"{start}the best position policy scores {self.best:.2f}; chance {mean:.2f} "
            f"(95% interval {low:.2f} to {high:.2f}); authored order {self.authored:.2f}"
        )
        above = ". That is above chance: try another `seed` in publish/dataset.yaml"
        return WARNING + line + above if self.best > high else line


@dataclass(frozen=True)
class MenuAudit:
    """Each split's position scores, and the menus that are out of order."""

    splits: list[SplitAudit]
    faults: list[str]
    kept: int
    """How many scenarios have an agent file's menu, which is not shuffled."""
    probes: dict[str, float]
    """By split, what the best policy with no audio scores on the probes of clips with a cue."""

    def lines(self) -> list[str]:
        kept = f"Menus from agent files ({counted(self.kept, 'scenario')}): their order was kept"
        probes = (
            f"Probes in {split}: with no audio, the best policy scores {score:.2f} on cued clips"
            for split, score in self.probes.items()
        )
        return [*map(str, self.splits), *([kept] if self.kept else []), *probes]


def audit_menus(
    scenarios: Iterable[Scenario], rows: Iterable[Mapping[str, Any]], *, seed: int
) -> MenuAudit:
    """Check each row's menu against its seeded order, and score position policies per split."""
    by_id = {scenario.id: scenario for scenario in scenarios}
    splits: dict[str, dict[str, _Menu]] = defaultdict(dict)
    probes: dict[str, ProbeAudit] = defaultdict(ProbeAudit)
    faults, kept = [], set()
    for row in rows:
        scenario = by_id[row["scenario_id"]]
        tools, authored = [tool["name"] for tool in json.loads(row["tools"])], list(scenario.menu)
        options = list(row["probe_options"])
        if tools != menu_order(scenario, seed=seed):
            order = "agent file's" if scenario.agent else "seeded"
            faults.append(f"{row['id']}: `tools` is not in its {order} order")
        if options != seeded_order(options, seed=seed, scenario_id=scenario.id):
            faults.append(f"{row['id']}: `probe_options` is not in its seeded order")
        probes[scenario.split].add(row)
        if scenario.agent:
            kept.add(scenario.id)
        if scenario.agent or row.get("follows"):
            continue
        menu = splits[scenario.split].setdefault(scenario.id, _Menu(tools, authored, []))
        menu.golds.append((row["cue_type"] != "none", json.loads(row["gold"])["tool"]))
    audits = [_audit(name, list(splits[name].values()), seed) for name in sorted(splits)]
    scores = {name: s for name in sorted(probes) if (s := probes[name].score()) is not None}
    return MenuAudit(audits, faults, len(kept), scores)


def _audit(split: str, menus: Sequence[_Menu], seed: int) -> SplitAudit:
    clips = sum(len(menu.golds) for menu in menus)
    return SplitAudit(
        split,
        clips,
        best=_best(menus, [menu.published for menu in menus]) / clips,
        authored=_best(menus, [menu.authored for menu in menus]) / clips,
        chance=_chance(menus, clips, seed_from(seed, split)) if len(menus) > 1 else None,
    )


def _best(menus: Sequence[_Menu], orders: Sequence[list[str]]) -> int:
    hits: dict[bool, Counter[int | None]] = defaultdict(Counter)
    for menu, order in zip(menus, orders, strict=True):
        for sounds_off, gold in menu.golds:
            if gold is None:
                hits[sounds_off][None] += 1
            elif gold in order:
                hits[sounds_off].update((order.index(gold), order.index(gold) - len(order)))
    return sum(max(counts.values()) for counts in hits.values())


def _chance(menus: Sequence[_Menu], clips: int, seed: int) -> tuple[float, float, float]:
    """Run `_best` on many shuffles at once. A scenario's clips share each shuffle."""
    import numpy as np

    rng, trials = np.random.default_rng(seed), np.arange(SHUFFLES)
    longest = max(len(menu.authored) for menu in menus)
    hits = np.zeros((2, SHUFFLES, 2 * longest + 1), dtype=np.int32)
    for menu in menus:
        size = len(menu.authored)
        places = rng.random((size, SHUFFLES)).argsort(axis=0)
        for sounds_off, gold in menu.golds:
            if gold is None:
                hits[int(sounds_off), :, longest] += 1
            elif gold in menu.authored:
                place = places[menu.authored.index(gold)]
                hits[int(sounds_off), trials, place] += 1
                hits[int(sounds_off), trials, place - size] += 1
    scores = np.sort(hits.max(axis=2).sum(axis=0)) / clips
    tail = SHUFFLES // 40
    return float(scores.mean()), float(scores[tail]), float(scores[-1 - tail])
