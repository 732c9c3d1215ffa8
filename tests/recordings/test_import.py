from pathlib import Path

import numpy as np
import pytest

from builder.engines import open_engine, provenance_of
from builder.engines.base import Utterance
from builder.engines.recordings import ledger
from builder.errors import VoxflipError
from builder.recordings import preparing
from builder.recordings.importing import import_recording
from builder.recordings.terms import consent_of
from builder.spec.bank import load_bank
from tests.recordings.studio import (
    FORMATS,
    WHISPER,
    WORDS,
    bring,
    in_a_room,
    put,
    run,
    scenario,
    silence,
    spoken,
)

TRAFFIC = {"type": "background", "sound": "traffic"}


def request_for(variant):
    (spec,) = load_bank(Path("specs"))
    engine = open_engine("recordings")
    cues = spec.variants[variant].cues
    utterance = Utterance(engine.voices("en")[0], spec.words, "en", cues, 0, spec.id, variant)
    return engine.request(utterance)


def test_bad_files_are_refused_by_name_and_good_ones_imported():
    scenario("pay", quiet=WHISPER, street=TRAFFIC)
    webm = FORMATS["webm"](spoken())
    good = put("in/Pay__Calm.WAV", webm)
    put("in/._pay__calm.wav", b"a Mac's notes")
    put("in/notes.txt", b"not audio")
    put("in/pay__street.wav", webm)
    put("in/pay__quiet.wav", spoken(words="The weather is lovely this morning."))
    put("in/pay__quiet.flac", silence(2))
    put("in/pay__qiuet.wav", webm)
    put("in/pya__calm.wav", webm)
    put("in/memo 1.m4a", webm)
    output = bring("in", "gone__calm.wav", "takes.ods", status=1)
    for refusal in (
        "8 refused",
        "pay__street.wav: it is the same audio as pay__calm",
        'pay__quiet.wav: wrong words: heard "The weather',
        "pay__quiet.flac: it is silent",
        "pay__qiuet.wav: `pay` has no variant `qiuet`; did you mean `quiet`?",
        "pya__calm.wav: there is no scenario `pya`",
        "memo 1.m4a: `memo 1` is not of the form",
        'takes.ods: save the sheet as "CSV UTF-8"',
    ):
        assert refusal in output
    (take,) = ledger.current("ana", "pay")
    assert take.id == "pay__calm"
    assert b"Real Name" in webm and b"Real Name" not in take.wav()
    assert good.read_bytes() == webm
    assert "silent" in bring("in/pay__quiet.flac", "--attested-by", "Lee", status=1)


def test_a_retake_keeps_the_earlier_one_and_loses_its_attestation():
    scenario("pay", quiet=WHISPER)
    bring(put("pay__calm.wav", spoken()), "--attested-by", "Lee")
    first = request_for("calm")
    assert "already imported" in bring("pay__calm.wav")
    assert len(ledger.history("ana", "pay")) == 1
    assert provenance_of(first).attestation.listener == "Lee"

    assert "which is kept at" in bring(put("pay__calm.wav", spoken(seed=2)))
    second = request_for("calm")
    assert second.key != first.key
    assert provenance_of(second).attestation is None
    assert len(open_engine("recordings").speak(first).samples)

    old, new = ledger.history("ana", "pay")
    new.path.write_bytes(old.wav())
    with pytest.raises(VoxflipError, match="changed after its import"):
        open_engine("recordings").speak(second)
    bring("pay__calm.wav")
    assert len(open_engine("recordings").speak(second).samples)


def test_a_take_that_another_version_prepared_is_still_recognised(monkeypatch):
    scenario("pay", quiet=WHISPER)
    with monkeypatch.context() as patch:
        patch.setattr(preparing, "_MARGIN_S", 0.1)
        bring(put("pay__calm.wav", spoken()), "--attested-by", "Lee")
    before = ledger.history("ana", "pay")
    assert "already imported; attested by Lee" in bring("pay__calm.wav")
    assert ledger.history("ana", "pay") == before


def test_a_take_serves_only_the_words_and_the_cue_that_it_was_made_for():
    scenario("pay", quiet=WHISPER)
    (spec,) = load_bank(Path("specs"))
    consent = consent_of("ana", "CC0-1.0", "Yes.", "Train")
    for variant, samples in (("calm", spoken()), ("quiet", spoken(WHISPER))):
        imported = import_recording(FORMATS["webm"](samples), spec, variant, consent)
    assert imported.recording.consent.allow == ("train",)
    whispered = request_for("quiet")

    scenario("pay", renamed=WHISPER, outside=[WHISPER, TRAFFIC])
    assert request_for("renamed") == request_for("outside") == whispered
    scenario("pay", quiet={"type": "delivery", "style": "shouting"})
    assert request_for("quiet") is None
    scenario("pay", quiet=WHISPER, words=WORDS.replace("today", "tomorrow"))
    assert request_for("calm") is request_for("quiet") is None


def test_a_long_file_is_split_in_the_order_of_the_script_or_the_sheet():
    scenario("pay", quiet=WHISPER, street=TRAFFIC)
    put("pay.wav", in_a_room(np.concatenate([spoken(), silence(2), spoken(WHISPER)])))
    bring("pay.wav", "--split-takes")
    calm, quiet = ledger.current("ana", "pay")
    assert (calm.variant, quiet.variant) == ("calm", "quiet")
    assert calm.pitch_hz > 150

    put("takes.csv", b"file,id\npay.wav,pay__calm\npay.wav,pay__quiet\n")
    assert bring("takes.csv").count("already imported") == 2
    put("takes.csv", b"file,id\npay.wav,pay__calm\npay.wav,pay__quiet\npay.wav,pay__street\n")
    assert "holds 2 takes but should hold 3" in bring("takes.csv", status=1)
    Path("pay.wav").rename("pay__quiet.wav")
    output = bring("pay__quiet.wav", "--split-takes")
    assert "(take 2 of 2): pay__quiet by ana, already imported" in output


def test_a_sheet_carries_each_speakers_terms_and_stays_in_its_folder():
    scenario("pay", quiet=WHISPER)
    put("in/day 1/a.wav", spoken())
    put("outside.wav", spoken())
    put(
        "in/takes.csv",
        b"File;Scenario;Variant;Speaker;Licence;Consent;Allow\n"
        b'day 1\\a.wav;pay;calm;ben;CC0-1.0;"Yes; gladly";publish, train\n'
        b"../outside.wav;pay;calm;cy;CC0-1.0;Yes;\n"
        b"b.wav;pay;calm;cy;CC0-1.0;Yes;\n"
        b"c.wav;pay;calm;cy;CC0-1.0;;\n",
    )
    output = run("import-recordings", "in/takes.csv", status=1)
    assert "takes.csv:3: a sheet can name only files in its own folder" in output
    assert "takes.csv:4: b.wav: there is no such file" in output
    assert "takes.csv:5: c.wav: a recording needs" in output
    (take,) = ledger.current("ben", "pay")
    assert take.consent == consent_of("ben", "CC0-1.0", "Yes; gladly", "publish,train")
    assert "speaker differs from --speaker" in bring("in/takes.csv", status=1)


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        (("../up", "CC0-1.0", "Yes."), "cannot be a name"),
        (("John", "CC0-1.0", "Yes."), "is a piper voice"),
        (("ana", "CC0-1.0", " "), "give --consent"),
        (("ana", "CC0-1.0", "Yes.", "not publish"), "`not` is not a use"),
    ],
)
def test_doubtful_terms_are_refused(terms, message):
    with pytest.raises(VoxflipError, match=message):
        consent_of(*terms)


def test_forget_cannot_reach_outside_the_recordings():
    kept = put("voices/recordings/ana/pay/calm.wav", b"audio")
    for name in ("..", ".", "", "ana/pay"):
        assert "cannot be a name" in run("forget", name, status=1)
    assert kept.is_file()


def test_the_script_names_every_take_that_is_needed():
    scenario("pay", plain=None, outside=[WHISPER, TRAFFIC], phone={"type": "channel"})
    output = run("import-recordings", "--script")
    names = [line.strip() for line in output.splitlines() if "pay__" in line]
    assert names[:2] == ["pay__plain", "pay__outside-voice"]
    assert all("optional" in name for name in names[2:]) and len(names) == 4
    assert WORDS in output and "whispering" in output


def test_a_batch_narrows_copies_of_its_sounds_and_counts_the_wider_takes():
    for seed, name in ((1, "a"), (2, "b"), (3, "c"), (1, "d")):
        scenario(name, quiet=WHISPER)
        put(f"{'first' if name in 'abc' else 'later'}/{name}__calm.wav", spoken(seed=seed))
    put("later/b__calm.wav", spoken(seed=2))
    assert "wider" not in bring("first", "--allow", "train")
    again, copy, _ = bring("later").splitlines()
    assert again.endswith("wider terms still apply to 2 other takes by ana")
    assert copy.endswith("wider terms still apply to 1 other take by ana")
    allowed = {name: ledger.current("ana", name)[0].consent.allow for name in "abcd"}
    assert allowed == {"a": (), "b": (), "c": ("train",), "d": ()}
