"""Running a command as a user would, and what it cost."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

BIN = Path(sys.executable).parent


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mb: float
    """Of the largest process among the command and its workers."""
    output: str
    cpu_s: float
    """User and system time, the workers' included."""


def run(*command: object, cwd: Path | None = None) -> Cost:
    """Run a command. It may write bytecode, since an installed package has that."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    started = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), cwd=cwd, env=env, stdout=subprocess.PIPE, text=True
    ) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{output}\n{command[0]} failed")
    seconds, cpu_s = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return Cost(seconds, usage.ru_maxrss / 1024, output, cpu_s)
