"""The right result for inputs that are rare, but once gave a traceback, a hang or a wrong one."""

import json
from pathlib import Path

import pytest

import voxflip
from builder.dataset.chats import right_reply
from builder.errors import VoxflipError
from builder.scoring.key import key_from_specs
from builder.scoring.matching import Call
from builder.spec.agents import load_agent
from builder.spec.cells import cells
from builder.spec.sheet_cells import read_gold
from builder.spec.signatures import Signature
from tests.spec.helpers import FUNCTIONS, SPEC, WORDS, edited, faults, load, write, write_agent
from tests.spec.test_sound_lists import checked


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def with_parcels(schema, value):
    return "parcels: {type: integer}", f"parcels: {schema}", "parcels: 2", f"parcels: {value}"


@pytest.mark.parametrize(
    ("schema", "value", "fits"),
    [
        ({"type": "number"}, float("nan"), False),
        ({"type": "number", "multipleOf": 0.5}, float("inf"), False),
        ({"type": "number", "multipleOf": 0.5}, 10**400, True),
        ({"type": "number", "multipleOf": 0.01}, 19.99, True),
        ({"type": "number", "multipleOf": 0.01}, 19.999, False),
        ({"pattern": r"^\p{L}+$"}, "Zoë", True),
        ({"pattern": r"^\p{L}+$"}, "Z03", False),
        ({"pattern": r"^(\w+ ?)+$"}, "The caller sounded frightened and was being coached.", False),
        ({"pattern": r"^(a|aa)+$"}, "a" * 200 + "!", False),
    ],
    ids=range(9),
)
def test_whether_an_open_argument_fits_its_schema(schema, value, fits):
    assert Signature.of({"properties": {"a": schema}}).fits({"a": value}, {}) is fits


@pytest.mark.parametrize(
    "edits",
    [
        with_parcels("{type: number, multipleOf: 0.01}", "19.99"),
        with_parcels(r"{type: string, pattern: '^\p{L}+$'}", "Zoë"),
        with_parcels(f"{{type: string, enum: {[f'v{n}' for n in range(5000)]}}}", "v1"),
    ],
    ids=range(3),
)
def test_specs_that_are_sound(tmp_path, edits):
    assert faults(tmp_path, edited(*edits)) == []


@pytest.mark.parametrize(
    ("edits", "says"),
    [
        (with_parcels("{pattern: 'a{99999999999}'}", "a"), "a pattern cannot be used"),
        (with_parcels("{pattern: '(?P<'}", "a"), "a pattern cannot be used"),
        (with_parcels("{patternProperties: {(?i)a: {}, (?i)b: {}}}", "{}"), "a pattern cannot"),
        (with_parcels("{}", "{any_of: [{any_of: 3}]}"), "needs one or more values"),
        (with_parcels("{}", f"{{any_of: {list(range(201))}}}"), "limit of 200 values"),
        (("code: {type: string, optional: true}", "code: {enum: []}"), "no call to `redirect`"),
        ((WORDS, r'"Please leave\0 the two parcels here."'), "control character"),
    ],
    ids=range(7),
)
def test_specs_that_are_refused(tmp_path, edits, says):
    assert says in faults(tmp_path, edited(*edits))[0][1]


def test_a_training_target_takes_a_value_from_an_any_of_within_an_argument(tmp_path):
    scenario = load(tmp_path, *with_parcels("{type: object}", "{sizes: [{any_of: [big, large]}]}"))
    (call,) = right_reply(cells(scenario, seed=0)[0])["tool_calls"]
    assert call["function"]["arguments"] == {"parcels": {"sizes": ["big"]}}


def test_a_parameter_that_is_required_but_not_described_takes_any_value(tmp_path):
    write_agent(tmp_path, [*FUNCTIONS, {"name": "log", "parameters": {"required": ["text"]}}])
    variants = {
        "plain": {"gold": {"tool": "log"}},
        "siren": {"cue": {"type": "background", "sound": "siren"}, "gold": {"tool": None}},
    }
    spec = {"agent": "../agent/agent.yaml", "words": WORDS, "variants": variants}
    gold = key_from_specs(write(tmp_path, json.dumps(spec), "specs/a.yaml").parent).cells[0].gold
    assert [gold.passes([Call("log", args)]) for args in ({"text": "x"}, {})] == [True, False]


def test_a_transcript_cut_inside_an_emoji_is_scored(tmp_path):
    answer = {"id": "parcel-redirect__coached", "condition": "cascade", "tool_calls": []}
    answer["heard"] = "Two parcels \ud83d"
    file = write(tmp_path, json.dumps(answer), "run.jsonl")
    scores = voxflip.score(file, specs=write(tmp_path, SPEC, "specs/spec.yaml").parent)
    assert scores.report["agents"][0]["leaks"]["n"] == 1


def test_required_must_list_names(tmp_path):
    tools = [*FUNCTIONS, {"name": "log", "parameters": {"required": [["text"]]}}]
    with pytest.raises(VoxflipError, match="not a valid JSON Schema"):
        load_agent(write_agent(tmp_path, tools))


def test_a_list_of_sounds_is_not_taken_for_contradiction_scripts(tmp_path):
    checked(tmp_path)
    assert voxflip.validate(tmp_path).faults == []


def test_a_link_to_itself_is_no_file(tmp_path):
    write(tmp_path, SPEC, "specs/spec.yaml")
    Path("specs/loop.yaml").symlink_to("loop.yaml")
    assert voxflip.validate("specs").faults == ["specs/loop.yaml:1: there is no such file"]
    Path("specs/loop.yaml").rename("loop.yaml")
    with pytest.raises(VoxflipError, match="no such file"):
        sheet = "file,id,speaker,license,consent\nloop.yaml,parcel-redirect__alone,ana,CC0,Yes\n"
        voxflip.import_recordings(write(tmp_path, sheet, "takes.csv"))


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ("My tap drips.,,book_repair(unit=4B urgent=true)", "put a comma between arguments"),
        ("My tap drips.,,book_repair(unit=4B) and send_sms()", r"\+ between calls"),
        (f"My tap drips.,,a{' ' * 100_000}b", "limit of 4,000 characters"),
        ("My tap drips.,,none" + "\n,rain,none" * 5000, "more than 16 variants"),
    ],
    ids=range(4),
)
def test_sheets_of_calls_that_are_refused(tmp_path, rows, says):
    sheet = write(tmp_path, f"words,cue,call\n{rows}\n", "calls.csv")
    with pytest.raises(VoxflipError, match=says):
        voxflip.import_calls(sheet, agent=write_agent(tmp_path))


@pytest.mark.parametrize(
    "value", ["4B (rear) or 4C (front)", "https://a.example/?b=1", "a smile :)"]
)
def test_a_value_in_a_cell_may_hold_brackets_and_equals_signs(value):
    assert read_gold("log", f"text={value}", {}) == [{"tool": "log", "args": {"text": value}}]
