"""Find text that gives away what only the sound should tell."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from builder.spec import contrast
from builder.spec.cells import delivery_note
from builder.spec.faults import Finding, Where
from builder.spec.models import Scenario
from builder.spec.numbers import in_digits
from builder.spec.tools import OWN_KEYWORDS
from builder.spec.values import accepted, fold
from builder.spec.variants import Variant, calls

_FUNCTION_WORDS = """a about after again all also am an and any are as at be been before but by can
    could d did do does for from had has have he her here him his i if in into is it its just ll m
    me my now of off on one only or our out over please re s she should so some t than that the
    their them then there they this to too up us ve was we were what when which who will with would
    you your"""
_MANY_MEMBERS = 4


def _has_phrase(text: str, phrase: str) -> bool:
    return bool(fold(phrase)) and f" {fold(phrase)} " in f" {fold(text)} "


def giveaway_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find words that name a deciding cue, and so claim it in the variants that lack it."""
    if scenario.design == "control":
        return
    for sounds in filter(None, (contrast.authored(scenario), contrast.simulated(scenario))):
        for name in sounds:
            cue = contrast.deciding_cue(scenario, name, sounds)
            if cue is None or contrast.is_decoy(scenario, name, sounds):
                continue
            for phrase in cue.giveaways:
                if _has_phrase(scenario.words, phrase):
                    message = f'"{phrase}" in the words names the cue of `{name}`'
                    yield ("words",), f"{message}; reword them, so that only the sound tells"


def note_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find delivery notes that would name a tool on the menu. An agent's own cannot be renamed."""
    if scenario.agent:
        return
    for sounds in filter(None, (contrast.authored(scenario), contrast.simulated(scenario))):
        for name, cues in sounds.items():
            note = f" {fold(delivery_note(cues))} "
            for tool in scenario.menu:
                if f" {fold(tool)} " in note:
                    message = f"the delivery note of `{name}` would name the tool `{tool}`"
                    yield ("tools", tool), f"{message}; rename the tool or reword the cue"


def hidden_word_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find hidden words that can be read elsewhere, or that the right call needs."""
    for name, variant in scenario.variants.items():
        if not (hidden := variant.hidden(scenario.words)):
            continue
        secrets = _secrets(scenario, hidden)
        for where, text in _texts(scenario, name, variant):
            tokens = f" {' '.join(_tokens(text))} "
            if secret := next((s for s in secrets if f" {s} " in tokens), None):
                scored = where[0] == "variants"
                fix = "no listener could give it" if scored else "an agent could read it here"
                yield where, f'"{secret}" cannot be heard in `{name}`, yet {fix}; take it out'


@lru_cache(maxsize=256)
def _tokens(text: str) -> tuple[str, ...]:
    """List the words that carry meaning, with "four thousand" and "4,000" both as 4000."""
    spaced = re.sub(r"\s{2,}", "  ", text.casefold())  # long gaps make the patterns slow
    digits = re.sub(r"(?<=\d)[ :-](?=\d)", "", in_digits(spaced, "en"))
    words = fold(digits).split()
    skipped = {*_FUNCTION_WORDS.split(), "1"}
    return tuple(word for word in words if word not in skipped)


def _secrets(scenario: Scenario, hidden: set[int]) -> list[str]:
    """List the whole span, any two of its words in a row, and its numbers, names and golds."""
    words = scenario.words.split()
    span = _tokens(" ".join(words[i] for i in sorted(hidden)))
    audible = " ".join(_tokens(" ".join(w for i, w in enumerate(words) if i not in hidden)))
    names = [
        words[i] for i in hidden if i and words[i][0].isupper() and words[i - 1][-1] not in ".?!"
    ]
    values = [
        str(value)
        for variant in scenario.variants.values()
        for call in variant.gold.calls
        for argument in call.args.values()
        for value in accepted(argument)
    ]
    telling = {token for text in (*names, *values) for token in _tokens(text)}
    singles = [token for token in span if token.isdigit() or token in telling]
    phrases = [" ".join(span), *map(" ".join, pairwise(span)), *singles]
    return [phrase for phrase in phrases if phrase and f" {phrase} " not in f" {audible} "]


def _texts(scenario: Scenario, name: str, variant: Variant) -> Iterator[tuple[Where, str]]:
    """Yield each text of the scenario's own. An agent file's serve all alike."""
    yield ("context",), scenario.context
    yield ("rule", "text"), scenario.rule.text or ""
    for index, turn in enumerate(scenario.history):
        yield ("history", index), turn.text
    for tool_name, result in scenario.results.items():
        yield ("results", tool_name), " or ".join(_leaves(result))
    for tool_name, tool in () if scenario.agent else scenario.tools.items():
        yield ("tools", tool_name), tool_name
        yield ("tools", tool_name, "description"), tool.description
        for key, schema in tool.parameters.items():
            yield ("tools", tool_name, "parameters", key), " or ".join([key, *_leaves(schema)])
    for place, call in calls(variant):
        for key, argument in () if place[0] == "follow_up" else call.args.items():
            yield ("variants", name, *place, "args", key), " or ".join(_leaves(argument))


def _leaves(value: Any) -> list[str]:
    """List the texts in a value. An enum of many members singles none of them out."""
    if isinstance(value, dict):
        members = value.get("enum")
        many = isinstance(members, list) and len(members) >= _MANY_MEMBERS
        skipped = ("type", *OWN_KEYWORDS, *(["enum"] if many else []))
        return _leaves([inner for key, inner in value.items() if key not in skipped])
    if isinstance(value, list):
        return [leaf for inner in value for leaf in _leaves(inner)]
    return [str(value)]
