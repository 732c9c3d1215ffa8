"""Import one recording."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from builder.asr import whisper
from builder.audio import io
from builder.audio.io import Samples
from builder.cues.evidence import Check
from builder.engines.provenance import Consent
from builder.engines.recordings import ledger
from builder.engines.recordings.ledger import Recording
from builder.errors import VoxflipError
from builder.files import sha256
from builder.recordings.attesting import attested
from builder.recordings.preparing import RawAudio, pitch_hz, prepare, read_audio
from builder.recordings.script import Performance, Performances, performances
from builder.recordings.speakers import SpeakerTakes
from builder.spec.faults import counted
from builder.spec.models import Scenario
from builder.verify.words import HIDDEN_CHECK, check_words

_PADDING_S = 0.3


@dataclass(frozen=True)
class Imported:
    """Report the result of an import."""

    recording: Recording
    note: str
    """What changed, for the user."""


def import_recording(
    data: bytes, scenario: Scenario, variant: str, consent: Consent, *, listener: str | None = None
) -> Imported:
    """Import one audio file's bytes, or raise a `VoxflipError` that says why not.

    The scenario owns its audio, and `consent` comes from `terms.consent_of`. With a `listener`,
    the take is attested by them.
    """
    performance = Performances([scenario]).performance(f"{scenario.id}__{variant}")
    return import_take(read_audio(data), performance, consent, listener=listener)


def import_take(
    sound: RawAudio,
    performance: Performance,
    consent: Consent,
    *,
    listener: str | None,
    judge: Callable[[Recording, bytes], None] | None = None,
    index_of: Callable[[str], SpeakerTakes] = SpeakerTakes,
) -> Imported:
    """Import decoded audio as a take of one performance, unless `judge` raises at its WAV.

    `index_of` gives a speaker's index, which a batch keeps from one take to the next.
    """
    source = sha256(sound.raw.tobytes())
    wav = _kept_wav(source, performance, consent.speaker) or io.encode_wav(
        prepare(sound, performance.cues)
    )
    audio, samples = sha256(wav), io.decode_wav(wav)
    takes = ledger.current(consent.speaker, performance.scenario.id)
    _refuse_a_copy(source, performance, takes)
    earlier = next((take for take in takes if take.script == performance.script), None)
    if earlier and earlier.audio == audio:
        recording = earlier.model_copy(update={"consent": consent})
    else:
        recording = Recording(
            scenario=performance.scenario.id,
            variant=performance.name,
            words=performance.words,
            language=performance.scenario.language,
            cues=ledger.cue_keys(performance.cues),
            audio=audio,
            source=source,
            pitch_hz=pitch_hz(samples),
            heard=_heard(samples, performance, vouched_for=listener is not None),
            consent=consent,
        )
    if listener is not None:
        recording = attested(recording, listener)
    if judge:
        judge(recording, wav)
    ledger.add(recording, wav)
    note = _note(recording, earlier)
    if wider := index_of(consent.speaker).narrow_copies(recording):
        note += f"; wider terms still apply to {counted(wider, 'other take')} by {consent.speaker}"
    return Imported(recording, note)


def _kept_wav(source: str, performance: Performance, speaker: str) -> bytes | None:
    """Find what an earlier import made of the same sound.

    Another version may trim or denoise it a little differently, which must not make it a new take.
    """
    for take in reversed(ledger.history(speaker, performance.scenario.id)):
        if (take.source, take.script) == (source, performance.script):
            with suppress(VoxflipError):  # its file is damaged, and this import mends that
                return take.wav()
    return None


def _refuse_a_copy(source: str, performance: Performance, takes: Iterable[Recording]) -> None:
    """Refuse a sound that is already the take of another of the spec's performances."""
    others = {
        other.script: other
        for other in performances(performance.scenario)
        if other.script != performance.script
    }
    for take in takes:
        if take.source == source and take.script in others:
            raise VoxflipError(
                f"it is the same audio as {others[take.script].id}; each needs its own take"
            )


def _heard(samples: Samples, performance: Performance, *, vouched_for: bool) -> str:
    """Transcribe a take and check its words, with the larger model only if there is doubt."""
    language, padded = performance.scenario.language, np.pad(samples, io.count(_PADDING_S))
    recipe = performance.recipe
    said, wanted = recipe.said, recipe.audible_transcript
    misses: list[Check] = []
    for size in whisper.REVISIONS:
        heard = whisper.transcribe(padded, language=language, size=size, guess=wanted)
        checks = check_words(said, heard, language=language)
        misses = [check for check in checks if check.result != "pass"]
        if leaked := next((check for check in misses if check.name == HIDDEN_CHECK), None):
            raise VoxflipError(
                f"words that must not be audible were heard: {leaked.figure}. Leave this file "
                "out, and the variant is made from the plain take"
            )
        if not misses:
            break
    if misses and not vouched_for:
        raise VoxflipError(
            f'wrong words: heard "{heard}" for "{wanted}". Record it again or, if someone has '
            "listened and the words are right, import it with --attested-by NAME"
        )
    return heard


def _note(recording: Recording, earlier: Recording | None) -> str:
    if earlier is None:
        note = "imported"
    elif earlier.audio != recording.audio:
        note = f"imported in place of an earlier take, which is kept at {earlier.path}"
    elif earlier.consent != recording.consent:
        note = "already imported; the new terms now apply"
    else:
        note = "already imported"
    if given := recording.attestation:
        note += f'; attested by {given.listener} (Whisper heard "{given.heard}")'
    return note
