"""Check a call's arguments against its tool's schema, as the service behind the tool would."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.spec.plain_schema import plain_schema
from builder.spec.schema_validation import validator
from builder.spec.value_match import same_value, without_nulls

_ANY_VALUE = object()
"""Stands in an example for a value that cannot be made up, such as one that fits a pattern."""


@dataclass(frozen=True)
class Signature:
    """A tool's parameters, and how closely each is matched."""

    properties: Mapping[str, Any] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    match: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, parameters: Any, match: Mapping[str, str] | None = None) -> "Signature":
        """Read a tool's `parameters`, in any provider's dialect."""
        schema = plain_schema(parameters)
        properties = schema.get("properties", {}).items()
        schemas = {name: one if isinstance(one, dict) else {} for name, one in properties}
        return cls(schemas, tuple(schema.get("required", ())), match or {})

    def fits(self, given: Mapping[str, Any], wanted: Mapping[str, Any]) -> bool:
        """Tell whether the wanted arguments match, and those left open are valid."""
        return all(name in given for name in self.required) and all(
            self.admits(name, given.get(name), wanted) for name in {*given, *wanted}
        )

    def admits(self, name: str, value: Any, wanted: Mapping[str, Any]) -> bool:
        if name in wanted:
            match = self.match.get(name, "normal")
            return same_value(value, wanted[name], self.properties.get(name), match)
        return (value is None and name not in self.required) or self._valid(name, value)

    def completed(self, args: Mapping[str, Any]) -> dict[str, Any]:
        """Add a valid value for each required argument that is missing."""
        made = {name: _sample(self.properties.get(name, {})) for name in self.required}
        valid = {name: one if self._valid(name, one) else _ANY_VALUE for name, one in made.items()}
        return valid | dict(args)

    def _valid(self, name: str, value: Any) -> bool:
        schema = self.properties.get(name, {})
        if value is _ANY_VALUE or (isinstance(value, str) and _is_free_text(schema)):
            return True
        is_valid = validator(self.match.get(name, "normal"))(schema).is_valid
        try:
            return bool(is_valid(value) or is_valid(without_nulls(value)))
        except RecursionError:
            return False


def _is_free_text(schema: Mapping[str, Any]) -> bool:
    return schema.get("type") == "string" and schema.keys() <= {"type", "description"}


def _sample(schema: Mapping[str, Any]) -> Any:
    if schema.get("enum"):
        return schema["enum"][0]
    number = math.ceil(schema.get("minimum", min(1, schema.get("maximum", 1))))
    samples = {"integer": number, "number": number, "boolean": True, "array": [], "object": {}}
    return samples.get(str(schema.get("type")), "text")
