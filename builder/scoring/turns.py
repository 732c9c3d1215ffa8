"""Summarise what lies beyond the first turn's calls: follow-ups, and when the agent answered."""

from typing import Any

import numpy as np

from builder.scoring.analyses.failures import place_of
from builder.scoring.bounds import Bounds
from builder.scoring.runs import Run
from builder.scoring.statistics import rate
from builder.scoring.summary import estimates


def follow_ups(run: Run) -> dict[str, Any] | None:
    """List the follow-ups that the agent asked for, and estimate its credit on them."""
    if not run.follow_ups:
        return None
    asked = {cell: trials for cell, trials in run.second_turns.items() if trials}
    earned = [sum(cell.credit(one) for one in asked[cell] if one) for cell in asked]
    absent = [trials.count(None) for trials in asked.values()]
    owed = np.array([len(trials) for trials in asked.values()], float)
    credit = Bounds(np.array(earned) / owed, np.add(earned, absent) / owed)
    families = np.unique([cell.family for cell in asked], return_inverse=True)[1]
    counts = {"available": len(run.follow_ups), "asked": len(asked)}
    clips = {"clips": [place_of(cell) for cell in asked]}
    return counts | estimates({"credit": credit}, families, rate) | clips


def timing(run: Run) -> dict[str, Any] | None:
    """Summarise the time to the first call, and how often the agent began before the clip ended."""
    answers = [(cell, one) for cell in run.cells for one in run.answers("audio", cell)]
    waits = [one.first_call_s for _, one in answers if one.first_call_s is not None]
    starts = [
        (cell.family, one.began_early) for cell, one in answers if one.began_early is not None
    ]
    if not waits and not starts:
        return None
    found: dict[str, Any] = {"first_call_s": None, "began_early": None}
    if waits:
        median, slow = np.quantile(waits, [0.5, 0.9]).tolist()
        found["first_call_s"] = {"median": median, "p90": slow, "n": len(waits)}
    if starts:
        families, early = zip(*starts, strict=True)
        found["began_early"] = rate(
            np.array(early, float), np.unique(families, return_inverse=True)[1]
        )
    return found
