"""Checks on a scenario's tools, and on the calls that name them."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from builder.spec.faults import Finding, Where, suggestion
from builder.spec.models import Scenario
from builder.spec.schema_validation import schema_complaint, validator
from builder.spec.tools import OWN_KEYWORDS, ExportedTool, Tool, agent_schema
from builder.spec.value_match import MATCHES
from builder.spec.values import accepted, allows, choices, subschemas
from builder.spec.variants import Alternative, Call, Gold, calls

_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_KEYWORDS = """type description enum const default examples title format pattern minLength maxLength
    minimum maximum exclusiveMinimum exclusiveMaximum multipleOf items prefixItems contains minItems
    maxItems uniqueItems properties patternProperties additionalProperties required minProperties
    maxProperties anyOf oneOf allOf not"""
_CALLABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


def tool_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find what is wrong in the menu, in the tools' names and in their parameters."""
    if not scenario.menu:
        yield ("tools",), "the menu is empty; add a tool"
    yield from result_faults(scenario.results, scenario.menu)
    for name, tool in () if scenario.agent else scenario.tools.items():
        if name[0].isdigit():
            yield ("tools", name), f"model APIs refuse the name `{name}`; start it with a letter"
        for key, schema in tool.parameters.items():
            where = ("tools", name, "parameters", key)
            if not _CALLABLE.fullmatch(key):
                yield where, f"model APIs refuse the name `{key}`; use letters, digits and `_`"
            if not isinstance(schema.get("optional", False), bool):
                yield (*where, "optional"), "`optional` must be true or false"
            if schema.get("match", "normal") not in MATCHES:
                yield (*where, "match"), f"`match` must be one of {', '.join(MATCHES)}"
            yield from _schema_faults(agent_schema(schema), where)


def result_faults(results: Mapping[str, Any], menu: Mapping[str, Tool]) -> Iterator[Finding]:
    """Find results of tools that are not on the menu, and look-ups that have none."""
    for name in results.keys() - menu.keys():
        yield ("results", name), f"`{name}` is not on the menu; {suggestion(name, menu)}"
    for name, tool in menu.items():
        if tool.role == "lookup" and name not in results:
            yield ("results",), f"the look-up `{name}` has no result; add one under `results`"


def _schema_faults(schema: dict[str, Any], where: Where) -> list[Finding]:
    if findings := list(_keyword_faults(schema, where)):
        return findings
    if not _is_simple(schema):
        complaint = schema_complaint(json.dumps(schema | {"description": ""}))
        if complaint:
            return [(where, f"`{where[-1]}` is not a valid JSON Schema: {complaint}")]
    others = {key: value for key, value in schema.items() if key != "enum"}
    return [
        ((*where, "enum", index), f"`enum` holds {misfit}")
        for index, value in enumerate(schema.get("enum", ()))
        if (misfit := _misfit(value, others))
    ]


def _keyword_faults(schema: Any, where: Where) -> Iterator[Finding]:
    """Find misspelt keywords such as `minimun`, which JSON Schema would ignore."""
    if not isinstance(schema, dict):
        return
    keywords = _KEYWORDS.split()
    for key, value in schema.items():
        if key == "required" and isinstance(value, bool):
            yield (*where, key), "parameters are required unless they say `optional: true`"
        elif key.startswith("$"):
            yield (*where, key), f"`{key}` is not supported; write the schema out in place"
        elif key == "match":
            yield (*where, key), "`match` covers a whole parameter; move it up to the parameter"
        elif key not in keywords:
            yield (
                (*where, key),
                f"unknown key `{key}`; {suggestion(key, [*keywords, *OWN_KEYWORDS])}",
            )
        elif key == "type" and isinstance(value, str) and value not in _TYPES:
            yield (*where, key), f"`type` cannot be `{value}`; {suggestion(value, _TYPES)}"
        elif key == "description" and not isinstance(value, str):
            yield (*where, key), '`description` must be text; put it in "quotes"'
    for steps, inner in subschemas(schema):
        yield from _keyword_faults(inner, (*where, *steps))


def _is_simple(schema: dict[str, Any]) -> bool:
    """Tell whether a parameter is only a type and an enum, which needs no schema library."""
    return (
        schema.keys() <= {"type", "description", "enum", *OWN_KEYWORDS}
        and schema.get("type") in ("string", "number", "integer", "boolean")
        and isinstance(schema.get("enum", []), list)
    )


def _misfit(value: Any, schema: dict[str, Any]) -> str | None:
    """Give the value and why the schema, which must be valid, refuses it."""
    if (
        _is_simple(schema)
        and allows(schema["type"], value)
        and value in schema.get("enum", [value])
    ):
        return None
    error = next(validator()(schema).iter_errors(value), None)
    if error is None:
        return None
    if error.validator == "enum" and isinstance(value, str) and "enum" in schema:
        return f"`{value}`, which is not in its enum; {suggestion(value, map(str, schema['enum']))}"
    reason = f"a value that its schema refuses: {error.message}"
    if isinstance(value, str) and schema.get("type") in ("number", "integer"):
        return f"{reason}; write bare digits, as in 4000 or 0.5, or make the parameter a string"
    return reason


def call_faults(scenario: Scenario) -> Iterator[Finding]:
    """Find golds and alternatives that do not fit the tools that they name."""
    menu = scenario.menu
    for name, variant in scenario.variants.items():
        for index, tool in enumerate(variant.follow_up.after if variant.follow_up else ()):
            if tool is not None and tool not in menu:
                message = f"`after` names `{tool}`, which is not on the menu"
                place: Where = ("variants", name, "follow_up", "after", index)
                spoken = "for a question asked in speech, write `after: null`"
                yield place, f"{message}; {suggestion(tool, menu)} ({spoken})"
        for place, call in calls(variant):
            where = ("variants", name, *place)
            if call.tool is None:
                if call.others if isinstance(call, Gold) else isinstance(call, Call):
                    yield where, "`tool: null` means no call, so it cannot be one of several"
                elif call.args or (isinstance(call, Call) and call.forbid):
                    yield where, "`tool: null` means no call, which has no arguments; remove them"
            elif call.tool in menu:
                yield from _argument_faults(call, menu[call.tool], where)
            else:
                no_call = call.tool.lower() in ("none", "no", "nothing", "no_call", "null", "")
                fix = "for no call, write `tool: null`" if no_call else suggestion(call.tool, menu)
                yield (*where, "tool"), f"`{call.tool}` is not on the menu; {fix}"


def _argument_faults(call: Call | Alternative, tool: Tool, where: Where) -> Iterator[Finding]:
    forbid = call.forbid if isinstance(call, Call) else ()
    places: list[tuple[Where, str]] = [((*where, "args", name), name) for name in call.args]
    places += [((*where, "forbid", index), name) for index, name in enumerate(forbid)]
    for name, one in tool.parameters.items():
        if one.get("enum") == [] and not one.get("optional"):
            yield where, f"no call to `{call.tool}` can pass: the `enum` of `{name}` is empty"
    for place, name in places:
        if (schema := tool.parameters.get(name)) is None:
            fix = suggestion(name, tool.parameters)
            yield place, f"`{call.tool}` has no parameter `{name}`; {fix}"
        elif place[-2] == "args":
            if isinstance(tool, ExportedTool) or not _schema_faults(agent_schema(schema), place):
                yield from _value_faults(call.args[name], schema, place)
        elif name in call.args:
            yield place, f"`{name}` is both asked for and forbidden; remove one"
        elif not schema.get("optional"):
            yield place, f"`{name}` is required, so it cannot be forbidden; make it optional"


def _value_faults(argument: Any, schema: dict[str, Any], where: Where) -> Iterator[Finding]:
    name = where[-1]
    for choice in choices(argument):
        values = choice["any_of"]
        if len(choice) > 1 or not values or not isinstance(values, list):
            yield where, f"`{name}` needs one or more values, as in {{any_of: [first, second]}}"
            return
    for value in accepted(argument):
        if misfit := _misfit(value, schema):
            several = isinstance(value, list | dict) and not allows(schema.get("type"), value)
            fix = "; to accept several values, write {any_of: [...]}" if several else ""
            yield where, f"`{name}` is {misfit}{fix}"
