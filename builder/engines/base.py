"""Define an engine: it turns an `Utterance` into a `TakeRequest`, and that into a `Take`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import SerializerFunctionWrapHandler, model_serializer

from builder.audio.take import Take
from builder.cues import AnyCue, Cue
from builder.cues.delivery import Delivery
from builder.cues.sounds import SOUNDS
from builder.engines.provenance import Provenance
from builder.engines.sentences import NEUTRAL_SENTENCES
from builder.files import digest
from builder.model import Model
from builder.spec.spoken import spoken_forms
from builder.spec.voices import Voice, load_catalogue

if TYPE_CHECKING:
    from builder.audio.io import Samples
    from builder.audio.vocoder import Frames


class TakeRequest(Model):
    """A request for one take. It is published in recipes, so it holds no key or address."""

    engine: str
    model: str
    voice: str
    """The engine's own name for the voice."""
    words: str
    """What the engine is to say: the script, with its numbers and abbreviations in words."""
    language: str = "en"
    performed: tuple[AnyCue, ...] = ()
    """The cues that are in the take itself, acted or recorded."""
    seed: int = 0
    settings: dict[str, str | int | float] = {}  # noqa: RUF012
    """Whatever else tells this engine's takes apart."""
    written: tuple[tuple[str, str], ...] = ()
    """Each written word with its spoken form, if any of them differ."""

    @model_serializer(mode="wrap")
    def _without_empty_written(self, dump: SerializerFunctionWrapHandler) -> Any:
        """Keep the key that a script which is said as written has always had."""
        return {name: value for name, value in dump(self).items() if value or name != "written"}

    @property
    def script(self) -> str:
        """The script as it is written."""
        return " ".join(word for word, _ in self.written) or self.words

    @property
    def spoken(self) -> tuple[str, ...]:
        """What is said for each of `script.split()`."""
        return tuple(form for _, form in self.written) or tuple(self.words.split())

    def times_as_written(self, times: Samples) -> Samples:
        """Turn the times of the spoken words into one start and end for each written word."""
        import numpy as np

        if not self.written or len(times) != len(self.words.split()):
            return times
        edges = np.cumsum([0, *(len(form.split()) for form in self.spoken)])
        starts = times[np.minimum(edges[:-1], len(times) - 1), 0]
        ends = np.maximum(starts, times[np.maximum(edges[1:] - 1, 0), 1])
        return np.stack([starts, ends], axis=1)

    @cached_property
    def key(self) -> str:
        return digest(self.model_dump(mode="json"))

    @cached_property
    def paid_key(self) -> str:
        """Name the take in the store of paid takes. An acted cue's `fallback` is no part."""
        return self._key_with([None] * len(self.performed))

    @property
    def paid_keys(self) -> list[str]:
        """List every name under which a paid take may be stored, the closest first.

        Release 0.2.0 saved it under `key`, with whichever `fallback` the spec had at the time,
        and sent the script as it is written. Such a take serves unless `say` changes the reading.
        """
        choices = [
            (None, *SOUNDS) if isinstance(cue, Delivery) and cue.is_feeling else (None,)
            for cue in self.performed
        ]
        keys = [self.key, *map(self._key_with, product(*choices))]
        if self.written and self.spoken == spoken_forms(self.script, self.language):
            as_written = self.model_dump() | {"words": self.script, "written": ()}
            keys += TakeRequest(**as_written).paid_keys
        return list(dict.fromkeys(keys))

    def _key_with(self, fallbacks: Sequence[str | None]) -> str:
        fields = self.model_dump(mode="json")
        for cue, fallback in zip(fields["performed"], fallbacks, strict=True):
            if "fallback" in cue:
                cue["fallback"] = fallback
        return digest(fields)


@dataclass(frozen=True)
class Utterance:
    """What a clip needs an engine to say: the voice, the words and the cues."""

    voice: Voice
    words: str
    language: str = "en"
    cues: Sequence[Cue] = ()
    """The cues that the clip needs. The engine performs those that it can."""
    seed: int = 0
    scenario_id: str | None = None
    variant: str | None = None
    """Which clip the take is for, where it is a scenario's; None for its plain reference."""
    say: Mapping[str, str] = field(default_factory=dict)
    """The author's own readings. An engine finds them already applied to `words`."""


@dataclass(frozen=True)
class EngineOptions:
    """The options that a build passes to its engines."""

    model: str | None = None
    base_url: str | None = None
    voices: tuple[str, ...] = ()
    """The only voices to cast, from the engines that own them."""
    acts: tuple[str, ...] = ()
    """The styles that a hosted engine is to act, in place of its own list."""


class Engine(ABC):
    """A source of speech. A subclass sets `name` and defines `speak`; the rest has defaults.

    An engine is made at the start of every build, so `__init__` loads no model and sends nothing.
    """

    name: ClassVar[str]
    """The name that `--engine` takes."""
    source: ClassVar[Literal["local", "hosted", "recorded"]] = "local"
    """Local takes are made in the workers. The others are fetched first and sent to them."""
    accepts: ClassVar[tuple[str, ...]] = ()
    """Which of the options `model`, `base_url` and `acts` the engine reads."""
    per_minute: ClassVar[int | None] = None
    """How many requests a hosted engine may be sent in a minute, by default."""
    concurrency: ClassVar[int] = 2
    """How many requests a hosted engine may have under way, by default."""
    shapes: ClassVar[frozenset[str]] = frozenset()
    """The names of the cues that `reshape` can simulate, so that they need no vocoder."""
    neutral_sentences: ClassVar[Mapping[str, Sequence[str]]] = NEUTRAL_SENTENCES
    """By language, the sentences over which a voice's neutral range is measured."""

    model: str = ""
    """The model and its version, as requests record it."""

    def __init__(self, options: EngineOptions) -> None:
        self.options = options
        self.chosen: Sequence[Voice] = ()
        """The voices that `--voice` chose, if it named any of this engine's."""

    def catalogue(self) -> Sequence[Voice]:
        """List every voice of the engine. By default, these are its voices in voices/*.yaml."""
        return [voice for voice in load_catalogue().values() if voice.engine == self.name]

    def voices(self, language: str) -> Sequence[Voice]:
        """List the voices that this build may cast in a language."""
        return [voice for voice in self.chosen or self.catalogue() if voice.language == language]

    def adopt(self, voice_id: str) -> Voice | None:
        """Make a voice that the catalogue lacks from the engine's own name for it, if it is one."""
        return None

    def request(self, utterance: Utterance) -> TakeRequest | None:
        """Describe the take that would serve, or give None if there is none. It costs nothing."""
        return TakeRequest(
            engine=self.name,
            model=self.model,
            voice=utterance.voice.model,
            words=utterance.words,
            language=utterance.language,
            seed=utterance.seed,
        )

    def neutral_requests(self, voice: Voice) -> Sequence[TakeRequest]:
        """List independent plain takes, over which the voice's neutral range is measured."""
        sentences = self.neutral_sentences[voice.language]
        requests = (self.request(Utterance(voice, words, voice.language)) for words in sentences)
        return [request for request in requests if request]

    @abstractmethod
    def speak(self, request: TakeRequest) -> Take:
        """Make the take. A hosted engine sends one request, and leaves retries to its caller."""

    def reshape(self, request: TakeRequest, edit: Callable[[Frames], Frames]) -> Take:
        """Make the take again with its pitch, timing and energy edited, if `shapes` is set.

        The frames and the result have the written script's words, which are those that cues quote.
        """
        raise NotImplementedError

    def connect(self) -> None:  # noqa: B027
        """Prepare a hosted engine's client before a request is counted. This sends nothing."""

    def text(self, request: TakeRequest) -> str:
        """Give the text that a hosted engine is sent, whose length is counted as its cost."""
        return request.words

    @classmethod
    def provenance(cls, request: TakeRequest) -> Provenance | None:
        """Look up the present consent and attestation of a take that a person recorded."""
        return None
