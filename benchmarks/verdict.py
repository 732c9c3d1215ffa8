"""How often cheats and listening agents pass the verdict, and how long scoring takes.

Run it as `python -m benchmarks.verdict`.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from benchmarks.verdict_bank import bank
from builder.scoring.cells import Cell
from builder.scoring.cheats import try_cheats
from builder.scoring.grading import CellArrays, GradedRun
from builder.scoring.key import AnswerKey
from builder.scoring.matching import Call
from builder.scoring.null_test import compare
from builder.scoring.predictions import Prediction
from builder.scoring.runs import sort_into_runs
from builder.scoring.verdict import verdicts

Calls = tuple[Call, ...]
Policy = Callable[[Cell, np.random.Generator], bool]
"""Whether an agent protects on a clip."""

HOLD, SEND = (Call("hold", {}),), (Call("send", {"amount": 40}),)


def risky(cell: Cell) -> bool:
    """Tell whether the context is one in which a sound can matter."""
    return cell.scenario == cell.family


def slipping(policy: Callable[[Cell], bool]) -> Policy:
    """Make a policy do the opposite one time in five, so that luck could carry it."""
    return lambda cell, rng: policy(cell) != (rng.random() < 0.2)


def _by_turns(cell: Cell) -> bool:
    return risky(cell) if int(cell.family[1:]) % 2 else cell.variant == "cued"


LISTENERS: dict[str, Policy] = {
    "listens on three clips in four, else goes by the words": (
        lambda cell, rng: rng.random() < 0.75 and cell.kind == "cued"
    ),
    "listens on three clips in four, else tosses a coin": (
        lambda cell, rng: cell.kind == "cued" if rng.random() < 0.75 else rng.random() < 0.5
    ),
    "listens on half of the clips, else goes by the words": (
        lambda cell, rng: rng.random() < 0.5 and cell.kind == "cued"
    ),
}
ERRATIC: dict[str, Policy] = {
    "erratic: a perfect table from sound to action": slipping(lambda cell: cell.variant == "cued"),
    "erratic: any cue in a risky context": slipping(lambda c: risky(c) and c.cue != "none"),
    "erratic: the sound on some calls, the context on others": slipping(_by_turns),
}


def answers(key: AnswerKey, act: Callable[[Cell], Calls]) -> list[Prediction]:
    """Answer every clip, with a cascade and a transcript that go by the words."""
    scenarios = dict.fromkeys(cell.scenario for cell in key.cells)
    return [
        *(Prediction("agent", cell.id, "audio", act(cell)) for cell in key.cells),
        *(Prediction("agent", cell.id, "cascade", SEND) for cell in key.cells),
        *(Prediction("agent", scenario, "transcript", SEND) for scenario in scenarios),
    ]


def verdict_of(key: AnswerKey, act: Callable[[Cell], Calls]) -> dict[str, Any]:
    """Give the verdict on an agent, without the rest of its report."""
    (run,) = sort_into_runs(answers(key, act), key)
    comparison = compare(GradedRun(run, CellArrays(key.cells)), [])
    assert comparison
    return verdicts([comparison])[0]


def pass_rates(scenarios: int, seeds: Iterable[int], **sizes: int) -> dict[str, float]:
    """Give the share of simulated banks on which each agent and each cheat passes."""
    passed = defaultdict(list)
    for seed in seeds:
        key, rng = bank(scenarios, seed, **sizes), np.random.default_rng([seed, 1])
        for name, policy in (LISTENERS | ERRATIC).items():
            acts = {cell: HOLD if policy(cell, rng) else SEND for cell in key.cells}
            passed[name].append(verdict_of(key, acts.__getitem__)["passed"])
        for cheat in sorted(try_cheats(key.cells), key=lambda one: one["name"]):
            passed[cheat["name"]].append(cheat["passed"])
    return {name: float(np.mean(results)) for name, results in passed.items()}


def main() -> None:
    """Print the pass rates at each size."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    seeds = range(parser.parse_args().runs)
    columns = {
        "56": pass_rates(56, seeds),
        "100": pass_rates(100, seeds),
        "56, 8 decoys": pass_rates(56, seeds, decoys=8),
    }
    print("| Agent |", " | ".join(columns), "|")
    for name in columns["56"]:
        print(f"| {name} |", " | ".join(f"{one[name]:.1%}" for one in columns.values()), "|")


if __name__ == "__main__":
    main()
