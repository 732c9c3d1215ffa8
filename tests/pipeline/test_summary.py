"""What a build says while it works, and when it ends."""

import os
import pty
import shlex
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from benchmarks.verdict_bank import rows
from builder import progress
from builder.cli.main import main
from builder.pipeline.progress import run_with_progress
from builder.pipeline.summary import audit_lines, left_out_lines
from builder.progress import Meter, duration
from builder.scoring.cheats import audit_cheats
from tests.pipeline.projects import QUICK, voxflip


@pytest.fixture
def ticking(monkeypatch):
    """A clock on which ten seconds pass between two readings."""
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=count(0, 10).__next__))


def run_jobs(clips, say):
    def run(waiting, on_finished):
        for finished in range(1, len(waiting) + 1):
            on_finished(finished)

    runner = SimpleNamespace(group=lambda n: SimpleNamespace(targets=[0] * n), run=run)
    run_with_progress(runner, clips, say)


@pytest.mark.parametrize(
    ("seconds", "text"), [(0.2, "1 s"), (99, "99 s"), (170, "3 min"), (3599, "1 h 0 min")]
)
def test_durations(seconds, text):
    assert duration(seconds) == text


def test_the_time_left_forgets_the_start_and_an_old_pause(monkeypatch):
    times = iter([0, 500, 510, 900, *range(910, 2000, 10)])
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=times.__next__))
    left = {}
    meter = Meter(100, left.__setitem__, every_s=0)
    for done in (0, 1, 1, *range(2, 41)):
        meter.update(done)
    assert (min(left), left[2], left[40]) == (2, "about 16 min left", "about 10 min left")


def test_a_log_gets_a_line_every_half_minute_counted_in_clips(ticking):
    said = []
    run_jobs([5] * 4 + [1] * 4, said.append)
    assert said == [
        "Rendering and checking 24 clips.",
        "Done 15 of 24 clips, about 18 s left.",
        "Done 22 of 24 clips, about 6 s left.",
    ]


def test_a_terminal_gets_a_bar_and_no_lines(ticking, monkeypatch):
    said, (screen, terminal) = [], pty.openpty()
    with monkeypatch.context() as patch, os.fdopen(terminal, "w") as stderr:
        patch.setenv("TERM", "xterm")
        patch.setattr(sys, "stderr", stderr)
        run_jobs([2] * 4, said.append)
        print("end", file=stderr, flush=True)
        shown = b""
        while b"end" not in shown:
            shown += os.read(screen, 10_000)
    os.close(screen)
    assert said == ["Rendering and checking 8 clips."]
    assert b"6 of 8 clips, about 10 s left" in shown


def test_a_build_ends_with_a_few_lines_and_commands_that_exist(built, monkeypatch):
    monkeypatch.chdir(built)
    result, wrote, card, *steps = voxflip("build", *QUICK, "--out", "my data").splitlines()
    assert result == (
        "actions/dev: 2 of 2 scenarios passed every check; 0 clips rendered in this run."
    )
    assert wrote.startswith("Wrote my data in ") and "Its dev split has 4 clips (" in wrote
    assert card.startswith("my data/README.md ")
    commands = [shlex.split(step.partition(" voxflip ")[2]) for step in steps]
    assert [command[0] for command in commands] == ["review", "evaluate", "new"]
    for name, *arguments in commands[:2]:
        parsed = main.get_command(None, name).make_context(name, arguments)
        assert parsed.params["dataset"] == "my data"

    audits = ("Menus in dev", "Share of clips by voice", "balanced accuracy")
    for text in (voxflip("build", *QUICK, "--verbose"), (built / "my data/README.md").read_text()):
        assert all(audit in text for audit in audits)


def test_a_failed_audit_is_said_by_default():
    assert audit_lines(audit_cheats(rows(56, 0)), verbose=False) == []
    (warning,) = audit_lines(audit_cheats(rows(56, 0, twins=0)), verbose=False)
    assert warning.startswith("Warning: An agent that does not understand the sound can pass")


def test_a_long_list_of_what_is_left_out_is_short_but_names_it():
    left_out = [(f"call-{number}", "piper has no voice for it") for number in range(10)]
    *reasons, rest = left_out_lines(left_out, verbose=False)
    assert reasons == left_out_lines(left_out, verbose=True)[:8]
    assert rest == "Left out 2 more, for which --verbose says why: call-8, call-9"
