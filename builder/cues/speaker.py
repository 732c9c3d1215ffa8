"""The caller's apparent age."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from builder import audio
from builder.cues.base import TREMOR_ORDER, Cue, Kind
from builder.cues.evidence import Check, Observation, at_least, equal

if TYPE_CHECKING:
    from numpy.random import Generator

    from builder.audio.vocoder import Frames


CHILD_PITCH_HZ = 280
CHILD_THIRD_FORMANT_HZ = 3200
"""Above the means for children of 10 to 12 in Hillenbrand et al. (1995): 236 Hz and 3,070 Hz."""

SIMULATED_CHILD_HZ = 315

_MAN_BELOW_HZ = 148


class Speaker(Cue):
    """Make the caller sound like a child or an elderly person."""

    type: Literal["speaker"]
    age: Literal["child", "elderly"]

    in_voice: ClassVar[bool] = True

    @property
    def order(self) -> int:  # type: ignore[override]
        return -1 if self.age == "child" else TREMOR_ORDER

    @property
    def name(self) -> str:
        return self.age

    @property
    def kind(self) -> Kind:
        return "speaker"

    @property
    def label(self) -> str:
        if self.age == "child":
            return "the caller has a high, child-like voice"
        return "the caller has a slow, unsteady, breathy voice, like an elderly person's"

    @property
    def note(self) -> str:
        return f"T{self.label[1:]}."

    @property
    def giveaways(self) -> tuple[str, ...]:
        return (
            ("i'm a kid", "i am a child") if self.age == "child" else ("at my age", "i'm elderly")
        )

    @property
    def moves(self) -> frozenset[str]:
        own = () if self.age == "child" else ("tempo", "melody")
        return frozenset({self.type, *own})

    @property
    def changes(self) -> frozenset[str]:
        return frozenset({"voice", "tail_s"})

    def as_recorded(self) -> Cue:
        return RealAge(type=self.type, age=self.age)

    def shape(self, frames: Frames, rng: Generator) -> Frames:
        man = frames.pitch_hz * 2 ** (-frames.pitch_shift_st / 12) < _MAN_BELOW_HZ
        if self.age == "child":
            frames = audio.edits.scale_formants(
                frames, (1.4 if man else 1.22) / frames.formant_scale
            )
            own_st = audio.speech.semitones(frames.pitch_hz or SIMULATED_CHILD_HZ)
            rise = audio.speech.semitones(SIMULATED_CHILD_HZ) - own_st
            return audio.edits.shift_pitch(audio.edits.scale_range(frames, 0.85), rise)
        frames = audio.edits.stretch(audio.edits.shift_pitch(frames, 2 if man else -1.5), 1.42)
        frames = audio.edits.add_tremor(frames, rate_hz=rng.uniform(5, 5.5), depth_st=1.6)
        return audio.edits.add_breathiness(frames, 0.35)

    def evidence(self, observed: Observation) -> list[Check]:
        if self.age == "child":
            return _child_evidence(observed)
        return [
            observed.scaled("rate", high=0.8),
            observed.moved("tremor_st", low=0.3),
            observed.moved("harmonicity_db", high=-2),
            observed.below_neutral("rate"),
            observed.above_neutral("tremor_st"),
        ]


def _child_evidence(observed: Observation) -> list[Check]:
    """Check for a child's pitch and short vocal tract."""
    caller = observed.caller
    scale, fit = audio.formants.scale_between(caller, observed.reference)
    checks = [
        at_least("pitch_hz", caller.pitch_hz, CHILD_PITCH_HZ),
        observed.above_neutral("pitch_st"),
        observed.moved("pitch_st", low=3),
        at_least("formant scale", scale, 1.1, paired=True),
        at_least("fit of the formant scale", fit, 0.6, paired=True),
    ]
    if caller.shows_third_formant:
        checks.append(at_least("third_formant_hz", caller.third_formant_hz, CHILD_THIRD_FORMANT_HZ))
    return checks


class RealAge(Speaker):
    """A recorded person's age, which is their own word: many real children speak at 200 Hz."""

    @property
    def label(self) -> str:
        return f"the caller is {'a child' if self.age == 'child' else 'an elderly person'}"

    @property
    def declared(self) -> bool:
        return True

    def evidence(self, observed: Observation) -> list[Check]:
        """Check only that this is speech, and not the reference's recording over again."""
        same = observed.caller.is_copy_of(observed.reference)
        return [
            at_least("voiced share of speech", observed.caller.voiced_share, 0.25),
            equal("recording", "the plain one" if same else "its own", "its own"),
        ]
