"""Read the cues and the right calls of a sheet, as people type them in a cell."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from builder.cues.background import BUILT_IN_SOUNDS
from builder.cues.feelings import FEELINGS
from builder.cues.sounds import SOUNDS
from builder.spec.document import Document, parse_document
from builder.spec.faults import SpecError, suggestion
from builder.spec.tools import Tool
from builder.spec.values import retype_arguments

_NOTHING = ("", "none", "plain", "no_cue", "normal", "neutral", "n_a")
_NO_CALL = ("none", "null", "no_call", "nothing")
_DETAIL_KEYS = {
    "second_speaker": "says",
    "masked": "words",
    "cutoff": "before",
    "hesitation": "before",
    "keypad": "digits",
    "channel": "codec",
    "background": "sound",
    "room": "as",
}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u00a0", '"" ')
_CALL = re.compile(r"\s*([\w.:-]+)\s*(?:\((.*)\))?\s*", re.DOTALL)
_RUNS_ON = re.compile(r"\s[^\W\d]\w* ?=|^[^(]*\).*\(", re.DOTALL)
"""Finds the start of another argument, or of another call."""


def slug(text: str, joiner: str = "_") -> str:
    """Reduce a name as it is typed, such as `Smoke alarm`, to its letters and digits."""
    return joiner.join(re.findall(r"[^\W_]+", text.lower()))


def read_cues(cell: str) -> list[dict[str, Any]]:
    """Read cues joined by `+`: each a name, `kind: detail`, or a cue as a spec writes it."""
    if cell.startswith(("{", "[")):
        data = _yaml(cell).data
        cues = data if isinstance(data, list) else [data]
        if not all(isinstance(cue, dict) for cue in cues):
            raise ValueError("write each cue as {type: ..., ...}")
        return cues
    return [] if slug(cell) in _NOTHING else [_cue(part) for part in _split(cell, "+")]


def _cue(text: str) -> dict[str, Any]:
    written, _, detail = text.partition(":")
    name, detail = slug(written), detail.strip().translate(_STRAIGHT_QUOTES)
    named = {
        **{style: {"type": "delivery", "style": style} for style in (*SOUNDS, *FEELINGS)},
        **{sound: {"type": "background", "sound": sound} for sound in BUILT_IN_SOUNDS},
        **{age: {"type": "speaker", "age": age} for age in ("child", "elderly")},
    }
    if name in _DETAIL_KEYS:
        unquoted = detail[1:-1] if re.fullmatch(r'"[^"]*"', detail) else detail
        return {"type": name} | ({_DETAIL_KEYS[name]: unquoted} if detail else {})
    if name not in named:
        fix = suggestion(name, [*named, *_DETAIL_KEYS])
        raise ValueError(f"there is no cue `{written.strip():.60}`; {fix}")
    if detail:
        raise ValueError(f"`{name}` takes nothing after a colon; for settings, write {{type: ...}}")
    return named[name]


def read_gold(cell: str, args: str, tools: Mapping[str, Tool]) -> list[dict[str, Any]]:
    """Read calls joined by `+`, each as `tool` or `tool(name=value, ...)`.

    `args` is a column of its own for the first call's arguments.
    """
    calls = []
    for index, text in enumerate(_split(cell, "+")):
        if slug(text) in _NO_CALL and text.strip() not in tools:
            name, own = None, ""
        elif match := _CALL.fullmatch(text):
            name, own = match[1], match[2] or ""
        else:
            name, own = text.strip(), ""
        if name and name not in tools:
            name = next((tool for tool in tools if slug(tool) == slug(name)), name)
        if own and args and not index:
            raise ValueError("arguments are given both in the call and in their column; keep one")
        given = _arguments(own or ("" if index else args), tools.get(name or ""))
        calls.append({"tool": name} | ({"args": given} if given else {}))
    return calls


def _arguments(text: str, tool: Tool | None) -> dict[str, Any]:
    """Read `name=value` pairs or a JSON object, and type each value by its parameter."""
    text = text.strip().translate(_STRAIGHT_QUOTES)
    if not text.startswith("{"):
        pairs = [_pair(part) for part in _split(text, ",;\n") if part.strip()]
        text = "\n".join(pairs)
    document = _yaml(text)
    data: dict[str, Any] = document.data or {}
    retype_arguments(data, tool.parameters if tool else {}, (), document.written)
    return data


def _pair(text: str) -> str:
    """Write `name=value` as a line of YAML, quoting all but a bare number, flag or structure."""
    if not (match := re.fullmatch(r"\s*([^\W\d][\w.-]*)\s*[=:]\s*(\S.*?)\s*", text, re.DOTALL)):
        fix = 'write name=value, with "quotes" around a value that holds a comma or a semicolon'
        raise ValueError(f"`{text.strip():.60}` is not an argument; {fix}")
    name, value = match.groups()
    bare = re.fullmatch(r"""-?[\w.]+|[\[{].*|".*"|'.*'""", value, re.DOTALL)
    if not bare and _RUNS_ON.search(value):
        fix = 'put a comma between arguments and + between calls, or "quotes" around the value'
        raise ValueError(f"`{value:.60}` looks like more than the value of `{name}`; {fix}")
    written = " ".join(value.splitlines()) if bare else json.dumps(value, ensure_ascii=False)
    return f"{name}: {written}"


def _yaml(text: str) -> Document:
    try:
        document = parse_document(Path(), text)
    except SpecError as error:
        raise ValueError(error.faults[0].message) from None
    if document.faults:
        raise ValueError(document.faults[0].message)
    return document


def _split(text: str, marks: str) -> list[str]:
    """Split at the marks that stand outside quotes and brackets."""
    parts, depth = [""], 0
    for token in re.findall(r"""(?s)"[^"]*"|\u201c[^\u201d]*\u201d|(?<=[=:\s])'[^']*'|.""", text):
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if token in marks and depth <= 0:
            parts.append("")
        else:
            parts[-1] += token
    return parts
