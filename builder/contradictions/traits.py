"""Gender and age: the answer is who was cast, and the clip must sound like it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from builder.contradictions.base import Attempt, Form, Task
from builder.contradictions.manner import Option, manner
from builder.cues.evidence import Check, Ranges, between
from builder.cues.speaker import CHILD_PITCH_HZ, Speaker
from builder.engines.base import Engine
from builder.spec.voices import Voice
from builder.verify.records import Claim, Group

if TYPE_CHECKING:
    from builder.verify.measured import MeasuredClip

Limits = tuple[float | None, float | None]

_GENDER_TELLS = {
    "female": "woman|women|female|lady|mother|wife|sister|daughter|aunt",
    "male": "man|men|male|father|husband|brother|son|uncle",
}
_AGE_TELLS = {
    "child": "child|kid",
    "young": r"young adult|twent\w+",
    "middle-aged": r"middle aged|fort(y|ies)|fift(y|ies)",
    "elderly": r"elderly|very old|eight(y|ies)|ninet(y|ies|ieth)",
}
_AGES = {
    "child": ("child", "Child"),
    "young adult": ("young", "Young adult"),
    "middle-aged": ("middle-aged", "Middle-aged adult"),
    "elderly": ("elderly", "Elderly adult"),
}
"""For each age in the catalogue, its claim and its option."""

_FEWEST_AGES = 3
_AS_SLOW_AS_ELDERLY = 1.42
_REAL_CHILD_PITCH_HZ = 220


class Register(Claim):
    """The claim that the voice's pitch and formant spacing lie within these limits."""

    pitch_hz: Limits
    formant_spacing_hz: Limits | None = None
    spacing_on_a_line_hz: Limits | None = None

    def evidence(self, clip: MeasuredClip, neutral: Ranges) -> list[Check]:
        from builder.contradictions import measures

        checks = [_within("pitch_hz", clip.caller.pitch_hz, self.pitch_hz)]
        if limits := self.spacing_on_a_line_hz if clip.recipe.codec else self.formant_spacing_hz:
            spacing = measures.formant_spacing_hz(clip.caller, measures.band_of(clip))
            checks.append(_within("formant_spacing_hz", spacing, limits))
        return checks


def _within(name: str, figure: float, limits: Limits) -> Check:
    return between(name, figure, limits[0] or -inf, limits[1] or inf)


@dataclass(frozen=True)
class Trait(Form):
    """The form in which the answer is the speaker's gender or age."""

    registers: Mapping[str, Register]

    def stage(self, attempt: Attempt) -> Group:
        recipe = attempt.recipe(attempt.says(attempt.words))
        return attempt.group(recipe, self.registers[attempt.answer])


def _gender(engine: Engine, voices: Sequence[Voice]) -> Form | str:
    """Make the gender form, without voices that lean towards the other gender."""
    cast = {
        option: [
            voice
            for voice in voices
            if voice.gender == option.lower()
            and voice.age != "child"
            and "gender" not in voice.cannot
            and min(sign * voice.pitch_st, sign * (voice.formant_scale - 1)) >= 0
        ]
        for option, sign in (("Female", 1), ("Male", -1))
    }
    if not all(cast.values()):
        return "lacks a female or a male voice"
    registers = {
        "Female": Register(
            pitch_hz=(175, None), formant_spacing_hz=(1035, None), spacing_on_a_line_hz=(1075, None)
        ),
        "Male": Register(
            pitch_hz=(None, 145), formant_spacing_hz=(None, 1015), spacing_on_a_line_hz=(None, 1055)
        ),
    }
    implied: dict[str, tuple[str, ...]] = {option.lower(): (option,) for option in cast}
    return Trait("two options, by apparent gender", cast, implied, registers)


def _age(engine: Engine, voices: Sequence[Voice]) -> Form | str:
    cast = {
        age: found
        for age in _AGES
        if (found := [voice for voice in voices if voice.age == age and not voice.derived_from])
    }
    if len(cast) >= _FEWEST_AGES:
        child = Register(pitch_hz=(_REAL_CHILD_PITCH_HZ, None))
        adult = Register(pitch_hz=(None, CHILD_PITCH_HZ))
        return Trait(
            f"{len(cast)} ages, as the catalogue gives them",
            {_AGES[age][1]: found for age, found in cast.items()},
            {_AGES[age][0]: (_AGES[age][1],) for age in cast},
            {_AGES[age][1]: child if age == "child" else adult for age in cast},
        )
    sounds = {
        "Child-like": Option(
            Speaker(type="speaker", age="child"), ("child",), duration_scale=_AS_SLOW_AS_ELDERLY
        ),
        "Young or middle-aged adult": Option(
            None, ("young", "middle-aged"), duration_scale=_AS_SLOW_AS_ELDERLY
        ),
        "Elderly-sounding": Option(Speaker(type="speaker", age="elderly"), ("elderly",)),
    }
    adults = [voice for voice in voices if voice.age not in ("child", "elderly")]
    about = "three measured sounds, of which child-like and elderly-sounding are simulated"
    return manner(about, sounds, engine, adults) or "has no adult voice to change"


TASKS = (
    Task("age_prediction", (_AGE_TELLS,), _age),
    Task("gender_prediction", (_GENDER_TELLS,), _gender),
)
