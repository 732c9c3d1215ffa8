"""Rewrite a tool's schema, in any provider's dialect, as plain JSON Schema for checking calls.

The model never sees the result. Nothing is fetched: a `$ref` can point only into its own schema.
"""

import re
from typing import Any
from urllib.parse import unquote

from builder.spec.tools import OWN_KEYWORDS
from builder.spec.values import subschemas

MAX_PARTS = 20_000

_DROPPED = ("$id", "$schema", "$defs", "$anchor", "defs", "definitions", *OWN_KEYWORDS)
_COUNTS = re.compile(r"(min|max)(Items|Length|Properties)")
_UNCHECKED = """if then else propertyNames dependencies dependentSchemas additionalItems
    unevaluatedItems unevaluatedProperties contentSchema $dynamicRef $recursiveRef"""


def plain_schema(parameters: Any) -> dict[str, Any]:
    """Give a tool's parameters with references written out, and `nullable` as a type.

    A schema that holds itself accepts any value at the place where it would repeat, and so does
    a parameter that is required but not described. Raises `ValueError` for a reference that
    leads nowhere, or too large a schema.
    """
    root = parameters if isinstance(parameters, dict) else {}
    try:
        schema = _Rewriter(root).plain(root, ())
    except RecursionError:
        raise ValueError("its schema is nested too deeply") from None
    for part in schema.get("allOf", ()):
        if isinstance(part, dict):
            schema["properties"] = part.get("properties", {}) | schema.get("properties", {})
            schema["required"] = [*part.get("required", ()), *schema.get("required", ())]
    required, properties = schema.get("required"), schema.get("properties", {})
    if isinstance(required, list) and all(isinstance(name, str) for name in required):
        schema["required"] = list(dict.fromkeys(required))
        if isinstance(properties, dict) and required:
            undeclared = (name for name in required if name not in properties)
            schema["properties"] = properties | {name: {} for name in undeclared}
    return schema


class _Rewriter:
    def __init__(self, root: dict[str, Any]) -> None:
        self.root, self.parts = root, 0

    def plain(self, given: dict[str, Any], within: tuple[str, ...]) -> dict[str, Any]:
        self.parts += 1
        if self.parts > MAX_PARTS:
            raise ValueError(f"with its references written out, it passes {MAX_PARTS:,} parts")
        schema = _standard_keywords(given)
        for (key, *steps), inner in subschemas(schema):
            if isinstance(inner, dict) and steps:
                schema[str(key)][steps[0]] = self.plain(inner, within)
            elif isinstance(inner, dict):
                schema[str(key)] = self.plain(inner, within)
        if (ref := schema.pop("$ref", None)) is not None and ref not in within:
            schema = self.plain(self._target(ref), (*within, ref)) | schema
        return _or_null(schema) if schema.pop("nullable", None) is True else schema

    def _target(self, ref: Any) -> dict[str, Any]:
        if not isinstance(ref, str) or not re.match(r"#(/|$)", ref):
            raise ValueError(f"`$ref: {ref}` is never fetched; put that schema under `$defs`")
        found: Any = self.root
        try:
            for step in unquote(ref).split("/")[1:]:
                key = step.replace("~1", "/").replace("~0", "~")
                found = found[int(key) if isinstance(found, list) else key]
        except (LookupError, TypeError, ValueError):
            raise ValueError(f"`$ref: {ref}` points to nothing in the tool's schema") from None
        return found if isinstance(found, dict) else {}


def _standard_keywords(given: dict[str, Any]) -> dict[str, Any]:
    """Copy one level of a schema, in the spelling of draft 2020-12."""
    schema: dict[str, Any] = {}
    for written, value in given.items():
        key = re.sub(r"_([a-z])", lambda letter: letter[1].upper(), written)
        if key in (*_DROPPED, *_UNCHECKED.split()) or (value is None and key != "const"):
            continue
        if key == "type":
            value = [str(t).lower() for t in value] if type(value) is list else str(value).lower()
        elif _COUNTS.fullmatch(key) and isinstance(value, str) and value.isdecimal():
            value = int(value)
        elif key == "items" and isinstance(value, list):
            key = "prefixItems"
        key = "$ref" if key == "ref" else key
        schema[key] = value.copy() if isinstance(value, dict | list) else value
    if schema.get("type") == "type_unspecified":
        del schema["type"]
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if isinstance(schema.get(flag), bool) and schema.pop(flag) and bound in schema:
            schema[flag] = schema.pop(bound)
    if schema.get("type") == "integer" and isinstance(schema.get("enum"), list):
        schema["enum"] = [_whole(member) for member in schema["enum"]]  # Gemini's are strings
    return schema


def _whole(member: Any) -> Any:
    return int(member) if isinstance(member, str) and re.fullmatch(r"-?\d+", member) else member


def _or_null(schema: dict[str, Any]) -> dict[str, Any]:
    if "type" not in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    schema["type"] = list(dict.fromkeys([*types, "null"]))
    if isinstance(schema.get("enum"), list) and None not in schema["enum"]:
        schema["enum"] = [*schema["enum"], None]
    return schema
