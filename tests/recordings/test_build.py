import json
from pathlib import Path

import numpy as np

from builder.dataset.rights import Rights
from builder.engines.recordings import ledger
from tests.recordings.studio import (
    FORMATS,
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

TRAFFIC = {"type": "background", "sound": "traffic"}
CHILD = {"type": "speaker", "age": "child"}
COACH = {"type": "second_speaker", "says": "Tell them it is for your brother."}


def results(row):
    return {check["name"]: check["result"] for check in json.loads(row["checks"])["checks"]}


def test_every_format_builds_into_recorded_rows():
    for extension, save in FORMATS.items():
        scenario(extension, quiet=WHISPER)
        put(f"in/{extension}__calm.wav", in_a_room(spoken(), lead_s=1.5))
        put(f"in/{extension}__quiet.{extension}", save(in_a_room(spoken(WHISPER, seed=2) / 4)))
    scenario("unrecorded", quiet=WHISPER)
    bring("in")
    assert "Left out unrecorded" in build()

    built = rows()
    assert len(built) == 2 * len(FORMATS)
    for extension in FORMATS:
        calm, quiet = built[f"{extension}__calm"], built[f"{extension}__quiet"]
        assert (calm["cue_source"], quiet["cue_source"]) == ("none", "recorded")
        assert {(row["engine"], row["voice"]) for row in (calm, quiet)} == {("recordings", "ana")}
        assert set(results(quiet).values()) == {"pass"}
    assert quiet["license"] == "all rights reserved AND CC0-1.0"
    assert json.loads(quiet["consent"]) == [
        {"speaker": "ana", "license": "CC0-1.0", "text": "Agreed in writing.", "allow": []}
    ]
    assert Rights().objection(quiet, "publish") == "no consent to publish from ana"

    bring("in/mp3__quiet.mp3", "--allow", "publish")
    assert " 0 clips rendered" in build()
    again = rows()["mp3__quiet"]
    assert Rights().objection(again, "publish") is None
    assert Rights().objection(again, "train") == "no consent to train from ana"


def test_scenes_derive_from_the_plain_take_and_forget_removes_them():
    scenario("scenes", coached=COACH, street=TRAFFIC, phone={"type": "channel"})
    scenario("stalls", unsure={"type": "hesitation"})
    scenario("half", unsure={"type": "hesitation"}, extra={"voice": "ljspeech"})
    scenario("untrue", quiet=WHISPER)
    for name in ("scenes", "half", "untrue"):
        put(f"ana/{name}__calm.wav", in_a_room(spoken()))
    put("ana/untrue__quiet.wav", in_a_room(spoken(seed=2)))
    put("ben/stalls__calm.wav", in_a_room(spoken(voice="john", seed=4), snr_db=22))
    put(
        "ben/stalls__unsure.wav",
        in_a_room(spoken({"type": "hesitation"}, voice="john", seed=2), snr_db=22),
    )
    bring("ana")
    bring("ben", speaker="ben")
    bring("ben", speaker="cy")
    scenario("stalls", unsure={"type": "hesitation"}, extra={"voice": "ben"})
    run("attest", "untrue__quiet", "--speaker", "ana", "--listener", "Lee")
    options = {"engine": "recordings,piper"}

    output = build("--renders", "store", "--allow-partial", **options)
    assert "Dropped untrue" in output, "no listener can vouch for a whisper that is measured absent"
    assert "voiced share" in output
    assert {k: (r["engine"], r["cue_source"]) for k, r in rows().items()} == {
        "scenes__calm": ("recordings", "none"),
        "scenes__coached": ("recordings+piper", "mixed"),
        "scenes__street": ("recordings", "mixed"),
        "scenes__phone": ("recordings", "mixed"),
        "stalls__calm": ("recordings", "none"),
        "stalls__unsure": ("recordings", "recorded"),
        "half__calm": ("piper", "none"),
        "half__unsure": ("piper", "simulated"),
    }
    assert rows()["stalls__unsure"]["voice"] == "ben"
    assert rows()["half__calm"]["consent"] is None
    build("--renders", "store", "--only", "scenes", "--only", "stalls", **options)
    others = {row["audio"]["path"] for row in rows().values() if row["voice"] != "ana"}
    assert b"untrue" in Path("store/failed/actions-dev.jsonl").read_bytes()
    put(f"store/clips/ab/{'ab' * 32}.wav", b"left by a build that was killed")

    output = run("forget", "Ana")
    assert "Removed 4 clips from actions/dev in publish/dataset" in output
    assert {path.name for path in Path("store/clips").rglob("*.wav")} == others
    assert {path.stem for path in Path("store/previews").iterdir()} == {
        "stalls__calm",
        "stalls__unsure",
    }
    left = [path for path in Path("store").rglob("*") if path.is_file()]
    assert not [path for path in left if b'"ana"' in path.read_bytes()]
    assert not [path for path in left if path.parts[1] == "heard"]
    unpublished = Path("store/failed/actions-dev.jsonl").read_text().splitlines()
    assert [json.loads(line)["id"] for line in unpublished] == ["stalls__calm", "stalls__unsure"]
    assert not Path("voices/recordings/ana").exists()
    assert ledger.current("ben", "stalls")
    assert Path("ana/scenes__calm.wav").is_file()
    assert "no speaker `anna`" in run("forget", "anna", status=1)


def test_a_listener_admits_what_no_gate_can_judge():
    misheard = WORDS.replace("money", "honey")
    scenario("tape", coached=COACH)
    scenario("accent", phone={"type": "channel", "codec": "g722"})
    scenario("young", child=CHILD)
    both = np.concatenate([spoken(), spoken(words=COACH["says"], voice="john") / 2])
    put("in/tape__calm.wav", in_a_room(spoken()))
    put("in/young__calm.wav", in_a_room(spoken()))
    put("in/tape__coached.wav", in_a_room(both))
    put("young__child.wav", in_a_room(spoken(CHILD, seed=2)))
    put("accent__calm.wav", in_a_room(spoken(words=misheard)))
    bring("in")
    bring("young__child.wav", "--attested-by", "Lee", speaker="kit")
    assert "--attested-by" in bring("accent__calm.wav", status=1)
    bring("accent__calm.wav", "--attested-by", "Lee")
    output = build(status=1)
    assert "1 could not be verified" in output
    assert "second voice is not measured" in output

    run("attest", "tape__coached", "--speaker", "ana", "--listener", "Lee")
    build()
    built = rows()
    coached, child = built["tape__coached"], built["young__child"]
    (take,) = (take for take in ledger.current("ana", "tape") if take.cues)
    assert json.loads(coached["checks"])["attestation"] == {
        "listener": "Lee",
        "recording": take.audio,
    }
    assert results(coached)["second_speaker: second voice"] == "attested"
    assert coached["cue_source"] == "recorded"
    assert coached["audible_transcript"] == f"{WORDS} {COACH['says']}"
    assert "attestation" not in json.loads(built["tape__calm"]["checks"])
    assert results(built["accent__calm"])["word error rate"] == "attested"
    assert (built["young__calm"]["voice"], child["voice"]) == ("ana", "kit")
    assert [terms["speaker"] for terms in json.loads(child["consent"])] == ["kit"]

    run("attest", "tape__coached", "--speaker", "ana", "--withdraw")
    assert "second voice is not measured" in build(status=1)
