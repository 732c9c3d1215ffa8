"""Transcribe speech with Whisper on one CPU thread."""

import re
import shutil
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np
from rapidfuzz.distance import Levenshtein

from builder.asr import window
from builder.audio import spectra
from builder.audio.io import RATE, Samples, count
from builder.downloads import fetch, prepared

Size = Literal["base", "small"]

REVISIONS: dict[Size, str] = {
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}

_TOKENS_PER_SECOND = 8
_TOKENS_AT_ONCE = 24
_IN_WORDS = "Um, it's twenty-six dollars, uh, for lot eleven F, code R V three nine zero M."
"""Shown to Whisper as the sentence before, whose style it then keeps."""
_LOOP = re.compile(r"([^\d,]{2,}?|\D{3,}?)\1{2}|(\S.{9,}?)\W+\2", re.IGNORECASE)
"""A few letters three times running, or a phrase twice."""


def transcribe(
    samples: Samples,
    *,
    language: str = "en",
    size: Size = "base",
    guess: str = "",
    whole_window: bool = False,
    in_words: bool = False,
) -> str:
    """Write down what Whisper hears, decoded greedily.

    With `whole_window` it hears all 30 s of its window, as stock Whisper does. Otherwise it hears
    only the clip, with its silences shortened, which is quicker, and the whole if that loops.

    With `in_words` it may write no digit, symbol, `Dr` or `St`, so it spells out what was said:
    left free, it writes `$42.50` for a right reading and for "dollar forty-two point five zero".

    A good `guess` saves time and changes nothing: several of its tokens are tried in one step,
    and each is kept only if Whisper, having seen none after it, chose that very token.
    """
    again = partial(transcribe, language=language, size=size, guess=guess, in_words=in_words)
    if len(samples) > count(window.WINDOW_S):
        halves = np.split(samples, [_quietest_moment(samples)])
        return " ".join(again(half, whole_window=whole_window) for half in halves)
    most = round(max(len(samples) / RATE, 8) * _TOKENS_PER_SECOND)
    mel = window.log_mel(samples)
    mel = mel if whole_window else window.without_long_silences(mel)
    decoder = Decoder(mel, size, whole_window=whole_window)
    heard = _decode(decoder, language, guess, most, in_words)
    text = str(tokenizer().decode(heard)).strip()
    if not whole_window and (len(heard) == most or _LOOP.search(text)):
        return again(samples, whole_window=True)
    return text


def _decode(decoder: "Decoder", language: str, guess: str, most: int, in_words: bool) -> list[int]:
    end = tokenizer().token_to_id("<|endoftext|>")
    guessed, heard, unread = encoded(guess), list[int](), prompt(language)
    barred = _shorthand() if in_words else []
    if in_words:
        unread = [tokenizer().token_to_id("<|startofprev|>"), *encoded(_IN_WORDS), *unread]
    while len(heard) < most and end not in heard:
        # Never one token alone, which would take other arithmetic and round differently.
        tried = _continuation(guessed, heard)[:_TOKENS_AT_ONCE] or [0]
        (scores,) = decoder.read([*unread, *tried], "scores")
        scores[..., barred] = -np.inf
        chosen = scores[0, len(unread) - 1 :].argmax(axis=1).tolist()
        right = next((i for i, token in enumerate(tried) if token != chosen[i]), len(tried))
        decoder.forget(len(tried) - right)
        heard, unread = heard + chosen[: right + 1], [chosen[right]]
    return heard[:most]


@cache
def _shorthand() -> list[int]:
    """List the tokens that stand for words without spelling them, as the vocabulary has them."""
    short = re.compile(r"[0-9$%@#&]|Â[£¥°]|âĤ¬|^Ġ?(Dr|St|II+|IV|VI+)$")
    vocabulary = tokenizer().get_vocab(with_added_tokens=False)
    return [index for token, index in vocabulary.items() if short.search(token)]


def _continuation(guessed: list[int], heard: list[int]) -> list[int]:
    """Return what follows the part of the guess that is most like the tokens so far."""
    ends = sorted(range(len(guessed) + 1), key=lambda end: abs(end - len(heard)))
    return guessed[min(ends, key=lambda end: Levenshtein.distance(heard, guessed[:end])) :]


class Decoder:
    """Run Whisper's decoder over one encoded spectrogram, a few tokens at a time."""

    def __init__(self, mel: Samples, size: Size, *, whole_window: bool = False) -> None:
        encoder, self._network, rest = _load(size)
        inputs = window.whole(mel, encoder) if whole_window else window.opening(mel, rest)
        self.audio = window.outputs(encoder, inputs, "audio_")
        self._past = {f"past_{name}": x[:, :, :0] for name, x in self.audio.items()}
        self._count = 0

    def read(self, tokens: Sequence[int], *outputs: str) -> list[Any]:
        """Read more tokens, and return the named outputs, each with a row for each token."""
        inputs = {f"audio_{name}": x for name, x in self.audio.items()}
        inputs |= {name: x[:, :, : self._count] for name, x in self._past.items()}
        inputs |= {"tokens": np.array([tokens]), "positions": np.arange(len(tokens)) + self._count}
        found = self._network.run([*outputs, *(f"next_{name}" for name in self._past)], inputs)
        self._past = dict(zip(self._past, found[len(outputs) :], strict=True))
        self._count += len(tokens)
        return list(found[: len(outputs)])

    def forget(self, tokens: int) -> None:
        self._count -= tokens


def prompt(language: str) -> list[int]:
    names = ("startoftranscript", language, "transcribe", "notimestamps")
    return [tokenizer().token_to_id(f"<|{name}|>") for name in names]


def encoded(words: str) -> list[int]:
    return list(tokenizer().encode(f" {words}".rstrip(), add_special_tokens=False).ids)


@cache
def tokenizer() -> Any:
    """Load the tokenizer, which both sizes share."""
    from tokenizers import Tokenizer

    loaded = Tokenizer.from_file(str(model_folder("base") / "tokenizer.json"))
    loaded.encode_special_tokens = True  # a script that spells one out is still plain text
    return loaded


def model_folder(size: Size) -> Path:
    return prepared(f"whisper-{size}-{REVISIONS[size][:8]}-onnx-2", partial(_convert, size))


def _convert(size: Size, folder: Path) -> None:
    from builder.asr.whisper_graph import convert
    from builder.networks import runtime

    repo, revision = f"openai/whisper-{size}", REVISIONS[size]
    if size == "base":  # its tokenizer serves both sizes, and it alone gives word times
        for name in ("generation_config.json", "tokenizer.json"):
            shutil.copyfile(fetch(repo, revision, name), folder / name)
    convert(repo, revision, folder)
    rest = window.empty_rest(runtime.load(folder / "encoder.onnx"))
    np.savez(folder / "rest.npz", allow_pickle=False, **rest)


@cache
def _load(size: Size) -> tuple[Any, Any, dict[str, Samples]]:
    """Load the encoder, the decoder, and the keys and values of the window's empty rest."""
    from builder.networks import runtime

    folder = model_folder(size)
    encoder, decoder = (runtime.load(folder / f"{side}.onnx") for side in ("encoder", "decoder"))
    with np.load(folder / "rest.npz") as rest:
        return encoder, decoder, dict(rest)


def _quietest_moment(samples: Samples) -> int:
    """Find where to divide a long clip: the softest stretch of its middle third."""
    level = spectra.smooth(spectra.power(samples).sum(axis=1), 21)
    third = len(level) // 3
    return count((third + int(np.argmin(level[third : 2 * third]))) * spectra.HOP_S)
