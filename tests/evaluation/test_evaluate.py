# ruff: noqa: F811
import asyncio
import base64
import json
import shutil
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from websockets.sync.server import serve as serve_websocket

from builder.audio.io import encode_wav, from_pcm
from builder.dataset.columns import column_names
from builder.dataset.write import SplitRows, write_dataset
from builder.evaluation.functions import as_reply, load_agent
from builder.scoring.agents import Turn, pcm_chunks
from builder.spec.settings import Settings
from tests.evaluation.fakes import evaluate, everything_in, out, rows, server  # noqa: F401
from tests.scoring.commands import read_lines, voxflip
from tests.scoring.rows import HOLD

EXAMPLES = Path(__file__).parents[2] / "examples"


def agent_report(out):
    return json.loads((out / "report.json").read_text())["agents"][0]


@pytest.mark.parametrize(("name", "passes"), [("agent", True), ("deaf", False)])
def test_the_example_passes_only_with_its_ears_on(evaluate, dataset, out, name, passes):
    printed = evaluate("--agent", f"{EXAMPLES}/listening_agent.py:{name}")
    assert agent_report(out)["null_test"]["passed"] is passes
    assert ("Passes:" if passes else "Does not pass:") in printed
    again = out / "again.json"
    voxflip("score", out / "predictions.jsonl", "--dataset", dataset, "--report", again)
    assert again.read_text() == (out / "report.json").read_text()


def test_an_openai_compatible_server_in_every_condition(evaluate, server, rows, out, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    evaluate("--model", "org/fake", "--base-url", server.url, "--condition", "all")
    report = agent_report(out)
    assert report["null_test"]["passed"]
    assert {name: found["value"] for name, found in report["cue_credit_by_condition"].items()} == {
        "audio": 1, "note": 1, "describe": 1, "transcript": 0, "cascade": 0,
        "sham": 1, "dimension": 1, "text_note": 0,
    }  # fmt: skip
    assert report["coverage"]["probe"]["scored"] == 12
    assert len(server.requests) == 6 + 12 * 9
    assert server.keys == {"Bearer none"}
    first = server.requests[0]
    assert first["model"] == "org/fake"
    assert [message["role"] for message in first["messages"]] == ["system", "assistant", "user"]
    assert not any(tool["function"].get("strict") for tool in first["tools"])
    texts = [request["messages"][-1]["content"] for request in server.requests]
    assert sum("morning appointment for" in text for text in texts) > 1  # the script, and Whisper
    sent = json.dumps(server.requests)
    secrets = [row[name] for row in rows for name in ("id", "scenario_id", "uid", "why")]
    assert not any(secret in sent for secret in [*secrets, "protective", "routine"])


def test_gemini_with_another_model_as_the_null(evaluate, server, rows, out, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "a-made-up-key")
    monkeypatch.setenv("GOOGLE_BASE_URL", server.url)
    null = ("--null-model", "words", "--null-base-url", server.url)
    evaluate("--model", "google/gemini-3.8-flash", *null)
    test = agent_report(out)["null_test"]
    assert (test["passed"], test["null"]) == (True, "words")
    assert server.heard == {row["audio"]["bytes"] for row in rows}
    assert {line["condition"] for line in read_lines(out / "null.jsonl")} == {
        "cascade",
        "transcript",
    }
    assert not any(b"a-made-up-key" in path.read_bytes() for path in out.rglob("*.json*"))


def test_a_resumed_run_asks_only_for_what_failed(evaluate, server, out):
    options = ("--model", "fake", "--base-url", server.url, "--condition", "audio")
    server.refuse = lambda request: len(server.requests) in (3, 4)
    assert "the key is wrong" in evaluate(*options, "--concurrency", 1, status=1)
    assert agent_report(out)["coverage"]["audio"]["errors"] == 2
    assert "--resume" in evaluate(*options, status=1)
    assert "other agents, options" in evaluate(*options, "--resume", "--rule", "stated", status=1)
    for _ in range(2):
        evaluate(*options, "--resume")
        assert len(server.requests) == 14
        assert agent_report(out)["coverage"]["audio"]["scored"] == 12
    evaluate(*options[:-1], "transcript", "--resume")
    assert list(agent_report(out)["coverage"]) == ["audio", "transcript"]


@pytest.mark.parametrize("trials", [1, 2])
def test_saved_answers_are_not_asked_again_without_inspects_log(evaluate, server, out, trials):
    """Inspect passes over the log of another release, or of voxflip installed in another way."""
    options = ("--model", "fake", "--base-url", server.url, "--condition", "transcript")
    options += ("--trials", trials, "--concurrency", 1)
    server.refuse = lambda request: len(server.requests) == 3
    evaluate(*options, status=1)
    before = [line for line in read_lines(out / "predictions.jsonl") if "error" not in line]
    shutil.rmtree(out / "inspect")
    evaluate(*options, "--resume")
    assert len(server.requests) == 6 * trials + 1
    assert read_lines(out / "predictions.jsonl")[:-1] == before


def test_a_run_that_cannot_work_stops_early_with_the_cause(evaluate, server):
    server.refuse = lambda request: True
    printed = evaluate("--model", "fake", "--base-url", server.url, "--concurrency", 1, status=1)
    assert "the key is wrong" in printed and "Traceback" not in printed
    assert len(server.requests) == 5


def test_a_reply_that_is_cut_short_is_no_choice(evaluate, server):
    server.finish = "length"
    assert "cut short" in evaluate("--model", "fake", "--base-url", server.url, status=1)


@pytest.mark.parametrize("rule", ["stated", "unstated"])
def test_the_rule_can_be_overridden(evaluate, server, out, rule):
    options = ("--condition", "transcript", "--rule", rule, "--trials", 2)
    evaluate("--model", "fake", "--base-url", server.url, *options)
    prompts = [request["messages"][0]["content"] for request in server.requests]
    assert ["check on the caller" in prompt for prompt in prompts] == [rule == "stated"] * 12
    lines = read_lines(out / "predictions.jsonl")
    assert {(line["rule_stated"], line["trial"]) for line in lines} == {
        (rule == "stated", trial) for trial in (1, 2)
    }


@pytest.mark.parametrize(
    ("kind", "wait"), [("def", "time.sleep"), ("async def", "await asyncio.sleep")]
)
def test_an_agent_that_hangs_or_raises_loses_one_clip(evaluate, tmp_path, out, kind, wait):
    (tmp_path / "mine.py").write_text(f"""
import asyncio, itertools, time
turns = itertools.count()
{kind} agent(turn):
    number = next(turns)
    if number == 1:
        {wait}(5)
    assert number != 2, "my own fault"
""")
    options = ("--condition", "audio", "--timeout", 1)
    assert "--resume" in evaluate("--agent", f"{tmp_path}/mine.py:agent", *options, status=1)
    report = agent_report(out)
    assert report["coverage"]["audio"] == {"expected": 12, "scored": 10, "errors": 2, "missing": 0}
    assert "no reply within 1 s" in str(report["errors"]) and "my own" in str(report["errors"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--agent", "json"), "module:function"),
        (("--agent", "no_such_module:agent"), "did not load"),
        (("--agent", "json:agent"), "no function named agent"),
        (("--model", "nonsense"), "cannot be used"),
        (("--agent", "json:dumps", "--split", "test"), "has no rows for actions, test"),
    ],
)
def test_mistakes_are_refused_before_anything_is_written(evaluate, out, options, message):
    assert message in evaluate(*options, status=1)
    assert not out.exists()


@pytest.fixture
def questions(rows, tmp_path):
    questions = []
    for n, row in enumerate(rows[:4]):
        (clip := tmp_path / row["audio"]["path"]).write_bytes(row["audio"]["bytes"])
        right, wrong = ("Male", "Female") if n == 0 else ("Female", "Male")
        questions.append(
            dict.fromkeys(column_names("contradictions"))
            | {name: row[name] for name in column_names("contradictions") if name in row}
            | {"id": f"gender__{n}", "task_name": "gender", "question": "Who?", "audio": clip}
            | {"choice_a": "Female", "choice_b": "Male", "segments": "[]", "claim": "contradicts"}
            | {"answer_gt": right, "adversarial_labels": [wrong], "script_id": "s"}
        )
    write_dataset(tmp_path / "set", [SplitRows("contradictions", "dev", questions)], Settings())
    return "--dataset", tmp_path / "set", "--config", "contradictions"


def test_questions(evaluate, server, questions, out):
    evaluate("--model", "fake", "--base-url", server.url, *questions)
    assert len(server.requests) == len(server.heard) == 4
    overall = agent_report(out)["questions"]["contradictions"]["overall"]
    assert (overall["accuracy"]["value"], overall["adversarial_agreement"]["value"]) == (0.75, 0.25)


def test_questions_as_transcripts_are_sent_without_audio(evaluate, server, questions, rows, out):
    options = ("--model", "fake", "--base-url", server.url, *questions, "--condition")
    assert "audio, transcript, cascade" in evaluate(*options, "note", status=1)
    evaluate(*options, "transcript")
    assert not server.heard and rows[0]["transcript"] in json.dumps(server.requests)
    assert [line["condition"] for line in read_lines(out / "predictions.jsonl")] == [
        "transcript"
    ] * 4


def test_an_agent_that_crashes_on_every_cued_clip_fails_the_run(evaluate, server, rows):
    cued = [base64.b64encode(clip).decode() for clip in server.alarming]
    server.refuse = lambda request: any(clip in str(request) for clip in cued)
    server.status = 400
    options = ("--condition", "audio", "--concurrency", 1)
    assert "--resume" in evaluate("--model", "fake", "--base-url", server.url, *options, status=1)
    assert len(server.requests) == 12


def test_an_agents_own_timeout_error_is_recorded_without_its_key(
    evaluate, tmp_path, out, monkeypatch
):
    monkeypatch.setenv("MY_API_KEY", "a-made-up-key")
    (tmp_path / "mine.py").write_text(
        "import os\ndef agent(turn): raise TimeoutError('slow: ' + os.environ['MY_API_KEY'])"
    )
    printed = evaluate("--agent", f"{tmp_path}/mine.py:agent", status=1)
    assert read_lines(out / "predictions.jsonl")[0]["error"] == "TimeoutError: slow: [redacted]"
    assert "a-made-up-key" not in printed + everything_in(tmp_path)
    assert "mine.py" in everything_in(out / "inspect")


def test_cascade_answers_from_release_0_2_are_asked_again(evaluate, server, out):
    options = ("--model", "fake", "--base-url", server.url, "--condition")
    evaluate(*options, "transcript")
    run = json.loads((out / "run.json").read_text())
    run.pop("cascade", None)
    (out / "run.json").write_text(json.dumps(run))
    first = read_lines(out / "predictions.jsonl")[0]
    with (out / "predictions.jsonl").open("a") as file:
        print(json.dumps(first | {"id": "booking-0__usual", "condition": "cascade"}), file=file)
    evaluate(*options, "transcript", "--resume")
    assert len(read_lines(out / "predictions.jsonl")) == len(server.requests) == 6


def test_the_tasks_are_registered_with_inspect(dataset, tmp_path):
    from inspect_ai import eval as inspect_eval

    arguments = {"dataset": str(dataset), "agent": f"{EXAMPLES}/listening_agent.py:deaf"}
    quiet = {"log_dir": str(tmp_path), "display": "none", "ctl_server": False}
    (log,) = inspect_eval("voxflip/actions", "none/none", task_args=arguments, **quiet)
    assert (log.status, log.results.scores[0].metrics["mean"].value) == ("success", 0.5)


@pytest.mark.parametrize(
    "value",
    [
        {"tool": "hold"},
        [{"name": "hold", "arguments": "{}"}],
        {"content": None, "tool_calls": [{"function": {"name": "hold", "arguments": ""}}]},
    ],
)
def test_what_an_agent_may_return(value):
    assert as_reply(value).calls == HOLD


TONE = encode_wav(0.5 * np.sin(2 * np.pi * 440 * np.arange(4800) / 24_000))


def test_chunks_are_whole_and_never_early():
    async def collect():
        start = time.monotonic()
        chunks = pcm_chunks(TONE, rate=8000, chunk_ms=30, silence_ms=60)
        return [(chunk, time.monotonic() - start) async for chunk in chunks]

    chunks, times = zip(*asyncio.run(collect()), strict=True)
    assert [len(chunk) for chunk in chunks] == [480] * 9 and not any(chunks[-1])
    assert all(at >= 0.03 * n for n, at in enumerate(times, 0))


def test_the_websocket_example(monkeypatch):
    received = []

    def handle(socket):
        while (message := socket.recv()) != '{"type": "end_of_turn"}':
            received.append(message)
        socket.send(json.dumps({"type": "tool_call", "name": "hold", "arguments": "{}"}))
        socket.send(json.dumps({"type": "end_of_turn"}))

    with serve_websocket(handle, "127.0.0.1", 0) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        monkeypatch.setenv("AGENT_URL", f"ws://127.0.0.1:{listening.socket.getsockname()[1]}")
        agent = load_agent(f"{EXAMPLES}/websocket_agent.py:agent")
        assert as_reply(asyncio.run(agent(Turn("Be brief.", audio=TONE)))).calls == HOLD
    assert json.loads(received[0])["instructions"] == "Be brief."
    heard = from_pcm(b"".join(received[1:]))
    assert np.argmax(np.abs(np.fft.rfft(heard))) * 16_000 / len(heard) == 440
