"""Read a list of tools as OpenAI, Anthropic, Gemini or MCP write it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from builder.spec.document import read_document
from builder.spec.faults import Fault, SpecError
from builder.spec.plain_schema import plain_schema
from builder.spec.schema_validation import schema_complaint
from builder.spec.tools import ExportedTool

MAX_BYTES = 1024 * 1024

_WRAPPERS = (
    *("tools", "functions", "functionDeclarations", "function_declarations"),
    *("result", "session", "setup", "config"),
)
_SCHEMA_KEYS = (
    *("parameters", "input_schema", "inputSchema"),
    *("parametersJsonSchema", "parameters_json_schema"),
)
_HARMLESS_KEYS = {"name", "description", "type", "strict", "title", "annotations", "behavior"}


def read_tools(path: Path) -> dict[str, ExportedTool]:
    """Read the tools in their own order, all as routine. Raises `SpecError` with every fault."""
    tools, faults = dict[str, ExportedTool](), list[str]()
    for number, entry in enumerate(_entries(_read(path)), 1):
        try:
            function = _function(entry)
            if function["name"] in tools:
                raise ValueError("an earlier tool has that name; remove one")
            tools[function["name"]] = _tool(function)
        except ValueError as error:
            faults.append(f"tool {number}{_called(entry)}: {error}")
    if faults or not tools:
        raise SpecError(Fault(path, 1, fault) for fault in faults or ["the file lists no tools"])
    return tools


def _read(path: Path) -> Any:
    if path.suffix.lower() in (".yaml", ".yml"):
        document = read_document(path)
        if document.faults:
            raise SpecError(document.faults)
        return document.data
    line = 1
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BYTES // 1024} KiB")
        data = json.loads(path.read_bytes(), object_pairs_hook=_without_repeats)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # as a row will
    except json.JSONDecodeError as error:
        line = error.lineno
        message = f"not valid JSON ({error.msg}); it takes no comments, trailing commas or 'quotes'"
    except UnicodeError:
        message = "this is not UTF-8 text; save the file as UTF-8"
    except (ValueError, RecursionError) as error:
        message = f"the file cannot be read: {error}"
    else:
        return data
    raise SpecError([Fault(path, line, message)])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data and data[key] != value:
            raise ValueError(f"`{key}` is given twice in one object; remove one")
        data[key] = value
    return data


def _entries(data: Any) -> Iterator[Any]:
    """Yield each tool, from within the request, reply or list that holds it."""
    left = [] if data is None else [data]
    while left:
        item = left.pop()
        keys = _WRAPPERS if isinstance(item, dict) else ()
        inner = [item[key] for key in keys if isinstance(item.get(key), dict | list)]
        if isinstance(item, list):
            left += reversed(item)
        elif inner and not any(key in item for key in _SCHEMA_KEYS):
            left.append(inner[0])
        else:
            yield item


def _unwrapped(entry: Any) -> dict[str, Any]:
    inner = entry.get("function", entry) if isinstance(entry, dict) else None
    return inner if isinstance(inner, dict) else {}


def _called(entry: Any) -> str:
    name = _unwrapped(entry).get("name")
    return f" (`{name:.64}`)" if isinstance(name, str) else ""


def _function(entry: Any) -> dict[str, Any]:
    """Take a tool's name, description and schema out of its provider's wrapping, unchanged."""
    given = {key: value for key, value in _unwrapped(entry).items() if value is not None}
    name, kind = given.get("name"), given.get("type", "function")
    if kind not in ("function", "custom") or not isinstance(name, str) or not name.strip():
        raise ValueError(
            "this is not a function with a `name`; remove any tool that the provider runs itself"
        )
    function: dict[str, Any] = {key: given[key] for key in ("name", "description") if key in given}
    if not isinstance(function.get("description", ""), str):
        raise ValueError("its `description` must be text")
    if key := next((key for key in _SCHEMA_KEYS if key in given), None):
        if not isinstance(given[key], dict):
            raise ValueError(f"its `{key}` must be a JSON Schema object")
        function["parameters"] = given[key]
    elif unknown := [k for k in given if k not in _HARMLESS_KEYS and type(given[k]) is not str]:
        raise ValueError(f"it has `{unknown[0]}` but no `parameters`; rename that, or add them")
    return function | ({"strict": given["strict"]} if "strict" in given else {})


def _tool(function: dict[str, Any]) -> ExportedTool:
    try:
        schema = plain_schema(function.get("parameters"))
        complaint = schema_complaint(json.dumps(schema))
    except (TypeError, RecursionError):
        complaint = "its parts do not have the types that JSON Schema asks for"
    if complaint:
        raise ValueError(f"its parameters are not a valid JSON Schema: {complaint:.200}")
    parameters = {
        name: (one if isinstance(one, dict) else {})
        | {"optional": name not in schema.get("required", ())}
        for name, one in schema.get("properties", {}).items()
    }
    description = function.get("description", "")
    return ExportedTool(
        role="routine", description=description, parameters=parameters, exported=function
    )
