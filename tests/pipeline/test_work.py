"""What a worker does with one attempt."""

from dataclasses import replace

from builder.pipeline import work
from tests.calls import delivery, group


def test_an_attempt_that_will_be_retaken_stops_at_its_first_failure():
    made = group(delivery("hurried"))
    plain, cued = made.targets
    failing = replace(made, targets=(cued, plain), neutral={"rate": (1, 99)})
    short, wavs = work.judge(failing, {}, None, until_failure=True)
    whole, _ = work.judge(failing, {}, None)
    assert [clip.verdict.result for clip in whole.clips] == ["fail", "pass"]
    assert (short.clips, len(wavs), short.admitted) == (whole.clips[:1], 1, False)


def test_a_briskly_read_plain_take_is_not_hurried():
    words = "Could you check whether my payment went through on Monday, because I have no receipt?"
    outcome, _ = work.judge(group(delivery("hurried"), voice="john", words=words), {}, None)
    absent = [c for c in outcome.clips[1].verdict.checks if c.name.endswith("in the plain clip")]
    assert [check.result for check in absent] == ["pass"]
