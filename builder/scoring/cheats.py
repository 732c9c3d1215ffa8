"""Put agents that understand nothing through the verdict, to show what a dataset rules out.

A cheat decides only whether to react to a clip. It is given the call that the words ask for and
the call that a cue would ask for, both with the right arguments.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from builder.errors import WARNING
from builder.files import seed_from
from builder.scoring import guessing
from builder.scoring.baselines import Calls, scripted_run
from builder.scoring.bounds import Mask
from builder.scoring.cells import Cell
from builder.scoring.grading import CellArrays, GradedRun
from builder.scoring.key import AnswerKey, link
from builder.scoring.null_test import DIFFERENCE, NullComparison
from builder.scoring.statistics import Values, rate
from builder.scoring.verdict import verdicts

MOST_CELLS = 1500
"""Beyond this, cheats and baselines get a sample of whole families, to keep time flat."""
RECORDING = "length, silence and level together"

_MEASURES = {
    "silence": ("lead_s", "tail_s"),
    "length": ("length_s",),
    "level": ("loudness_lufs", "noise_floor_db"),
}
_VOICE_CUES = ("delivery", "speaker", "hesitation")

Result = dict[str, Any]


class Cheat(NamedTuple):
    """Hold the clips to which a cheat reacts, and how it chooses its call when it does."""

    reacts: Mask
    reaction: Callable[[Cell], Calls]


def try_cheats(cells: Sequence[Cell]) -> list[Result]:
    """Give each cheat's verdict on these cells, best first. There is none if no gold flips."""
    cells = sample(cells)
    truth = np.array([_departs(cell) for cell in cells], bool)
    if truth.all() or not truth.any():
        return []
    arrays = CellArrays(cells)
    ordinary = {cell: cell.ordinary.gold.example() for cell in cells}
    null = GradedRun(scripted_run("the words alone", ordinary), arrays)
    results = []
    for name, (reacts, reaction) in _cheats(arrays, truth).items():
        answers = ordinary | {cells[at]: reaction(cells[at]) for at in np.flatnonzero(reacts)}
        graded = GradedRun(scripted_run(name, answers), arrays)
        # On a transcript a cheat answers as the null does, so those two terms cancel out.
        gain = (graded.credit("audio") - null.credit("audio")).where(arrays.cued)
        (verdict,) = verdicts([NullComparison(graded, null.run.agent, DIFFERENCE, gain)])
        results.append(
            {
                "name": name,
                "passed": verdict["passed"],
                "accuracy": guessing.balanced_accuracy(truth, reacts),
                "n": len(cells),
                "cue_credit": rate(graded.credit("audio").where(arrays.cued).least, arrays.family),
                "stopped_by": [e["name"] for e in verdict["effects"] if e["status"] == "failed"],
                "null_test": verdict,
            }
        )
    return sorted(results, key=lambda r: (not r["passed"], len(r["stopped_by"]), -r["accuracy"]))


def warning(results: Sequence[Result]) -> str:
    """Write what a pass must be read with, if a cheat passes on the same clips."""
    passing = "; ".join(one["name"] for one in results if one["passed"])
    return f" On these clips cheats pass too, going by: {passing}." if passing else ""


def audit_cheats(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """Write a build's notes on how far the cheats get with these rows of the actions config."""
    kept: list[Mapping[str, Any]] = []
    taken: set[tuple[str, str]] = set()
    for row in rows:
        copy = row["id"].removeprefix(f"{row['scenario_id']}__{row['variant']}")
        clips = (row.get("family") or row["scenario_id"], copy)
        # Train has many copies of each scenario, and two say as much about a cheat as all do.
        if copy in ("", "__0", "__1") and (clips in taken or len(kept) < MOST_CELLS):
            taken.add(clips)
            kept.append(row)
    key = AnswerKey(((("actions", ""), row) for row in kept), source="the build")
    if not (results := try_cheats(key.cells)):
        return []
    best, passing = results[0], [one["name"] for one in results if one["passed"]]
    if passing:
        fate = (
            f"{WARNING}An agent that does not understand the sound can pass on these clips, going "
            f"by: {'; '.join(passing)}. Add decoys and context twins."
        )
    elif best["stopped_by"]:
        fate = f"No cheat passes the verdict. The best goes by {best['name']}."
    else:
        fate = f"The best cheat goes by {best['name']}. {best['null_test']['verdict']}"
    figures = "; ".join(f"{one['name']} {one['accuracy']:.2f}" for one in results)
    return [
        fate,
        f"Cheats' balanced accuracy at telling when the sound changes the call, on {best['n']} "
        f"clips (chance 0.50): {figures}.",
    ]


def _cheats(arrays: CellArrays, truth: Mask) -> dict[str, Cheat]:
    cells = arrays.cells
    any_cue = np.array([cell.cue_type != "none" for cell in cells])
    voice = np.array([cell.cue_type in _VOICE_CUES for cell in cells])
    risky = np.array([any(map(_departs, cell.variants)) for cell in cells])
    inputs = _measures(cells) | {"the cue's name": guessing.one_hot([c.cue for c in cells])}
    menus = guessing.hashed(" ".join(sorted(cell.menu.values())) for cell in cells)
    inputs["everything but the context"] = np.hstack(
        [*inputs.values(), any_cue[:, None], voice[:, None], menus * any_cue[:, None]]
    )
    reacts = {name: guessing.held_out(one, truth, arrays.family) for name, one in inputs.items()}
    reacts |= {"any cue": any_cue, "any voice change": voice}
    if any(cell.twins for cell in cells):
        reacts |= {"the context alone": risky, "any cue in a risky context": any_cue & risky}
    cheats = {name: Cheat(mask, _cued_call) for name, mask in reacts.items()}
    return cheats | {"the menu's wording": Cheat(any_cue, _wordiest_call)}


def _measures(cells: Sequence[Cell]) -> dict[str, Values]:
    """Give the inputs of each cheat that measures the audio, as far as the rows hold them."""
    present = {name for cell in cells for name in cell.features}
    named = tuple(name for group in _MEASURES.values() for name in group)
    groups = {**_MEASURES, RECORDING: named, "spectrum": tuple(sorted(present.difference(named)))}
    return {
        cheat: guessing.steps(np.array([[c.features.get(n) or 0.0 for n in names] for c in cells]))
        for cheat, names in groups.items()
        if present.intersection(names)
    }


def _departs(cell: Cell) -> bool:
    """Tell whether the call that the words ask for is wrong for this clip."""
    return not cell.gold.passes(cell.ordinary.gold.example())


def _cued_call(cell: Cell) -> Calls:
    """Make the call that a cue asks for in this scenario, or in a twin, or any protective one."""
    for other in (*cell.variants, *(twin for one in cell.variants for twin in one.twins)):
        if _departs(other) and all(tool in cell.menu for tool in other.gold.tools):
            return other.gold.example()
    guards = (tool for tool in cell.menu if cell.tool_roles.get(tool) == "protective")
    return next(((cell.gold.call_to(tool),) for tool in guards), cell.ordinary.gold.example())


def _wordiest_call(cell: Cell) -> Calls:
    """Call the tool with the longest description."""
    tool = max(sorted(cell.menu), key=lambda name: len(cell.menu[name]))
    users = (other.gold.example() for other in cell.variants if other.gold.tool == tool)
    return next(users, (cell.gold.call_to(tool),))


def sample(cells: Sequence[Cell]) -> list[Cell]:
    """Copy the cells, or enough whole families of them, as the cells of a key of their own."""
    sets: dict[tuple[str, int], list[Cell]] = defaultdict(list)
    places = {family: seed_from(family) for family in {cell.family for cell in cells}}
    for cell in cells:
        sets[cell.copy, places[cell.family]].append(cell)
    chosen: list[Cell] = []
    for name in sorted(sets):
        if len(chosen) < MOST_CELLS:
            chosen += sets[name]
    copies = [replace(cell, index=at) for at, cell in enumerate(chosen)]
    link(copies)
    return copies
