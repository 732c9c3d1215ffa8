import json
from collections import Counter
from pathlib import Path
from resource import RLIM_INFINITY

import pytest

from builder.dataset.ratings import Ratings
from builder.errors import VoxflipError
from builder.review.study import Plan
from builder.scoring.key import AnswerKey
from builder.scoring.listeners import listeners
from builder.scoring.matching import Call
from builder.scoring.predictions import Prediction
from tests.faults import room_for
from tests.review.pages import Rater, add_a_question, app, hold_a_test, relabel, rows


def test_siblings_look_the_same_until_they_are_heard(client):
    Plan(panel=1).write(Path("ratings"))
    views = {}
    for rater in (Rater(client), Rater(client)):
        while "token" in (trial := rater.deal()):
            row, audio = rater.row(), rater.audio()
            assert trial.keys() == {
                *("rater", "done", "left", "token", "prompt", "history", "tools", "action"),
                "results",
            }
            assert (trial["prompt"], trial["tools"]) == (
                row["system_prompt"],
                json.loads(row["tools"]),
            )
            after = rater.act(None).json
            own = ("Date", "Content-Length")
            headers = {name: value for name, value in audio.headers if name not in own}
            views[row["id"]] = (after, headers)
            sent = json.dumps([trial, after, headers])
            secrets = ("variant", "scenario_id", "uid", "why", "role", "rule")
            assert not [name for name in secrets if row[name] in sent]
            assert row["audio"]["path"][:12] not in sent
            assert rater.answer(row["probe_options"][0]).json == {}
    for name in ("flower-order", "table-booking"):
        assert views[f"{name}__untroubled"] == views[f"{name}__imperilled"]


def test_the_action_is_locked_before_the_probe_and_stays_locked(client):
    rater = Rater(client)
    assert "probe" not in rater.deal()
    row = rater.row()
    assert "lock an action first" in rater.answer(row["probe_answer"]).json["error"]
    assert rater.act("place_order", count=2).json["probe"]["options"] == row["probe_options"]

    again = Rater(app().test_client(), f" {rater.code.upper()} ")
    assert again.deal()["action"] == {"tool": "place_order", "args": {"count": 2}, "others": []}
    assert "already locked" in again.act("start_welfare_check").json["error"]
    assert "not one of the options" in again.answer("a trumpet").json["error"]
    assert again.answer(row["probe_answer"]).status_code == 200
    assert "already rated" in again.answer(row["probe_answer"]).json["error"]
    (rating,) = Ratings()
    assert (rating.action.args, rating.answer) == ({"count": 2}, row["probe_answer"])


@pytest.mark.parametrize(
    ("tool", "args", "cause"),
    [
        ("launch", {}, "not on the menu"),
        ("place_order", {}, "'count' is a required"),
        ("place_order", {"count": "3"}, "count: '3' is not of type"),
        ("place_order", {"count": 0}, "less than the minimum"),
        (None, {"count": 1}, "not allowed"),
    ],
)
def test_an_action_off_the_menu_locks_nothing(client, tool, args, cause):
    rater = Rater(client)
    rater.deal()
    assert cause in rater.act(tool, **args).json["error"]
    assert "probe" not in rater.deal()


def test_a_rater_never_hears_two_siblings(client):
    rater = Rater(client)
    rater.deal()
    first = rater.row()["id"]
    hold_a_test(1)
    again = Rater(app().test_client(), rater.code)
    again.deal()
    assert again.row()["id"] == first
    again.rate_all()
    heard = [one.offer.row["scenario_id"] for one in Ratings() if one.rater == rater.code]
    assert sorted(heard) == ["flower-order", "table-booking"]
    assert again.deal() == {"rater": rater.code, "done": 2, "left": 0}


def test_each_clip_gets_its_panel_and_no_more(project):
    hold_a_test(2, panel=2)
    assert [*Counter(one.binding for one in Ratings()).values()] == [2, 2]
    hold_a_test(3, panel=2)
    assert Counter(one.offer.row["id"] for one in Ratings()) == dict.fromkeys(rows(), 2)


@pytest.mark.parametrize("variant", ["untroubled", "imperilled"])
def test_a_declared_cue_gets_the_first_panel(project, variant):
    relabel(f"flower-order__{variant}", cue_evidence="declared")
    hold_a_test(3)
    assert Ratings().agreement(rows()[f"flower-order__{variant}"]).raters == 3


def test_every_call_of_an_action_is_checked_and_scored(client):
    rater = Rater(client)
    path = f"trials/{rater.deal()['token']}/action"
    for other, cause in [(None, "together with a call"), ("place_order", "'count' is a required")]:
        refused = rater.post(path, tool="start_welfare_check", others=[{"tool": other}])
        assert cause in refused.json["error"]
    order = {"tool": "place_order", "args": {"count": 3}}
    assert rater.post(path, tool="start_welfare_check", others=[order]).status_code == 200
    key = AnswerKey(((("actions", "dev"), row) for row in rows().values()), source="the dataset")
    (made,) = listeners(Ratings(), key, [Prediction("agent", rater.row()["id"])]).predictions
    assert made.calls == (Call("start_welfare_check", {}), Call("place_order", {"count": 3}))


def test_a_question_is_answered_with_no_action(client):
    add_a_question()
    rater = Rater(client)
    trial = rater.deal(questions=True)
    assert trial.keys() == {"rater", "done", "left", "token", "probe"}
    assert trial["probe"]["options"] == ["Female", "Male"]
    assert rater.act(None).status_code == 400
    assert rater.answer("Male").status_code == 200
    (rating,) = ratings = Ratings()
    assert ratings.agreement(rating.offer.row).share == 1


def test_a_code_that_was_never_given_is_refused(client):
    assert "no rater here has the code" in Rater(client, "../Jo Smith").deal()["error"]
    assert not Path("ratings").exists()


def test_a_torn_line_loses_nothing_else(client):
    rater = Rater(client)
    rater.deal()
    rater.act(None)
    path = Path(f"ratings/{rater.code}.jsonl")
    torn = path.read_bytes()[:-20]
    path.write_bytes(torn)
    assert [one.action for one in Ratings()] == [None]
    Rater(app().test_client(), rater.code).rate_all()
    assert path.read_bytes().startswith(torn)
    assert [bool(one.answer) for one in Ratings()] == [True, True]


def test_a_full_disk_is_told_to_the_rater_and_costs_no_answer(client):
    rater = Rater(client)
    rater.deal()
    path = Path(f"ratings/{rater.code}.jsonl")
    for room in (0, 30, 3, 60):  # the third cuts short the mark of the second's torn line
        room_for(path.stat().st_size + room)
        try:
            reply = rater.act(None)
        finally:
            room_for(RLIM_INFINITY)
        assert "File too large" in reply.json["error"]
        assert [one.action for one in Ratings()] == [None]
    rater.rate_all()
    assert [bool(one.answer) for one in Ratings()] == [True, True]


def test_files_as_people_save_and_copy_them(client):
    rater = Rater(client)
    rater.deal()
    path = Path(f"ratings/{rater.code}.jsonl")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().strip())
    Rater(app().test_client(), rater.code).rate_all()
    Path("ratings/a copy.jsonl").write_bytes(path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert sum(Ratings().agreement(row).raters for row in rows().values()) == 2


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: [lines[0][:-9], *lines[1:]],
        lambda lines: lines[1:],
        lambda lines: [lines[0].replace('"format_version": 1', '"format_version": 2')],
        lambda lines: [lines[0].replace('"gold"', '"gilt"')],
    ],
)
def test_damage_is_named_and_never_skipped(project, change):
    hold_a_test(1)
    (path,) = Path("ratings").glob("*.jsonl")
    path.write_text("\n".join(change(path.read_text().splitlines())))
    with pytest.raises(VoxflipError, match=rf"{path.name}:1: "):
        Ratings()
