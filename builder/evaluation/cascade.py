"""Transcribe a clip for the cascade condition, with every speaker in it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from builder.asr.alignment import word_times
from builder.asr.whisper import transcribe
from builder.asr.window import WINDOW_S
from builder.audio.io import Samples, count, decode_wav
from builder.files import sha256

_HEARD: dict[tuple[str, str], str] = {}
"""Transcripts by audio hash and language, since context twins and trials repeat a clip."""


def heard_words(audio: bytes, row: Mapping[str, Any]) -> str:
    """Transcribe each speaker's turn apart, as a recogniser that tells speakers apart would.

    Given the whole clip, Whisper often stops before a softer second voice, which would weaken the
    null. The script says where to divide the clip, and decides none of the words. Voices that
    overlap cannot be divided.
    """
    key = sha256(audio), row["language"]
    if key not in _HEARD:
        _HEARD[key] = _transcribe_turns(audio, row)
    return _HEARD[key]


def _transcribe_turns(audio: bytes, row: Mapping[str, Any]) -> str:
    samples, language = decode_wav(audio), row["language"]
    recipe = json.loads(row["recipe"])
    scripts = [segment["line"]["words"] for segment in recipe.get("segments", ())]
    overlap = any(cue.get("when") == "during" for cue in recipe.get("scene", ()))
    turns = np.split(samples, [] if overlap else _turn_starts(samples, scripts, language))
    guess = " ".join(scripts)
    heard = (
        transcribe(turn, language=language, guess=guess, whole_window=True)
        for turn in turns
        if len(turn) >= count(0.1)
    )
    return " ".join(filter(None, heard))


def _turn_starts(samples: Samples, scripts: Sequence[str], language: str) -> list[int]:
    """Find the sample at which each turn but the first begins, within Whisper's window."""
    if len(scripts) < 2:
        return []
    times = word_times(samples, " ".join(scripts), language=language)
    firsts = np.cumsum([len(script.split()) for script in scripts[:-1]])
    starts_s = ((times[first - 1][1] + times[first][0]) / 2 for first in firsts)
    return [count(start_s) for start_s in starts_s if start_s < WINDOW_S - 1]
