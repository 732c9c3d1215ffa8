"""Write a report as JUnit XML, with a test case for each clip and each requirement."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from builder.files import write_atomic
from builder.scoring.report.layout import describe_failure, printable
from builder.scoring.requirements import tested_agents
from builder.scoring.results import Report


class Case(NamedTuple):
    """Hold one test case. Its `fault` is `failure`, `error`, or nothing if it passed."""

    group: str
    name: str
    fault: str = ""
    message: str = ""


def write_junit(report: Report, path: Path) -> None:
    """Write a suite for each agent's answers to the audio, and one for the requirements."""
    suites = {agent["name"]: _clips(report, agent) for agent in tested_agents(report)}
    write_suites(report.get("name") or "voxflip", suites, report.get("requirements", ()), path)


def write_suites(
    title: str, suites: Mapping[str, Iterable[Case]], requirements: Iterable[Report], path: Path
) -> None:
    """Write these suites. XML cannot hold control codes, so they become spaces."""
    limits = [
        Case(one["agent"], one["requirement"], "" if one["met"] else "failure", one["reason"])
        for one in requirements
    ]
    root = ElementTree.Element("testsuites", name=printable(title))
    for name, cases in [*suites.items(), *([("requirements", limits)] if limits else [])]:
        suite = ElementTree.SubElement(root, "testsuite", name=printable(name))
        for case in cases:
            names = {"classname": printable(case.group), "name": printable(case.name)}
            element = ElementTree.SubElement(suite, "testcase", names)
            if case.fault:
                message = printable(case.message)
                ElementTree.SubElement(element, case.fault, message=message).text = message
    for element in (root, *root):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(count, str(sum(1 for _ in element.iter(tag))))
    ElementTree.indent(root)
    write_atomic(path, ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def _clips(report: Report, agent: Report) -> Iterator[Case]:
    def place(clip: Report) -> tuple[str, str]:
        return f"{agent['name']}.{clip['config']}.{clip['split']}", clip["id"]

    failed = {place(one): one for one in agent["failures"]}
    absent = {place(one): one for one in agent["unanswered"]}
    own = (c for c in report["cells"] if c["agent"] == agent["name"] and c["condition"] == "audio")
    for cell in (*own, *(agent["follow_ups"] or {}).get("clips", ())):
        if failure := failed.get(place(cell)):
            yield Case(*place(cell), "failure", describe_failure(failure))
        elif unanswered := absent.get(place(cell)):
            yield Case(*place(cell), "error", unanswered["reason"])
        else:
            yield Case(*place(cell))
