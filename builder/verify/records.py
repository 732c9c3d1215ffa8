"""Define what the gates are asked and what they answer. Importing this loads no model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from builder.cues.evidence import Check, Ranges, Result
from builder.engines.base import Engine, TakeRequest
from builder.engines.provenance import Attestation
from builder.files import digest
from builder.model import Model
from builder.render.recipe import Framing, Prosody, Recipe, Segment
from builder.spec.voices import Voice
from builder.store import fingerprints

if TYPE_CHECKING:
    from builder.verify.measured import MeasuredClip

VERIFIER_VERSION = 5
"""Raised by any change that can change a verdict or a packaged range."""


class Claim(Model):
    """Something that a clip's label asserts beyond its cues, such as the order of three pitches."""

    def evidence(self, clip: MeasuredClip, neutral: Ranges) -> list[Check]:
        """Measure the final clip. The claim holds only if every check passes."""
        raise NotImplementedError


@dataclass(frozen=True)
class Target:
    """A clip to publish."""

    name: str
    recipe: Recipe
    references: tuple[Recipe, ...] = ()
    """For each of `recipe.cues`, the same clip without it."""
    exact: tuple[str, ...] = ()
    """Phrases that must be heard exactly wherever they are spoken."""
    claims: tuple[Claim, ...] = ()
    attestation: Attestation | None = None
    """A listener's word for the recording that the caller's segment plays."""
    plain: Recipe | None = None
    """Its own plain clip, where its words are not those of the group's."""


@dataclass(frozen=True)
class Group:
    """Clips that are admitted or retaken together."""

    targets: tuple[Target, ...]
    plain: Recipe | None = None
    """The reference, where the targets have cues. It has none but what a copy adds to all."""
    neutral: Ranges | None = None

    def recipes(self) -> Iterator[Recipe]:
        """Yield the recipe of every target, every reference and the plain clip."""
        for target in self.targets:
            yield from filter(None, (target.recipe, *target.references, target.plain))
        if self.plain:
            yield self.plain

    def requests(self) -> list[TakeRequest]:
        """List the distinct takes that the group needs."""
        return requests_of(self.recipes())

    @cached_property
    def key(self) -> str:
        """Hash the audio, what is expected of it, and the code that makes and judges it."""
        targets = [
            (
                [recipe.key for recipe in (target.recipe, *target.references)],
                target.plain and target.plain.key,
                target.exact,
                [(type(claim).__name__, claim.model_dump(mode="json")) for claim in target.claims],
                target.attestation and target.attestation.model_dump(),
            )
            for target in self.targets
        ]
        return digest(fingerprints.of_clips(), targets, self.plain and self.plain.key, self.neutral)


def requests_of(recipes: Iterable[Recipe]) -> list[TakeRequest]:
    """List the distinct takes that these recipes need."""
    return list({s.request.key: s.request for recipe in recipes for s in recipe.segments}.values())


class Verdict(Model):
    """The result of every check on one clip, and what was heard."""

    result: Result
    heard: str
    recogniser: str
    checks: tuple[Check, ...]
    features: dict[str, float | None]
    """What the pair audit compares."""
    speakers: tuple[str, ...] = ()
    """The people whose recordings were heard in reaching it."""
    attestation: Attestation | None = None
    attested: tuple[Check, ...] = ()
    """The checks that missed, and that the attestation answers."""

    @property
    def misses(self) -> list[Check]:
        return [
            check for check in self.checks if check.result != "pass" and check not in self.attested
        ]

    def published(self, attempt: int) -> dict[str, Any]:
        """Give the row's `checks`, in which attempts count from 1."""
        checks = [check.model_dump(exclude={"paired"}) for check in self.checks]
        rest = self.model_dump(include={"heard", "recogniser", "features"})
        if self.attestation:
            rest["attestation"] = self.attestation.model_dump(exclude={"heard"})
            for check, shown in zip(self.checks, checks, strict=True):
                if check in self.attested:
                    shown["result"] = "attested"
        return {"verdict": self.result, "attempt": attempt + 1, **rest, "checks": checks}


class VerifiedClip(Model):
    """One target, rendered and verified."""

    audio: str
    """The WAV's SHA-256."""
    length_s: float
    framing: Framing
    turns: tuple[tuple[float, float], ...]
    verdict: Verdict


class Outcome(Model):
    """The verified clips of one attempt at a group."""

    clips: tuple[VerifiedClip, ...]
    """In the order of the group's targets."""

    @property
    def admitted(self) -> bool:
        return all(clip.verdict.result == "pass" for clip in self.clips)


@dataclass(frozen=True)
class Neutral:
    """The plain clips over which one voice's neutral range is measured."""

    engine: Engine
    voice: Voice
    vocoded: bool = True
    codec: str | None = None

    @property
    def name(self) -> tuple[str, str, bool, str | None]:
        return self.engine.name, self.voice.name, self.vocoded, self.codec

    @cached_property
    def recipes(self) -> list[Recipe]:
        prosody = Prosody.of(self.voice)
        segments = (
            Segment(voice=self.voice.name, request=request, prosody=prosody)
            for request in self.engine.neutral_requests(self.voice)
        )
        # A person's faint sounds count as speech in some framings, and not in others.
        recorded = self.engine.source == "recorded"
        return [
            Recipe(segments=(s,), vocoded=self.vocoded, codec=self.codec, framing=framing)
            for s in segments
            for framing in (Framing.extremes() if recorded else [Framing()])
        ]

    @cached_property
    def key(self) -> str:
        """Names the range among the packaged ones, which serve with any library's version."""
        return digest(VERIFIER_VERSION, [recipe.key for recipe in self.recipes])

    @property
    def stored_key(self) -> str:
        """Names the range in a store."""
        return digest(self.key, fingerprints.of_clips())
