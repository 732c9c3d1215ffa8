"""Fetching from a loopback Hub, and preparing a model once, whatever cuts that short."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants

from builder import downloads
from builder.downloads import fetch, is_no_room, prepared
from builder.engines import piper
from tests.faults import FAULTS, FINISHED, each_step, room_for, start, wait

REVISION = "ab" * 20
WEIGHTS = bytes(6_000_000)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.command)
        self.send_response(200)
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", '"weights"')
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(WEIGHTS)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VOXFLIP_MODELS", str(tmp_path / "models"))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for name, value in {
            "ENDPOINT": url,
            "HUGGINGFACE_CO_URL_TEMPLATE": url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "hub-cache"),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_TELEMETRY": True,
            "DOWNLOAD_CHUNK_SIZE": 1_500_000,
        }.items():
            monkeypatch.setattr(constants, name, value)
        yield server
        server.shutdown()


def convert(folder):
    for name in ("encoder", "decoder"):
        (folder / name).write_text(name * 100)


def test_a_download_says_its_size_and_time_left_and_happens_once(hub, capsys, monkeypatch):
    monkeypatch.setattr(downloads, "_LINE_EVERY_S", 0)
    assert fetch("acme/voice", REVISION, "onnx/model.onnx").read_bytes() == WEIGHTS
    first, half, _ = capsys.readouterr().err.splitlines()
    assert first == "Downloading model.onnx of acme/voice from Hugging Face (6 MB)."
    assert half.startswith("Downloaded 50% of model.onnx of acme/voice, about ")

    hub.requests.clear()
    fetch("acme/voice", REVISION, "onnx/model.onnx")
    assert (hub.requests, capsys.readouterr().err) == ([], "")


def test_of_many_workers_one_prepares_and_one_says_that_it_waits(capsys):
    said, converted = [], []

    def slowly(folder):
        deadline = time.monotonic() + 60
        while "Waiting" not in "".join(said) and time.monotonic() < deadline:
            said.append(capsys.readouterr().err)
            time.sleep(0.01)
        converted.append(convert(folder))

    with ThreadPoolExecutor(4) as workers:
        (folder,) = set(workers.map(lambda _: prepared("voice-0123abcd-2", slowly), range(4)))
    assert len(converted) == 1
    assert sorted("".join([*said, capsys.readouterr().err]).splitlines()) == [
        f"Preparing the model voice. This is done once, and kept in {folder.parent}.",
        "Waiting for voice, which another worker or command is preparing.",
    ]


@FAULTS
def test_a_conversion_that_is_cut_short_is_never_used(fault):
    for step in each_step(fault, partial(prepared, "voice", convert)):
        folder = prepared("voice", convert)
        assert [len(path.read_text()) for path in folder.iterdir()] == [700, 700], step
        assert not list(Path().rglob("*.partial")), step


def test_onnx_runtime_on_a_full_disk_gives_that_cause():
    def load():
        with pytest.raises(OSError) as caught:
            piper._load.__wrapped__("en_US-john-medium")
        assert is_no_room(caught.value)

    for suffix in (".onnx", ".onnx.json"):
        fetch(piper.REPO, piper.REVISION, f"en/en_US/john/medium/en_US-john-medium{suffix}")
    assert wait(start(partial(room_for, 1_000_000), load)) == FINISHED
    assert not list(Path("models/prepared").glob("*/"))
