"""Give each reader one damaged file, and carry what it accepts one step further.

Each function works in the current folder. It raises `VoxflipError` if the file was refused.
"""

import copy
import csv
import json
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import yaml

import voxflip
from builder.audio.io import encode_wav
from builder.cues import cue_types
from builder.dataset import chats
from builder.engines import open_engine
from builder.errors import VoxflipError
from builder.plan.families import families
from builder.plan.scenarios import cast
from builder.scoring.cells import Cell
from builder.scoring.key import key_from_specs
from builder.scoring.predictions import read_predictions
from builder.spec.bank import load_bank
from builder.spec.cells import cells
from builder.spec.files import spec_files
from tests.fuzz.mutations import (
    as_json,
    as_yaml,
    damaged,
    encoded,
    odd_text,
    odd_value,
    places,
    spoilt,
    spoilt_sheet,
)
from tests.spec.helpers import SPEC, edited, write

ROOT = Path(__file__).parents[2]
REPAIRS = ROOT / "examples/repairs"

CALL = """\
agent: ../agent/agent.yaml
words: The tap in flat 4B is dripping again, can someone come on Monday at 9:30?
say: {4B: four B}
variants:
  plain: {gold: {tool: book_repair, args: {trade: plumber, slot: {day: Monday}}}}
  fire:
    cue: {type: background, sound: smoke_alarm}
    gold: [{tool: call_fire_service}, {tool: wake_manager}]
    also: [{tool: move_repair, credit: 0.5}]
    follow_up: {after: null, says: Yes it is., gold: {tool: cancel_repair}}
"""
KEYWORDS = {
    **{"type": "string", "pattern": "^a", "format": "date", "enum": ["a", 1], "const": 1},
    **{"minimum": 1, "maximum": 9, "exclusiveMinimum": True, "multipleOf": 0.5, "minLength": "1"},
    **{"items": {"type": "integer"}, "uniqueItems": True, "nullable": True, "$ref": "#"},
    **{"anyOf": [{"type": "null"}], "allOf": [{"required": ["a"]}], "required": ["unit"]},
    **{"patternProperties": {"^a": {}}, "additionalProperties": False, "not": {}, "match": "loose"},
}
OPEN_PARAMETERS = {
    "kilos": "{type: number, multipleOf: 0.5, minimum: 0, optional: true}",
    "slot": "{enum: [am, 1.5, [1]], match: loose, optional: true}",
    "tags": "{type: array, uniqueItems: true, optional: true}",
}
CALL_CELLS = {
    "cue": [
        *("whispered + rain", "masked: tap", "keypad: 12#", "room: hall", "channel: gsm", "child"),
        *("second_speaker: Say it.", "cutoff: come", "hesitation: can", "{type: room, as: hall}"),
    ],
    "call": [
        *("none", "book_repair(trade=plumber, unit=012; slot={day: Monday})"),
        *('book_repair({"trade": {"any_of": ["plumber"]}})', "cancel_repair(reason='a, b')"),
    ],
    "args": ["unit=4B", '{"unit": 4}', "{unit}", "unit: [1]"],
    "variant": ["plain", "Smoke alarm"],
    "same_audio_as": ["dripping tap"],
    "language": ["es"],
}


@cache
def _piper():
    return [open_engine("piper")]


@cache
def _loaded(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _plan(folder):
    """Validate and plan. What is accepted must make rows, whose golds pass and can be exported."""
    if not (result := voxflip.validate(folder)):
        raise VoxflipError(str(result))
    for owner, *twins in families(load_bank(folder)):
        for row in (row for one in (owner, *twins) for row in cells(one, seed=0)):
            json.dumps(row, ensure_ascii=False).encode()
            json.loads(f"[{row['gold']}, {row['tools']}]", parse_constant=_not_json)
            gold = Cell.of(row, 0, ("actions", "dev")).gold
            assert gold.passes(gold.example()), f"no call passes {row['gold']:.200}"
            chats.right_reply(row)
        if not isinstance(job := cast(owner, _piper(), seed=0, twins=twins), str):
            group = job.group(0)
            assert all(target.recipe.key and target.recipe.said for target in group.targets)
            job.labels(group, None)


def _not_json(name):
    raise AssertionError(f"a row holds {name}")


def _fresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    return Path(folder)


@cache
def _bank():
    return spec_files([ROOT / "specs"])


def _with_a_setting(rng, data):
    """Give an odd value to one setting of a cue, or to one keyword of a parameter."""
    data = copy.deepcopy(data)
    fields = {
        get_args(one.model_fields["type"].annotation)[0]: one.model_fields for one in cue_types()
    }
    holder = rng.choice([one for one, key in places(data) if key == "type"] or [{"type": ""}])
    if holder["type"] in fields:
        name, field = rng.choice(list(fields[holder["type"]].items()))
        name, value = field.alias or name, holder.get(name, field.default)
        value = value if type(value) in (int, float, str) else rng.choice([1, "the"])
    else:
        name, value = rng.choice(list(KEYWORDS.items()))
    holder[name] = odd_value(rng, value)
    return data


def spec(rng):
    folder, path = _fresh("specs"), rng.choice(_bank())
    data, donor = _loaded(path), [_loaded(rng.choice(_bank())), KEYWORDS, yaml.safe_load(CALL)]
    if original := data.get("same_audio_as"):
        source = next(one for one in _bank() if one.stem == original)
        write(folder, source.read_bytes(), source.name)
    if rng.random() < 0.4:
        write(folder, as_yaml(_with_a_setting(rng, data)))
    else:
        write(folder, spoilt(rng, data, as_yaml, donor))
    _plan(folder)


def _vendors():
    listed = json.loads((REPAIRS / "tools.json").read_bytes())
    names = {"book_repair", "move_repair", "cancel_repair", "call_fire_service", "wake_manager"}
    openai = [one for one in listed if one["function"]["name"] in names | {"find_tenant"}]

    def keyed(key):
        functions = (one["function"].items() for one in openai)
        return [{key if k == "parameters" else k: v for k, v in one} for one in functions]

    gemini = {"tools": [{"functionDeclarations": keyed("parameters")}]}
    return [openai, keyed("input_schema"), gemini, {"result": {"tools": keyed("inputSchema")}}]


def agent(rng):
    settings = {
        "prompt": "prompt.md",
        "tools": rng.choice(["tools.json"] * 5 + ["tools.yaml"]),
        "roles": {"find_tenant": "lookup", "call_fire_service": "protective"},
        "results": {"find_tenant": {"unit": "4B", "floor": 4}},
        "match": {"book_repair": {"trade": "loose"}},
    }
    tools, prompt = rng.choice(_vendors()), (REPAIRS / "prompt.md").read_text()
    as_tools = as_json if settings["tools"].endswith("json") else as_yaml
    files = {
        "agent.yaml": as_yaml(settings),
        "prompt.md": prompt.encode(),
        settings["tools"]: as_tools(tools),
    }
    if (roll := rng.random()) < 0.2:
        files["agent.yaml"] = spoilt(rng, settings, as_yaml)
    elif roll < 0.25:
        files["prompt.md"] = rng.choice([encoded(odd_text(rng, prompt)), damaged(rng, b"Help.")])
    else:
        files[settings["tools"]] = spoilt(rng, tools, as_tools, KEYWORDS)
    if roll > 0.7:
        files[settings["tools"]] = as_tools(_with_a_setting(rng, tools))
    for name, raw in files.items():
        write(Path("agent"), raw, name)
    _plan(write(_fresh("specs"), CALL).parent)


def calls_sheet(rng):
    headings, *rows = list(csv.reader((REPAIRS / "calls.csv").read_text().splitlines()))[:4]
    extra = [name for name in CALL_CELLS if name not in headings]
    rows = [headings + extra, *(row + [""] * len(extra) for row in rows)]
    sheet, folder = spoilt_sheet(rng, rows, CALL_CELLS, Path("calls")), _fresh("specs")
    voxflip.import_calls(sheet, agent=REPAIRS / "agent.yaml", out=folder)
    assert voxflip.validate(folder), "the import wrote a faulty spec"
    _plan(folder)


def recordings_sheet(rng):
    """The files are absent, so a row that is read whole is refused for that alone."""
    terms = ["ana", "CC0-1.0", "A release", "publish, train", "Bo"]
    rows = [
        [
            "file",
            "id",
            "scenario",
            "variant",
            "speaker",
            "license",
            "consent",
            "allow",
            "attested by",
        ],
        ["takes/a.wav", "1", "parcel-redirect", "alone", *terms],
        ["parcel-redirect__coached.wav", "", "", "", *terms],
    ]
    grafts = {"id": ["parcel-redirect__alone"], "allow": ["none"], "speaker": ["cori"]}
    sheet = spoilt_sheet(rng, rows, grafts, Path("takes"))
    try:
        voxflip.import_recordings(sheet, specs=write(Path("specs"), SPEC).parent)
    except VoxflipError as error:
        if not all(line.endswith("no such file") for line in str(error).splitlines()[1:] or [""]):
            raise


def sound_list(rng):
    listed = {"hum": {"file": "hum.wav", "license": "CC0", "credit": "Us", "sounds_like": "a hum"}}
    folder, wav = Path("specs"), encode_wav(0.2 * np.sin(np.arange(12_000, dtype="f") / 9))
    write(
        folder, damaged(rng, wav[:60]) + wav[60:] if rng.random() < 0.1 else wav, "sounds/hum.wav"
    )
    write(folder, spoilt(rng, listed, as_yaml), "sounds/sounds.yaml")
    write(folder, edited("sound: traffic", "sound: hum"))
    _plan(folder)


def _answer(rng, cell):
    name, args = (*cell.gold.example(), ("nothing", {}))[0]
    args = {key: value for key, value in args.items() if type(value) is not object}
    if rng.random() < 0.5:
        args[rng.choice([*args, *OPEN_PARAMETERS])] = odd_value(rng, rng.choice([1, "a"]))
    function = {"name": name, "arguments": as_json(args).decode()}
    shapes = [
        {"tool_calls": [{"tool": name, "args": args}]},
        {"tool_calls": [{"tool": name, "args": args}], "first_call_s": 0.5, "began_early": False},
        {"choices": [{"message": {"role": "assistant", "tool_calls": [{"function": function}]}}]},
        {"content": [{"type": "tool_use", "name": name, "input": args}]},
        {"candidates": [{"content": {"parts": [{"functionCall": {"name": name, "args": args}}]}}]},
        {"condition": "cascade", "heard": cell.words.script, "tool_calls": []},
        {"condition": "probe", "response": f"The answer is {cell.answer}."},
        {"condition": "transcript", "id": cell.transcript_id, "tool_calls": []},
        {"error": "timed out", "rule_stated": True, "trial": 1},
    ]
    theirs = {"item_id": cell.scenario, "variant_id": cell.variant, "condition": "audio"}
    theirs |= {"driver": "bot", "scores": {"answer": "A"}, "tool_calls": [function]}
    return rng.choice([theirs, *({"id": cell.id, "agent": "bot"} | shape for shape in shapes)])


def predictions(rng, tries=25):
    """Damage answers one at a time. Those that are read are scored together, with all reports."""
    more = "".join(f"      {name}: {schema}\n" for name, schema in OPEN_PARAMETERS.items())
    folder = write(Path("specs"), edited("      code:", f"{more}      code:")).parent
    file = Path("run.jsonl")
    write(folder, CALL.replace("../agent", str(REPAIRS)), "tap.yaml")
    key, kept = key_from_specs(folder), {}
    for cell in [*key.cells, *key.follow_ups] * tries:
        answer = _answer(rng, cell)
        raw = spoilt(rng, answer, as_json, [_answer(rng, cell)])
        file.write_bytes(raw if rng.random() < 0.7 else as_json(answer))
        try:
            one, *_ = read_predictions(file)
            item = key.find(one)[0]
            item.credit(item.accept(one))
        except VoxflipError:
            continue
        kept[one.agent == "bot", one.id, one.condition] = file.read_bytes()
    file.write_bytes(b"\n".join(kept.values()))
    files = {"report": "report.json", "html": "report.html", "junit": "junit.xml"}
    voxflip.score(file, specs=folder, **files).show(full=True)
    ElementTree.parse("junit.xml")
    with suppress(VoxflipError):  # an agent may have answered no audio
        voxflip.compare("report.json", "report.json").show(full=True)
