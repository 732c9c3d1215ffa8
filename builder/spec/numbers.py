"""Write the numbers of a text in digits, with their signs and currencies as words."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import cache

from builder.spec.languages import SIGNS, TO, UNITS

ORDINAL = "\N{DAGGER}"
"""Stands after a number in place of `th`, `º` and the like."""

_NUMBER = r"\d+(?:\.\d+)?"
_DIGIT = "zero|one|two|three|four|five|six|seven|eight|nine"
_SMALL = rf"(?:{_DIGIT}|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
_SCALES = {
    word: 10**power
    for power, words in {
        2: "hundred",
        3: "thousand tausend mil mille",
        6: "million millions millionen millón millones",
        9: "billion milliarde milliarden milliard milliards",
    }.items()
    for word in words.split()
}
_SCALE = "|".join(_SCALES)
_POINT = {"en": "point", "de": "komma", "es": "coma|punto", "fr": "virgule"}
_AND = "and|und|con|y|et"
_APART = "\N{BROKEN BAR}"
"""Keeps text2num from reading the words on its two sides as one number."""

_BEFORE_READING: dict[str, list[tuple[str, str | Callable[[re.Match[str]], str]]]] = {
    "en": [
        (r"\s*\bo' ?clock\b", ""),
        (rf"\b({_DIGIT}|ten|eleven|twelve|\w+teen)-(?={_SMALL}\b)", r"\1 "),
        (rf"\bdouble[ -]({_DIGIT}|oh)\b", r"\1 \1"),
        (rf"\btriple[ -]({_DIGIT}|oh)\b", r"\1 \1 \1"),
        (
            rf"\b(?:oh[ -])+(?={_SMALL}\b|\d)",
            lambda found: found[0].replace("oh", "zero").replace("-", " "),
        ),
        (
            rf"\b({_SMALL}|\d+)((?:[ -]oh\b)+|[ -]o(?=[ -]{_SMALL}\b))",
            lambda found: found[1] + " zero" * found[2].count("o"),
        ),
        (rf"\ba (?=(?:{_SCALE})\b)", "one "),
        (r"\b(?<!hundred )(?<!thousand )(?<!million )(?=and\b)", f"{_APART} "),
        (rf"\b({_SCALE}) (?=and (?:{_SMALL}[ -])+\1\b)", rf"\1 {_APART} "),
        (r"\b(?=seconds\b)", f"{_APART} "),
    ],
    "de": [(r"\bein(?:e[mnrs]?)\b", "ein"), (r"\b(\d\d?)[:.](\d\d) uhr\b", r"\1 uhr \2")],
    "es": [
        (r"\bveintiún\b", "veintiuno"),
        (r"\bpor cien(?:to)?\b", "%"),
        (r"\b(?=segundos\b)", f"{_APART} "),
    ],
    "fr": [(r"\bpour ?cent\b", "%"), (r"\b(?=secondes\b)", f"{_APART} ")],
}


def in_digits(text: str, language: str) -> str:
    """Rewrite lower-case text, so that `-$2.50` is `minus 2 dollar 50 cent`."""
    from text_to_num import alpha2digit

    text = _plain_digits(text, language)
    for pattern, replacement in _BEFORE_READING[language]:
        text = re.sub(pattern, replacement, text)
    text = alpha2digit(text, language, threshold=0).replace(f"{_APART} ", "")
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th|ème|ère|er|re|e|º|ª)\b", ORDINAL, text)
    if language != "en":
        text = re.sub(r"(?<=\d),(?=\d)", ".", re.sub(r"\bneuf\b", "9", text))
    text = re.sub(rf"(\d) (?:{_POINT[language]}) (?=\d)", r"\1.", text)
    text = re.sub(r"(?:\bpoint |(?<![\w.])\.)(?=\d)", "0.", text)
    text = re.sub(r"\b(\d+)(?: and a half\b| 1/2\b)", r"\1.5", text)
    text = re.sub(r"\b(\d+\.\d+) (1000+)\b", lambda found: _times(found[1], int(found[2])), text)
    text = re.sub(r"(?<=\d)[:.]00\b", "", text)
    return _ranges(_money(_signs(text, language), language), language)


def _plain_digits(text: str, language: str) -> str:
    """Take the separators out of written numbers, and multiply out `2 million`."""
    group = "," if language == "en" else "[. ]"
    grouped = rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{group}\d{{3}})+(?!\d)"
    text = re.sub(grouped, lambda found: re.sub(r"\D", "", found[0]), text)
    if language != "en":
        text = re.sub(r"(?<![\d,])(\d+),(\d+)(?!,?\d)", r"\1.\2", text)
    scaled = rf"({_NUMBER}) ({_SCALE})\b"
    return re.sub(scaled, lambda found: _times(found[1], _SCALES[found[2]]), text)


def _times(number: str, scale: int) -> str:
    return f"{(Decimal(number) * scale).normalize():f}"


def _signs(text: str, language: str) -> str:
    """Name each sign. A hyphen is a minus only where it begins a number."""
    sign = r"(?<![\w%°-])-(?=[$£€¥₹]?\d)|\+|[<>](?= ?[$£€¥₹]?\d)|(?<=[a-z])/(?=[a-z])"
    return re.sub(sign, lambda found: f" {SIGNS[language][found[0]]} ", text)


def _money(text: str, language: str) -> str:
    """Write an amount as it is said: the currency after its number, and the cents apart."""
    units, (major, minor) = UNITS[language], _currencies(language)

    def with_cents(found: re.Match[str]) -> str:
        whole, currency = int(found["whole"]), found["currency"]
        small = "pence" if units[currency] == "pound" else "¢"
        return f"{whole} {currency} " * bool(whole) + f"{int(found['cents'])} {small} "

    whole, cents, currency = r"\b(?P<whole>\d{1,18})", r"(?P<cents>\d\d)", f"(?P<currency>{major})"
    text = re.sub(rf"(?<!\d)([$£€¥₹])({_NUMBER})", r" \2 \1", text)
    text = re.sub(rf"{whole}\.{cents} ?{currency}(?!\w)", with_cents, text)
    text = re.sub(rf"{whole} ?{currency} {cents}(?=$|[.,?!](?!\d))", with_cents, text)
    return re.sub(rf"(?<!\w)({major}) (?:{_AND}) (?=\d\d? ?(?:{minor})(?!\w))", r"\1 ", text)


@cache
def _currencies(language: str) -> tuple[str, str]:
    """Give the patterns of the currencies' names, and of their cents'."""
    units = UNITS[language]
    major = "|".join(re.escape(form) for form in units if units[form] in map(units.get, "$£€"))
    return major, "|".join(form for form in units if units[form] in (units["¢"], "pence"))


def _ranges(text: str, language: str) -> str:
    """Write `3-5 days` as `3 to 5 days`."""

    def spoken(found: re.Match[str]) -> str:
        is_range = found[3] in UNITS[language] and float(found[1]) < float(found[2])
        return f"{found[1]} {TO[language]} {found[2]}" if is_range else found[0]

    return re.sub(rf"(?<![\d.-])({_NUMBER})-({_NUMBER})(?= ?([^\W\d]+|\S))", spoken, text)
