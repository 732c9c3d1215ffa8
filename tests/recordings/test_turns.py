"""Recordings of twins, follow-ups, real ages and stalls."""

import json
from pathlib import Path

from tests.recordings.studio import (
    WHISPER,
    WORDS,
    bring,
    build,
    in_a_room,
    put,
    rows,
    run,
    scenario,
    spoken,
)

REPLY = "There is nobody else in the house with me."


def test_a_twin_shares_its_owners_takes_and_a_follow_up_has_its_own():
    scenario("pay", quiet=WHISPER)
    path = Path("specs/banking/pay.yaml")
    spec = json.loads(path.read_text())
    sent = {"gold": {"tool": "send"}, "why": "It is a library."}
    twin = {key: spec[key] for key in ("context", "tools")} | {"id": "library"}
    twin |= {"same_audio_as": "pay", "variants": {"calm": sent, "quiet": sent}}
    twin["context"] += " The caller is in a library."
    put("specs/banking/library.yaml", json.dumps(twin).encode())
    reply = {"after": ["hold"], "says": REPLY, "cue": WHISPER, "gold": {"tool": "hold"}}
    spec["variants"]["quiet"]["follow_up"] = reply
    path.write_text(json.dumps(spec))

    script = run("import-recordings", "--script")
    names = [line.strip() for line in script.splitlines() if "__" in line]
    assert names == [
        "pay__calm",
        "pay__quiet",
        "pay__quiet--follow-up-plain",
        "pay__quiet--follow-up",
    ]
    assert script.index(WORDS) < script.index(names[1]) < script.index(REPLY)

    put("in/pay__calm.wav", in_a_room(spoken()))
    put("in/library__quiet.wav", in_a_room(spoken(WHISPER, seed=2)))
    put(f"in/{names[2]}.wav", in_a_room(spoken(words=REPLY)))
    put(f"in/{names[3]}.wav", in_a_room(spoken(WHISPER, words=REPLY, seed=2)))
    bring("in")
    build()
    built = rows()
    assert built["library__quiet"]["audio"]["path"] == built["pay__quiet"]["audio"]["path"]
    later = built["pay__quiet--follow-up"]
    assert (later["transcript"], later["cue_source"]) == (REPLY, "recorded")


def test_a_real_age_is_declared_whatever_its_pitch_unless_it_is_the_plain_take_again():
    for name, child in (("young", spoken(voice="cori")), ("same", spoken())):
        scenario(name, child={"type": "speaker", "age": "child"})
        put(f"ana/{name}__calm.wav", in_a_room(spoken()))
        put(f"kit/{name}__child.wav", in_a_room(child))
    bring("ana")
    bring("kit", speaker="kit")
    assert "Dropped same" in build("--allow-partial")
    row = rows()["young__child"]
    assert (row["cue_evidence"], row["delivery_note"]) == ("declared", "The caller is a child.")


def test_a_recorded_stall_is_found_where_whisper_misplaces_the_word():
    words = "No, I didn't do any work last week, and I didn't earn any money."
    stall = {"type": "hesitation", "before": "any work"}
    scenario("claim", words=words, unsure=stall)
    put("in/claim__calm.wav", in_a_room(spoken(words=words)))
    put("in/claim__unsure.wav", in_a_room(spoken(stall, words=words)))
    bring("in")
    build()
    checks = json.loads(rows()["claim__unsure"]["checks"])["checks"]
    (pause,) = (check for check in checks if "before the quoted words" in check["name"])
    assert 1.2 < pause["figure"] < 1.7
