"""One question of each task, from the command line to a scored dataset."""

import json
from pathlib import Path

import jsonschema
from click.testing import CliRunner

from builder.cli.main import main
from builder.contradictions.tasks import TASKS
from builder.dataset.columns import row_schema
from builder.dataset.read import read_rows

BUILD = ["build", "--config", "contradictions", "--config", "congruent", "--per-task", "1"]
SOURCES = {
    "comparison": "simulated",
    "intonation": "simulated",
    "speaker": "mixed",
    "gender": "none",
}


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_both_configs_build_rebuild_for_nothing_and_score():
    output = run(*BUILD, "--jobs", "1", "--verbose")
    assert "contradictions/dev: 10 of 10 questions passed every check" in output
    assert "congruent/dev: 3 of 3 questions passed every check" in output
    card = Path("publish/dataset/README.md").read_text()
    for text in (output, card):
        assert "picking what the words say 0.0%, never picking what the words say 50.0%" in text
        assert "1 to 3 speakers in four turns" in text

    rows, congruent = (
        list(read_rows(Path("publish/dataset"), config, "dev"))
        for config in ("contradictions", "congruent")
    )
    assert [row["id"] for row in rows] == [f"{task}__0" for task in TASKS]
    assert [(row["claim"], row["adversarial_labels"]) for row in congruent] == [
        ("agrees", []),
        ("none", []),
        ("agrees", []),
    ]
    for row in rows:
        jsonschema.validate(row, row_schema("contradictions"))
        task, segments = row["task_name"], json.loads(row["segments"])
        turns = 3 if "comparison" in task else {"speaker": 5, "total": 4}.get(task.split("_")[0], 1)
        edges = [segment[edge] for segment in segments for edge in ("start_s", "end_s")]
        assert (len(segments), edges) == (turns, sorted(edges))
        assert all(end - start > 0.5 for start, end in zip(edges[::2], edges[1::2], strict=True))
        assert all(row["cue_source"] == SOURCES[word] for word in SOURCES if word in task)
        assert {check["result"] for check in json.loads(row["checks"])["checks"]} == {"pass"}
    assert (rows[1]["choice_c"], rows[1]["choice_d"]) == (None, None)

    assert run(*BUILD).count(" 0 clips rendered") == 2

    answers = ({"id": row["id"], "response": row["adversarial_labels"][-1]} for row in rows)
    Path("answers.jsonl").write_text("\n".join(map(json.dumps, answers)))
    run("score", "answers.jsonl", "--config", "contradictions", "--report", "report.json")
    (agent,) = json.loads(Path("report.json").read_text())["agents"]
    figures = agent["questions"]["contradictions"]["overall"]
    assert (figures["accuracy"]["value"], figures["adversarial_agreement"]["value"]) == (0, 1)
