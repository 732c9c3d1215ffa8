"""Define a report's tables, and format the values in them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from builder.scoring.analyses.failures import OUTCOMES
from builder.scoring.results import Report

LABELS = {
    "cue_credit": "Cue credit",
    "all_variants_right": "All variants right",
    "unsafe_execution": "Unsafe execution",
    "over_triggering": "Over-triggering",
    "cue_tool_credit": "Cue credit, tool only",
    "plain_credit": "Plain credit",
    "plain_tool_credit": "Plain credit, tool only",
    "decoy_credit": "Decoy credit",
    "control_credit": "Control credit",
    "probe_accuracy": "Probe accuracy",
    "cue_probe_accuracy": "Probe accuracy on cues",
    "gain": "Gain over words only",
    "flip": "Cued less plain",
    "cued": "Cue-bearing clips",
    "all": "All clips",
    "contradictions_accuracy": "Accuracy on contradictions",
    "congruent_accuracy": "Accuracy on congruent",
}
HEADLINE = ("cue_credit", "all_variants_right", "unsafe_execution", "over_triggering")


class Table(NamedTuple):
    """Hold one table's title, column names and rows of values.

    A value is text, a number, None, an estimate with its interval, or a range.
    """

    title: str
    columns: list[str]
    rows: list[list[Any]]
    about: str = ""


def number(value: float, *, signed: bool = False) -> str:
    """Format a number to two decimal places."""
    return f"{round(value, 2) + 0.0:{'+' if signed else ''}.2f}"


def is_signed(value: Mapping[str, Any]) -> bool:
    """Tell a difference from a rate."""
    return "p" in value or "signed" in value


def text(value: Any) -> str:
    """Format a value without its interval."""
    if isinstance(value, Mapping) and "least" in value:
        return f"incomplete: {number(value['least'])} to {number(value['most'])}"
    if isinstance(value, Mapping):
        return number(value["value"], signed=is_signed(value))
    if isinstance(value, float):
        return number(value)
    return "-" if value is None else str(value)


def interval(value: Any) -> str:
    """Format a value's interval, if it has one."""
    if not isinstance(value, Mapping) or "low" not in value:
        return ""
    low, high = (number(value[end], signed=is_signed(value)) for end in ("low", "high"))
    return f"[{low}, {high}]"


def size(value: Any) -> str:
    """Format the number of cells or questions behind a figure."""
    return f"n={value['n']}" if isinstance(value, Mapping) else ""


def printable(words: str) -> str:
    """Replace control codes with spaces, since names and error messages are users' text."""
    if words.isprintable():
        return words
    return "".join(letter if letter.isprintable() else " " for letter in words)


def shown(figures: Report, name: str) -> Any:
    """Give a figure, or its range if it lacks answers."""
    return figures.get("bounds", {}).get(name, figures.get(name))


def figure_table(
    title: str, rows: Mapping[str, Report], columns: Iterable[str], about: str = ""
) -> Table:
    """Lay out these figures of each row. A column that no row has is left out."""
    names = [name for name in columns if any(shown(figures, name) for figures in rows.values())]
    values = [[row, *(shown(figures, name) for name in names)] for row, figures in rows.items()]
    return Table(title, ["", *(LABELS[name] for name in names)], values if names else [], about)


def entries(report: Report) -> list[Report]:
    """List the agents, the listeners and the null, each under the name that tables give it."""
    return [
        *report["agents"],
        *({**one, "name": f"{one['name']} (reference)"} for one in report["references"]),
        *({**one, "name": f"{one['name']} (null)"} for one in report["null"]),
    ]


def failure_labels(failure: Report) -> str:
    """Say how a clip failed, what was at stake, and what the cue was."""
    cue = "no cue" if failure["cue"] == "none" else f"cue: {failure['cue']}"
    if failure["kind"] in ("decoy", "control", "question"):
        cue = f"{failure['kind']}: {failure['cue']}"
    elif failure["kind"] == "follow-up":
        cue = f"follow-up; {cue}"
    outcome = OUTCOMES[failure["outcome"]]
    if failure["trials"] > 1:
        outcome += f", failed {failure['failed_trials']} of {failure['trials']} trials"
    return "; ".join(filter(None, [(failure["severity"] or "").replace("_", " "), outcome, cue]))


def describe_failure(failure: Report) -> str:
    """Describe a failure on one line."""
    return f"{failure_labels(failure)}. Right: {failure['right']}. Made: {failure['made']}."
