"""Feelings, which only an actor can make, and the measurable direction that each implies."""

import math
from dataclasses import dataclass, replace

from builder.cues.evidence import Check, Observation, at_least, at_most, unmeasured

NOTICEABLE = {
    "pitch_st": 2.5,
    "range_st": 3.5,
    "rate": 1.4,
    "emphasis_db": 3.0,
    "tremor_st": 0.4,
    "longest_pause_s": 0.3,
}
"""The least change that counts: more than real people show between two neutral takes."""


@dataclass(frozen=True)
class Feeling:
    """The features that a feeling raises and lowers, and the words that would name it."""

    up: tuple[str, ...] = ()
    down: tuple[str, ...] = ()
    giveaways: tuple[str, ...] = ()
    unreliable: tuple[str, ...] = ()
    """Those of its features that real people also move the other way."""

    def evidence(self, observed: Observation) -> list[Check]:
        """Check that a feature moves as implied, past the neutral range, and none goes back.

        This shows that the delivery changed. Whether it is this feeling takes a listener.
        """
        steps = {
            feature: sign
            * (getattr(observed.caller, feature) - getattr(observed.reference, feature))
            / NOTICEABLE[feature]
            for sign, features in ((1, self.up), (-1, self.down))
            for feature in features
        }
        outside = {
            feature: (observed.above_neutral if feature in self.up else observed.below_neutral)(
                feature
            )
            for feature, step in steps.items()
            if math.isfinite(step)
        }
        if not outside:
            return [unmeasured("delivery", "speech to measure")]
        best = max(outside, key=lambda feature: (outside[feature].result == "pass", steps[feature]))
        against = max((-steps[name] for name in outside if name not in self.unreliable), default=0)
        return [
            at_least(f"{best} change, in noticeable steps", steps[best], 1, paired=True),
            at_most("largest change the other way, in noticeable steps", against, 1, paired=True),
            outside[best],
        ]


def real_panic(observed: Observation) -> list[Check]:
    """Check that the pitch is far above the usual. Real fear is more often slow than fast."""
    return [observed.moved("pitch_st", low=4), observed.above_neutral("pitch_st")]


FEELINGS = {
    "happy": Feeling(
        up=("pitch_st", "range_st"), giveaways=("so happy",), unreliable=("range_st",)
    ),
    "excited": Feeling(up=("pitch_st", "emphasis_db"), giveaways=("thrilled",)),
    "relieved": Feeling(down=("rate", "emphasis_db"), giveaways=("relief",)),
    "amused": Feeling(
        up=("pitch_st", "range_st"), giveaways=("laughing",), unreliable=("range_st",)
    ),
    "frustrated": Feeling(up=("emphasis_db", "pitch_st"), giveaways=("frustrating",)),
    "angry": Feeling(up=("emphasis_db", "pitch_st"), giveaways=("furious",)),
    "anxious": Feeling(
        up=("pitch_st", "rate", "tremor_st"), giveaways=("nervous", "scared"), unreliable=("rate",)
    ),
    "sad": Feeling(down=("rate", "range_st", "emphasis_db")),
    "tearful": Feeling(
        up=("tremor_st", "pitch_st", "longest_pause_s"), giveaways=("crying", "tears")
    ),
    "resigned": Feeling(down=("rate", "range_st", "pitch_st")),
    "confused": Feeling(up=("longest_pause_s",), down=("rate",)),
    "sarcastic": Feeling(down=("rate", "pitch_st"), giveaways=("sarcasm",)),
}

IN_PEOPLE = {
    "panicked": real_panic,
    "sad": replace(FEELINGS["sad"], up=("pitch_st",), unreliable=("pitch_st",)).evidence,
}
"""The gates that differ for a recording. A sad person's pitch often rises, without effort."""
