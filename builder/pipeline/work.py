"""What a worker does: render a group, transcribe it, and judge each clip."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

import numpy as np

from builder.asr.recogniser import Recogniser, recognisers, word_times
from builder.audio.take import Take
from builder.cues.evidence import Ranges
from builder.engines import open_engine
from builder.engines.base import EngineOptions, TakeRequest
from builder.files import digest, sha256
from builder.render.recipe import Recipe
from builder.render.renderer import Renderer, needing_voice
from builder.store import fingerprints
from builder.store.entries import Store, as_stored
from builder.verify.admit import admit, word_checks
from builder.verify.measured import MeasuredClip, neutral_ranges
from builder.verify.records import Group, Outcome, Target, VerifiedClip

Takes = Mapping[str, Take]
"""The takes that no worker can make for itself, by their request's key."""

_DEFAULTS = EngineOptions()
_engine = cache(open_engine)
"""A worker opens each engine once, so an engine can keep its model loaded."""


def judge(
    group: Group,
    takes: Takes,
    store: Store | None,
    options: EngineOptions = _DEFAULTS,
    *,
    until_failure: bool = False,
) -> tuple[Outcome, list[bytes]]:
    """Give the group's outcome and its targets' WAVs. Without a store, nothing is kept.

    With `until_failure`, the targets after one that fails are left out.
    """
    renderer = Renderer(partial(_take, takes, store, options))
    judged, wavs = [], []
    for target in group.targets:
        plain = target.plain or group.plain
        recipes = {r.key: r for r in (target.recipe, *target.references, plain) if r}
        own, *references = recipes.values()
        rendered = renderer.render_framed(own, references)
        clips = dict(zip(recipes, map(MeasuredClip, rendered), strict=True))
        clip = clips[own.key]
        verdict = admit(
            target,
            clip,
            heard=_opinions(target, clip, store),
            references=[clips[reference.key] for reference in target.references],
            plain=clips[plain.key] if plain else None,
            neutral=group.neutral,
        )
        verified = VerifiedClip(
            audio=sha256(clip.wav),
            length_s=clip.recipe.length_s or 0,
            framing=clip.recipe.framing,
            turns=tuple((round(start, 3), round(end, 3)) for start, end in clip.layout.turns),
            verdict=verdict,
        )
        judged.append(verified)
        wavs.append(clip.wav)
        if until_failure and verdict.result != "pass":
            break
    return Outcome(clips=tuple(judged)), wavs


def render(
    group: Group, takes: Takes, store: Store | None, options: EngineOptions = _DEFAULTS
) -> dict[str, MeasuredClip]:
    """Render the group's targets and references unframed and at one length, by key."""
    recipes = {recipe.key: recipe for recipe in group.recipes()}
    clips = Renderer(partial(_take, takes, store, options)).render_alike(list(recipes.values()))
    return dict(zip(recipes, map(MeasuredClip, clips), strict=True))


def measure_neutral(
    recipes: Sequence[Recipe], takes: Takes, store: Store | None, options: EngineOptions = _DEFAULTS
) -> Ranges:
    renderer = Renderer(partial(_take, takes, store, options))
    return neutral_ranges([renderer.render(recipe) for recipe in recipes])


def _take(takes: Takes, store: Store | None, options: EngineOptions, request: TakeRequest) -> Take:
    key = digest(request.key, fingerprints.of_local_takes(), fingerprints.of_engine(request.engine))
    take = takes.get(request.key) or (store.get_take("takes", key) if store else None)
    if take is None:
        with needing_voice(request):
            take = as_stored(_engine(request.engine, options).speak(request))
        if store:
            store.put_take("takes", key, take)
    if take.word_times is None:
        times = word_times(take.samples, request.words, language=request.language)
        return Take(take.samples, np.array(times))
    return take


def _opinions(target: Target, clip: MeasuredClip, store: Store | None) -> dict[str, str]:
    """Transcribe with the base model, and with the small one too if that leaves a doubt."""
    heard = {}
    for recogniser in recognisers():
        heard[recogniser.name] = text = _transcribe(clip, recogniser, store)
        if all(check.result == "pass" for check in word_checks(target, text)):
            break
    return heard


def _transcribe(clip: MeasuredClip, recogniser: Recogniser, store: Store | None) -> str:
    language, in_words = clip.recipe.language, clip.recipe.heard_in_words
    key = digest(
        fingerprints.of_transcripts(), recogniser.name, language, in_words, sha256(clip.wav)
    )
    text: str | None = store.get("heard", key) if store else None
    if text is None:
        text = " ".join(
            recogniser.transcribe(samples, language=language, guess=script, in_words=in_words)
            for samples, script in clip.pieces
        ).strip()
        if store:
            store.put("heard", key, text)
    return text
