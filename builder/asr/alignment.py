"""Estimate when each word of a known script is spoken, from Whisper's attention."""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from builder.asr import whisper, window
from builder.audio import levels, spectra
from builder.audio.io import RATE, Samples, count

_MOST_TOKENS = 440
_PAUSE_S = 0.18
_ATTENTION_LEAD_S = 0.08
"""Attention reaches a word this much before it starts, against Piper's own phoneme times."""


def word_times(samples: Samples, words: str, *, language: str = "en") -> list[tuple[float, float]]:
    """Estimate the start and end of each of `words.split()`. It does not prove they were said."""
    pieces = [whisper.encoded(word) for word in words.split()]
    tokens = [token for piece in pieces for token in piece][:_MOST_TOKENS]
    starts = _first_frames(_attention(samples[: count(window.WINDOW_S)], tokens, language))
    boundaries = starts.take(np.cumsum([0, *map(len, pieces)]), mode="clip")
    return _between_pauses(boundaries * window.FRAME_S + _ATTENTION_LEAD_S, samples)


def _attention(samples: Samples, tokens: Sequence[int], language: str) -> Samples:
    """Compute where the alignment heads look for each token and the end, as tokens x frames."""
    settings = json.loads((whisper.model_folder("base") / "generation_config.json").read_bytes())
    heads, decoder = settings["alignment_heads"], whisper.Decoder(window.log_mel(samples), "base")
    frames, prompt = max(1, len(samples) // count(window.FRAME_S)), whisper.prompt(language)
    queries = decoder.read([*prompt, *tokens], *(f"query{layer}" for layer, _ in heads))
    total = np.zeros((len(prompt) + len(tokens), frames))
    for (layer, head), query in zip(heads, queries, strict=True):
        keys = decoder.audio[f"k{layer}"][0, head, :frames]
        width = keys.shape[1]
        scores = query[0, :, head * width : (head + 1) * width] @ keys.T / width**0.5
        weights = np.exp(scores - scores.max(axis=1, keepdims=True))
        weights /= weights.sum(axis=1, keepdims=True)
        total += (weights - weights.mean(axis=0)) / (weights.std(axis=0) + 1e-12)
    return spectra.smooth(total[len(prompt) - 1 :].T, 3).T


def _first_frames(attention: Samples) -> NDArray[np.int_]:
    """Find where each row begins, when rows share out the frames for the most attention."""
    gathered = np.cumsum(np.pad(attention, [(0, 0), (1, 0)]), axis=1)
    best, worth_of_start = gathered[0], []
    for row in gathered[1:]:
        worth_of_start.append(best - row)
        best = np.maximum.accumulate(worth_of_start[-1]) + row
    starts = [attention.shape[1]]
    for worth in reversed(worth_of_start):
        starts.append(int(np.argmax(worth[: starts[-1] + 1])))
    return np.array([0, *starts[:0:-1]])


def _between_pauses(boundaries: Samples, samples: Samples) -> list[tuple[float, float]]:
    """Turn boundaries into word times. A pause goes to the nearest, and to neither word."""
    first, last = (at / RATE for at in levels.sounding(samples))
    inner = np.clip(boundaries[1:-1], first, last)
    starts, ends = np.append(first, inner), np.append(inner, last)
    level = levels.db(spectra.power(samples).sum(axis=1))
    for quiet in spectra.runs(level < np.percentile(level, 98) - 36):
        start, end = (frame * spectra.HOP_S for frame in quiet)
        if end - start >= _PAUSE_S and first < start and end < last and len(inner):
            nearest = int(np.argmin(np.abs(inner - (start + end) / 2)))
            ends[nearest], starts[nearest + 1] = start, end
    return list(zip(starts.tolist(), np.maximum(starts, ends).tolist(), strict=True))
