"""Check that what is said in a scenario can be spoken, and keeps within the limits."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from builder.cues import Cue
from builder.spec.faults import Finding, Where
from builder.spec.models import Scenario
from builder.spec.spoken import say_faults, spoken_faults, spoken_forms
from builder.spec.values import accepted, choices
from builder.spec.variants import calls

MAX_WORDS = 150
MAX_WORD_LETTERS = 64
MAX_SPOKEN_LETTERS = 2400
MAX_VARIANTS = 16
MAX_CHOICES = 200

_STAGE_DIRECTION = re.compile(r"\[[^]]*\]|<[^>]*>|\*[^\W\d][^*]*\*|\([a-z]+(s|ing|ly)\)")


def _scripts(scenario: Scenario) -> Iterator[tuple[Where, str]]:
    yield ("words",), scenario.words
    for name, variant in scenario.variants.items():
        turns: list[tuple[Where, Sequence[Cue]]] = [((name,), variant.cues)]
        if reply := variant.follow_up:
            yield ("variants", name, "follow_up", "says"), reply.says
            turns.append(((name, "follow_up"), reply.cue))
        for where, cues in turns:
            for index, cue in enumerate(cues):
                if says := getattr(cue, "says", None):
                    yield ("variants", *where, "cue", index, "says"), says


def limit_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find what is too large to check further."""
    if len(scenario.variants) > MAX_VARIANTS:
        yield ("variants",), f"there are more than {MAX_VARIANTS} variants; split the scenario"
    yield from _choice_faults(scenario)
    spoken = [(("say", written), said) for written, said in scenario.say.items()]
    for where, script in [*_scripts(scenario), *spoken]:
        words = script.split()
        if len(words) > MAX_WORDS:
            yield where, f"{len(words)} words is more than the limit of {MAX_WORDS}; shorten them"
        elif any(len(word) > MAX_WORD_LETTERS for word in words):
            yield where, f"a word is longer than the limit of {MAX_WORD_LETTERS} letters; split it"
        elif (length := _spoken_letters(script, scenario)) > MAX_SPOKEN_LETTERS:
            size = f"with its numbers and symbols read out, this is about {length} letters"
            yield where, f"{size}, more than the limit of {MAX_SPOKEN_LETTERS}; shorten it"


def _choice_faults(scenario: Scenario) -> Iterator[Finding]:
    """Limit each `any_of`, since every value is compared with every one of the other golds."""
    for name, variant in scenario.variants.items():
        for place, call in calls(variant):
            for key, argument in call.args.items():
                if any(len(accepted(choice)) > MAX_CHOICES for choice in choices(argument)):
                    message = f"`any_of` lists more than the limit of {MAX_CHOICES} values"
                    yield ("variants", name, *place, "args", key), f"{message}; leave `{key}` open"


def _spoken_letters(script: str, scenario: Scenario) -> int:
    """Measure a script as it is read out. eSpeak spells symbols and runs of consonants."""
    spoken = " ".join(spoken_forms(script, scenario.language, scenario.say))
    named = sum(
        unicodedata.category(each)[0] in "NS"
        or unicodedata.east_asian_width(each) == "W"
        or each in "#%&*/@\\"
        for each in ("" if re.fullmatch(r"[A-Za-z ,.?!']*", spoken) else spoken)
    )
    spelt = sum(map(len, re.findall(r"(?i)[b-df-hj-np-tv-xz]{6,}", spoken)))
    return len(spoken) + 9 * named + 3 * spelt


def script_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find scripts that no voice would read as they are meant."""
    for where, script in _scripts(scenario):
        if not any(character.isalnum() for character in script):
            yield where, "there is nothing to say; write the words that are spoken"
        elif any(unicodedata.category(character) == "Cc" for character in "".join(script.split())):
            yield where, "this holds a control character, which no voice can say; remove it"
        elif found := _STAGE_DIRECTION.search(script):
            yield where, f"`{found[0]}` would be read aloud; remove it, and give delivery as a cue"
        else:
            unspeakable = spoken_faults(script, scenario.language, scenario.say)
            yield from ((where, message) for message in unspeakable)


def spoken_form_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find what is wrong under `say`."""
    scripts = [script for _, script in _scripts(scenario)]
    yield from ((("say", key), message) for key, message in say_faults(scenario.say, scripts))
