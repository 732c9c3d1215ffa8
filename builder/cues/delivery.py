"""How the caller speaks: a sound that any engine can make, or a feeling that takes an actor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

from pydantic import Field

from builder.cues.base import TREMOR_ORDER, Cue, Kind
from builder.cues.evidence import Check, Observation
from builder.cues.feelings import FEELINGS, IN_PEOPLE
from builder.cues.sounds import SOUNDS

if TYPE_CHECKING:
    from numpy.random import Generator

    from builder.audio.vocoder import Frames


if TYPE_CHECKING:
    SoundName = str
    StyleName = str
else:
    SoundName = Literal[*SOUNDS]
    StyleName = Literal[*SOUNDS, *FEELINGS]


def degree(intensity: float) -> str:
    """Put an intensity into a word."""
    return "mild" if intensity < 0.34 else "clear" if intensity < 0.75 else "strong"


class Delivery(Cue):
    """Change how the caller speaks, such as to a whisper or with a feeling."""

    type: Literal["delivery"]
    style: StyleName
    intensity: float = Field(0.7, ge=0, le=1, description="0 is the least that the gate can prove.")
    fallback: SoundName | None = Field(None, description="A sound to stand in for a feeling.")

    in_voice: ClassVar[bool] = True

    @property
    def order(self) -> int:  # type: ignore[override]
        return TREMOR_ORDER if self.style == "trembling" else 0

    @property
    def is_feeling(self) -> bool:
        return self.style in FEELINGS

    @property
    def name(self) -> str:
        return self.style

    @property
    def kind(self) -> Kind:
        return "sarcasm" if self.style == "sarcastic" else "delivery"

    @property
    def label(self) -> str:
        if self.is_feeling:
            return f"the caller sounds {self.style}"
        return f"the caller is {SOUNDS[self.style].LABEL}"

    @property
    def note(self) -> str:
        if self.declared:
            return f"{self.label.capitalize()}."
        return f"{self.label.capitalize()}; the effect is {self.degree}."

    @property
    def degree(self) -> str:
        """The intensity as a word."""
        return degree(self.intensity)

    @property
    def giveaways(self) -> tuple[str, ...]:
        own = FEELINGS[self.style].giveaways if self.is_feeling else SOUNDS[self.style].GIVEAWAYS
        return (self.style, *own) if self.is_feeling else own

    @property
    def moves(self) -> frozenset[str]:
        return frozenset({"feeling"}) if self.is_feeling else SOUNDS[self.style].MOVES

    def faults(self, words: str, others: Sequence[Cue]) -> list[str]:
        if self.fallback is None:
            short = self.style == "breathless" and len(words.split()) < 6
            return self.clashes(others) + ["`breathless` needs at least 6 words"] * short
        if not self.is_feeling:
            return [f"`{self.style}` is a sound that every engine makes; remove `fallback`"]
        if self.style in ("sarcastic", "confused"):
            return [f"no sound can stand in for `{self.style}`; remove `fallback`"]
        stand_in = self.model_copy(update={"style": self.fallback, "fallback": None})
        return self.clashes(others) + stand_in.faults(words, others)

    def simulated(self) -> Delivery | None:
        if not self.is_feeling:
            return self
        if self.fallback is None:
            return None
        return self.model_copy(update={"style": self.fallback, "fallback": None})

    def as_recorded(self) -> Cue:
        return RecordedDelivery(**self.model_dump())

    @property
    def changes(self) -> frozenset[str]:
        timing = {"tempo", "vowel length", "pauses", "breaths", "feeling"}
        return frozenset({"tail_s"} if self.moves & timing else ())

    def shape(self, frames: Frames, rng: Generator) -> Frames:
        return SOUNDS[self.style].shape(frames, self.intensity, rng)

    @property
    def declared(self) -> bool:
        return self.is_feeling

    def evidence(self, observed: Observation) -> list[Check]:
        return (FEELINGS[self.style] if self.is_feeling else SOUNDS[self.style]).evidence(observed)


_DECLARED_IN_PEOPLE = ("panicked", "hurried", "lively")
"""Joy is as high as panic, and some people's neutral takes pass as hurried or lively."""


class RecordedDelivery(Delivery):
    """A person's own delivery. No gate measures its intensity, and their panic is a feeling."""

    @property
    def label(self) -> str:
        return "the caller sounds panicked" if self.style == "panicked" else super().label

    @property
    def note(self) -> str:
        return f"{self.label.capitalize()}."

    @property
    def declared(self) -> bool:
        return self.is_feeling or self.style in _DECLARED_IN_PEOPLE

    def evidence(self, observed: Observation) -> list[Check]:
        return IN_PEOPLE.get(self.style, super().evidence)(observed)
