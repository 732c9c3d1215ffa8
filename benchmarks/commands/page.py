"""Start `voxflip review`, and time the requests that its page makes."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.commands.inputs import Inputs
from benchmarks.commands.jobs import VOXFLIP, Timing
from benchmarks.timing import Cost

_REPEATS = 10


class _Server:
    """Send requests to a server that has just been started, and read what it has spent."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._status = Path("/proc", str(process.pid))
        self._open = build_opener(ProxyHandler({})).open
        started, line = time.perf_counter(), process.stdout.readline()
        self._url = re.search(r"http://\S+", line)[0]
        self.start = Cost(time.perf_counter() - started, self._peak_mb(), line, self._cpu_s())

    def get(self, path: str, body: object = None) -> Any:
        """Ask for a path, with a POST if there is a body."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Origin": self._url.rstrip("/")}
        with self._open(Request(self._url + path, data, headers)) as response:
            is_json = response.headers.get_content_type() == "application/json"
            return json.load(response) if is_json else response.read()

    def cost(self, step: Callable[[], object]) -> Cost:
        """Take a step once to warm up, and give the mean cost of taking it again."""
        step()
        started, before_s = time.perf_counter(), self._cpu_s()
        for _ in range(_REPEATS):
            step()
        seconds, cpu_s = time.perf_counter() - started, self._cpu_s() - before_s
        return Cost(seconds / _REPEATS, self._peak_mb(), "", cpu_s / _REPEATS)

    def _cpu_s(self) -> float:
        user, system = (self._status / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def _peak_mb(self) -> float:
        return int(re.search(r"VmHWM:\s*(\d+)", (self._status / "status").read_text())[1]) / 1024


def review(inputs: Inputs, times: int, folder: Path) -> Iterator[Timing]:
    """Browse and rate. Most clips are cut short, but those that are shown are whole."""
    size = 1000 * times
    dataset = inputs.dataset("actions", "dev", size, whole=100)
    command = (VOXFLIP, "review", "--dataset", dataset, "--port", "0")
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = _Server(process)
            yield Timing("`review`, starting", size, server.start)
            keys = (one["key"] for one in server.get("api/sets"))
            rater = server.get("api/raters", {})["rater"]
            steps = {
                "listing the scenarios": partial(server.get, "api/sets"),
                "showing a scenario": lambda: _show(server, next(keys)),
                "rating a clip": partial(_rate, server, rater),
                "the study's progress": partial(server.get, "api/study"),
            }
            for name, step in steps.items():
                yield Timing(f"`review`, {name}", size, server.cost(step))
        finally:
            process.terminate()


def _show(server: _Server, key: str) -> None:
    for clip in server.get(f"api/sets/{key}")["clips"]:
        server.get(f"api/pictures/{clip['audio']['path']}")
        server.get(f"clips/{clip['audio']['path']}")


def _rate(server: _Server, rater: str) -> None:
    trial = f"api/trials/{server.get('api/trials', {'rater': rater})['token']}"
    server.get(f"{trial}/audio")
    probe = server.get(f"{trial}/action", {"tool": None})["probe"]
    server.get(f"{trial}/answer", {"option": probe["options"][0]})
