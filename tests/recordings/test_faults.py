"""Imports, attestations and the Record page, killed or out of room at each step."""

from functools import partial

from builder.engines.recordings import ledger
from builder.recordings.attesting import attest_clip
from builder.review.record import narrow_takes
from tests.faults import FAULTS, each_step
from tests.recordings.studio import bring, in_a_room, put, scenario, spoken

FORM = {"speaker": "ana", "license": "CC0-1.0", "consent": "Yes.", "agreed": "yes"}


@FAULTS
def test_a_take_is_the_old_one_or_the_new_one_and_none_is_lost(fault):
    def takes():
        return [(take, take.wav()) for take in ledger.current("ana", "pay")]

    scenario("pay", phone={"type": "channel"})
    bring(put("pay__calm.wav", in_a_room(spoken())), "--allow", "train")
    ((first, wav),) = takes()
    retake = first.model_copy(update={"audio": ledger.sha256(wav + b"\0\0")})
    for change in (
        partial(attest_clip, "pay__calm", "ana", "Lee"),
        partial(narrow_takes, FORM | {"returning": "yes"}),
        partial(ledger.add, retake, wav + b"\0\0"),  # how an import and the page keep a take
    ):
        before, left, finished = takes(), [], []
        for _ in each_step(fault, change):
            left.append(takes())
            change()
            finished.append(ledger.history("ana", "pay"))
        change()
        assert takes() != before
        assert all(state in (before, takes()) for state in left)
        assert all(history == ledger.history("ana", "pay") for history in finished)
    assert first.wav() == wav
