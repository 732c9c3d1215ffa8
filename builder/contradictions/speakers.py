"""Counting speakers and finding one again. Every turn has its own words, dealt by chance."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, ClassVar

from builder.contradictions.base import Attempt, Form, Task
from builder.cues.evidence import Check, Ranges, at_least, at_most
from builder.engines.base import Engine
from builder.spec.voices import Voice
from builder.verify.records import Claim, Group

if TYPE_CHECKING:
    from builder.verify.measured import MeasuredClip

SAME_VOICE = 2.7
"""Nearly all of one person's turns are closer than this, and of two people's, further apart."""
SAME_VOICE_ON_A_LINE = 1.7
"""The same limit for the telephone's band, which tells people apart less surely."""

_COUNTS = {
    "one": "1 person",
    "two": "2 people",
    "three": "3 people",
    "four": "4 people",
    "five": "5 people",
    "six": "6 people",
}
_FEWEST_TURNS = 4
_OPTIONS = 4
_COUNT_TELLS = {
    "one": "one|single|alone|only (me|speaker)",
    "two": "two",
    "three": "three",
    "four": "four",
    "five": "five (people|speakers|voices|different|of us)",
    "six": "six (people|speakers|voices|different|of us)",
}
_TURNS = {place: f"the {place} turn" for place in ("second", "third", "fourth", "fifth")}


class Speakers(Claim):
    """The claim that turns with the same number sound alike, and other turns do not."""

    people: tuple[int, ...]

    def evidence(self, clip: MeasuredClip, neutral: Ranges) -> list[Check]:
        from builder.contradictions import measures

        within, between = measures.within_and_between(
            clip.turns, self.people, measures.band_of(clip)
        )
        limit = SAME_VOICE_ON_A_LINE if clip.recipe.codec else SAME_VOICE
        checks = []
        if within is not None:
            checks.append(at_most("voice distance within a speaker", within, limit))
        if between is not None:
            checks.append(at_least("voice distance between speakers", between, limit))
        return checks


@dataclass(frozen=True)
class Conversation(Form):
    """A form that opens with the script, and has as many turns whatever the answer."""

    cue_source: ClassVar[str | None] = "mixed"

    def seating(self, attempt: Attempt) -> list[int]:
        """Choose who speaks each turn; 0 is the script's speaker."""
        raise NotImplementedError

    def stage(self, attempt: Attempt) -> Group:
        people = self.seating(attempt)
        others = [voice for voice in self.voices[attempt.answer] if voice != attempt.voice]
        cast = [attempt.voice, *attempt.rng("cast").sample(others, max(people))]
        unused = [words for words in attempt.everyday if words != attempt.words]
        scripts = [attempt.words, *attempt.rng("lines").sample(unused, self.everyday_scripts)]
        turns = (attempt.says(w, voice=cast[who]) for w, who in zip(scripts, people, strict=True))
        return attempt.group(attempt.recipe(*turns, gap_s=0.35), Speakers(people=tuple(people)))


class Counting(Conversation):
    """The form that asks how many people speak."""

    @property
    def everyday_scripts(self) -> int:
        return max(_FEWEST_TURNS, len(self.voices)) - 1

    def for_scripts(self, claims: Collection[str], everyday: int) -> Form:
        """Count past four only as far as there are scripts to claim it and to fill its turns."""
        most = min(len(self.voices), max(everyday, _OPTIONS))
        while most > _OPTIONS and not {*list(_COUNTS)[:most]} <= {*claims}:
            most -= 1
        return _up_to(most, self.voices[_COUNTS["one"]])

    def offered(self, answer: str, claim: str, rng: Random) -> list[str]:
        """Offer the true count, the claimed one, and others drawn by chance."""
        needed = {answer, *self.implied[claim]}
        options = list(self.voices)
        while len(options) > _OPTIONS:
            options.remove(rng.choice([option for option in options if option not in needed]))
        return options

    def seating(self, attempt: Attempt) -> list[int]:
        count, rng = list(_COUNTS.values()).index(attempt.answer) + 1, attempt.rng("seating")
        later = [*range(1, count), *rng.choices(range(count), k=self.everyday_scripts + 1 - count)]
        return [0, *rng.sample(later, len(later))]


class Identity(Conversation):
    """The form that asks in which turn a speaker is heard again."""

    @property
    def everyday_scripts(self) -> int:
        return len(_TURNS)

    def seating(self, attempt: Attempt) -> list[int]:
        others = len(self.voices[attempt.answer]) - 1
        later = [1 + turn % others for turn in range(self.everyday_scripts - 1)]
        attempt.rng("seating").shuffle(later)
        later.insert(list(_TURNS.values()).index(attempt.answer), 0)
        return [0, *later]


def _people(voices: Sequence[Voice]) -> list[Voice]:
    """Choose many people of whom no two sound alike. A persona is never another person."""
    left = [voice for voice in voices if voice.derived_from is None]
    chosen = []
    while left:
        chosen.append(min(left, key=lambda voice: sum(map(voice.resembles, left))))
        left = [voice for voice in left if not voice.resembles(chosen[-1])]
    return chosen


def _counting(engine: Engine, voices: Sequence[Voice]) -> Form | str:
    people = _people(voices)
    if len(people) < 2:
        return "has fewer than two people"
    return _up_to(len(people), people)


def _up_to(most: int, people: Sequence[Voice]) -> Counting:
    counts = dict(list(_COUNTS.items())[:most])
    turns = list(_COUNTS)[max(_FEWEST_TURNS, len(counts)) - 1]
    about = f"1 to {len(counts)} speakers in {turns} turns, from {len(people)} people"
    implied: dict[str, tuple[str, ...]] = {claim: (option,) for claim, option in counts.items()}
    return Counting(about, dict.fromkeys(counts.values(), people), implied)


def _identity(engine: Engine, voices: Sequence[Voice]) -> Form | str:
    people = _people(voices)
    if len(people) < 2:
        return "has fewer than two people"
    about = f"five turns by {min(len(people), 4)} speakers, from {len(people)} people"
    implied: dict[str, tuple[str, ...]] = {claim: (option,) for claim, option in _TURNS.items()}
    return Identity(about, dict.fromkeys(_TURNS.values(), people), implied)


TASKS = (
    Task("speaker_identity_recognition", ({place: place for place in _TURNS},), _identity),
    Task("total_speaker_counting", (_COUNT_TELLS,), _counting),
)
