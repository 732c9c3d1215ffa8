"""Decide how many attempts a job gets, and what each attempt changes.

Attempts are counted from 0, and every one after the first is a retake. Jobs carry out the
`Changes` that this module gives them, and the pipeline only counts.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from builder.engines.base import Engine

ATTEMPTS = 5
"""How many attempts a scenario, a training copy or a question with paid takes gets."""

_FREE_QUESTION_ATTEMPTS = 10
_MORE_ON_A_LINE = 3
_RECAST_FROM = 2
_COPY_BARE_FROM = 3


@dataclass(frozen=True, slots=True)
class Changes:
    """How one attempt differs from the first. A step of 0 keeps the first attempt's choice."""

    seed_step: int = 0
    """Goes into the seed of each take."""
    voice_step: int = 0
    """How far to move along the other voices that could be cast."""
    script_step: int = 0
    """How far to move along the other scripts that make the same claim."""
    bare: bool = False
    """Whether a training copy goes without its varied intensities and its backdrop."""


def attempts_for_questions(engines: Iterable[Engine]) -> int:
    """Count the attempts that a question gets, which is more where takes are free.

    Among thousands of questions a few are unlucky five times, and no author can reword them.
    """
    return ATTEMPTS if _any_paid(engines) else _FREE_QUESTION_ATTEMPTS


def attempts_on_a_line(usual: int, engines: Iterable[Engine]) -> int:
    """Count the attempts on a telephone line, where more words are misheard."""
    return usual if _any_paid(engines) else _MORE_ON_A_LINE * usual


def _any_paid(engines: Iterable[Engine]) -> bool:
    return any(engine.source == "hosted" for engine in engines)


def of_scenario(attempt: int, *, all_recorded: bool, local: bool) -> Changes:
    """Give a scenario a new seed, unless all of it is recorded, and later other voices.

    Only a local engine is recast. A hosted voice's neutral range would have to be bought, and a
    recording's speaker is no accident.
    """
    voice_step = max(0, attempt + 1 - _RECAST_FROM) if local else 0
    return Changes(seed_step=0 if all_recorded else attempt, voice_step=voice_step)


def of_copy(attempt: int) -> Changes:
    """Try a training copy in other voices, and later without what was added to it.

    Its seed changes as a scenario's does.
    """
    return Changes(voice_step=max(0, attempt + 1 - _RECAST_FROM), bare=attempt >= _COPY_BARE_FROM)


def of_question(attempt: int, *, needs_neutral: bool) -> Changes:
    """Give a question a new seed, then other voices, and then other scripts.

    Voices come first because they upset no script's share. Where the checks need a neutral range,
    the first voice stays for as many attempts as paid takes get. It returns for the first new
    script.
    """
    new_script_from = 2 if needs_neutral else 3
    keeps_voice = (needs_neutral and attempt < ATTEMPTS) or attempt == new_script_from
    return Changes(
        seed_step=attempt,
        voice_step=0 if keeps_voice else attempt,
        script_step=max(0, attempt + 1 - new_script_from),
    )
