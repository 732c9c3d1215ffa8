"""Work out how Kokoro would read a script: each phoneme's duration, and the pitch and energy."""
# ruff: noqa: RUF001

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from builder.audio import spectra
from builder.audio.io import Samples
from builder.engines import phonemes
from builder.engines.kokoro import model
from builder.errors import VoxflipError

FRAME_S = 0.025
"""The unit of Kokoro's durations. Pitch and energy have two values in each."""
STEP_S = FRAME_S / 2

_AUDIBLE = 0.5
"""The least predicted energy of speech. Vowels have about 8, and silence about -9."""
_AHEAD_S = 0.05
"""A phoneme is heard this long before the frames that its token is given."""
_LONGEST_ONSET_S = 0.15
_SHORTEST_PAUSE_S = 0.1
_MOST_TOKENS = 250
"""In one passage. Kokoro takes 510, but hurries through so many."""
_SLOWED_BY = {44: 1.0, 52: 1.1, 85: 1.2}
"""By count of tokens. Kokoro reads a long passage a quarter faster than a short one."""
_OTHER_STYLES = 12
_VARIED_TEMPO = 0.03
_VARIED_ST = 0.3

_JOINED = {
    "en-us": {"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y", "oʊ": "O", "dʒ": "ʤ", "tʃ": "ʧ"},
    "en": {"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y", "əʊ": "Q", "dʒ": "ʤ", "tʃ": "ʧ"},
    "es": {"aɪ": "I", "aʊ": "W", "eɪ": "A", "tʃ": "ʧ"},
}
"""Pairs of eSpeak's symbols for which Kokoro has one token."""
_PARTS = {token: pair for pairs in _JOINED.values() for pair, token in pairs.items()}
_RESPELLED = {
    "en-us": {"ʲ": "", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "ɚɹ": "əɹ", "ɚ": "əɹ", "ɾ": "T", "o": "ɔ"},
    "en": {"ʲ": "", "eə": "ɛː", "iə": "ɪə"},
}


@dataclass(frozen=True)
class Passage:
    """As much of a script as the networks take at once."""

    tokens: list[str]
    style: Samples
    text: Samples
    """The encoder's features, with one column for each token."""
    durations: Samples
    """Of each token, in frames."""
    pitch_hz: Samples
    energy: Samples


@dataclass(frozen=True, eq=False)
class Reading:
    """All of a take but its sound. Siblings share one, and only the decoder runs for each."""

    passages: list[Passage]
    words: list[str]
    word_times: Samples
    seed: int


@lru_cache(maxsize=8)
def read(voice: str, words: str, seed: int) -> Reading:
    """Read a script. The seed varies the style, tempo and pitch, as the networks draw no noise."""
    accent = model.espeak_voice(voice)
    styles = model.styles(voice)
    rng = np.random.default_rng(seed)
    passages = [_passage(tokens, styles, rng) for tokens in _split(words, accent)]
    tokens = [token for passage in passages for token in passage.tokens]
    edges = np.cumsum([0, *np.concatenate([each.durations for each in passages] or [[]])])  # type: ignore[list-item]
    edges = edges * FRAME_S - _AHEAD_S
    timed = [
        (phoneme, start_s, end_s)
        for token, start_s, end_s in zip(tokens, edges[:-1], edges[1:], strict=True)
        for phoneme in _PARTS.get(token, token)
        if phonemes.is_sound(phoneme)
    ]
    if not timed:
        raise VoxflipError(f"there is nothing to pronounce in `{words}`")
    energy = np.concatenate([passage.energy for passage in passages])
    times = _fitted(phonemes.word_times(words, timed, accent), energy)
    return Reading(passages, words.split(), times, seed)


def _fitted(word_times: Samples, energy: Samples) -> Samples:
    """Move the edges of words to the pauses beside them, which tokens' durations run into."""
    times = word_times.copy()
    for first, last in spectra.runs(energy < _AUDIBLE):
        start_s, end_s = first * STEP_S, last * STEP_S
        if end_s - start_s < _SHORTEST_PAUSE_S and first > 0 and last < len(energy):
            continue
        before = int((word_times[:, 0] < start_s).sum())  # how many words precede the pause
        if before and times[before - 1, 1] > end_s + _LONGEST_ONSET_S:
            continue  # it is inside a word, such as a long number
        if before:
            times[before - 1, 1] = start_s
        if before < len(times) and times[before, 0] < end_s + _LONGEST_ONSET_S:
            times[before, 0] = end_s
    return np.maximum.accumulate(times.ravel()).reshape(-1, 2)


def _split(words: str, accent: str) -> Iterator[list[str]]:
    """Cut a script's phonemes into passages: after a sentence, or else a clause, or else a word."""
    text = " ".join("".join(each).strip() for each in phonemes.phonemise(words, accent))
    for old, new in (_JOINED.get(accent, {}) | _RESPELLED.get(accent, {})).items():
        text = text.replace(old, new)
    # eSpeak leaves the word "I" unstressed and joins "am" to it, and Kokoro then swallows it.
    text = re.sub(r"(?<!\S)I", "ˌI", re.sub(r"(?<!\S)I(?=[ɐæa]m)", "I ", text))
    text = "".join(token for token in text if token in model.token_ids())
    while len(text) > _MOST_TOKENS:
        found = (max(text.rfind(m, 1, _MOST_TOKENS) for m in ms) for ms in (".?!", ",;:", " "))
        end = next((at + 1 for at in found if at > 0), _MOST_TOKENS)
        yield list(text[:end].strip())
        text = text[end:].strip()
    if text:
        yield list(text)


def _passage(tokens: list[str], styles: Samples, rng: np.random.Generator) -> Passage:
    style = styles[len(tokens) - 1 + rng.integers(_OTHER_STYLES)]
    tokens = ["$", *tokens, "$"]
    ids = np.array([[model.token_ids()[token] for token in tokens]])
    lengths, prosody, text = model.run("encoder", input_ids=ids, style=style)
    tempo = 1 + rng.uniform(-_VARIED_TEMPO, _VARIED_TEMPO)
    tempo /= float(np.interp(len(tokens), list(_SLOWED_BY), list(_SLOWED_BY.values())))
    durations = np.maximum(1, np.rint(lengths.ravel() / tempo)).astype(int)
    pitch_hz, energy = model.run(
        "predictor", prosody_by_frame=prosody.repeat(durations, axis=2), style=style
    )
    pitch_hz *= 2 ** (rng.uniform(-_VARIED_ST, _VARIED_ST) / 12)
    return Passage(tokens, style, text, durations, pitch_hz.ravel(), energy.ravel())
