"""Speak with Kokoro. Its networks are loaded only when a take is made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from builder.audio.take import Take
from builder.engines.base import Engine, TakeRequest, Utterance
from builder.engines.sentences import SHORT_NEUTRAL_SENTENCES
from builder.spec.voices import Voice

if TYPE_CHECKING:
    from builder.audio.vocoder import Frames

REPO = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
VERSION = 2
"""Raised by any change in this package that changes a take."""


class Kokoro(Engine):
    """Speak with Kokoro voices on this machine."""

    name = "kokoro"
    model = f"{REPO}@{REVISION}"
    shapes = frozenset(
        {
            "breathless",
            "flat",
            "hesitation",
            "hurried",
            "lively",
            "panicked",
            "shouting",
            "trembling",
        }
    )

    def request(self, utterance: Utterance) -> TakeRequest | None:
        request = super().request(utterance)
        return request and request.model_copy(update={"settings": {"version": VERSION}})

    def neutral_requests(self, voice: Voice) -> Sequence[TakeRequest]:
        if voice.language != "en":
            return super().neutral_requests(voice)
        requests = (
            self.request(Utterance(voice, words, seed=seed))
            for seed, words in enumerate(SHORT_NEUTRAL_SENTENCES)
        )
        return [request for request in requests if request]

    def speak(self, request: TakeRequest) -> Take:
        from builder.engines.kokoro import reading, shaping

        read = reading.read(request.voice, request.words, request.seed)
        return shaping.synthesise(read, shaping.as_frames(read))

    def reshape(self, request: TakeRequest, edit: Callable[[Frames], Frames]) -> Take:
        from builder.engines.kokoro import reading, shaping

        read = reading.read(request.voice, request.words, request.seed)
        times = request.times_as_written(read.word_times)
        read = replace(read, words=request.script.split(), word_times=times)
        return shaping.synthesise(read, edit(shaping.as_frames(read)))
