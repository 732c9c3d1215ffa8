"""Check a tool's JSON Schema, and values against it, with numbers read as they are written."""

import json
import math
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from builder.spec.value_match import named_member
from builder.spec.values import subschemas

PATTERN_LIMIT_S = 0.5


@lru_cache(maxsize=4096)
def schema_complaint(schema_json: str) -> str | None:
    """Say why a schema is not valid JSON Schema, if it is not."""
    import regex
    from jsonschema import Draft202012Validator, FormatChecker, SchemaError

    schema = json.loads(schema_json)
    try:
        Draft202012Validator.check_schema(schema, format_checker=FormatChecker(formats=()))
        _compile_patterns(schema)
    except SchemaError as error:
        return error.message
    except (re.error, regex.error, OverflowError, ValueError) as error:
        return f"a pattern cannot be used ({error})"
    except RecursionError:
        return "it is nested too deeply, or one of its patterns is"
    return None


def _compile_patterns(schema: Any) -> None:
    """Compile each pattern. jsonschema applies those of property names, singly and joined."""
    import regex

    if isinstance(schema, dict):
        if re.search(r"\{\d{5}", pattern := schema.get("pattern", "")):  # regex unrolls a repeat
            raise ValueError("it asks for 10,000 or more of something")
        regex.compile(pattern)
        names = list(schema.get("patternProperties", ()))
        for one in (*names, "|".join(names)):
            re.compile(one)
        for _, inner in subschemas(schema):
            _compile_patterns(inner)


def _matches(pattern: str, text: str) -> bool:
    """Search with a time limit. A pattern that backtracks so long has found no match."""
    import regex

    try:
        return bool(regex.search(pattern, text, timeout=PATTERN_LIMIT_S))
    except TimeoutError:
        return False


@cache
def validator(match: str | None = None) -> Any:
    """Make a validator class. With a `match`, it reads an enum member as a gold's would be read."""
    from jsonschema import Draft202012Validator, ValidationError, validators

    standard = Draft202012Validator.TYPE_CHECKER

    def is_number(_checker: Any, value: Any) -> bool:
        """Refuse NaN and infinity, which Python reads though JSON has neither."""
        if isinstance(value, float):
            return math.isfinite(value)
        return bool(standard.is_type(value, "number"))

    def multiple_of(_validator: Any, step: float, value: Any, _schema: Any) -> Iterator[Exception]:
        """Divide in decimal, since in binary 19.99 is no multiple of 0.01."""
        if is_number(None, value) and Fraction(str(value)) % Fraction(str(step)):
            yield ValidationError(f"{value} is not a multiple of {step}")

    def pattern(_validator: Any, wanted: str, value: Any, _schema: Any) -> Iterator[Exception]:
        if isinstance(value, str) and not _matches(wanted, value):
            yield ValidationError(f"{value!r} does not match {wanted!r}")

    def enum(_validator: Any, members: list[Any], value: Any, _schema: Any) -> Iterator[Exception]:
        if not named_member(value, members, str(match)):
            yield ValidationError("not in the enum")

    keywords = {"multipleOf": multiple_of, "pattern": pattern, **({"enum": enum} if match else {})}
    extend: Any = validators.extend
    return extend(Draft202012Validator, keywords, None, standard.redefine("number", is_number))
