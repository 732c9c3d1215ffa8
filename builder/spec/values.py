"""Read argument values by their parameter's schema."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from builder.spec.faults import Where

_YES_OR_NO = {"yes": True, "on": True, "no": False, "off": False}


def accepted(argument: Any) -> list[Any]:
    """List the values that a gold argument allows."""
    if isinstance(argument, dict) and isinstance(argument.get("any_of"), list):
        return list(argument["any_of"])
    return [argument]


def first_accepted(argument: Any) -> Any:
    """Give the value that a gold argument lists first, taking each `any_of` within it too."""
    if (value := accepted(argument)[0]) is not argument:
        return first_accepted(value)
    if isinstance(value, dict):
        return {key: first_accepted(inner) for key, inner in value.items()}
    return [first_accepted(item) for item in value] if isinstance(value, list) else value


def choices(argument: Any) -> Iterator[dict[str, Any]]:
    """Yield each mapping in a gold argument that has `any_of`, at any depth."""
    if isinstance(argument, dict):
        if "any_of" in argument:
            yield argument
        argument = list(argument.values())
    for inner in argument if isinstance(argument, list) else ():
        yield from choices(inner)


def fold(text: str) -> str:
    """Reduce text to its words, without case, punctuation or the accents of Latin letters."""
    if text.isascii():
        return " ".join(re.findall(r"[a-z0-9]+", text.lower()))
    letters = re.sub(
        "(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text).casefold()
    )
    kept = (each if unicodedata.category(each)[0] in "LNM" else " " for each in letters)
    return " ".join("".join(kept).split())


def retype_schema(schema: Any, where: Where, written: Mapping[Where, str]) -> None:
    """Give a schema's own texts and example values as they were typed."""
    if not isinstance(schema, dict):
        return
    for key, value in schema.items():
        place = (*where, key)
        if key in ("description", "title", "pattern", "format"):
            schema[key] = written.get(place) or value
        elif key == "optional":
            schema[key] = _retyped(value, {"type": "boolean"}, place, written)
        elif key in ("const", "default"):
            schema[key] = _retyped(value, schema, place, written)
        elif key in ("enum", "examples"):
            schema[key] = _retyped(value, {"items": schema}, place, written)
    for steps, inner in subschemas(schema):
        retype_schema(inner, (*where, *steps), written)


def subschemas(schema: dict[str, Any]) -> list[tuple[Where, Any]]:
    """List the schemas directly inside a schema, each with its place."""
    found: list[tuple[Where, Any]] = []
    for key, value in schema.items():
        if key in ("items", "additionalProperties", "not", "contains"):
            found.append(((key,), value))
        elif key in ("properties", "patternProperties") and isinstance(value, dict):
            found += [((key, name), inner) for name, inner in value.items()]
        elif key in ("anyOf", "oneOf", "allOf", "prefixItems") and isinstance(value, list):
            found += [((key, index), inner) for index, inner in enumerate(value)]
    return found


def retype_arguments(
    args: dict[str, Any], parameters: Mapping[str, Any], where: Where, written: Mapping[Where, str]
) -> None:
    """Restore, in place, the typed text of each argument that its schema takes as text."""
    for name, value in args.items():
        schema = parameters.get(name)
        if isinstance(value, dict) and "any_of" in value:
            schema = {"properties": {"any_of": {"items": schema}}}
        args[name] = _retyped(value, schema, (*where, name), written)


def json_type(value: Any) -> str:
    """Name a value's type as JSON Schema does."""
    names = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}
    return "null" if value is None else names.get(type(value), "object")


def allows(types: Any, value: Any) -> bool:
    """Tell whether a schema's `type`, which is one name or a list, admits the value."""
    names, actual = types if isinstance(types, list) else [types], json_type(value)
    return actual in names or (actual == "integer" and "number" in names)


def _retyped(value: Any, schema: Any, where: Where, written: Mapping[Where, str]) -> Any:
    if not isinstance(schema, dict):
        return value
    branches = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
    if isinstance(branches, list) and "type" not in schema:
        typed = [one for one in branches if isinstance(one, dict) and one.get("type") != "null"]
        if len(typed) == 1 and value is not None:  # an optional value, as generators write it
            return _retyped(value, typed[0], where, written)
    if isinstance(value, list):
        items = schema.get("items")
        return [_retyped(item, items, (*where, i), written) for i, item in enumerate(value)]
    if isinstance(value, dict):
        inner = schema["properties"] if isinstance(schema.get("properties"), dict) else {}
        return {k: _retyped(v, inner.get(k), (*where, k), written) for k, v in value.items()}
    types = schema.get("type")
    if types is None and isinstance(schema.get("enum"), list):
        types = [json_type(option) for option in schema["enum"]]
    if allows(types, value):
        return value
    if allows(types, "text"):
        return written.get(where) or value
    if allows(types, True) and isinstance(value, str):
        return _YES_OR_NO.get(value.lower(), value)
    return value
