"""Render recipes to audio. Siblings share one renderer, and so one analysis of their take."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from builder import audio
from builder.audio import edits, io, levels, noises, synthesis, vocoder
from builder.audio.io import Samples
from builder.audio.mix import SPEECH_DB, Layout, Mix
from builder.audio.take import Take
from builder.cues import Cue
from builder.engines import open_engine
from builder.engines.base import TakeRequest
from builder.errors import MissingVoiceError, UnavailableError
from builder.files import seed_from
from builder.render.recipe import Framing, Prosody, Recipe, Segment

_HIGHEST_PEAK = 0.95
_LENGTH_STEP_S = 0.25


@dataclass(frozen=True)
class Clip:
    """A rendered recipe: its WAV bytes, and where its turns and words lie."""

    recipe: Recipe
    wav: bytes
    layout: Layout


class Renderer:
    """Turns recipes into clips, and analyses each take only once."""

    def __init__(self, take: Callable[[TakeRequest], Take]) -> None:
        """Keep `take`, which gives a request's take with its word times."""
        self._take_as_spoken = take
        self._frames: dict[str, vocoder.Frames] = {}
        self._voices: dict[tuple[str, int, bool], Take] = {}

    def render(self, recipe: Recipe) -> Clip:
        """Render one recipe."""
        return self.render_alike([recipe])[0]

    def render_alike(self, recipes: Sequence[Recipe]) -> list[Clip]:
        """Render recipes, padding those with no length to what the longest needs."""
        mixes = [self._arrange(recipe) for recipe in recipes]
        return _finish(recipes, mixes, shortest_s=max(map(_length_s, recipes, mixes)))

    def render_framed(self, recipe: Recipe, references: Sequence[Recipe]) -> list[Clip]:
        """Render a clip to publish, and then its references.

        The clip is as long as it needs, in a framing drawn from its key. The references share
        that framing, and are no shorter.
        """
        framing = {"framing": Framing.drawn(recipe.key)}
        recipes = [each.model_copy(update=framing) for each in (recipe, *references)]
        mixes = [self._arrange(each) for each in recipes]
        return _finish(recipes, mixes, shortest_s=_length_s(recipes[0], mixes[0]))

    def _arrange(self, recipe: Recipe) -> Mix:
        mix = Mix(np.zeros(0, np.float32), Layout(caller=recipe.caller))
        for index, segment in enumerate(recipe.segments):
            voice = self._voice(segment, recipe)
            mix.pad(mix.seconds + recipe.gap_s if index else recipe.framing.lead_s)
            start_s = mix.seconds
            mix.samples = np.concatenate([mix.samples, voice.samples], dtype=np.float32)
            mix.layout.turns.append((start_s, mix.seconds))
            if index == recipe.caller and voice.word_times is not None:
                mix.layout.words = segment.request.script.split()
                mix.layout.word_times = voice.word_times + start_s
        for cue in _in_order(recipe.scene):
            cue.place(mix, _rng(recipe, cue.name))
        return mix

    def _voice(self, segment: Segment, recipe: Recipe) -> Take:
        key = (segment.model_dump_json(), recipe.seed, recipe.vocoded)
        if key not in self._voices:

            def edit(frames: vocoder.Frames) -> vocoder.Frames:
                frames = _with_prosody(frames, segment.prosody)
                for cue in _in_order(segment.cues):
                    frames = cue.shape(frames, _rng(recipe, cue.name))
                return frames

            if recipe.vocoded:
                frames = edit(self._analysis(segment.request))
                samples, word_times = synthesis.synthesise(frames), frames.word_times
            elif segment.cues or segment.prosody != Prosody(level_db=segment.prosody.level_db):
                with needing_voice(segment.request):
                    take = open_engine(segment.request.engine).reshape(segment.request, edit)
                samples, word_times = _trimmed(take)
            else:
                samples, word_times = _trimmed(self._take(segment.request))
            samples = levels.at_level(levels.faded(samples), SPEECH_DB + segment.prosody.level_db)
            self._voices[key] = Take(samples, word_times)
        return self._voices[key]

    def _take(self, request: TakeRequest) -> Take:
        """Give a take in which each written word has one start and end, however it is said."""
        take = self._take_as_spoken(request)
        times = take.word_times
        return take if times is None else Take(take.samples, request.times_as_written(times))

    def _analysis(self, request: TakeRequest) -> vocoder.Frames:
        if request.key not in self._frames:
            samples, word_times = _trimmed(self._take(request))
            self._frames[request.key] = vocoder.analyse(samples, request.script.split(), word_times)
        return self._frames[request.key]


@contextmanager
def needing_voice(request: TakeRequest) -> Iterator[None]:
    """Name the request's voice in the error, if its engine cannot get a model."""
    try:
        yield
    except UnavailableError as error:
        raise MissingVoiceError(str(error), request.engine, request.voice) from error


def _in_order(cues: Iterable[Cue]) -> list[Cue]:
    return sorted(cues, key=lambda cue: (cue.order, cue.name))


def _rng(recipe: Recipe, purpose: str) -> np.random.Generator:
    """Seed one step's generator apart, so that leaving a cue out changes nothing else."""
    return np.random.default_rng(seed_from(recipe.seed, purpose))


def _trimmed(take: Take) -> tuple[Samples, Samples]:
    first, last = levels.sounding(take.samples)
    samples = take.samples[first:last]
    times = np.zeros((0, 2)) if take.word_times is None else take.word_times
    return samples, np.clip(times - first / io.RATE, 0, len(samples) / io.RATE)


def _with_prosody(frames: vocoder.Frames, prosody: Prosody) -> vocoder.Frames:
    frames = edits.shift_pitch(edits.scale_range(frames, prosody.range_scale), prosody.pitch_st)
    if prosody.formant_scale != 1:
        frames = edits.scale_formants(frames, prosody.formant_scale)
    if prosody.contour_st and frames.voiced.any():
        voiced = frames.times[frames.voiced]
        steps = np.linspace(voiced[0], voiced[-1], len(prosody.contour_st))
        frames = edits.shift_pitch(frames, np.interp(frames.times, steps, prosody.contour_st))
    return frames if prosody.duration_scale == 1 else edits.stretch(frames, prosody.duration_scale)


def _length_s(recipe: Recipe, mix: Mix) -> float:
    """Work out a clip's own length. A scene that outlasts the speech gets a longer tail too."""
    tail_s = recipe.framing.tail_s
    needed_s = max(mix.seconds + tail_s, mix.shortest_s + (tail_s - Framing().tail_s))
    return math.ceil(needed_s / _LENGTH_STEP_S) * _LENGTH_STEP_S


def _finish(recipes: Sequence[Recipe], mixes: Sequence[Mix], *, shortest_s: float) -> list[Clip]:
    """Settle each length and lay the scene. If any clip would be too loud, lower all alike."""
    settled = []
    for recipe, mix in zip(recipes, mixes, strict=True):
        length_s = recipe.length_s or max(shortest_s, _length_s(recipe, mix))
        settled.append(recipe.model_copy(update={"length_s": length_s}))
        mix.pad(length_s)
        for cue in _in_order(recipe.scene):
            cue.finish(mix, _rng(recipe, cue.name))
    sounds = list(map(_mastered, settled, mixes))
    while (peak := max(float(np.abs(sound).max()) for sound in sounds)) > _HIGHEST_PEAK:
        by_db = math.ceil(20 * math.log10(peak / _HIGHEST_PEAK) + 0.5)
        settled = [r.model_copy(update={"framing": r.framing.quieter(by_db)}) for r in settled]
        sounds = list(map(_mastered, settled, mixes))
    return list(map(Clip, settled, map(io.encode_wav, sounds), (mix.layout for mix in mixes)))


def _mastered(recipe: Recipe, mix: Mix) -> Samples:
    """Set the level, add room tone, and send the whole down the build's line if it has one.

    The level allows beforehand for what the line takes away. Set afterwards, it would move the
    noise floor by an amount that depends on the cue.
    """
    framing, codec = recipe.framing, recipe.codec
    heard = mix.samples if codec is None else audio.telephony.transmit(mix.samples, codec)
    samples = mix.samples * levels.gain(framing.loudness_lufs - levels.loudness(heard))
    room_tone = noises.room_tone(len(samples), _rng(recipe, "room"))
    samples += room_tone * levels.gain(framing.room_tone_db)
    return samples if codec is None else audio.telephony.transmit(samples, codec, as_it_is=True)
