"""The frozen description of one clip. With its takes, a recipe alone renders the clip again."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from pydantic import AliasChoices, Field

from builder.cues import AnyCue, Cue
from builder.engines.base import TakeRequest
from builder.files import digest, seed_from
from builder.model import Model
from builder.spec.voices import RECORDED, Voice

RECIPE_VERSION = 5
"""Raised by any change to the code that changes what a recipe sounds like."""

_LEAD_S = (0.3, 0.9)
_TAIL_S = (0.4, 0.9)
_ROOM_TONE_BELOW_DB = (44, 51)


class Prosody(Model):
    """Plain changes to a voice: a persona's, or those that a question asks about."""

    pitch_st: float = 0
    formant_scale: float = 1
    range_scale: float = 1
    duration_scale: float = 1
    contour_st: tuple[float, ...] = ()
    """Added to the melody, at even steps from the first voiced frame to the last."""
    level_db: float = 0

    @classmethod
    def of(cls, voice: Voice) -> Prosody:
        return cls(pitch_st=voice.pitch_st, formant_scale=voice.formant_scale)


class Framing(Model):
    """What surrounds a clip's content and says nothing of it: silences, level and room tone."""

    lead_s: float = 0.3
    tail_s: float = 0.4
    loudness_lufs: float = -26.0
    room_tone_db: float = -73.0

    @classmethod
    def drawn(cls, key: str) -> Framing:
        """Draw a framing from the one distribution that every published clip shares."""
        rng = Random(seed_from(key, "framing"))
        loudness_lufs = rng.uniform(-29, -24)
        return cls(
            lead_s=round(rng.uniform(*_LEAD_S), 2),
            tail_s=round(rng.uniform(*_TAIL_S), 2),
            loudness_lufs=round(loudness_lufs, 1),
            room_tone_db=round(loudness_lufs - rng.uniform(*_ROOM_TONE_BELOW_DB), 1),
        )

    @classmethod
    def extremes(cls) -> list[Framing]:
        """Give two framings from the opposite ends of that distribution."""
        return [
            cls(lead_s=lead_s, tail_s=tail_s, room_tone_db=cls().loudness_lufs - below_db)
            for lead_s, tail_s, below_db in zip(_LEAD_S, _TAIL_S, _ROOM_TONE_BELOW_DB, strict=True)
        ]

    def quieter(self, by_db: float) -> Framing:
        """Lower the level, and the room tone with it."""
        names = ("loudness_lufs", "room_tone_db")
        return self.model_copy(update={n: round(getattr(self, n) - by_db, 1) for n in names})


class Segment(Model):
    """One voice saying one script."""

    voice: str
    request: TakeRequest = Field(
        validation_alias=AliasChoices("request", "line"), serialization_alias="line"
    )
    """Published recipes call it `line`."""
    prosody: Prosody = Prosody()
    cues: tuple[AnyCue, ...] = ()
    """The cues that are simulated on the take."""


@dataclass(frozen=True)
class Said:
    """One speaker's script: the words before, inside and after what must not be audible."""

    before: str
    hidden: str = ""
    after: str = ""
    spoken: tuple[str, ...] = ()
    """What is said for each word of the three, in order. By default it is said as written."""


class Recipe(Model):
    """All that is needed to render one clip from its takes."""

    version: int = RECIPE_VERSION
    segments: tuple[Segment, ...]
    """In the order in which they are heard."""
    caller: int = 0
    """The segment to which the scene refers."""
    scene: tuple[AnyCue, ...] = ()
    """The cues that are mixed in or applied to the telephone line."""
    vocoded: bool = True
    """Whether every segment goes through the vocoder, changed or not. Siblings agree on this."""
    gap_s: float = 0.35
    seed: int = 0
    codec: str | None = None
    """The telephone line that the finished clip goes through, with all the build's others."""
    framing: Framing = Framing()
    length_s: float | None = None
    """Settled when the clip is rendered, as the framing is."""

    @property
    def asked_cues(self) -> tuple[Cue, ...]:
        """The caller's cues and the scene's, as an engine is asked for them."""
        caller = self.segments[self.caller]
        return (*caller.request.performed, *caller.cues, *self.scene)

    @property
    def cues(self) -> tuple[Cue, ...]:
        """The same cues as they are described and judged, which differs for a recording."""
        request = self.segments[self.caller].request
        recorded = request.performed if request.engine == RECORDED else ()
        return tuple(cue.as_recorded() if cue in recorded else cue for cue in self.asked_cues)

    @property
    def language(self) -> str:
        return self.segments[self.caller].request.language

    @property
    def heard_in_words(self) -> bool:
        """Whether its transcript must spell numbers out, where digits would hide a misreading."""
        return self.language == "en" and any(s.request.written for s in self.segments)

    @property
    def key(self) -> str:
        """A hash of all that can change the audio, and of nothing else."""
        segments = [
            (s.request.key, s.prosody.model_dump(), [cue.audible_settings() for cue in s.cues])
            for s in self.segments
        ]
        rest = self.model_dump(exclude={"segments", "scene"})
        return digest(segments, [cue.audible_settings() for cue in self.scene], rest)

    @property
    def said(self) -> list[Said]:
        """Which words must be audible and which must not, per speaker, in order."""
        said = [Said(s.request.script, spoken=s.request.spoken) for s in self.segments]
        caller = self.segments[self.caller].request
        words = caller.script.split()
        for cue in self.cues:
            if span := cue.hidden(caller.script):
                parts = (words[: span.start], words[span.start : span.stop], words[span.stop :])
                before, hidden, after = map(" ".join, parts)
                said[self.caller] = Said(before, hidden, after, caller.spoken)
        for cue in caller.performed:
            if aside := cue.aside:
                said.insert(0 if aside.first else len(said), Said(aside.words))
        return said

    @property
    def audible_transcript(self) -> str:
        return " ".join(part for said in self.said for part in (said.before, said.after) if part)
